// What may be deleted, and what must stay.
import { ANNOTATIONS } from '../model/annotations.js'
import { CLAIM } from '../model/claims.js'
import { valueAt } from '../model/field.js'
import type { ControllerRevision } from '../model/kinds.js'
import {
  annotationOf,
  beside,
  type GroupKind,
  groupKindOf,
  idOf,
  isBuiltIn,
  isConfig,
  isDeleting,
  type KubeObject,
  labelOf,
} from '../model/object.js'
import { podSpecsOf } from '../model/pods.js'
import { configUsesOf } from '../model/references.js'
import { CRD } from './dependencies.js'

/** What the cluster shows around the candidates. Undefined where it could not be read. */
export interface Surroundings {
  /** UIDs of all that own a claim, directly or not. */
  claimOwners: Set<string> | undefined
  /** Workloads and retained revisions, whose config stays. */
  configUsers: KubeObject[] | undefined
}

const HOLDS_DATA: Record<GroupKind, string> = {
  [CLAIM]: 'it holds data',
  PersistentVolume: 'it holds data',
  'VolumeSnapshot.snapshot.storage.k8s.io': 'it holds data',
  Namespace: 'everything in it would go too',
  [CRD]: 'every object of its kind would go too',
}

function pruneAnnotation(object: KubeObject): boolean | undefined {
  const text = annotationOf(object, ANNOTATIONS.prune)?.trim()
  return text === undefined ? undefined : /^(true|yes|on)$/i.test(text)
}

export function askedToKeep(object: KubeObject): string | undefined {
  const prune = pruneAnnotation(object)
  if (prune !== undefined) return prune ? undefined : `it is annotated \`${ANNOTATIONS.prune}: "false"\``
  return annotationOf(object, 'helm.sh/resource-policy')?.trim().toLowerCase() === 'keep'
    ? 'it is marked `helm.sh/resource-policy: keep`'
    : undefined
}

function dataReason(object: KubeObject, { claimOwners }: Surroundings): string | undefined {
  if (pruneAnnotation(object)) return undefined
  const known = askedToKeep(object) ?? HOLDS_DATA[groupKindOf(object)]
  if (known) return known
  if (valueAt(object, ['spec', 'persistentVolumeClaimRetentionPolicy', 'whenDeleted']) === 'Delete')
    return 'its claims would go too'
  if (claimOwners?.has(object.metadata.uid ?? '')) return 'it owns a claim, which would go too'
  if (isBuiltIn(object)) return undefined
  if (object.metadata.finalizers?.length) return 'its finalizers may delete what it manages'
  return claimOwners ? undefined : 'claims could not be read, and it may own one'
}

function usedConfig(user: KubeObject): string[] {
  const revision =
    user.kind === 'ControllerRevision' ? { ...user, ...((user as ControllerRevision).data as object) } : user
  return podSpecsOf(revision).flatMap(({ spec }) =>
    configUsesOf(spec).map(({ kind, name }) => idOf(beside(user, kind, name))),
  )
}

/** Why each of the candidates that must stay, stays. */
export function reasonsToKeep(candidates: KubeObject[], surroundings: Surroundings): Map<KubeObject, string> {
  const reasons = new Map<KubeObject, string>()
  for (const object of candidates) {
    const reason = dataReason(object, surroundings)
    if (reason) reasons.set(object, reason)
  }
  const going = new Set(candidates.filter((object) => !reasons.has(object)).map(({ metadata }) => metadata.uid))
  const staying = [...(surroundings.configUsers ?? []), ...reasons.keys()].filter(
    (user) =>
      !isDeleting(user) &&
      !going.has(user.metadata.uid) &&
      !user.metadata.ownerReferences?.some(({ uid }) => going.has(uid)),
  )
  const users = new Map(staying.flatMap((user) => usedConfig(user).map((id) => [id, user] as const)))
  for (const config of candidates.filter((object) => isConfig(object) && !reasons.has(object))) {
    const user = users.get(idOf(config))
    if (user) reasons.set(config, `${labelOf(user)} still uses it`)
    else if (!surroundings.configUsers) reasons.set(config, 'revisions could not be read, and one may still use it')
  }
  return reasons
}

const MADE_BY_THE_CLUSTER =
  /^(ServiceAccount\/default|ConfigMap\/(kube-root-ca\.crt|openshift-service-ca\.crt|istio-ca-root-cert)|(Endpoints|EndpointSlice|Lease)\/.*)$/

/** Whether an object that is left in a namespace is a reason not to delete that. */
export function holdsNamespace(object: KubeObject): boolean {
  if (isDeleting(object) || pruneAnnotation(object) || MADE_BY_THE_CLUSTER.test(labelOf(object))) return false
  const owners = object.metadata.ownerReferences ?? []
  // A dependent goes with its owner, which is judged by itself.
  return groupKindOf(object) === CLAIM ? !owners.some(({ kind }) => kind === 'Pod') : owners.length === 0
}
