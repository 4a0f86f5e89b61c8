// The marks that say whose an object is. Several releases may apply one, as previews do a ClusterRole.
import { isStatus, orRefusal } from '../../cluster/api.js'
import { BOOKKEEPING } from '../../model/annotations.js'
import { Fault } from '../../model/fault.js'
import { annotationOf, groupKindOf, idOf, type KubeObject, withAnnotation } from '../../model/object.js'
import type { Item } from '../../plan/item.js'
import { bearsMark, decodeRecord, type Entries, ownerMark, ownersOf, type Release } from '../../plan/record.js'
import { earlierManifest } from '../../plan/restore.js'
import { toItem } from '../load/load.js'
import { builtInType } from '../reads.js'
import type { Session } from '../session.js'
import { readRecord } from './ledger.js'

/** Returns the function that gives the marks of the other releases whose record has an object, or cannot be read. */
export function otherOwners(session: Session, release: Release): (object: KubeObject) => Promise<string[]> {
  const records = new Map<string, Promise<Entries | undefined>>()
  const read = (other: Release): Promise<Entries | undefined> =>
    readRecord(session, other)
      .then(decodeRecord)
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

/** A release that joins others clears away the marks of those that have left. */
export async function markOwners(session: Session, items: Item[], release: Release): Promise<void> {
  const othersOf = otherOwners(session, release)
  await Promise.all(
    items.map(async (item) => {
      const { live } = item
      const marks = bearsMark(live, release)
        ? ownersOf(live).map(ownerMark)
        : [...(live ? await othersOf(live) : []), ownerMark(release)]
      item.object = withAnnotation(item.object, BOOKKEEPING.release, marks.join(' '))
    }),
  )
}

/** `delete` removes a namespace only if it bears the release's mark as its creator. */
export function markCreator(items: Item[], release: Release | undefined): void {
  for (const item of items.filter(({ object }) => groupKindOf(object) === 'Namespace')) {
    const creator = item.live ? annotationOf(item.live, BOOKKEEPING.createdBy) : release && ownerMark(release)
    item.object = withAnnotation(item.object, BOOKKEEPING.createdBy, creator)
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
  return { ...item, live, change: live ? 'unchanged' : 'created', needsWrite: !live }
}
