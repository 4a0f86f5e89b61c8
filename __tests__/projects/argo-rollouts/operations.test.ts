import { expect, test } from '@jest/globals'
import { ABORTED, argoRollout, pausedAt, PROMOTED, replicaSet } from '../../fixtures/controllers.js'
import { make, templateOf } from '../../fixtures/objects.js'
import { outcome, plan } from '../../operations/planning.js'

const status = (fields) => ({ status: fields, to: 'status' })
const refused = expect.stringContaining
const analysis = (phase) => ({ canary: { currentStepAnalysisRunStatus: { status: phase } } })
const RESUME = status({ pauseConditions: null })
const UNPAUSE = { spec: { paused: false } }

test.each([
  ['restart', 'at a pause', argoRollout(pausedAt(1)), [{ spec: { restartAt: '2026-03-01T10:00:02Z' } }]],
  ['promote', 'at a pause', argoRollout(pausedAt(1)), [RESUME]],
  ['promote', 'paused twice', argoRollout(pausedAt(1), { paused: true }), [RESUME, UNPAUSE]],
  ['promote', 'paused by hand in an analysis', argoRollout(analysis('Running'), { paused: true }), [UNPAUSE]],
  [
    'promote',
    'after an inconclusive analysis',
    argoRollout({ ...pausedAt(2, 'InconclusiveAnalysisRun'), ...analysis('Inconclusive') }),
    [status({ pauseConditions: null, controllerPause: false, currentStepIndex: 3 })],
  ],
  [
    'promote',
    'beside a background analysis',
    argoRollout({ ...pausedAt(1), canary: { currentBackgroundAnalysisRunStatus: { status: 'Running' } } }),
    [RESUME],
  ],
  ['promote', 'in an analysis', argoRollout({ currentStepIndex: 2, ...analysis('Running') }), refused('analysis')],
  [
    'promote',
    'in a pre-promotion analysis',
    argoRollout({
      ...pausedAt(0, 'BlueGreenPause'),
      blueGreen: { prePromotionAnalysisRunStatus: { status: 'Running' } },
    }),
    refused('analysis'),
  ],
  ['promote', 'between pauses', argoRollout(), refused('not at a pause')],
  [
    'promote',
    "at the last template's pause",
    argoRollout({ ...pausedAt(1), observedGeneration: '1' }),
    refused('not yet seen'),
  ],
  ['promote', 'when aborted', argoRollout(ABORTED), refused('aborted')],
  ['promote', 'when promoted', argoRollout(PROMOTED), []],
  ['abort', 'under way', argoRollout(), [status({ abort: true })]],
  ['abort', 'when aborted', argoRollout(ABORTED), []],
  ['abort', 'when promoted', argoRollout(PROMOTED), refused('no release')],
  ['abort', 'in its first release', argoRollout({ stableRS: undefined }), refused('no release')],
  ['retry', 'when aborted', argoRollout(ABORTED), [status({ abort: false })]],
  ['retry', 'under way', argoRollout(), []],
  ['sync', 'is not for it', argoRollout(), undefined],
])('%s %s', (command, _name, rollout, wanted) => {
  expect(outcome(rollout, command)).toEqual(wanted)
})

test.each([
  ['its counters moved', { ...pausedAt(1), availableReplicas: 3 }, true, false],
  ['the pause is cleared', { currentStepIndex: 1 }, false, true],
  ['it is at the next pause', pausedAt(4), false, true],
  ['another template is at that pause', { ...pausedAt(1), currentPodHash: 'newer' }, false, false],
])('a promotion is sent again only while it is due: %s', (_name, now, isDue, landed) => {
  const [write] = plan(argoRollout(pausedAt(1)), 'promote').writes
  const live = argoRollout(now, {}, { resourceVersion: '9' })
  expect([write.isDue(live), write.landed(live)]).toEqual([isDue, landed])
  expect(write.patchFor(live).body.metadata).toEqual({ resourceVersion: '9' })
})

test('a rollback takes the template without its hash, and gives it to the referenced workload', () => {
  const workloadRef = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' }
  const seen = (workloadObservedGeneration) => argoRollout({ ...PROMOTED, workloadObservedGeneration }, { workloadRef })
  const around = [make('apps/v1', 'Deployment'), ...replicaSet(seen('2'), 'old', 1), ...replicaSet(seen('2'), 'new', 2)]
  expect(plan(seen('2'), 'rollback', { around }).writes[0].object.kind).toBe('Deployment')
  expect(outcome(seen('2'), 'rollback', { around })[0].value).toEqual(templateOf('old'))
  expect(outcome(seen('1'), 'rollback', { around })).toEqual(refused('not yet seen'))
})
