// The marks that say whose an object is. Several releases may apply one, as previews do a ClusterRole.
import { isStatus, orRefusal } from '../../cluster/api.js'
import { BOOKKEEPING } from '../../model/annotations.js'
import { Fault } from '../../model/fault.js'
import { annotationOf, groupKindOf, idOf, type KubeObject } from '../../model/object.js'
import { listSome } from '../../model/words.js'
import { asLive, type Item, type Previewed } from '../../plan/item.js'
import { laterDeployerOf } from '../../plan/managers.js'
import { askedToGo } from '../../plan/prune.js'
import {
  bearsMark,
  decodeRecord,
  type Entries,
  OTHERS_MARK,
  ownerMark,
  ownersOf,
  type Release,
} from '../../plan/record.js'
import { earlierManifest } from '../../plan/restore.js'
import { toItem } from '../load/items.js'
import { builtInType } from '../reads.js'
import type { Session } from '../session.js'
import { Inventory, readRecord } from './inventory.js'

/** Returns the function that gives the marks of the other releases whose record has an object, or cannot be read. */
function otherOwners(session: Session, release: Release): (object: KubeObject) => Promise<string[]> {
  const records = new Map<string, Promise<Entries | undefined>>()
  const read = (other: Release): Promise<Entries | undefined> =>
    readRecord(session, other)
      .then((stored) => decodeRecord(stored).entries)
      .catch((error: unknown) => {
        if (isStatus(error, 403) || (error instanceof Fault && error.causes[0]?.code === 'release-record'))
          return undefined
        throw error
      })
  return async (object) => {
    const marks = ownersOf(object).map(async (other) => {
      const mark = ownerMark(other)
      if (mark === ownerMark(release)) return []
      if (!records.has(mark)) records.set(mark, read(other))
      return (await records.get(mark))?.has(idOf(object)) === false ? [] : [mark]
    })
    return (await Promise.all(marks)).flat()
  }
}

/** The value of each item's release mark. A release that joins others clears away the marks of those that have left. */
export async function releaseMarksFor(
  session: Session,
  items: Previewed[],
  release: Release,
): Promise<Map<Previewed, string>> {
  const othersOf = otherOwners(session, release)
  const marksOf = async ({ live }: Previewed): Promise<string[]> =>
    bearsMark(live, release)
      ? ownersOf(live).map(ownerMark)
      : [...(live ? await othersOf(live) : []), ownerMark(release)]
  return new Map(await Promise.all(items.map(async (item) => [item, (await marksOf(item)).join(' ')] as const)))
}

/** The value of its creator mark, which only objects outside the release's own namespace need. */
export function creatorOf({ object, live }: Previewed, release: Release | undefined): string | undefined {
  const known = annotationOf(live, BOOKKEEPING.createdBy)
  if (!live) return release && object.metadata.namespace !== release.namespace ? ownerMark(release) : undefined
  if (groupKindOf(object) === 'Namespace') return known
  if (!release) return undefined
  if (object.metadata.namespace === release.namespace) return known
  // Our apply is about to remove the other tool's traces.
  if (laterDeployerOf(live)) return OTHERS_MARK
  return known ?? (bearsMark(live, release) ? undefined : OTHERS_MARK)
}

/** Returns the function that says why an object is not the release's alone, if it is not. */
export function ownershipCheck(
  session: Session,
  { release, createdAt }: Inventory,
): (object: KubeObject) => Promise<string | undefined> {
  const othersOf = otherOwners(session, release)
  // Version 1.0 left no creator mark. It wrote the record first, so what it created is no older than that.
  const isOurCreation = (object: KubeObject): boolean =>
    annotationOf(object, BOOKKEEPING.createdBy) === undefined
      ? (object.metadata.creationTimestamp ?? '') >= (createdAt ?? '')
      : isCreatedBy(object, release)
  return async (object) => {
    const others = (await othersOf(object)).map((mark) => `\`${mark}\``)
    if (others.length > 0) return `it belongs to release ${listSome(others)}`
    if (!bearsMark(object, release)) return "it is no longer this release's"
    // A Namespace is kept by another rule, which can be overruled later.
    if (object.metadata.namespace === release.namespace || groupKindOf(object) === 'Namespace') return undefined
    return askedToGo(object) || isOurCreation(object)
      ? undefined
      : 'it is outside the namespace of this release, which did not create it'
  }
}

export function isCreatedBy(namespace: KubeObject, release: Release): boolean {
  return annotationOf(namespace, BOOKKEEPING.createdBy) === ownerMark(release)
}

/** The release's own namespace as an item, if it is missing or the release created it. */
export async function ownNamespace(session: Session, release: Release): Promise<Item | undefined> {
  const name = release.namespace
  const type = await builtInType(session, 'Namespace')
  const live = await orRefusal(session.cluster.get(type, { name }, session.signal))
  if (isStatus(live, 403)) return undefined
  if (live instanceof Error) throw live
  if (live && !isCreatedBy(live, release)) return undefined
  // If the manifests once held it, its labels must not go merely because they no longer do.
  const object = live ? earlierManifest(live, live) : { apiVersion: 'v1', kind: 'Namespace', metadata: { name } }
  const item = await toItem({ object, locate: () => undefined }, type)
  return live ? asLive(item, live) : item
}
