/** The annotations that users put on an object. */
export const ANNOTATIONS = {
  wait: 'rollout-gate/wait',
  grace: 'rollout-gate/grace',
  phase: 'rollout-gate/phase',
  readyWhen: 'rollout-gate/ready-when',
  failedWhen: 'rollout-gate/failed-when',
  prune: 'rollout-gate/prune',
  predict: 'rollout-gate/predict',
  restart: 'rollout-gate/restart-on-config-change',
  run: 'rollout-gate/run',
  rotate: 'rollout-gate/rotate',
} as const

/** The annotations that we write. `docs/record.md` has their formats. */
export const BOOKKEEPING = {
  /** On an object: the releases that apply it. */
  release: 'rollout-gate/release',
  /** On an object outside the release's namespace: the release that created it, or `others`. */
  createdBy: 'rollout-gate/created-by',
  /** On a ConfigMap, a Secret or its producer: its latest change, and the workloads that must restart for it. */
  restarts: 'rollout-gate/restarts',
  /** On a pod template: the config changes that it has been restarted for. */
  restartedFor: 'rollout-gate/restarted-for',
  /** On a hook's Job: the event and the manifests that it was started for. */
  ranFor: 'rollout-gate/ran-for',
  /** On the objects of a first install without `release`, until it has succeeded. */
  installing: 'rollout-gate/installing',
  /** On an object other than a Secret: the fields that hold a value from `env`, which no diff shows. */
  envFields: 'rollout-gate/env-fields',
  /** On a Job that we suspended when we gave up on it. */
  suspended: 'rollout-gate/suspended',
} as const

/** On a trial's ReplicaSet: as a label its id, which its pods and copies bear too, and as an annotation its state. */
export const TRIAL = 'rollout-gate/trial'
/** On a Service, while a trial has added a label to its selector. */
export const NARROWED = 'rollout-gate/narrowed'
/** On a Job that read a trial's copies of its config. */
export const RAN_ON_COPIES = 'rollout-gate/ran-on-copies'

export const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration'
export const CHANGE_CAUSE = 'kubernetes.io/change-cause'
export const RESTARTED_AT = 'kubectl.kubernetes.io/restartedAt'
export const FIELD_MANAGER = 'rollout-gate'
