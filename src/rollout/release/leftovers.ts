// Finds out which recorded objects may go.
import { CLAIM, CONTROLLER_REVISION, JOB, REPLICA_SET } from '../../model/group-kinds.js'
import { idOf, isBuiltIn, isConfig, type KubeObject, type ResourceType } from '../../model/object.js'
import { listSome } from '../../model/words.js'
import { objectsOf } from '../../plan/item.js'
import { type Keeping, reasonsToKeep } from '../../plan/prune.js'
import { bearsMark, type Entry, type Release } from '../../plan/record.js'
import { listIfAllowed, readLive } from '../reads.js'
import type { Session } from '../session.js'
import { otherOwners } from './ownership.js'

export interface Found {
  object: KubeObject
  type: ResourceType
}

export interface Disposal {
  going: Found[]
  kept: (Found & Keeping)[]
  /** Ids of entries whose object is gone, or is not this release's alone. */
  forgotten: string[]
}

const REVISION_KINDS = [REPLICA_SET, CONTROLLER_REVISION, JOB]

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

/** Sorts objects into those that go and those that stay. `staying` is the rest of the release. */
export async function judgeDisposal(
  session: Session,
  found: Found[],
  staying: KubeObject[],
): Promise<Omit<Disposal, 'forgotten'>> {
  const candidates = objectsOf(found)
  // A cluster-scoped owner's claims may be anywhere. Only custom kinds are worth asking the whole cluster for.
  const mayOwn = candidates.filter((object) => object.metadata.namespace !== undefined || !isBuiltIn(object))
  const [claimOwners, revisions] = await Promise.all([
    ownersOfClaims(session, mayOwn),
    listAcross(session, REVISION_KINDS, candidates.filter(isConfig)),
  ])
  const reasons = reasonsToKeep(candidates, { staying, claimOwners, revisions })
  const kept = found.flatMap((each) => {
    const keeping = reasons.get(each.object)
    return keeping ? [{ ...each, ...keeping }] : []
  })
  return { going: found.filter(({ object }) => !reasons.has(object)), kept }
}

export async function findDisposal(
  session: Session,
  entries: Entry[],
  release: Release,
  staying: KubeObject[],
): Promise<Disposal> {
  const { cluster, signal, journal } = session
  const othersOf = otherOwners(session, release)
  const find = async (entry: Entry): Promise<Found[]> => {
    const type = await cluster.discovery.preferred(entry.groupKind, signal)
    const object = type && (await readLive(session, type, entry))
    if (!object) return []
    const others = (await othersOf(object)).map((mark) => `\`${mark}\``)
    // With no UID yet, a run was killed after its write; then the mark alone tells.
    const isOurs = bearsMark(object, release) && (!entry.uid || entry.uid === object.metadata.uid)
    if (isOurs && others.length === 0) return [{ object, type }]
    const why = others.length > 0 ? `it belongs to release ${listSome(others)}` : "it is no longer this release's"
    journal.note(`Not deleted: ${why}.`, object)
    return []
  }
  const found = (await Promise.all(entries.map(find))).flat()
  const ids = new Set(found.map(({ object }) => idOf(object)))
  return {
    ...(await judgeDisposal(session, found, staying)),
    forgotten: entries.map(idOf).filter((id) => !ids.has(id)),
  }
}
