// Everything that `deploy` and `plan` do before the first write.
import { isDeepStrictEqual } from 'node:util'
import { BOOKKEEPING } from '../../model/annotations.js'
import { splitImage } from '../../model/image.js'
import { groupKindOf, idOf, withAnnotation } from '../../model/object.js'
import { templateOf } from '../../model/pods.js'
import { count } from '../../model/words.js'
import { imagesOf, setImages } from '../../plan/images.js'
import { type Item, objectsOf } from '../../plan/item.js'
import { type Entry, ownerMark } from '../../plan/record.js'
import { loadItems } from '../load/load.js'
import { homesOf, Ledger } from '../release/ledger.js'
import { type Disposal, findDisposal } from '../release/leftovers.js'
import { markCreator, markOwners, ownNamespace } from '../release/ownership.js'
import type { Session } from '../session.js'
import { forAutoscalers, forConfigChanges, forKruise, withoutIdleHooks } from './amend.js'
import { type Deferred, findDeferred, postponeBehindWebhooks } from './deferred.js'
import { Rehearsal } from './rehearsal.js'

export interface Prepared {
  items: Item[]
  rehearsal: Rehearsal
  /** What can be checked only once other items exist. */
  deferred: Deferred
  ledger?: Ledger
  /** The namespace of the record, if the release has yet to create it. */
  home?: Item
  /** With `prune`: what would go if the rollout succeeded now. */
  leftovers?: (session: Session) => Promise<Disposal>
  disposal?: Disposal
}

/** A node does not pull a tag again for a pod that it does not restart. */
function noteUnrolled({ journal, options }: Session, items: Item[]): void {
  const overridden = new Set(options.images.map(({ image }) => image))
  for (const { object, live, preview } of items) {
    const template = templateOf(live)
    if (!template) continue
    const tagged = imagesOf(object).filter((image) => !splitImage(image).digest)
    const image = tagged.find((each) => overridden.has(each) || (splitImage(each).tag ?? 'latest') === 'latest')
    if (image && isDeepStrictEqual(template, templateOf(preview)))
      journal.note(
        `Nothing rolled, because the tag \`${image}\` is unchanged. If it was pushed again, deploy it by digest or under a new tag.`,
        object,
      )
  }
}

/** The objects get the likeliest mark at once, so that their dry run need not wait for the record. */
async function openRelease(session: Session, items: Item[]): Promise<[Ledger?, Item?]> {
  const { release: name, namespace: given } = session.options
  if (!name) return []
  const release = { name, namespace: homesOf(session, items)[0] }
  for (const item of items) item.object = withAnnotation(item.object, BOOKKEEPING.release, ownerMark(release))
  const isImplied = given && !namespaceAmong(items, given)
  return Promise.all([Ledger.open(session, name, items), isImplied ? ownNamespace(session, release) : undefined])
}

function namespaceAmong(items: Item[], name: string): Item | undefined {
  return items.find(({ object }) => object.metadata.name === name && groupKindOf(object) === 'Namespace')
}

function staleEntries({ entries }: Ledger, all: Item[]): Entry[] {
  const wanted = new Set(all.map(({ object }) => idOf(object)))
  return [...entries.values()].filter((entry) => !wanted.has(idOf(entry)))
}

/** `onLoaded` gets the items before they are checked, so that watches can start meanwhile. */
export async function prepare(session: Session, onLoaded?: (items: Item[]) => void): Promise<Prepared> {
  const { options, journal } = session
  journal.phase('Check')
  const loaded = await loadItems(session)
  setImages(objectsOf(loaded), options.images)
  const rehearsal = new Rehearsal(session)
  const begun = Promise.all([openRelease(session, loaded), rehearsal.begin(loaded)])
  onLoaded?.(loaded)
  const [[ledger, namespace]] = await begun
  const all = namespace ? [namespace, ...loaded] : loaded
  const stale = ledger && options.prune ? staleEntries(ledger, all) : []

  const items = withoutIdleHooks(all)
  forKruise(items)
  await rehearsal.catchUp(items)
  await forAutoscalers(session, items, new Set(stale.map(idOf)))
  if (ledger) await markOwners(session, items, ledger.release)
  markCreator(items, ledger?.release)
  forConfigChanges(session, items)
  await Promise.all([rehearsal.catchUp(items), namespace?.needsWrite && rehearsal.begin([namespace])])

  const found = ledger && namespaceAmong(items, ledger.release.namespace)
  const home = found?.live ? undefined : found
  const leftovers: Prepared['leftovers'] =
    ledger && stale.length > 0
      ? (now) => findDisposal(now, stale, ledger.release, [ledger.asObject, ...objectsOf(all)])
      : undefined
  postponeBehindWebhooks(session, rehearsal, items)
  const [deferred, disposal] = await Promise.all([
    findDeferred(session, rehearsal, items),
    leftovers?.(session),
    // Otherwise the record's first write is the run's first.
    (home ?? leftovers) && ledger?.checkRights(session),
  ])
  await rehearsal.verify(items.filter((item) => !deferred.has(item)))
  noteUnrolled(session, items)
  journal.say(
    `${count(items.length, 'object')}, ${items.filter(({ change }) => change !== 'unchanged').length} to change`,
  )
  return { items, rehearsal, deferred, ledger, home, leftovers, disposal }
}
