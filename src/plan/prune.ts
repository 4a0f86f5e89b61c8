// Why an object must not be deleted, judged by itself. `candidates.ts` adds the reasons that come from its users.
import { ANNOTATIONS } from '../model/annotations.js'
import { itemsOf, valueAt } from '../model/field.js'
import { CLUSTER_SCOPED } from '../model/follow-links.js'
import { CLAIM, CONTROLLER_REVISION, CRD, JOB, REPLICA_SET } from '../model/group-kinds.js'
import type { Job, Pod } from '../model/kinds.js'
import {
  annotationOf,
  displayName,
  type GroupKind,
  groupKindOf,
  isAnnotatedTrue,
  isBuiltIn,
  isJob,
  kindOf,
  type KubeObject,
} from '../model/object.js'
import { listSome } from '../model/words.js'
import { keptByProject, KNOWN_KINDS } from '../projects/projects.js'
import { isAtWork } from './jobs.js'
import { kindsUsing } from './links.js'
import { Owners } from './owners.js'

/** Why an object is not deleted. */
export interface ReasonToKeep {
  reason: string
  /** What would let it go, if anything. */
  until?: 'annotated' | 'unused'
  /** The claims for whose sake it stays. */
  unlocks?: string[]
}

const HOLDS_DATA: Record<GroupKind, string> = {
  [CLAIM]: 'it holds data',
  PersistentVolume: 'it holds data',
  'VolumeSnapshot.snapshot.storage.k8s.io': 'it holds data',
  'VolumeSnapshotContent.snapshot.storage.k8s.io': 'it holds data',
  Namespace: 'everything in it would go too',
  [CRD]: 'every object of its kind would go too',
}
export const REVISIONS = [REPLICA_SET, CONTROLLER_REVISION, JOB]

export function askedToGo(object: KubeObject): boolean {
  return isAnnotatedTrue(object, ANNOTATIONS.prune)
}

export function askedToKeep(object: KubeObject): string | undefined {
  if (annotationOf(object, ANNOTATIONS.prune) === undefined) return keptByProject(object)
  return askedToGo(object) ? undefined : `it is annotated \`${ANNOTATIONS.prune}: "false"\``
}

function dataReason(object: KubeObject, owners: Owners, unreadable: GroupKind[]): string | undefined {
  const known = askedToKeep(object) ?? HOLDS_DATA[groupKindOf(object)]
  if (known) return known
  if (valueAt(object, ['spec', 'persistentVolumeClaimRetentionPolicy', 'whenDeleted']) === 'Delete')
    return 'its claims would go too'
  if (owners.dependentsOf(object).some(isLastingClaim)) return 'it owns a claim, which would go too'
  if (isBuiltIn(object)) return undefined
  if (object.metadata.finalizers?.length) return 'its finalizers may delete what it manages'
  return unreadable.includes(CLAIM) ? 'claims could not be read, and it may own one' : undefined
}

/** A pod's own claim is meant to go with it. */
export function isLastingClaim(object: KubeObject): boolean {
  return groupKindOf(object) === CLAIM && !object.metadata.ownerReferences?.some(({ kind }) => kind === 'Pod')
}

function runningReason(object: KubeObject, owners: Owners, unreadable: GroupKind[]): string | undefined {
  const isRunning = (job: KubeObject): boolean =>
    isJob(job) &&
    isAtWork(job as Job, unreadable.includes('Pod') ? undefined : (owners.dependentsOf(job) as Pod[]), true)
  if (isRunning(object)) return 'it is still running'
  const job = owners.dependentsOf(object).find(isRunning)
  const mayRun = unreadable.includes(JOB) && itemsOf(valueAt(object.status, ['active']) as object[]).length > 0
  return job || mayRun ? `its ${job ? displayName(job) : 'Job'} is still running` : undefined
}

/** A SealedSecret, for one, takes over the Secret that it replaces in the manifests. */
function controlledReason({ metadata }: KubeObject, candidates: Set<string | undefined>): string | undefined {
  const owner = metadata.ownerReferences?.find(({ controller, uid }) => controller && !candidates.has(uid))
  return owner && `${owner.kind}/${owner.name} now controls it`
}

/** A Secret or a claim may be the only copy of its data, so it goes only if every kind that could use it was listed. */
function unseenUsersReason(object: KubeObject, unreadable: GroupKind[]): string | undefined {
  const groupKind = groupKindOf(object)
  const users =
    groupKind === 'ConfigMap'
      ? REVISIONS
      : ['Secret', CLAIM].includes(groupKind)
        ? [CLAIM, ...kindsUsing(groupKind)]
        : []
  // A namespace's role is not expected to cover custom or cluster-scoped kinds.
  const isExpected = (kind: GroupKind): boolean => !KNOWN_KINDS.has(kind) && !CLUSTER_SCOPED.test(kind)
  const unseen = unreadable.filter((each) => users.includes(each) && isExpected(each)).map(kindOf)
  return unseen.length > 0 ? `it may be in use: listing ${listSome(unseen, 10)} is forbidden` : undefined
}

/**
 * Why the object must stay, whether or not anything uses it. `unreadable` are the kinds that could not be listed, and
 * `candidates` the UIDs of all that may be deleted with it.
 */
export function ownReasonToKeep(
  object: KubeObject,
  owners: Owners,
  unreadable: GroupKind[],
  candidates: Set<string | undefined>,
): ReasonToKeep | undefined {
  // No annotation makes it right to kill a Job in mid-work.
  const running = runningReason(object, owners, unreadable)
  if (running) return { reason: running, until: 'unused' }
  const data = dataReason(object, owners, unreadable) ?? controlledReason(object, candidates)
  if (data && !askedToGo(object))
    return { reason: data, until: annotationOf(object, ANNOTATIONS.prune) === undefined ? 'annotated' : undefined }
  const unseen = unseenUsersReason(object, unreadable)
  return unseen ? { reason: unseen } : undefined
}
