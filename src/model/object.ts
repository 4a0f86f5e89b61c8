// Kubernetes objects as plain JSON, and their identity.
import type { V1ObjectMeta } from '@kubernetes/client-node'
import { isRecord } from './field.js'

/** A client-node model as it travels: its dates are text. */
export type Plain<T> = T extends Date ? string : T extends object ? { [K in keyof T]: Plain<T[K]> } : T

export type Metadata = Plain<V1ObjectMeta> & { name: string }

export interface KubeObject<Spec = unknown, Status = unknown> {
  apiVersion: string
  kind: string
  metadata: Metadata
  spec?: Spec
  status?: Status
}

export interface Condition {
  type: string
  status: string
  reason?: string
  message?: string
  observedGeneration?: number
  lastTransitionTime?: string
  lastUpdateTime?: string
}

/** `Kind.group`, or `Kind` in the core group: `Deployment.apps`, `Pod`. A kind alone is ambiguous. */
export type GroupKind = string

export interface Ref {
  groupKind: GroupKind
  /** Absent for a cluster-scoped object. */
  namespace?: string
  name: string
}

/** A kind as the API server serves it. */
export interface ResourceType {
  apiVersion: string
  kind: string
  plural: string
  namespaced: boolean
  /** Whether it has a `status` subresource. */
  hasStatus: boolean
}

type Typed = Pick<KubeObject, 'apiVersion' | 'kind'>

export function groupOf({ apiVersion }: Pick<KubeObject, 'apiVersion'>): string {
  return apiVersion.slice(0, Math.max(apiVersion.indexOf('/'), 0))
}

export function groupKindOf(object: Typed): GroupKind {
  const group = groupOf(object)
  return group ? `${object.kind}.${group}` : object.kind
}

export function kindOf(groupKind: GroupKind): string {
  return groupKind.replace(/\..*/, '')
}

export function refOf(object: KubeObject): Ref {
  return { groupKind: groupKindOf(object), namespace: object.metadata.namespace, name: object.metadata.name }
}

/** The object of that kind and name in `object`'s namespace. */
export function beside(object: KubeObject, groupKind: GroupKind, name: string): Ref {
  return { groupKind, namespace: object.metadata.namespace, name }
}

/** An owner that is cluster-scoped is given the object's namespace too. */
export function ownerRefsOf(object: KubeObject): Ref[] {
  return (object.metadata.ownerReferences ?? []).map((owner) => beside(object, groupKindOf(owner), owner.name))
}

/** How a controller's spec names its workload. */
export interface WorkloadRef {
  apiVersion?: string
  kind?: string
  name?: string
}

export function workloadNamed(holder: KubeObject, ref: WorkloadRef | undefined): Ref | undefined {
  const { apiVersion = 'apps/v1', kind = 'Deployment', name } = ref ?? {}
  return name ? beside(holder, groupKindOf({ apiVersion: String(apiVersion), kind }), name) : undefined
}

export function asRef(target: KubeObject | Ref): Ref {
  return 'metadata' in target ? refOf(target) : target
}

/** Equal for two values exactly when they name the same object. */
export function idOf(target: KubeObject | Ref): string {
  const { groupKind, namespace, name } = asRef(target)
  return `${groupKind}/${namespace ?? ''}/${name}`
}

/** How a person names it: `Deployment/web`. */
export function displayName(target: KubeObject | Ref): string {
  const { groupKind, name } = asRef(target)
  return `${kindOf(groupKind)}/${name}`
}

export function annotationOf(object: KubeObject | undefined, name: string): string | undefined {
  return object?.metadata.annotations?.[name]
}

export function isAnnotatedTrue(object: KubeObject | undefined, name: string): boolean {
  return /^\s*(true|yes|on)\s*$/i.test(annotationOf(object, name) ?? '')
}

export function conditionsOf(object: KubeObject): Condition[] {
  const conditions = (object.status as { conditions?: unknown } | undefined)?.conditions
  return Array.isArray(conditions) ? (conditions as Condition[]).filter(isRecord) : []
}

export function conditionOf(object: KubeObject, type: string): Condition | undefined {
  return conditionsOf(object).find((condition) => condition.type === type)
}

export function isTrue(object: KubeObject, type: string): boolean {
  return conditionOf(object, type)?.status === 'True'
}

export function isDeleting(object: KubeObject): boolean {
  return object.metadata.deletionTimestamp !== undefined
}

/** Resource versions are decimal numbers of any length. Those that are not cannot be ordered. */
export function isNewer(version = '', than = ''): boolean {
  return /^\d+$/.test(version) && /^\d+$/.test(than) && BigInt(version) > BigInt(than)
}

/** Whether its status is about its current spec. */
export function isObserved(object: KubeObject): boolean {
  const observed = (object.status as { observedGeneration?: unknown } | undefined)?.observedGeneration
  return Number(observed ?? 0) >= (object.metadata.generation ?? 0)
}

const BUILT_IN_GROUP =
  /^(?:[a-z]*|(?:admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io)$/

export function isBuiltIn(object: Pick<KubeObject, 'apiVersion'>): boolean {
  return BUILT_IN_GROUP.test(groupOf(object))
}

export function isConfig(object: Typed): boolean {
  return object.apiVersion === 'v1' && (object.kind === 'ConfigMap' || object.kind === 'Secret')
}

/** A custom kind may be called `Job` too. */
export function isJob(object: Typed): boolean {
  return groupKindOf(object) === 'Job.batch'
}

/** A copy with that annotation, or the object itself if it has it already. */
export function withAnnotation<T extends { metadata?: Partial<Metadata> }>(
  object: T,
  name: string,
  value: string | undefined,
): T {
  if (value === undefined || object.metadata?.annotations?.[name] === value) return object
  return {
    ...object,
    metadata: { ...object.metadata, annotations: { ...object.metadata?.annotations, [name]: value } },
  }
}
