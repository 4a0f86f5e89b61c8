// Reads what may use an object that is to be deleted, or would be collected with it.
import { ApiError, orRefusal } from '../../cluster/api.js'
import { CLAIM, CRON_JOB, JOB } from '../../model/group-kinds.js'
import { distinctBy } from '../../model/grouping.js'
import {
  beside,
  type GroupKind,
  groupKindOf,
  idOf,
  isBuiltIn,
  type KubeObject,
  ownerRefsOf,
  type Ref,
  refOf,
} from '../../model/object.js'
import type { Neighbours } from '../../plan/candidates.js'
import { kindsUsing, linkedAs, usedBy, usesAcrossNamespaces } from '../../plan/links.js'
import { listIfAllowed, readLive } from '../reads.js'
import type { Session } from '../session.js'

/** What a custom resource's controller typically makes for others to use. */
const MADE_FOR_OTHERS = ['Secret', 'ConfigMap', 'Service']

/** What to list, as refs with no name. One without a namespace is listed across the cluster. */
function scopesAround(candidate: KubeObject): Ref[] {
  const { namespace } = candidate.metadata
  const own = groupKindOf(candidate)
  const made = isBuiltIn(candidate) ? [] : MADE_FOR_OTHERS
  const used = [own, ...made]
  const users = used.flatMap(kindsUsing)
  const dependents = [
    ...made,
    ...(namespace || made.length > 0 ? [CLAIM] : []),
    ...(own === JOB || own === CRON_JOB ? [JOB, 'Pod'] : []),
  ]
  const distant = users.filter((user) => used.some((each) => usesAcrossNamespaces(user, each)))
  return [
    ...[...users, ...dependents].map((groupKind) => ({ groupKind, namespace, name: '' })),
    ...distant.map((groupKind) => ({ groupKind, name: '' })),
  ]
}

/** What the controllers of these custom resources may have made. It is read by name where its kind cannot be listed. */
function likelyChildren(custom: KubeObject[], staying: KubeObject[]): Ref[] {
  if (custom.length === 0) return []
  return [
    ...custom.flatMap((object) => [beside(object, 'Secret', object.metadata.name), ...linkedAs(object, 'product')]),
    ...staying.flatMap(usedBy),
  ].filter(({ groupKind }) => MADE_FOR_OTHERS.includes(groupKind))
}

/** One that cannot be read counts as absent. */
async function readRefs(session: Session, refs: Ref[]): Promise<KubeObject[]> {
  const read = async (ref: Ref): Promise<KubeObject | ApiError | undefined> => {
    const type = await session.cluster.discovery.preferred(ref.groupKind, session.signal)
    return type && orRefusal(readLive(session, type, type.namespaced ? ref : { name: ref.name }))
  }
  const lives = await Promise.all(distinctBy(refs, idOf).map(read))
  return lives.flatMap((live) => (live && !(live instanceof ApiError) ? [live] : []))
}

/** `known`, with the owners of the dependents and their owners in turn. */
async function withOwners(session: Session, known: KubeObject[], dependents: KubeObject[]): Promise<KubeObject[]> {
  const ids = new Set(known.map(idOf))
  const missing = dependents.flatMap(ownerRefsOf).filter((ref) => ref.groupKind !== 'Pod' && !ids.has(idOf(ref)))
  const owners = (await readRefs(session, missing)).filter((owner) => !ids.has(idOf(owner)))
  return owners.length > 0 ? withOwners(session, [...known, ...owners], owners) : known
}

export async function readNeighbours(
  session: Session,
  candidates: KubeObject[],
  staying: KubeObject[],
  isRolledOut = false,
): Promise<Neighbours> {
  const { cluster, signal } = session
  const scopes = distinctBy(candidates.flatMap(scopesAround), idOf)
  const unreadable = new Set<GroupKind>()
  const list = async ({ groupKind, namespace }: Ref): Promise<KubeObject[]> => {
    const type = await cluster.discovery.preferred(groupKind, signal)
    const found = type ? await listIfAllowed(session, groupKind, type.namespaced ? namespace : undefined) : []
    if (!found) unreadable.add(groupKind)
    return found ?? []
  }
  const listed = (await Promise.all(scopes.map(list))).flat()

  const custom = candidates.filter((object) => !isBuiltIn(object))
  // A controller may have adopted any object of the release since its dry run.
  const adoptable = custom.length > 0 && isRolledOut ? staying.map(refOf) : []
  const singles = [
    ...adoptable.filter(({ groupKind }) => !MADE_FOR_OTHERS.includes(groupKind) || unreadable.has(groupKind)),
    ...likelyChildren(custom, staying).filter(({ groupKind }) => unreadable.has(groupKind)),
  ]
  const read = [...listed, ...(await readRefs(session, singles))]
  // A workload that cannot be listed is found through its revisions and Jobs.
  const hasUnlistedOwner = (object: KubeObject): boolean =>
    ownerRefsOf(object).some(({ groupKind }) => unreadable.has(groupKind))
  const dependents = read.filter(
    (object) => custom.length > 0 || groupKindOf(object) === CLAIM || hasUnlistedOwner(object),
  )
  return {
    staying,
    others: await withOwners(session, [...read, ...candidates], dependents),
    unreadable: [...unreadable],
  }
}
