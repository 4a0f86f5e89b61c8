import { expect, test } from '@jest/globals'
import { ABORTED, argoRollout, pausedAt, PROMOTED, replicaSet } from '../../fixtures/controllers.js'
import { condition, conditions, make, ownedBy, templateOf } from '../../fixtures/objects.js'
import { judge, newPodsOf, verdictOf } from '../../health/judge.js'

const blueGreen = (status, options = {}) =>
  argoRollout({ blueGreen: { activeSelector: 'old' }, ...status }, { strategy: { blueGreen: options } })
const LEGACY = { ...PROMOTED, phase: undefined, observedGeneration: '1bcdbf7bd9' }
const DEADLINE = { phase: 'Degraded', ...conditions('Progressing=False:ProgressDeadlineExceeded') }
const deadlineOf = (set) => ({
  ...DEADLINE,
  conditions: [{ ...DEADLINE.conditions[0], message: `ReplicaSet "${set}" has timed out progressing.` }],
})

test.each([
  ['promoted', argoRollout(PROMOTED), 'ready'],
  ['healthy before our change', argoRollout({ ...PROMOTED, observedGeneration: '1' }), 'progressing'],
  ['aborted before our change', argoRollout({ ...ABORTED, observedGeneration: '1' }), 'progressing'],
  ['never observed', argoRollout({ ...PROMOTED, observedGeneration: '' }), 'progressing'],
  ['at an indefinite pause', argoRollout(pausedAt(1)), 'paused'],
  ['at a timed pause', argoRollout(pausedAt(4)), 'progressing'],
  [
    'at a pause of zero',
    argoRollout(pausedAt(0), { strategy: { canary: { steps: [{ pause: { duration: 0 } }] } } }),
    'progressing',
  ],
  ['just promoted', argoRollout({ ...pausedAt(1), pauseConditions: undefined }), 'progressing'],
  ['paused by hand', argoRollout({}, { paused: true }), 'paused'],
  ['inconclusive', argoRollout(pausedAt(4, 'InconclusiveAnalysisRun')), 'paused'],
  ['aborted', argoRollout(ABORTED), 'failed rollout-aborted/never'],
  ['back at stable, with the abort still set', argoRollout({ ...ABORTED, stableRS: 'new' }), 'progressing'],
  ['at an earlier revision, with the condition still set', argoRollout({ ...ABORTED, abort: false }), 'progressing'],
  ["past another revision's deadline", argoRollout(deadlineOf('web-old')), 'progressing'],
  ["past this revision's deadline", argoRollout(deadlineOf('web-new')), 'failed progress-deadline/never'],
  ['past its deadline', argoRollout(DEADLINE), 'failed progress-deadline/never'],
  ['invalid', argoRollout({ phase: 'Degraded', ...conditions('InvalidSpec=True') }), 'progressing invalid-spec/might'],
  ['a preview that promotes itself', blueGreen(pausedAt(0, 'BlueGreenPause')), 'progressing'],
  ['a preview that waits', blueGreen(pausedAt(0, 'BlueGreenPause'), { autoPromotionEnabled: false }), 'paused'],
  ['done, before v1.0', argoRollout(LEGACY), 'ready'],
  ['with old pods left, before v1.0', argoRollout({ ...LEGACY, replicas: 5 }), 'progressing'],
  ['not switched, before v1.0', blueGreen(LEGACY), 'progressing'],
])('%s', (_name, rollout, verdict) => {
  expect(verdictOf(judge(rollout))).toBe(verdict)
})

test.each([
  [argoRollout(pausedAt(1)), 'step 2/5, weight 25%, paused until promoted, 1/1 new pods ready, 3 old'],
  [argoRollout({ currentStepIndex: 2 }), 'step 3/5, weight 25%, analysis, 1/1 new pods ready, 3 old'],
  [argoRollout(pausedAt(4)), 'step 5/5, weight 50%, pausing for 30s, 1/2 new pods ready, 3 old'],
  [
    argoRollout({}, { strategy: { canary: { steps: [{ setCanaryScale: { replicas: 3 } }] } } }),
    'step 1/1, weight 0%, 1/3 new pods ready, 3 old',
  ],
  [blueGreen({}, { previewReplicaCount: 2 }), 'preview, 1/2 new pods ready, 3 old'],
  [
    blueGreen({ blueGreen: { activeSelector: 'new' } }, { previewReplicaCount: 2 }),
    'active, 1/4 new pods ready, 3 old',
  ],
])('progress reads as $1', (rollout, message) => {
  expect(judge(rollout).message).toBe(message)
})

const owner = argoRollout()
const sets = (old, fresh) => [...replicaSet(owner, 'old', 1, old), ...replicaSet(owner, 'new', 2, fresh)]

test('pods are new by the published hash, and lingering old ones are not awaited', () => {
  const health = judge(argoRollout({ ...PROMOTED, replicas: 6 }), { around: sets('rr', 'rrrr') })
  expect([health.state, newPodsOf(health)]).toEqual(['ready', 4])
  expect(judge(argoRollout(PROMOTED), { around: sets('', 'rrr-') }).state).toBe('progressing')
})

test('a pause does not count while a new pod is unready', () => {
  expect(judge(argoRollout(pausedAt(1)), { around: sets('rrr', '-') }).state).toBe('progressing')
})

test('the old status under the new generation is not believed', () => {
  const stamped = argoRollout({ ...PROMOTED, currentPodHash: 'old', stableRS: 'old' })
  const health = judge(stamped, { around: sets('rrrr', '') })
  expect([health.state, newPodsOf(health)]).toEqual(['progressing', 0])
  const before = [argoRollout(stamped.status, { template: templateOf('old') })]
  expect(judge(stamped, { before }).state).toBe('progressing')
  expect(judge(stamped, { before, waitedMs: 5000 }).state).toBe('ready')
})

test.each([
  ['1', 'progressing'],
  ['2', 'ready'],
])('with a workloadRef of generation 2, having seen %s it is %s', (workloadObservedGeneration, state) => {
  const workloadRef = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' }
  const rollout = argoRollout({ ...PROMOTED, workloadObservedGeneration }, { workloadRef })
  expect(judge(rollout, { around: [make('apps/v1', 'Deployment')] }).state).toBe(state)
})

test('a failed analysis names the metric and what it measured', () => {
  const aborted = condition('Progressing=False:RolloutAborted', { message: 'Metric "errors" assessed Failed' })
  const metricResults = [
    { name: 'latency', phase: 'Successful' },
    { name: 'errors', phase: 'Failed', measurements: [{ phase: 'Failed', value: '[0.31]' }] },
  ]
  const run = make('argoproj.io/v1alpha1', 'AnalysisRun', {
    metadata: { labels: { 'rollouts-pod-template-hash': 'new' }, ...ownedBy(owner) },
    status: { phase: 'Failed', metricResults },
  })
  const [problem] = judge(argoRollout({ ...ABORTED, conditions: [aborted] }), { around: [run] }).problems
  expect(problem).toMatchObject({
    code: 'analysis-failed',
    detail: expect.stringContaining('errors: Failed, measured [0.31]'),
  })
  expect(problem.detail).not.toContain('latency')
})

test.each([
  ['abort', 'not yet seen', { ...pausedAt(1), abort: true }, sets('rrrr', 'r'), 0, 'progressing'],
  ['abort', 'with stable pods missing', ABORTED, sets('rrr', '-'), 0, 'progressing'],
  ['abort', 'complete', ABORTED, sets('rrrr', '-'), 0, 'ready'],
  ['abort', 'dropped', PROMOTED, sets('', 'rrrr'), 0, 'superseded'],
  ['retry', 'not yet seen', { ...ABORTED, abort: false }, undefined, 0, 'progressing'],
  ['retry', 'never seen', { ...ABORTED, abort: false }, undefined, 30_000, 'failed'],
  ['retry', 'aborted again', ABORTED, undefined, 0, 'failed'],
])('our %s, %s', (command, _name, status, around, waitedMs, state) => {
  expect(judge(argoRollout(status), { operation: { command, id: '1' }, around, waitedMs }).state).toBe(state)
})
