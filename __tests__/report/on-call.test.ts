import { expect, test } from '@jest/globals'
import { renderComment } from '../../src/report/comment.js'
import { renderJson } from '../../src/report/json.js'
import { renderLogsFile } from '../../src/report/logs-file.js'
import { commitsOf, impactOf, rollbackAdviceOf } from '../../src/report/on-call.js'
import { renderSummary } from '../../src/report/summary.js'
import { cause, failed, failedPod, object, passed } from './reports.js'

const pods = (ready) => Array.from({ length: ready }, () => ({ name: 'p', ready: true, status: 'Running' }))
/** With so many ready pods of its newest and of an older revision. */
const workload = (name, newest, older, fields = {}) =>
  object(name, {
    change: 'changed',
    state: 'failed',
    replicas: 3,
    diff: [{ path: 'spec.template.spec.containers[app].image' }],
    revisions: [
      { name: 'b', isNew: true, pods: pods(newest) },
      { name: 'a', isNew: false, pods: pods(older) },
    ],
    ...fields,
  })
const ready = { state: 'ready' }
const rolledBack = (result, row) => ({ rollback: { result, objects: [row], causes: [] } })
const job = object('migrate', { kind: 'Job', state: 'failed', revisions: [] })

test.each([
  [[workload('web', 0, 3)], {}, 'web: the previous version still serves, 3 of 3.'],
  [
    [workload('web', 3, 0, ready)],
    { causes: [{ code: 'port-closed', object: 'Service/web' }] },
    'Traffic does not arrive through Service/web. web: the new version is live, 3 of 3 ready.',
  ],
  [[workload('web', 0, 0)], {}, 'No pod of web is ready.'],
  [[workload('web', 1, 2)], {}, 'web: both versions serve, with 3 pods ready (1 new) for 3 wanted.'],
  [[workload('web', 3, 0, ready)], {}, 'web: the new version is live, 3 of 3 ready.'],
  [[workload('web', 1, 0, { change: 'unchanged' })], {}, 'web: not changed by this run, 1 of 3 ready.'],
  [
    [
      workload('a', 0, 3),
      workload('b', 0, 2),
      workload('c', 0, 0),
      workload('d', 3, 0, { ...ready, change: 'unchanged' }),
    ],
    {},
    'No pod of c is ready. a, b: the previous version still serves, 5 of 6.',
  ],
  [
    [workload('web', 0, 0)],
    rolledBack('succeeded', workload('web', 3, 0, ready)),
    'web: the previous version serves again, 3 of 3.',
  ],
  [[workload('web', 0, 3)], rolledBack('timed-out', workload('web', 0, 0)), 'No pod of web is ready.'],
  [[workload('web', 0, 0)], rolledBack('succeeded', object('web', { change: 'deleted', state: 'gone' })), undefined],
  [[workload('web', 0, 0, { replicas: undefined })], {}, undefined],
  [[workload('web', 0, 0, { replicas: 0 })], {}, undefined],
  [[workload('web', 0, 0)], { causes: [cause({ code: 'cluster-unreachable' })] }, expect.stringContaining('not known')],
  [[job, object('web', { change: undefined, state: 'skipped' })], {}, expect.stringContaining('before it updated any')],
])('impact %#', (objects, fields, expected) => expect(impactOf(failed({ objects, ...fields }))).toEqual(expected))

test.each([
  [[workload('web', 0, 3)], {}, '--resources deployment/web'],
  [
    [workload('web', 0, 3), workload('db', 0, 0, { namespace: 'data' })],
    {},
    '--resources deployment/web,data/deployment/db',
  ],
  [[workload('web', 0, 3)], { release: 'shop' }, '--release shop'],
  [[workload('web', 0, 3)], { release: 'shop', record: { hasGoodDeploy: false } }, '--resources deployment/web'],
  [[workload('web', 0, 0, { change: 'created', diff: [] })], { release: 'shop' }, undefined],
  [[workload('web', 1, 0, { diff: [{ path: 'spec.replicas' }] })], {}, undefined],
  [[workload('web', 0, 3)], { result: 'superseded' }, undefined],
  [[workload('web', 0, 3)], { command: 'rollback' }, undefined],
  [[workload('web', 0, 3)], rolledBack('succeeded', workload('web', 3, 0, ready)), undefined],
  [[workload('web', 0, 3)], rolledBack('timed-out', workload('web', 0, 1)), undefined],
])('way back %#', (objects, fields, end) => {
  expect(rollbackAdviceOf(failed({ objects, ...fields }))?.command).toBe(
    end && `rollout-gate rollback --context prod --namespace shop ${end}`,
  )
})

test('the way back names the namespace of the record', () => {
  const record = { namespace: 'home', hasGoodDeploy: true }
  expect(rollbackAdviceOf(failed({ objects: [workload('web', 0, 3)], release: 'shop', record }))).toEqual({
    step: 'run this action with `command: rollback`, `namespace: home` and `release: shop`',
    command: 'rollout-gate rollback --context prod --namespace home --release shop',
  })
})

test('the earlier commit is called live only while it serves', () => {
  const commits = { live: 'a'.repeat(40), failed: 'b'.repeat(40) }
  const lineWith = (row) => commitsOf(failed({ commits, objects: [row] }))
  expect(lineWith(workload('web', 0, 3))).toBe('Live commit: `aaaaaaa`. Failed commit: `bbbbbbb`.')
  expect(lineWith(workload('web', 3, 0))).toMatch(/^Last good commit/)
})

test('the first line after the verdict is about users', () => {
  expect(renderSummary(failed({ objects: [workload('web', 0, 0)] })).split('\n\n')[1]).toBe(
    '**No pod of web is ready.**',
  )
})

test("a Job's log is folded, stays out of a comment, and is whole only in its own file", () => {
  const log = { pod: 'p', container: 'c', text: 'its end', whole: 'its start\nits end' }
  const report = passed({ jobLogs: [{ object: 'Job/migrate', log }] })
  expect(renderSummary(report)).toMatch(/<details>.*Job\/migrate.*its end.*<\/details>/s)
  expect(renderComment(report, 'values')).not.toContain('its end')
  expect(renderJson(report)).not.toContain('its start')
  expect(renderLogsFile(report)).toBe('==> container c in p <==\nits start\nits end\n')
})

test('objects without a status share a line, and so do notes that say the same', () => {
  const objects = ['a', 'b'].map((name) => object(name, { kind: 'Secret', state: 'applied' }))
  const notes = ['CronJob/a: Not run.', 'Other: yes.', 'CronJob/b: Not run.'].map((text) => ({ text }))
  const summary = renderSummary(passed({ objects, notes }))
  expect(summary).toContain('- Secret/a, Secret/b: created\n')
  expect(summary).toContain('- CronJob/a, CronJob/b: Not run.\n- Other: yes.\n')
})

test('a Job that need not run is not called unreached', () => {
  const idle = object('migrate', { kind: 'Job', change: 'unchanged', state: 'skipped', message: 'not run: it has run' })
  const summary = renderSummary(passed({ objects: [object('web'), idle] }))
  expect(summary).toContain('1 object left alone')
  expect(summary).not.toContain('not reached')
})

test('a long message is not repeated for each pod', () => {
  const detail = 'no such image, '.repeat(10).trim()
  const report = failed({ causes: [cause({ detail })], failedPods: [failedPod({ message: detail })] })
  expect(renderSummary(report).split(detail)).toHaveLength(2)
})
