// An Argo Rollout with no controller, for tests of our requests. The tests set these states by hand.
import { crd, workload } from '../harness/index.js'

export const WEB = 'rollout.argoproj.io/web'
export const rolloutKind = crd('argoproj.io', 'Rollout', 'v1alpha1')
export const rollout = workload(
  'argoproj.io/v1alpha1',
  'Rollout',
)({
  spec: { strategy: { canary: { steps: [{ pause: {} }, { pause: {} }] } } },
})

const MIDWAY = {
  observedGeneration: '1',
  currentPodHash: 'new',
  stableRS: 'old',
  replicas: 1,
  availableReplicas: 1,
  conditions: null,
}

export const pausedAt = (currentStepIndex: number) => ({
  ...MIDWAY,
  phase: 'Paused',
  currentStepIndex,
  pauseConditions: [{ reason: 'CanaryPauseStep' }],
})
export const ABORTED = {
  ...MIDWAY,
  phase: 'Degraded',
  conditions: [{ type: 'Progressing', status: 'False', reason: 'RolloutAborted' }],
}
export const PROMOTED = { ...MIDWAY, phase: 'Healthy', stableRS: 'new', updatedReplicas: 1 }
