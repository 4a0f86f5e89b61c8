import { describe, expect, test } from '@jest/globals'
import { renderComment } from '../../src/report/comment.js'
import { renderSummary } from '../../src/report/summary.js'
import { cause, failed, failedPod, object, passed, revision } from './reports.js'

const unfolded = (markdown) => markdown.replace(/<details>.*?<\/details>/gs, '')
const many = (length, make) => Array.from({ length }, (_, index) => make(index))
const claim = { namespace: 'shop', claim: 'data', phase: 'Pending', storageClass: 'ssd', size: '1Gi', why: 'No class.' }
const broken = failed({
  causes: [
    cause({
      podCount: 2,
      detail: 'said by the kubelet',
      log: { pod: 'web-1', container: 'app', text: 'said by the pod\n' },
      events: [{ reason: 'BackOff', message: 'said by an event', count: 3 }],
    }),
  ],
  failedPods: [failedPod({ message: 'said at its end' })],
  unboundPvcs: [{ ...claim, neededBy: ['web-1'], why: 'said by a provisioner' }],
  objects: [
    object('web', {
      state: 'failed',
      message: 'said by a controller',
      revisions: [revision('web-b', true, false), revision('web-a', false, true)],
    }),
    object('api'),
  ],
})

test.each([
  [passed(), /^## ✅ Deploy succeeded\n\ncontext `prod` · namespace `shop` · took 1 s\n$/],
  [passed({ changed: false }), /succeeded with no changes/],
  [passed({ command: 'plan' }), /Plan: no changes.*writes nothing/s],
  [passed({ result: 'paused' }), /Deploy paused.*waits for a person/s],
  [failed({ changed: false, target: undefined }), /Deploy failed\n\n\*\*This run changed nothing.*\n\ntook 1 s/],
  [failed({ result: 'timed-out' }), /timed out.*deadline passed/s],
  [failed({ result: 'cancelled' }), /Deploy cancelled.*already applied stays/s],
  [failed({ result: 'superseded', command: 'wait' }), /Rollout superseded.*Someone else/s],
  [failed({ result: 'progressing', command: 'status' }), /still in progress/],
  [failed({ rollback: { result: 'succeeded', objects: [object('old')], causes: [] } }), /was rolled back.*\/old/s],
  [
    failed({ rollback: { result: 'timed-out', objects: [], causes: [cause({ title: 'Stuck.' })] } }),
    /was not rolled back.*Rollback timed out.*code 3.*Stuck/s,
  ],
  [failed({ causes: [cause({ withheldLog: { reason: 'Public.', command: 'kubectl logs a' } })] }), /`kubectl logs a`/],
  [passed({ warnings: [{ text: 'w', location: { file: 'f', line: 1 } }], notes: [{ text: 'n' }] }), /`f:1`.*- n/s],
  [passed({ objects: [object('app', { parts: [object('part')] })] }), /↳ Deployment\/part/],
  [passed({ objects: [object('a', { namespace: 'other' })] }), /Deployment\/a in other/],
])('case %# says what happened', (report, words) => expect(renderSummary(report)).toMatch(words))

test('a failure shows, unfolded and in order, all that a reader needs', () => {
  const open = unfolded(renderSummary(broken))
  const places = [
    '## ❌ Deploy failed',
    '1 ready, 1 failed',
    '### Container `app` exits with code 3.',
    'Deployment/web · 2 pods · `k8s/web.yaml:12`',
    '> said by the kubelet',
    'said by the pod',
    '**What to do:** Fix what its log names.',
    '### Failed pods',
    '| web-1 | app | CrashLoopBackOff: said at its end | 2 | worker |',
    '### Unbound PVCs',
    '| data | Pending | ssd | 1Gi | web-1 | said by a provisioner |',
    '├─ ReplicaSet/web-b (new, 0/1 ready)\n│  └─ web-b-x  Error, 2 restarts\n└─ ReplicaSet/web-a (old, 1/1 ready)',
  ].map((part) => open.indexOf(part))
  expect(places).not.toContain(-1)
  expect(places).toEqual(places.toSorted((a, b) => a - b))
  expect(open).not.toContain('Deployment/api')
})

test('a healthy release names every object, and sets apart those that were only applied', () => {
  const objects = [...many(30, (n) => object(`app-${n}`)), object('settings', { kind: 'ConfigMap', state: 'applied' })]
  const summary = renderSummary(passed({ objects }))
  for (const { kind, name } of objects.slice(0, -1)) expect(summary).toContain(`| ${kind}/${name} |`)
  expect(summary).toMatch(/1 object only applied.*ConfigMap\/settings/s)
  expect(unfolded(summary)).not.toContain('|')
})

test('there is a timeline from two workloads on', () => {
  const workload = (name, startedMs, readyMs) => object(name, { revisions: [], startedMs, readyMs })
  const objects = [workload('a', 0, 500), workload('b', 500, 1000)]
  expect(renderSummary(passed({ objects }))).toMatch(/a {2}█{18} {20}ready at 0.5 s\n.*b {20}█{18} {2}ready at 1 s/)
  expect(renderSummary(passed({ objects: objects.slice(1) }))).not.toContain('Timeline')
})

describe('a plan', () => {
  const lines = many(20, (n) => `line ${n}\n`).join('')
  const diff = [
    { path: 'data.MODE', before: 'good', after: 'fast' },
    { path: 'data.OLD', before: 'dropped' },
    { path: 'data.conf', before: lines, after: lines.replace('line 9', 'nine') },
    { path: 'data.KEY', before: '(hidden)', after: '(hidden)', hidden: true },
    { path: 'data.long', before: `${'x'.repeat(900)}one`, after: `${'x'.repeat(900)}two` },
  ]
  const objects = [object('a', { change: 'changed', diff }), object('b'), object('c', { change: 'unchanged' })]
  const plan = passed({ command: 'plan', objects: objects.map((item) => ({ ...item, state: 'skipped' })) })

  test.each([renderSummary(plan), renderComment(plan, 'values')].map((page) => [page]))('is a diff (%#)', (page) => {
    expect(page).toContain('Plan: 1 to create, 1 to change')
    expect(page).toContain('| Deployment/b | to create |')
    expect(page).toContain('- data.MODE: good\n+ data.MODE: fast\n- data.OLD: dropped\n')
    expect(page).toContain('  data.conf:\n    line 7\n    line 8\n-   line 9\n+   nine\n    line 10\n    line 11\n')
    expect(page).toContain('! data.KEY (value hidden)')
    expect(page).toMatch(/xone\n.*xtwo/)
  })

  test('shows its deletions however long it is', () => {
    const long = [...many(5000, (n) => object(`new-${n}`)), object('old', { change: 'deleted' })]
    expect(renderComment(passed({ command: 'plan', objects: long }), 'names')).toContain(
      '| Deployment/old | to delete |',
    )
  })

  test('names only fields in a comment that is to show no values', () => {
    const comment = renderComment(plan, 'names')
    expect(comment).toContain('! data.MODE\n- data.OLD\n! data.conf\n')
    expect(comment).not.toMatch(/good|fast|dropped|nine/)
  })
})

test.each(['names', 'values'])('a comment with %s holds nothing that the cluster said', (detail) => {
  expect(renderSummary(broken).match(/said/g)).toHaveLength(6)
  expect(renderComment(broken, detail)).not.toContain('said')
  expect(renderComment(broken, detail)).toMatch(/exits with code 3.*Failed pods/s)
})

describe('size', () => {
  const noise = '<語|'.repeat(400)
  const log = { pod: 'p', container: 'c', text: `${noise}\n`.repeat(100) }
  const loud = (n) => cause({ object: `Job/j${n}x`, title: noise, detail: noise, remedy: noise, log })
  const diff = [{ path: 'data.a', before: 'a\n'.repeat(100), after: 'b\n'.repeat(3) }]
  const workload = (n) => object(`app-${n}`, { startedMs: 0, readyMs: n, revisions: [revision(`r${n}`, true, true)] })
  const pods = many(1000, (n) =>
    failedPod({ pod: `web-${n}`, message: noise, reason: n === 999 ? 'Evicted' : 'Error' }),
  )

  test.each([
    ['1,000 failing pods', failed({ failedPods: pods }), ['exits with code 3', 'Evicted']],
    ['1,000 causes', failed({ causes: many(1000, loud) }), many(1000, (n) => `Job/j${n}x`)],
    ['6,000 objects', passed({ objects: many(6000, workload) }), many(60, (n) => `Deployment/app-${n * 101} `)],
    ['1,000 diffs', passed({ command: 'plan', objects: many(1000, (n) => object(`a${n}`, { diff })) }), ['/a999 ']],
    ['20,000 causes', failed({ causes: many(20_000, (n) => cause({ object: `Job/j${n}` })) }), ['does not fit']],
  ])('%s fit', (_, report, kept) => {
    const [summary, comment] = [renderSummary(report), renderComment(report, 'values')]
    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(1024 * 1024)
    expect(kept.filter((part) => !summary.includes(part))).toEqual([])
    expect(comment.length).toBeLessThanOrEqual(60_000)
    expect(comment.split('\n')[0]).toBe(summary.split('\n')[0])
  })
})
