import { expect, test } from '@jest/globals'
import { at } from '../diagnosis/fixtures.js'
import { condition, make, podsOf } from '../fixtures/objects.js'
import { judge, verdictOf } from './judge.js'

/** Two nodes. The run began at second 100, and the pod on node `b` is new and not ready. */
function judged({ ready = 'Ready=Unknown', since = 50, message, first = 'r', isOld = false, status }) {
  const daemonSet = make('apps/v1', 'DaemonSet', {
    metadata: { creationTimestamp: at(0), annotations: { 'deprecated.daemonset.template.generation': '2' } },
    status: {
      observedGeneration: 2,
      desiredNumberScheduled: 2,
      currentNumberScheduled: 2,
      updatedNumberScheduled: isOld ? 1 : 2,
      numberAvailable: first === 'r' ? 1 : 0,
      ...status,
    },
  })
  const pod = (nodeName, state, generation) => {
    const labels = { 'controller-revision-hash': generation, 'pod-template-generation': generation, nodeName }
    return { ...podsOf(daemonSet, state, labels)[0], spec: { nodeName } }
  }
  const node = make('v1', 'Node', {
    metadata: { name: 'b', namespace: undefined },
    status: { conditions: [condition(ready, { lastTransitionTime: at(since), message })] },
  })
  const around = [pod('a', first, isOld ? '1' : '2'), pod('b', '-', '2'), node]
  return judge(daemonSet, { around, ageMs: 110_000, waitedMs: 10_000 })
}

test.each([
  ['died before the run', {}, 'ready'],
  ['died during the run', { since: 105 }, 'progressing'],
  ['is up', { ready: 'Ready=True' }, 'progressing'],
  ['waits for its network', { ready: 'Ready=False', message: 'cni plugin not initialized' }, 'progressing'],
  ['is dead, while the live one is not ready', { first: '-' }, 'progressing'],
  [
    'is dead and not counted anyway',
    { first: '-', status: { desiredNumberScheduled: 1, numberMisscheduled: 1 } },
    'progressing',
  ],
  ['is dead and blocks the update', { isOld: true }, 'progressing not-ready/usually'],
])('a DaemonSet with a node that %s', (_, world, expected) => {
  expect(verdictOf(judged(world))).toBe(expected)
})

test('a dead node is named', () => {
  expect(judged({}).warnings).toEqual([expect.stringMatching(/died before this run: b/)])
})
