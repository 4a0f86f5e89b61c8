// What may be deleted, and what must stay.
import { ANNOTATIONS } from '../model/annotations.js'
import { valueAt } from '../model/field.js'
import { CLAIM, CRD, JOB } from '../model/group-kinds.js'
import type { ControllerRevision, Crd, Job } from '../model/kinds.js'
import {
  annotationOf,
  displayName,
  type GroupKind,
  groupKindOf,
  idOf,
  isBuiltIn,
  isConfig,
  isDeleting,
  type KubeObject,
  type Ref,
} from '../model/object.js'
import { podSpecsOf } from '../model/pods.js'
import { podNeeds } from './dependencies.js'

/** What the cluster shows around the candidates. Undefined where it could not be read. */
export interface Surroundings {
  /** The rest of the release. */
  staying: KubeObject[]
  /** UIDs of all that own a claim, directly or not. */
  claimOwners: Set<string> | undefined
  /** Retained revisions and Jobs, whose config stays. */
  revisions: KubeObject[] | undefined
}

export interface Keeping {
  reason: string
  /** What would let it go, if anything. */
  until?: 'annotated' | 'unused'
}

const HOLDS_DATA: Record<GroupKind, string> = {
  [CLAIM]: 'it holds data',
  PersistentVolume: 'it holds data',
  'VolumeSnapshot.snapshot.storage.k8s.io': 'it holds data',
  'VolumeSnapshotContent.snapshot.storage.k8s.io': 'it holds data',
  Namespace: 'everything in it would go too',
  [CRD]: 'every object of its kind would go too',
}

/** Without these, a pod cannot start again. */
const NEEDED_BY_PODS = ['ConfigMap', 'Secret', CLAIM, 'ServiceAccount']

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
  const known = askedToKeep(object) ?? HOLDS_DATA[groupKindOf(object)]
  if (known) return known
  if (valueAt(object, ['spec', 'persistentVolumeClaimRetentionPolicy', 'whenDeleted']) === 'Delete')
    return 'its claims would go too'
  if (claimOwners?.has(object.metadata.uid ?? '')) return 'it owns a claim, which would go too'
  // As when a SealedSecret has taken the place of a Secret in the manifests.
  const controller = isConfig(object) && object.metadata.ownerReferences?.find((owner) => owner.controller)
  if (controller) return `${controller.kind}/${controller.name} now controls it`
  if (isBuiltIn(object)) return undefined
  if (object.metadata.finalizers?.length) return 'its finalizers may delete what it manages'
  return claimOwners ? undefined : 'claims could not be read, and it may own one'
}

/** No annotation makes it right to delete the ground that the release stands on, or to kill a Job in mid-work. */
function useReason(object: KubeObject, staying: KubeObject[], cherished: KubeObject[]): string | undefined {
  const groupKind = groupKindOf(object)
  const some = (test: (each: KubeObject) => boolean): boolean => staying.some(test) || cherished.some(test)
  const { spec } = object as Crd
  if (groupKind === 'Namespace' && some(({ metadata }) => metadata.namespace === object.metadata.name))
    return 'the release still has objects in it'
  if (groupKind === CRD && some((each) => groupKindOf(each) === `${spec?.names.kind}.${spec?.group}`))
    return 'the release still has objects of its kind'
  const isRunning = groupKind === JOB && (object as Job).status?.active
  return isRunning && staying.length > 0 ? 'it is still running' : undefined
}

function needsOf(user: KubeObject): Ref[] {
  const holder =
    user.kind === 'ControllerRevision' ? { ...user, ...((user as ControllerRevision).data as object) } : user
  return podSpecsOf(holder).flatMap(({ spec }) => podNeeds(user, spec))
}

/** Why each of the candidates that must stay, stays. */
export function reasonsToKeep(candidates: KubeObject[], surroundings: Surroundings): Map<KubeObject, Keeping> {
  const { staying, revisions } = surroundings
  const kept = new Map<KubeObject, Keeping>()
  const cherished = candidates.filter(askedToKeep)
  for (const object of candidates) {
    const use = useReason(object, staying, cherished)
    const data = pruneAnnotation(object) ? undefined : dataReason(object, surroundings)
    if (use) kept.set(object, { reason: use, until: 'unused' })
    else if (data)
      kept.set(object, { reason: data, until: pruneAnnotation(object) === false ? undefined : 'annotated' })
  }

  const going = new Set(candidates.filter((object) => !kept.has(object)).map(({ metadata }) => metadata.uid))
  const remains = (user: KubeObject): boolean =>
    !isDeleting(user) &&
    !going.has(user.metadata.uid) &&
    !user.metadata.ownerReferences?.some(({ uid }) => going.has(uid))
  const usersAmong = (users: KubeObject[]): Map<string, KubeObject> =>
    new Map(users.filter(remains).flatMap((user) => needsOf(user).map((ref) => [idOf(ref), user] as const)))
  const [workloads, retained] = [usersAmong([...staying, ...kept.keys()]), usersAmong(revisions ?? [])]
  for (const object of candidates.filter((each) => !kept.has(each) && NEEDED_BY_PODS.includes(groupKindOf(each)))) {
    const user = workloads.get(idOf(object)) ?? (isConfig(object) ? retained.get(idOf(object)) : undefined)
    if (user) kept.set(object, { reason: `${displayName(user)} still uses it`, until: 'unused' })
    else if (isConfig(object) && !revisions)
      kept.set(object, { reason: 'revisions could not be read, and one may still use it' })
  }
  return kept
}

const MADE_BY_THE_CLUSTER =
  /^(ServiceAccount\/default|ConfigMap\/(kube-root-ca\.crt|openshift-service-ca\.crt|istio-ca-root-cert)|(Endpoints|EndpointSlice|Lease)\/.*)$/

/** Whether an object that is left in a namespace is a reason not to delete that. `deleted` are UIDs. */
export function holdsNamespace(object: KubeObject, deleted: Set<string | undefined>): boolean {
  if (isDeleting(object) || pruneAnnotation(object) || MADE_BY_THE_CLUSTER.test(displayName(object))) return false
  const owners = object.metadata.ownerReferences ?? []
  if (owners.length === 0) return true
  // A dependent goes with its owner, which is judged by itself. A claim goes only with an owner that is known to go.
  return groupKindOf(object) === CLAIM && !owners.every(({ kind, uid }) => kind === 'Pod' || deleted.has(uid))
}
