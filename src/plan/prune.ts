// What may be deleted, and what must stay.
import { ANNOTATIONS } from '../model/annotations.js'
import { itemsOf, valueAt } from '../model/field.js'
import { generatedKeysOf } from '../model/generated.js'
import { CLAIM, CONTROLLER_REVISION, CRD, JOB, REPLICA_SET } from '../model/group-kinds.js'
import type { Job, Pod, StatefulSet } from '../model/kinds.js'
import { ourEntry } from '../model/managed-fields.js'
import {
  annotationOf,
  displayName,
  type GroupKind,
  groupKindOf,
  idOf,
  isAnnotatedTrue,
  isBuiltIn,
  isDeleting,
  isJob,
  kindOf,
  type KubeObject,
} from '../model/object.js'
import { hasEnded } from '../model/pods.js'
import { listSome } from '../model/words.js'
import { keptByProject, KNOWN_KINDS } from '../projects/projects.js'
import { isAtWork } from './jobs.js'
import { kindsUsing, linkedAs, usedBy } from './links.js'
import { isWorkload } from './order.js'
import { Owners } from './owners.js'

/** What the cluster shows around the objects that may be deleted. */
export interface Neighbours {
  /** The rest of the release, as it will be. */
  staying: KubeObject[]
  /** Live objects that may use a candidate or belong to one, with their owners. */
  others: KubeObject[]
  /** The kinds that could not be listed. */
  unreadable: GroupKind[]
  /** By a Secret's id: the claims whose data it was found to unlock. */
  unlocks?: Map<string, string[]>
}

export interface Keeping {
  reason: string
  /** What would let it go, if anything. */
  until?: 'annotated' | 'unused'
  /** The claims for whose sake it stays. */
  unlocks?: string[]
}

export interface Fates {
  kept: Map<KubeObject, Keeping>
  /** Those that go, but must leave their dependents behind. */
  orphaning: Set<KubeObject>
}

const HOLDS_DATA: Record<GroupKind, string> = {
  [CLAIM]: 'it holds data',
  PersistentVolume: 'it holds data',
  'VolumeSnapshot.snapshot.storage.k8s.io': 'it holds data',
  'VolumeSnapshotContent.snapshot.storage.k8s.io': 'it holds data',
  Namespace: 'everything in it would go too',
  [CRD]: 'every object of its kind would go too',
}
const REVISIONS = [REPLICA_SET, CONTROLLER_REVISION, JOB]

export function askedToGo(object: KubeObject): boolean {
  return isAnnotatedTrue(object, ANNOTATIONS.prune)
}

export function askedToKeep(object: KubeObject): string | undefined {
  if (annotationOf(object, ANNOTATIONS.prune) === undefined) return keptByProject(object)
  return askedToGo(object) ? undefined : `it is annotated \`${ANNOTATIONS.prune}: "false"\``
}

function dataReason(object: KubeObject, owners: Owners, { unreadable }: Neighbours): string | undefined {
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
function isLastingClaim(object: KubeObject): boolean {
  return groupKindOf(object) === CLAIM && !object.metadata.ownerReferences?.some(({ kind }) => kind === 'Pod')
}

function runningReason(object: KubeObject, owners: Owners, { unreadable }: Neighbours): string | undefined {
  const isRunning = (job: KubeObject): boolean =>
    isJob(job) &&
    isAtWork(job as Job, unreadable.includes('Pod') ? undefined : (owners.dependentsOf(job) as Pod[]), true)
  if (isRunning(object)) return 'it is still running'
  const job = owners.dependentsOf(object).find(isRunning)
  const mayRun = unreadable.includes(JOB) && itemsOf(valueAt(object.status, ['active']) as object[]).length > 0
  return job || mayRun ? `its ${job ? displayName(job) : 'Job'} is still running` : undefined
}

/** What was lost with a Secret or a claim cannot be applied again, so all of its possible users must have been seen. */
function blindReason(object: KubeObject, { unreadable }: Neighbours): string | undefined {
  const groupKind = groupKindOf(object)
  const users =
    groupKind === 'ConfigMap'
      ? REVISIONS
      : ['Secret', CLAIM].includes(groupKind)
        ? [CLAIM, ...kindsUsing(groupKind)]
        : []
  const unseen = unreadable.filter((each) => users.includes(each) && !KNOWN_KINDS.has(each)).map(kindOf)
  return unseen.length > 0 ? `it may be in use: listing ${listSome(unseen, 10)} is forbidden` : undefined
}

/** The claims that outlive a workload, if this generated Secret is one that the workload reads. */
function claimsUnlockedBy(
  secret: KubeObject,
  going: KubeObject[],
  claims: KubeObject[],
  known: string[] = [],
): string[] {
  const users = going.filter((each) => linkedAs(each, 'config').some((ref) => idOf(ref) === idOf(secret)))
  const isOf = (name: string, user: KubeObject): boolean =>
    linkedAs(user, 'claim').some((ref) => ref.name === name) ||
    itemsOf((user as StatefulSet).spec?.volumeClaimTemplates).some(
      ({ metadata }) => name.replace(/-\d+$/, '') === `${metadata?.name}-${user.metadata.name}`,
    )
  return claims
    .filter(({ metadata }) => metadata.namespace === secret.metadata.namespace)
    .map(({ metadata }) => metadata.name)
    .filter((name) => known.includes(name) || users.some((user) => isOf(name, user)))
}

/** By id, what is used, with one user of each. */
function usesAmong(users: KubeObject[], isRevision: (user: KubeObject) => boolean): Map<string, KubeObject> {
  const uses = new Map<string, KubeObject>()
  for (const user of users.toReversed()) {
    const refs = usedBy(user).filter(({ groupKind }) => !isRevision(user) || /^(ConfigMap|Secret)$/.test(groupKind))
    for (const ref of refs) uses.set(idOf(ref), user)
  }
  return uses
}

function ownReason(
  object: KubeObject,
  candidates: Set<string | undefined>,
  owners: Owners,
  neighbours: Neighbours,
): Keeping | undefined {
  // No annotation makes it right to kill a Job in mid-work.
  const running = runningReason(object, owners, neighbours)
  if (running) return { reason: running, until: 'unused' }
  // A SealedSecret, for one, takes over the Secret that it replaces in the manifests.
  const controller = object.metadata.ownerReferences?.find(({ controller, uid }) => controller && !candidates.has(uid))
  const data =
    dataReason(object, owners, neighbours) ?? (controller && `${controller.kind}/${controller.name} now controls it`)
  if (data && !askedToGo(object))
    return { reason: data, until: annotationOf(object, ANNOTATIONS.prune) === undefined ? 'annotated' : undefined }
  const blind = blindReason(object, neighbours)
  return blind ? { reason: blind } : undefined
}

export function judgeCandidates(candidates: KubeObject[], neighbours: Neighbours): Fates {
  const { staying, unlocks } = neighbours
  const owners = new Owners([...candidates, ...neighbours.others, ...staying])
  const [wanted, own] = [new Set(staying.map(idOf)), new Set(candidates.map(idOf))]
  const others = neighbours.others.filter((each) => !wanted.has(idOf(each)) && !own.has(idOf(each)))
  const uids = new Set(candidates.map(({ metadata }) => metadata.uid))
  const kept = new Map<KubeObject, Keeping>()
  for (const object of candidates) {
    const keeping = ownReason(object, uids, owners, neighbours)
    if (keeping) kept.set(object, keeping)
  }

  // These need their config, in case they run again, and nothing else.
  const stayingUids = new Set(staying.map(({ metadata }) => metadata.uid))
  const isRevision = (user: KubeObject): boolean =>
    isJob(user)
      ? !wanted.has(idOf(user)) && !isAtWork(user as Job, undefined, false)
      : REVISIONS.includes(groupKindOf(user))
        ? owners.ownersOf(user).length > 0
        : owners.ownersOf(user).some((uid) => stayingUids.has(uid))
  const provided = new Set([...wanted, ...staying.flatMap((each) => linkedAs(each, 'product')).map(idOf)])
  const isForeign = (dependent: KubeObject, owner: KubeObject): boolean =>
    provided.has(idOf(dependent)) ||
    (own.has(idOf(dependent))
      ? candidates.some((each) => kept.has(each) && idOf(each) === idOf(dependent))
      : ourEntry(dependent) !== undefined ||
        (!isWorkload(dependent) &&
          (dependent.metadata.creationTimestamp ?? '') < (owner.metadata.creationTimestamp ?? '')))

  // What is kept keeps what it uses in turn.
  for (let known = -1; known < kept.size;) {
    known = kept.size
    const going = candidates.filter((object) => !kept.has(object))
    const goingUids = new Set(going.map(({ metadata }) => metadata.uid))
    const remaining = others.filter(
      (each) => !isDeleting(each) && !hasEnded(each as Pod) && !owners.ownersOf(each).some((uid) => goingUids.has(uid)),
    )
    const uses = usesAmong([...staying, ...kept.keys(), ...remaining], isRevision)
    const claims = [...staying, ...kept.keys(), ...remaining].filter(isLastingClaim)
    for (const object of going) {
      const children = owners.dependentsOf(object).filter((each) => !isForeign(each, object) && !own.has(idOf(each)))
      const made = [...linkedAs(object, 'product'), ...children].filter((each) => !provided.has(idOf(each)))
      const used = [object, ...made].find((each) => uses.has(idOf(each)))
      const user = used && uses.get(idOf(used))
      const isPassword = !askedToGo(object) && generatedKeysOf(object).length > 0
      const unlocked = isPassword ? claimsUnlockedBy(object, going, claims, unlocks?.get(idOf(object))) : []
      if (user)
        kept.set(object, {
          reason: `${displayName(user)} still uses ${used === object ? 'it' : `its ${displayName(used)}`}`,
          until: 'unused',
        })
      else if (unlocked.length > 0)
        kept.set(object, {
          reason: `the data in claim ${listSome(unlocked)} may need its password`,
          until: 'annotated',
          unlocks: unlocked,
        })
    }
  }
  const orphaning = candidates.filter(
    (object) => !kept.has(object) && owners.dependentsOf(object).some((each) => isForeign(each, object)),
  )
  return { kept, orphaning: new Set(orphaning) }
}
