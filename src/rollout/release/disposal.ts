// Finds out which recorded objects may go, and deletes them.
import { BOOKKEEPING } from '../../model/annotations.js'
import { CLAIM } from '../../model/claims.js'
import type { Crd, Job } from '../../model/kinds.js'
import {
  annotationOf,
  groupKindOf,
  idOf,
  isBuiltIn,
  isConfig,
  type KubeObject,
  labelOf,
  type ResourceType,
} from '../../model/object.js'
import type { ObjectReport } from '../../model/report.js'
import { CRD } from '../../plan/dependencies.js'
import type { Item } from '../../plan/item.js'
import { inTiers } from '../../plan/order.js'
import { reasonsToKeep, type Surroundings } from '../../plan/prune.js'
import { type Entry, ownerMark, type Release } from '../../plan/record.js'
import { readLive } from '../apply/dry-run.js'
import { identityOf } from '../evidence/tables.js'
import { listIfAllowed, pollUntil, type Session } from '../session.js'

export interface Found {
  object: KubeObject
  type: ResourceType
}

export interface Disposal {
  going: Found[]
  kept: (Found & { reason: string })[]
  /** Ids of entries whose object is gone, or is no longer this release's. */
  forgotten: string[]
}

const REVISION_KINDS = ['ReplicaSet.apps', 'ControllerRevision.apps', 'Job.batch']

async function listAcross(
  session: Session,
  groupKinds: string[],
  objects: KubeObject[],
): Promise<KubeObject[] | undefined> {
  const namespaces = [...new Set(objects.map(({ metadata }) => metadata.namespace))]
  const lists = await Promise.all(
    groupKinds.flatMap((groupKind) => namespaces.map((namespace) => listIfAllowed(session, groupKind, namespace))),
  )
  return lists.every((list) => list !== undefined) ? lists.flat() : undefined
}

/** Up the chains of owners. A pod's own claim is meant to go with it. */
async function ownersOfClaims(session: Session, candidates: KubeObject[]): Promise<Set<string> | undefined> {
  const { cluster, signal } = session
  const claims = await listAcross(session, [CLAIM], candidates)
  const owners = new Set<string>()
  const climb = async ({ metadata }: KubeObject): Promise<void> => {
    for (const { uid, kind, apiVersion, name } of metadata.ownerReferences ?? []) {
      if (kind === 'Pod' || owners.has(uid)) continue
      owners.add(uid)
      const type = await cluster.discovery.resolve(apiVersion, kind, signal)
      const owner =
        type && (await cluster.get(type, { name, namespace: type.namespaced ? metadata.namespace : undefined }, signal))
      if (owner) await climb(owner)
    }
  }
  const climbs = await Promise.allSettled((claims ?? []).map(climb))
  return claims && climbs.every(({ status }) => status === 'fulfilled') ? owners : undefined
}

async function surroundingsOf(
  session: Session,
  candidates: KubeObject[],
  staying: KubeObject[],
): Promise<Surroundings> {
  // A cluster-scoped owner's claims may be anywhere. Only custom kinds are worth asking the whole cluster for.
  const mayOwn = candidates.filter((object) => object.metadata.namespace !== undefined || !isBuiltIn(object))
  const [claimOwners, revisions] = await Promise.all([
    ownersOfClaims(session, mayOwn),
    listAcross(session, REVISION_KINDS, candidates.filter(isConfig)),
  ])
  return { claimOwners, configUsers: revisions && [...revisions, ...staying] }
}

/** No annotation makes it right to delete the ground that the release stands on, or to kill a Job in mid-work. */
function stillInUse(object: KubeObject, staying: KubeObject[]): string | undefined {
  const groupKind = groupKindOf(object)
  const { spec } = object as Crd
  if (groupKind === 'Namespace' && staying.some(({ metadata }) => metadata.namespace === object.metadata.name))
    return 'the release still has objects in it'
  if (groupKind === CRD && staying.some((each) => groupKindOf(each) === `${spec?.names.kind}.${spec?.group}`))
    return 'the release still has objects of its kind'
  return groupKind === 'Job.batch' && staying.length > 0 && (object as Job).status?.active
    ? 'it is still running'
    : undefined
}

/** Sorts objects into those that go and those that stay. `staying` is the rest of the release. */
export async function judgeDisposal(
  session: Session,
  found: Found[],
  staying: KubeObject[],
): Promise<Omit<Disposal, 'forgotten'>> {
  const inUse = new Map(found.map(({ object }) => [object, stillInUse(object, staying)]))
  const candidates = found.map(({ object }) => object).filter((object) => !inUse.get(object))
  const reasons = reasonsToKeep(candidates, await surroundingsOf(session, candidates, staying))
  const judged = found.map((each) => ({ ...each, reason: inUse.get(each.object) ?? reasons.get(each.object) ?? '' }))
  return { going: judged.filter(({ reason }) => !reason), kept: judged.filter(({ reason }) => reason) }
}

export async function findDisposal(
  session: Session,
  entries: Entry[],
  release: Release,
  staying: Item[],
): Promise<Disposal> {
  const { cluster, signal, journal } = session
  const forgotten: string[] = []
  const found = await Promise.all(
    entries.map(async (entry): Promise<Found[]> => {
      const type = await cluster.discovery.preferred(entry.groupKind, signal)
      const object = type && (await readLive(session, type, entry))
      const owner = annotationOf(object, BOOKKEEPING.release)
      // With no UID yet, a run was killed after its write; then the mark alone tells.
      if (object && owner === ownerMark(release) && (entry.uid || object.metadata.uid) === object.metadata.uid)
        return [{ object, type }]
      if (object)
        journal.note(
          `Not deleted: it is no longer this release's${owner && owner !== ownerMark(release) ? `, but that of \`${owner}\`` : ''}.`,
          object,
        )
      forgotten.push(idOf(entry))
      return []
    }),
  )
  return {
    ...(await judgeDisposal(
      session,
      found.flat(),
      staying.map(({ object }) => object),
    )),
    forgotten,
  }
}

export async function deleteAll({ cluster, signal }: Session, found: Found[], dryRun = false): Promise<void> {
  await Promise.all(
    found.map(({ type, object: { metadata } }) =>
      cluster.remove(type, { ...metadata, uid: metadata.uid ?? '' }, { signal, dryRun }),
    ),
  )
}

async function awaitGone(session: Session, found: Found[]): Promise<void> {
  let left = found
  session.journal.activity = () =>
    `waiting for ${labelOf(left[0]?.object ?? { groupKind: '', name: '' })} to go, of ${left.length}`
  await pollUntil(async () => {
    const lives = await Promise.all(left.map(({ type, object }) => readLive(session, type, object.metadata)))
    left = left.filter(({ object }, index) => lives[index]?.metadata.uid === object.metadata.uid)
    return left.length === 0
  }, session.signal)
}

/** In the reverse of the order of writing. */
export async function dispose(session: Session, going: Found[], until: 'asked' | 'gone'): Promise<void> {
  for (const tier of inTiers(going).reverse()) {
    await deleteAll(session, tier)
    session.journal.changed = true
    for (const { object } of tier) session.journal.say(`${labelOf(object)} deleted`)
    if (until === 'gone') await awaitGone(session, tier)
  }
}

export function disposalRows(
  { journal }: Session,
  { going, kept }: Omit<Disposal, 'forgotten'>,
  state: 'gone' | 'skipped',
): ObjectReport[] {
  for (const { object, reason } of kept) {
    const how = /use|running|still has|"false"/.test(reason)
      ? ''
      : ' To let it go, annotate it `rollout-gate/prune: "true"`.'
    journal.note(`Kept, because ${reason}.${how}`, object)
  }
  return [
    ...going.map(({ object }): ObjectReport => ({ ...identityOf(object), change: 'deleted', state })),
    ...kept.map(({ object, reason }): ObjectReport => ({
      ...identityOf(object),
      change: 'kept',
      state: 'skipped',
      message: reason,
    })),
  ]
}
