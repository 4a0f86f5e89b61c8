// What the rules read (a view of the cluster) and what they answer (health and problems).
import type { CauseCode, Healing } from './causes.js'
import type { FieldPath } from './field.js'
import type { Event, LabelSelector, Pod } from './kinds.js'
import type { GroupKind, KubeObject, Ref } from './object.js'

/** The watched objects, at one moment. */
export interface View {
  /** False where the kind is not watched, or may not be read: an object may then exist although it is not here. */
  sees(groupKind: GroupKind, namespace: string | undefined): boolean
  get(ref: Ref): KubeObject | undefined
  list(groupKind: GroupKind, namespace: string | undefined): KubeObject[]
  /** By owner UID, sorted by name. */
  owned(owner: KubeObject, groupKind: GroupKind): KubeObject[]
  /** The object's events, oldest first: its warnings, and the few others that a rule asks for. */
  events(object: KubeObject): Event[]
  /** The owner's deleted pods, as they were before their deletion began. Kept for Jobs only. */
  departed(owner: KubeObject): Pod[]
  /** The object as this run first found it; undefined if it appeared during the run. */
  initial<T extends KubeObject>(object: T): T | undefined
}

/** Objects that a rule needs in its view. An object is not judged until they are listed, or the list is refused. */
export interface Interest {
  groupKind: GroupKind
  namespace?: string
  /** These narrow the watch; the view may hold more. */
  selector?: LabelSelector
  name?: string
  fieldSelector?: string
}

/** What the cluster knows of a custom kind. A part that may not be read is empty. */
export interface KindFacts {
  /** What `kubectl get` prints, with each column's JSONPath where that is known. */
  columns: { name: string; path?: string }[]
  statusSchema?: unknown
  /** Some other objects of the kind, from the same namespace. */
  others: KubeObject[]
  /** Whether this run deploys the kind's CRD too. */
  isInRelease?: boolean
}

/** What this run awaits of one object. */
export interface Expectation<T extends KubeObject = KubeObject> {
  /** The object as our write returned it, or as first read. What is judged is never older. */
  pinned: T
  /** The first version whose status was about the pinned generation. */
  observed?: T
  /** Since it was pinned, by our own clock. */
  waitedMs: number
  /** Since its creation, by the cluster's clock. */
  ageMs?: number
  /** Whether this run created it or changed its spec. */
  written: boolean
  /** Whether its kind has a `status` subresource. */
  hasStatus: boolean
  /** Set once the rule has answered `needsKindFacts`. */
  kindFacts?: KindFacts
  /** The `revision` input. */
  revision?: string
  /** What this run asked its controller to do. */
  operation?: { command: 'promote' | 'abort' | 'retry' | 'sync' | 'rollback' | 'restart'; id: string }
}

export interface Problem {
  code: CauseCode
  /** Only where it differs from the code's own class, in `causes.ts`. Read it with `healingOf`. */
  healing?: Healing
  /** The same for every pod, and every try, with this fault. Default: the code. */
  key?: string
  /** Our own words: it holds nothing that a pod or a controller wrote. */
  title: string
  /** The cluster's words. */
  detail?: string
  /** The detail may hold a program's output, so it is withheld with the log. */
  detailIsOutput?: boolean
  remedy: string
  /** The object to edit, where that is not the judged one. */
  culprit?: KubeObject
  /** The field to edit, from the object's root or from its pod spec. */
  field?: FieldPath
  podField?: FieldPath
  pod?: Pod
  container?: string
  /** The kubelet's name for it, such as `ErrImagePull`. */
  reason?: string
  /** A container has run and stopped. */
  exited?: boolean
  /** Which run's log is evidence. */
  log?: 'current' | 'previous'
  /** When the last failed try began, in epoch milliseconds. Absent where tries cannot be seen. */
  triedAt?: number
  /** A try that may yet succeed is under way, so it is too soon to give up. */
  trying?: boolean
  /** When it ended, in epoch milliseconds, if an event that is yet to arrive may name a better cause. */
  unexplainedAt?: number
  /** Such a fault usually heals, but nothing is known to be fixing this one: say, no autoscaler is adding a node. */
  stuck?: boolean
  /** How long the fault lasted before it showed, as when a probe must fail three times to kill a container. */
  failingMs?: number
  /** What is missing. It is looked up again before this turns the run red. */
  missing?: { ref: Ref; key?: string }
}

/** The pods of one revision. */
export interface PodGroup {
  name: string
  isNew: boolean
  /** The ReplicaSet, where there is one: its events say why it cannot create pods. */
  owner?: KubeObject
  pods: Pod[]
}

export interface Health {
  /** `applied`: there is nothing to judge. `paused`: a person must act. */
  state: 'ready' | 'applied' | 'progressing' | 'paused' | 'failed' | 'superseded'
  /** One short line, such as `2/3 new pods ready, 1 old`. It is printed whenever it changes, so it holds no timer. */
  message: string
  /** It is a task that has ended, so its deletion (by a TTL, for example) is no fault. */
  ended?: boolean
  /** A workload's pods. None is new while the status is about an earlier generation. */
  groups?: PodGroup[]
  /** What the controller itself reports. Faults of pods and claims are found by `diagnosis/`. */
  problems?: Problem[]
  /** Its strategy has replaced no pod, so the new version is not running. */
  oldVersionOnly?: boolean
  notes?: string[]
  warnings?: string[]
  /** Objects that are judged and diagnosed by their own rules, and must be done too. */
  parts?: Ref[]
  /** Rises whenever the rollout gets further, other than by new ready pods, and so renews the grace. */
  progress?: number
  /** When to judge it again even if nothing changes. */
  recheckInMs?: number
  /** There is no verdict yet. The rule is asked again with `kindFacts`, which cost requests. */
  needsKindFacts?: boolean
}

export interface HealthRule<T extends KubeObject = KubeObject> {
  /** Asked of the manifest before it is applied, and of the live object before each judgement. */
  needs?(object: T, view: View): Interest[]
  judge(object: T, view: View, expected: Expectation<T>): Health
}
