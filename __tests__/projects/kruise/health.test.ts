import { describe, expect, test } from '@jest/globals'
import { ruleFor } from '../../../src/projects/projects.js'
import { IN_PROGRESS, kruiseRollout, replicaSet, staged } from '../../fixtures/controllers.js'
import { condition, conditions, make, podsOf, templateOf } from '../../fixtures/objects.js'
import { viewOf } from '../../fixtures/view.js'
import { judge, newPodsOf, verdictOf } from '../../health/judge.js'

const pinned = staged()
const healthy = (step = {}, succeeded = 'True') =>
  kruiseRollout(step, { status: { phase: 'Healthy', ...conditions(`Succeeded=${succeeded}`) } })
const sets = (old, fresh) => [...replicaSet(pinned, 'old', 1, old), ...replicaSet(pinned, 'new', 2, fresh)]
const finalising = staged({ annotations: {} })
const released = staged({ annotations: {}, spec: { paused: false }, status: { updatedReplicas: 4 } })
const STALE = { observedWorkloadGeneration: 1 }

describe('a Deployment under a Kruise Rollout', () => {
  test.each([
    ["at the last release's Healthy", pinned, healthy(STALE), 'progressing'],
    ["at the last release's pause", pinned, kruiseRollout(STALE), 'progressing'],
    ['upgrading', pinned, kruiseRollout({ currentStepState: 'StepUpgrade' }), 'progressing'],
    ['at a pause', pinned, kruiseRollout({ observedWorkloadGeneration: 5 }), 'paused'],
    ['at a timed pause', pinned, kruiseRollout({ currentStepIndex: 2 }), 'progressing'],
    ['at a last step of 100%', pinned, kruiseRollout({ currentStepIndex: 3 }), 'progressing'],
    [
      'at a last step of 100%, blue-green',
      pinned,
      kruiseRollout({ currentStepIndex: 3 }, { style: 'blueGreen' }),
      'paused',
    ],
    ['at a last step below 100%', pinned, kruiseRollout({}, { steps: [{ replicas: '50%' }] }), 'paused'],
    ['finalising', finalising, kruiseRollout({}, { status: conditions('Progressing=True:Finalising') }), 'progressing'],
    ['still paused at Healthy', finalising, healthy(), 'progressing'],
    ['released', released, healthy(), 'ready'],
    ['released, with a stale Rollout', released, healthy(STALE), 'progressing'],
    ['cancelled', released, healthy({}, 'False'), 'failed rollout-aborted/never'],
    ['let go', released, kruiseRollout({}, { status: { phase: 'Disabled' } }), 'ready'],
  ])('%s', (_name, workload, rollout, verdict) => {
    const around = [rollout, ...(workload === released ? sets('', 'rrrr') : sets('rrrr', ''))]
    expect(verdictOf(judge(workload, { pinned, around }))).toBe(verdict)
  })

  test.each([
    ['an update that bypassed Kruise', healthy(STALE, 'False'), { pinned: released }],
    ['our own revert', healthy({}, 'False'), { written: true, before: [pinned] }],
    ['our abort', healthy({}, 'False'), { operation: { command: 'abort' } }],
  ])('%s ends ready', (_name, rollout, expected) => {
    expect(judge(released, { pinned, around: [rollout, ...sets('', 'rrrr')], ...expected }).state).toBe('ready')
  })

  test.each([
    [{}, '1/1'],
    [{ 'rollouts.kruise.io/deployment-strategy': '{"partition":"90%"}' }, '1/3'],
    [{ 'rollouts.kruise.io/deployment-extra-status': '{"expectedUpdatedReplicas":2}' }, '1/2'],
    [{ 'rollouts.kruise.io/deployment-extra-status': '{broken' }, '1/1'],
  ])('with %j, progress is %s', (annotations, pods) => {
    const health = judge(staged({ annotations: { ...IN_PROGRESS, ...annotations } }), {
      around: [kruiseRollout(), ...sets('rrr', 'r')],
    })
    expect(health.message).toBe(`step 1/3, paused until promoted, ${pods} new pods ready, 3 old`)
  })

  test("new pods stay new while Kruise's own patch is not yet observed", () => {
    expect(
      newPodsOf(judge(staged({ generation: 3 }), { pinned, around: [kruiseRollout(), ...sets('rrr', 'r')] })),
    ).toBe(1)
  })

  test('a pause does not count while a new pod is unready', () => {
    expect(judge(pinned, { around: [kruiseRollout(), ...sets('rrr', '-')] }).state).toBe('progressing')
  })

  test('in the canary style, the second Deployment has the new pods and the deadline', () => {
    const canary = (tag) =>
      make('apps/v1', 'Deployment', {
        metadata: { name: 'web-canary', labels: { 'rollouts.kruise.io/canary-deployment': 'web' } },
        spec: { template: templateOf(tag) },
        status: { observedGeneration: 2, ...conditions('Progressing=False:ProgressDeadlineExceeded') },
      })
    const judgeWith = (tag) =>
      judge(pinned, { around: [kruiseRollout(), canary(tag), ...replicaSet(canary(tag), tag, 1, '-')] })
    expect([verdictOf(judgeWith('new')), newPodsOf(judgeWith('new'))]).toEqual(['failed progress-deadline/never', 1])
    expect([verdictOf(judgeWith('earlier')), newPodsOf(judgeWith('earlier'))]).toEqual(['paused', 0])
  })

  test('a Rollout that cannot be read is a warning, and no pause', () => {
    expect(judge(pinned)).toMatchObject({ state: 'progressing', warnings: [expect.stringContaining('cannot be read')] })
    expect(judge(released, { pinned }).state).toBe('ready')
  })

  test('only a marked workload has Rollouts watched', () => {
    const kinds = (workload) =>
      ruleFor(workload)
        .needs(workload, viewOf())
        .map(({ groupKind }) => groupKind)
    expect(kinds(make('apps/v1', 'Deployment'))).toEqual(['ReplicaSet.apps', 'Pod'])
    expect(kinds(released)).toContain('Rollout.rollouts.kruise.io')
  })
})

test.each([
  ['idle', healthy(), released, 'ready', 0],
  ['before it sees a release', healthy(STALE), pinned, 'progressing', 1],
  ["at the last release's pause", kruiseRollout(STALE), pinned, 'progressing', 1],
  ['at a pause', kruiseRollout(), pinned, 'paused', 1],
  ['with no workload', kruiseRollout({}, { status: { phase: 'Initial' } }), undefined, 'progressing', 0],
  ['disabled', kruiseRollout({}, { spec: { disabled: true } }), released, 'applied', 0],
])('a Kruise Rollout by itself, %s', (_name, rollout, workload, state, parts) => {
  const health = judge(rollout, { around: workload ? [workload] : [] })
  expect([health.state, health.parts?.length ?? 0]).toEqual([state, parts])
})

const kruise = (kind, updateStrategy, status) =>
  make('apps.kruise.io/v1beta1', kind, {
    spec: { replicas: kind === 'DaemonSet' ? undefined : 4, updateStrategy },
    status: { observedGeneration: 2, updateRevision: 'web-new', ...status },
  })
const updated = (count, available = count) => ({
  replicas: 4,
  updatedReplicas: count,
  updatedAvailableReplicas: available,
})
const timedOut = (revision) => ({
  conditions: [
    condition('Progressing=False:ProgressDeadlineExceeded', {
      message: `CloneSet revision ${revision} has timed out progressing`,
    }),
  ],
})
const nodes = (count, numberAvailable = 4) => ({
  desiredNumberScheduled: 4,
  currentNumberScheduled: 4,
  updatedNumberScheduled: count,
  numberAvailable,
})

test.each([
  ['CloneSet', {}, updated(4), 'ready'],
  ['CloneSet', {}, { ...updated(4), observedGeneration: 1 }, 'progressing'],
  ['CloneSet', {}, { ...updated(4, 3), currentRevision: 'web-new' }, 'progressing'],
  ['CloneSet', {}, { replicas: 4, updatedReplicas: 4, updatedReadyReplicas: 4, availableReplicas: 4 }, 'ready'],
  ['CloneSet', {}, { replicas: 4, updatedReplicas: 4, updatedReadyReplicas: 4, availableReplicas: 0 }, 'progressing'],
  ['CloneSet', { partition: 3 }, updated(1), 'ready'],
  ['CloneSet', { partition: 3 }, updated(2, 1), 'progressing'],
  ['CloneSet', { partition: '99%' }, updated(0), 'progressing'],
  ['CloneSet', { paused: true }, updated(1), 'paused'],
  ['CloneSet', { paused: true }, updated(4), 'ready'],
  ['CloneSet', {}, { ...updated(1), ...timedOut('web-new') }, 'failed progress-deadline/never'],
  ['CloneSet', {}, { ...updated(1), ...timedOut('web-old') }, 'progressing'],
  ['CloneSet', {}, { ...updated(1), ...conditions('FailedScale=True') }, 'progressing'],
  ['CloneSet', {}, { ...updated(1), ...conditions('FailedUpdate=True') }, 'progressing pod-creation-failed/might'],
  ['CloneSet', {}, { ...updated(2, 1), ...conditions('FailedUpdate=True') }, 'progressing'],
  ['StatefulSet', { rollingUpdate: { partition: 2 } }, updated(2), 'ready'],
  ['StatefulSet', { rollingUpdate: { partition: 2 } }, updated(1), 'progressing'],
  ['StatefulSet', { type: 'OnDelete' }, updated(0), 'ready'],
  ['DaemonSet', {}, nodes(4), 'ready'],
  ['DaemonSet', {}, nodes(4, 3), 'progressing'],
  ['DaemonSet', { rollingUpdate: { partition: 1 } }, nodes(3), 'ready'],
  ['DaemonSet', { rollingUpdate: { paused: true } }, nodes(3), 'paused'],
])("Kruise's %s with %j and %j is %s", (kind, strategy, status, verdict) => {
  expect(verdictOf(judge(kruise(kind, strategy, status)))).toBe(verdict)
})

test.each([
  [{ matchLabels: { zone: 'a' } }, 'ready'],
  [{ matchLabels: { zone: 'b' } }, 'progressing'],
  [{ matchExpressions: [{ key: 'zone', operator: 'NotIn', values: ['b'] }] }, 'ready'],
  [{ matchExpressions: [{ key: 'zone', operator: 'Exists' }] }, 'progressing'],
])('an Advanced DaemonSet that updates %j, with an old pod in zone b, is %s', (selector, state) => {
  const set = kruise('DaemonSet', { rollingUpdate: { selector } }, nodes(3))
  const podsAt = (hash, states) => podsOf(set, states, { 'controller-revision-hash': hash })
  const [old] = podsAt('old', 'r')
  const node = make('v1', 'Node', { metadata: { name: 'b', namespace: undefined, labels: { zone: 'b' } } })
  const around = [...podsAt('new', 'rrr'), { ...old, spec: { nodeName: 'b' } }, node]
  expect(judge(set, { around }).state).toBe(state)
})

test("a CloneSet's pods are new by the long label or the short one", () => {
  const set = kruise('CloneSet', { partition: 1 }, updated(3))
  const labelled = (hash, states) => podsOf(set, states, { 'controller-revision-hash': hash })
  const health = judge(set, {
    around: [...labelled('web-new', 'rr'), ...labelled('new', 'r'), ...labelled('old', 'r')],
  })
  expect(health).toMatchObject({ state: 'ready', notes: ['1 old pod not replaced, because its partition is 1.'] })
  expect(newPodsOf(health)).toBe(3)
})

test.each([
  [4000, { state: 'progressing', recheckInMs: 6000 }],
  [10_000, { state: 'failed' }],
])("%d ms after our write, a CloneSet's passed deadline of 10 s gives %j", (waitedMs, health) => {
  const set = kruise('CloneSet', {}, { ...updated(1, 0), ...timedOut('web-old') })
  set.spec.progressDeadlineSeconds = 10
  expect(judge(set, { written: true, waitedMs })).toMatchObject(health)
})
