// Everything that `deploy` and `plan` do before the first write.
import { BOOKKEEPING } from '../../model/annotations.js'
import { splitImage } from '../../model/image.js'
import { idOf, type KubeObject, withAnnotation } from '../../model/object.js'
import { templateOf } from '../../model/pods.js'
import { count } from '../../model/words.js'
import { imagesOf, setImages } from '../../plan/images.js'
import type { Item } from '../../plan/item.js'
import { ownerMark } from '../../plan/record.js'
import { type Disposal, findDisposal } from '../release/disposal.js'
import { Ledger, namespaceToCreate } from '../release/ledger.js'
import type { Session } from '../session.js'
import { forAutoscalers, forConfigChanges, forKruise, forNamespaces, withoutIdleHooks } from './amend.js'
import { loadItems } from './load.js'
import { Rehearsal } from './rehearsal.js'

export interface Prepared {
  items: Item[]
  rehearsal: Rehearsal
  /** What can be checked only once those other items exist. */
  deferred: Map<Item, Item[]>
  ledger?: Ledger
  /** With `prune`: what would go if the rollout succeeded now. */
  leftovers?: (session: Session) => Promise<Disposal>
  disposal?: Disposal
}

/** A node does not pull a tag again for a pod that it does not restart. */
function noteUnrolled({ journal }: Session, items: Item[], overridden: Set<string>): void {
  for (const { object } of items.filter((item) => item.change === 'unchanged' && templateOf(item.object))) {
    const tagged = imagesOf(object).filter((image) => !splitImage(image).digest)
    const image = tagged.find((each) => overridden.has(each) || (splitImage(each).tag ?? 'latest') === 'latest')
    if (image)
      journal.note(
        `Nothing rolled, because the tag \`${image}\` is unchanged. If it was pushed again, deploy it by digest or under a new tag.`,
        object,
      )
  }
}

/** `onLoaded` gets the items before they are checked, so that watches can start meanwhile. */
export async function prepare(session: Session, onLoaded?: (items: Item[]) => void): Promise<Prepared> {
  const { options, journal } = session
  journal.phase('Check')
  const loaded = await loadItems(session)
  setImages(
    loaded.map(({ object }): KubeObject => object),
    options.images,
  )
  const [ledger, namespace] = options.release
    ? await Promise.all([Ledger.open(session, options.release, loaded), namespaceToCreate(session, loaded)])
    : []
  const all = namespace ? [namespace, ...loaded] : loaded
  const mark = ledger && ownerMark(ledger.release)
  for (const item of all) item.object = withAnnotation(item.object, BOOKKEEPING.release, mark)

  const rehearsal = new Rehearsal(session)
  const begun = rehearsal.begin(all)
  onLoaded?.(all)
  await begun
  const items = withoutIdleHooks(all)
  await rehearsal.amend(forKruise(items))
  await rehearsal.amend(await forAutoscalers(session, items))
  await rehearsal.amend(new Map([...forConfigChanges(session, items), ...forNamespaces(items, mark)]))
  const deferred = rehearsal.deferred(items)
  await rehearsal.verify(items.filter((item) => !deferred.has(item)))

  const wanted = new Set(all.map(({ object }) => idOf(object)))
  const stale =
    ledger && options.prune ? [...ledger.entries].flatMap(([id, entry]) => (wanted.has(id) ? [] : [entry])) : []
  const leftovers =
    ledger && stale.length > 0
      ? (now: Session): Promise<Disposal> => findDisposal(now, stale, ledger.release, all)
      : undefined
  const disposal = await leftovers?.(session)
  noteUnrolled(session, items, new Set(options.images.map(({ image }) => image)))
  journal.say(
    `${count(items.length, 'object')}, ${items.filter(({ change }) => change !== 'unchanged').length} to change`,
  )
  return { items, rehearsal, deferred, ledger, leftovers, disposal }
}
