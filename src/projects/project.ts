// What the program can know about another project, such as Argo Rollouts. Each part is optional.
import type { HealthRule, Interest } from '../model/health.js'
import type { Hook } from '../model/hook.js'
import type { LinkRow } from '../model/link.js'
import type { Manifest } from '../model/manifest.js'
import type { GroupKind, KubeObject, Ref } from '../model/object.js'
import type { Cause } from '../model/report.js'
import type { Operation, Request } from '../operations/operation.js'
import type { Controller, OwnedField } from './owned-field.js'

/** One of the project's own kinds. */
export interface KnownKind {
  rule?: HealthRule
  /** For a workload that replaces its pods when its template changes: the kind that keeps its revisions. */
  revisions?: GroupKind
  links?: LinkRow[]
  /** Whether its spec is a Secret's values in another form. */
  holdsSecret?: boolean
  /** Whether it sets the replicas of its `target` link, even from zero. */
  autoscales?: boolean
  /** Whether its controller is known to create no object that a pod or a Service could be waiting for. */
  createsNothing?: boolean
  /** Top-level fields that ask its controller to act. A manifest that was exported with one must not repeat that. */
  commandFields?: string[]
  /** The object that holds its pod template, where that is not itself. */
  templateSource?(object: KubeObject): Ref | undefined
  /** The workload that it stages. Commands that name it are meant for that workload. */
  staged?(object: KubeObject): Ref | undefined
  /** Whether its controller has taken up the workload that it stages. A change before that would not be staged. */
  hasTakenUp?(workload: KubeObject): boolean
  /** For a kind that deploys other objects: the images of their pods. */
  deployedImages?(object: KubeObject): string[]
  /** A merge patch that makes its controller look again, for a kind whose status names no generation. */
  refreshPatch?: object
  /** The addresses at which it can be reached. */
  urls?(object: KubeObject): string[]
}

export interface Project {
  kinds?: Record<GroupKind, KnownKind>
  /** The rule for a workload of any kind, which the project may be releasing. */
  wrapWorkloadRule?(rule: HealthRule): HealthRule
  controller?: Controller
  ownedFields?: OwnedField[]
  /** The keys and variables that its controller adds to a pod template without deploying anything else. */
  templateMarks?: RegExp
  /** What `operate` needs to see. */
  readsFor?(object: KubeObject, request: Request): Interest[]
  /** Undefined where the command or the object is not the project's. Throws a Fault to refuse. */
  operate?(object: KubeObject, request: Request, around: KubeObject[]): Operation | undefined
  /** What each command can be given, in words for an error: `an Argo Rollout`. */
  operates?: Partial<Record<Request['command'], string>>
  /** The field managers of a tool that deploys whole objects, as we do. One that `writesOnce` does not reconcile. */
  deployer?: { name: string; managers: RegExp; writesOnce?: boolean }
  /** Set for an object that is applied before or after the rest, on some deploys. */
  hookOf?(object: KubeObject): Hook | undefined
  /** The name of the chart release that holds the live object, if one does. */
  chartReleaseOf?(live: KubeObject | undefined): string | undefined
  /** Why the object must never be deleted, if it says so in the project's way. */
  keeps?(object: KubeObject): string | undefined
  /** Whether the project wrote the object for its own release of that name. */
  isOfRelease?(object: KubeObject, release: { name: string; namespace: string }): boolean
  /** Why this manifest must not be written over the live object. */
  refuses?(manifest: Manifest, live: KubeObject): Cause[]
  /** What the project puts into every namespace, by `Kind/name`. */
  namespaceDefaults?: RegExp
}
