/** The annotations that users put on an object. */
export const ANNOTATIONS = {
  wait: 'rollout-gate/wait',
  grace: 'rollout-gate/grace',
  phase: 'rollout-gate/phase',
  readyWhen: 'rollout-gate/ready-when',
  failedWhen: 'rollout-gate/failed-when',
  prune: 'rollout-gate/prune',
  restart: 'rollout-gate/restart-on-config-change',
} as const

/** The annotations that we write. `docs/release.md` has their formats. */
export const BOOKKEEPING = {
  /** On an object: the release that applied it last. */
  release: 'rollout-gate/release',
  /** On a Namespace: the release that created it. */
  createdBy: 'rollout-gate/created-by',
  /** On a ConfigMap or Secret: its latest change, and the workloads that must restart for it. */
  restarts: 'rollout-gate/restarts',
  /** On a pod template: the config changes that it has been restarted for. */
  restartedFor: 'rollout-gate/restarted-for',
} as const

export const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration'
export const FIELD_MANAGER = 'rollout-gate'
