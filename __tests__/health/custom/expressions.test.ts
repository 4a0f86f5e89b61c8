import { expect, test } from '@jest/globals'
import { withExpressions } from '../../../src/health/custom/expressions.js'
import { ruleFor } from '../../../src/projects/projects.js'
import { conditions, make } from '../../fixtures/objects.js'
import { judge, verdictOf } from '../judge.js'

function annotated({ ready, failed }, fields = {}, apiVersion = 'example.com/v1', kind = 'Widget') {
  const annotations = { 'rollout-gate/ready-when': ready, 'rollout-gate/failed-when': failed }
  return JSON.parse(JSON.stringify(make(apiVersion, kind, { metadata: { annotations }, ...fields })))
}
const compile = (object) =>
  withExpressions({ object, locate: (path) => ({ file: path.at(-1), line: 7 }) }, ruleFor(object))
const verdict = async (object) => verdictOf(judge(object, { rule: await compile(object) }))

const UP = { ready: 'status.state == "up"', failed: 'status.state == "down"' }

test.each([
  [UP, { state: 'up' }, 'ready'],
  [UP, { state: 'down' }, 'failed condition-failed/never'],
  [UP, { state: 'booting' }, 'progressing'],
  [UP, undefined, 'progressing'],
  [UP, { state: 'up', observedGeneration: 1 }, 'progressing'],
  [UP, { state: 'down', observedGeneration: 1 }, 'progressing'],
  [UP, { state: 'up', ...conditions('Stalled=True') }, 'ready'],
  [UP, conditions('Stalled=True'), 'progressing'],
  [{ failed: UP.failed }, conditions('Ready=True'), 'ready'],
  [{ ready: 'true', failed: 'true' }, {}, 'failed condition-failed/never'],
  [{ ready: 'status.n + 1 == metadata.generation' }, { n: 1 }, 'ready'],
  [{ ready: 'status.load < 1' }, { load: 0.5 }, 'ready'],
  [{ ready: 'status.list[1] == 1' }, { list: [1] }, 'progressing'],
  [{ ready: '!has(status.error)' }, undefined, 'ready'],
  [{ ready: 'status.conditions.exists(c, c.type == "Up" && c.status == "True")' }, conditions('Up=True'), 'ready'],
  [{ ready: 'status.state' }, { state: 'up' }, 'progressing invalid-manifest/might'],
  [{ ready: 'status.state > 3' }, { state: 'up' }, 'progressing invalid-manifest/might'],
])('%j on %j is %s', async (expressions, status, wanted) => {
  expect(await verdict(annotated(expressions, { status }))).toBe(wanted)
})

test.each(['status.state = "up"', 'status.state == up', 'staus.ready', '1 + 1', 'nope(status)', ''])(
  '`%s` is refused, on its line',
  async (ready) => {
    await expect(compile(annotated({ ready }))).rejects.toMatchObject({
      causes: [{ code: 'invalid-manifest', location: { file: 'rollout-gate/ready-when', line: 7 } }],
    })
  },
)

test("any top-level field can be read, through `self` where its name is CEL's own", async () => {
  const fields = { type: 'Opaque', immutable: true, namespace: 'x' }
  expect(await verdict(annotated({ ready: 'immutable && self.type == "Opaque"' }, fields))).toBe('ready')
})

test("a workload's own failure still counts", async () => {
  const job = annotated({ ready: 'status.active > 0' }, { status: conditions('Failed=True') }, 'batch/v1', 'Job')
  expect(await verdict(job)).toBe('failed job-failed/never')
})

test('an object without expressions keeps its rule', async () => {
  const object = make('example.com/v1', 'Widget')
  expect(await compile(object)).toBe(ruleFor(object))
})
