// Argo's and Kruise's objects, for the tables of their rules and of their operations.
import { conditions, make, ownedBy, podsOf, templateOf } from './fixtures.js'

export const STEPS = [
  { setWeight: 25 },
  { pause: {} },
  { analysis: {} },
  { setWeight: 50 },
  { pause: { duration: 30 } },
]

/** A canary of four, on its way from `old` to `new`. */
export function argoRollout(status = {}, spec = {}, metadata = {}) {
  return make('argoproj.io/v1alpha1', 'Rollout', {
    metadata,
    spec: { replicas: 4, template: templateOf('new'), strategy: { canary: { steps: STEPS } }, ...spec },
    status: {
      ...{ observedGeneration: '2', phase: 'Progressing', currentPodHash: 'new', stableRS: 'old', currentStepIndex: 0 },
      ...{ replicas: 4, updatedReplicas: 1, availableReplicas: 4 },
      ...status,
    },
  })
}

export const PROMOTED = { phase: 'Healthy', stableRS: 'new', currentStepIndex: 5, updatedReplicas: 4 }
export const ABORTED = {
  phase: 'Degraded',
  abort: true,
  updatedReplicas: 0,
  ...conditions('Progressing=False:RolloutAborted'),
}
export const pausedAt = (currentStepIndex, reason = 'CanaryPauseStep') => ({
  ...{ phase: 'Paused', controllerPause: true, currentStepIndex },
  pauseConditions: [{ reason, startTime: '2026-01-01T00:00:00Z' }],
})

/** A ReplicaSet of that image tag, and its pods. */
export function replicaSet(owner, tag, revision, pods = '') {
  const isArgo = owner.kind === 'Rollout'
  const labels = { [isArgo ? 'rollouts-pod-template-hash' : 'pod-template-hash']: tag }
  const annotations = { [`${isArgo ? 'rollout.argoproj.io' : 'deployment.kubernetes.io'}/revision`]: String(revision) }
  const set = make('apps/v1', 'ReplicaSet', {
    metadata: { name: `${owner.metadata.name}-${tag}`, labels, annotations, ...ownedBy(owner) },
    spec: { template: { ...templateOf(tag), metadata: { labels: { app: 'web', ...labels } } } },
  })
  return [set, ...podsOf(set, pods)]
}

export const IN_PROGRESS = { 'rollouts.kruise.io/in-progressing': '{"rolloutName":"release"}' }
export const KRUISE_STEPS = [{ replicas: 1 }, { replicas: '50%', pause: { duration: 60 } }, { replicas: '100%' }]

/** A Deployment of four that Kruise has paused. */
export function staged({ annotations = IN_PROGRESS, spec = {}, status = {}, ...metadata } = {}) {
  return make('apps/v1', 'Deployment', {
    metadata: { labels: { 'rollouts.kruise.io/workload-type': 'deployment' }, annotations, ...metadata },
    spec: { replicas: 4, paused: true, template: templateOf('new'), ...spec },
    status: { observedGeneration: 2, replicas: 4, availableReplicas: 4, ...status },
  })
}

export function kruiseRollout(step = {}, { spec = {}, status = {}, style = 'canary', steps = KRUISE_STEPS } = {}) {
  return make('rollouts.kruise.io/v1beta1', 'Rollout', {
    metadata: { name: 'release' },
    spec: {
      workloadRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' },
      strategy: { [style]: { steps } },
      ...spec,
    },
    status: {
      ...{ observedGeneration: 2, phase: 'Progressing', ...conditions('Progressing=True:InRolling') },
      [`${style}Status`]: {
        ...{
          currentStepIndex: 1,
          currentStepState: 'StepPaused',
          observedWorkloadGeneration: 2,
          stableRevision: 'old',
        },
        ...step,
      },
      ...status,
    },
  })
}

export const [A, B, C] = ['a', 'b', 'c'].map((digit) => digit.repeat(40))
export const SOURCE = { repoURL: 'https://git.test/shop', path: 'k8s', targetRevision: 'main' }
const DESTINATION = { server: 'https://kubernetes.default.svc', namespace: 'shop' }

/** Synced to B and healthy, with no auto-sync. */
export function application({ sync = {}, health = 'Healthy', spec = {}, metadata = {}, operation, ...status } = {}) {
  const compared = { source: SOURCE, destination: DESTINATION }
  return make('argoproj.io/v1alpha1', 'Application', {
    metadata: { namespace: 'argocd', ...metadata },
    operation,
    spec: { project: 'default', ...compared, ...spec },
    status: {
      sync: { status: 'Synced', revision: B, comparedTo: compared, ...sync },
      health: { status: health },
      reconciledAt: '2026-01-01T00:00:10Z',
      resources: [{ group: 'apps', kind: 'Deployment', namespace: 'shop', name: 'web', status: 'Synced' }],
      ...status,
    },
  })
}

export function lastSync(phase, revision, { id, resources, ...more } = {}) {
  return {
    operationState: {
      phase,
      startedAt: '2026-01-01T00:00:00Z',
      finishedAt: phase === 'Running' ? undefined : '2026-01-01T00:00:01Z',
      operation: { info: id && [{ name: 'rollout-gate', value: id }] },
      syncResult: { revision, source: SOURCE, resources },
      ...more,
    },
  }
}

export const AUTOMATED = { syncPolicy: { automated: {} } }
