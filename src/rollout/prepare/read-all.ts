// Reads the live versions of many items with few requests.
import { ApiError, type ListedPage, orRefusal } from '../../cluster/api.js'
import { idOf, type KubeObject } from '../../model/object.js'
import type { Item } from '../../plan/item.js'
import { readLive } from '../reads.js'
import type { Session } from '../session.js'

/** Fewer objects of a kind are read by name, in one round trip. */
const LIST_FROM = 64

/** A page leaves room for as many objects of others, and no more: the namespace may hold thousands. */
async function readPage({ cluster, signal }: Session, [first, ...rest]: Item[]): Promise<ListedPage | undefined> {
  // Others' Secrets are never downloaded.
  if (!first || rest.length < LIST_FROM || first.type.kind === 'Secret') return undefined
  const scope = { namespace: first.object.metadata.namespace }
  const page = await orRefusal(cluster.firstPage(first.type, scope, rest.length * 2, signal))
  return page instanceof ApiError ? undefined : page
}

/** Returns the function that gives an item's live object. */
export function liveReader(session: Session, items: Item[]): (item: Item) => Promise<KubeObject | undefined> {
  const keyOf = ({ object }: Item): string => `${object.apiVersion} ${object.kind} ${object.metadata.namespace}`
  const index = async (group: Item[]): Promise<{ byId: Map<string, KubeObject>; isWhole?: boolean }> => {
    const page = await readPage(session, group)
    return { byId: new Map(page?.items.map((live) => [idOf(live), live])), isWhole: page?.isWhole }
  }
  const pages = new Map([...Map.groupBy(items, keyOf)].map(([key, group]) => [key, index(group)]))
  return async (item) => {
    const page = await pages.get(keyOf(item))
    const live = page?.byId.get(idOf(item.object))
    return live ?? (page?.isWhole ? undefined : readLive(session, item.type, item.object.metadata))
  }
}
