// What a run found, as data. Its text is masked but not escaped: any string may come from a manifest or a pod.
// In our own sentences (titles, remedies, messages, notices), `backticks` mark code.
import type { CauseCode } from './causes.js'
import type { Command } from './commands.js'
import type { Location } from './manifest.js'

export type Result = 'succeeded' | 'paused' | 'progressing' | 'failed' | 'timed-out' | 'superseded' | 'cancelled'

export interface PodLog {
  pod: string
  container: string
  /** Its end, with long stack traces folded. */
  text: string
  /** All that was read, where that is more. It goes into a file of its own. */
  whole?: string
}

export interface Cause {
  code: CauseCode
  /** What happened, in one sentence that does not repeat `object`. */
  title: string
  remedy: string
  /** Such as `Deployment/web`. */
  object?: string
  namespace?: string
  /** The cluster's own words. */
  detail?: string
  /** The line to edit. */
  location?: Location
  /** How many pods have this fault. */
  podCount?: number
  /** The end of what the `verify` script printed. */
  output?: string
  log?: PodLog
  /** Where the fault may be in any of several pods. */
  otherLogs?: PodLog[]
  /** Why the log is not shown, and the command that shows it. */
  withheldLog?: { reason: string; command: string }
  events?: { reason: string; message: string; count: number }[]
}

/** What a Job that succeeded printed. */
export interface JobLog extends Pick<Cause, 'log' | 'withheldLog'> {
  object: string
}

export interface Notice {
  text: string
  location?: Location
}

export interface FailedPod {
  namespace: string
  pod: string
  container?: string
  reason: string
  message: string
  restarts: number
  node?: string
  workload: string
}

export interface UnboundPvc {
  namespace: string
  claim: string
  /** `Pending`, `Lost`, or `Missing` for one that does not exist. */
  phase: string
  storageClass?: string
  size?: string
  neededBy: string[]
  why: string
}

/** `kept` left the manifests but holds data; `restarted` differs only by its config. A plan says what would be. */
export type Change = 'created' | 'changed' | 'restarted' | 'replaced' | 'unchanged' | 'deleted' | 'kept'

/** `applied`: there was nothing to judge. `skipped`: the run ended before its turn, or is a plan. */
export type ObjectState = 'ready' | 'applied' | 'progressing' | 'paused' | 'failed' | 'superseded' | 'skipped' | 'gone'

export interface FieldChange {
  path: string
  /** As YAML-like text, perhaps of many lines. Absent on the side that lacks the field. */
  before?: string
  after?: string
  /** A Secret's value: `before` and `after` are placeholders. */
  hidden?: boolean
}

export interface RevisionReport {
  /** Such as `ReplicaSet/web-5d4f` or `revision web-7c9b`. */
  name: string
  isNew: boolean
  pods: { name: string; ready: boolean; status: string; restarts: number }[]
}

export interface ObjectReport {
  kind: string
  name: string
  namespace?: string
  /** Absent where the run only watched it. */
  change?: Change
  state: ObjectState
  message?: string
  /** When its wait began and when it turned ready, in milliseconds since the run's start. */
  startedMs?: number
  readyMs?: number
  /** It is ready, but no pod was replaced, so the new version is not running. */
  oldVersionOnly?: boolean
  /** How many pods it should keep running. Absent for a Job, and where its pods cannot be seen. */
  replicas?: number
  /** Present for a workload. */
  revisions?: RevisionReport[]
  /** What an Argo CD Application deploys. */
  parts?: ObjectReport[]
  /** For a changed object. */
  diff?: FieldChange[]
}

export interface PastDeploy {
  number: number
  time: string
  commit?: string
  actor?: string
  /** The URL of the workflow run. */
  run?: string
  images: string[]
  /** `progressing` for one that is under way, or was killed. */
  result: Result
  /** For a rollback: the number of the deploy that it returned to. */
  restores?: number
}

/** The trial of the Deployments of one phase. */
export interface TrialReport {
  strategy: 'canary' | 'blue-green'
  /** The `steps`, and last the rollout. `percent` is a Deployment's real share. */
  steps: { text: string; state: Result | 'skipped'; shares: { name: string; pods: number; percent: number }[] }[]
  /** Whether a Service may have led to the new version. */
  hasServed: boolean
  /** Whether it reached its last step, at which the live Deployments change. */
  hasPassed: boolean
  isRemoved?: boolean
}

export interface Report {
  command: Command
  result: Result
  /** Whether the step exits 0. */
  passed: boolean
  changed: boolean
  durationMs: number
  /** Absent if the run ended before its kubeconfig was read. `cluster` is a digest of the server's address. */
  target?: { cluster: string; context: string; namespace: string }
  release?: string
  /** Root cause first. */
  causes: Cause[]
  warnings: Notice[]
  notes: Notice[]
  failedPods: FailedPod[]
  unboundPvcs: UnboundPvc[]
  objects: ObjectReport[]
  urls: string[]
  jobLogs?: JobLog[]
  /** After a failure: the commit of the last good deploy, and this run's. */
  commits?: { live?: string; failed?: string }
  /** Where the release is recorded, and whether it had a good deploy before this run. Not for a chart. */
  record?: { namespace: string; hasGoodDeploy: boolean }
  trials?: TrialReport[]
  /** For `history`, newest first. */
  history?: PastDeploy[]
  /** The outcome of `rollback: true`, where it ran. */
  rollback?: { result: Result; objects: ObjectReport[]; causes: Cause[] }
}

/** What a run says while it goes, masked like the report. */
export type Progress =
  | { type: 'phase'; title: string }
  | { type: 'line'; text: string }
  | { type: 'output'; masked: string }
  | { type: 'problem'; cause: Cause }
