// The live objects that `manifests`, `resources` and `selector` name.
import { allOrFault, Fault } from '../../../model/fault.js'
import { distinctBy } from '../../../model/grouping.js'
import { conditionOf, idOf, isTrue } from '../../../model/object.js'
import { type Item, objectsOf } from '../../../plan/item.js'
import { deployedAt } from '../../../plan/managers.js'
import { templateSourceOf } from '../../../projects/projects.js'
import { builtInType } from '../../reads.js'
import type { Session } from '../../session.js'
import { liveItem, withTemplatesUnjudged } from '../items.js'
import { fromManifests, fromResource } from './named.js'
import { fromSelector } from './selected.js'

async function templateSources(session: Session, items: Item[]): Promise<Item[]> {
  const sources = await allOrFault(
    items.flatMap(({ object }) => templateSourceOf(object) ?? []),
    async (ref) => {
      const type = await builtInType(session, ref.groupKind)
      const live = await session.cluster.get(type, ref, session.signal)
      return live ? [await liveItem(type, live)] : []
    },
  )
  return sources.flat()
}

/** Each item's `object` is the live one. Throws if anything that is named matches nothing. */
export async function findTargets(session: Session): Promise<Item[]> {
  const { resources, selector } = session.options
  const lookups = [
    (): Promise<Item[]> => fromManifests(session),
    ...resources.map((text) => async (): Promise<Item[]> => [await fromResource(session, text)]),
    ...(selector ? [(): Promise<Item[]> => fromSelector(session, selector)] : []),
  ]
  const named = (await allOrFault(lookups, (lookup) => lookup())).flat()
  const items = distinctBy([...named, ...(await templateSources(session, named))], ({ object }) => idOf(object))
  if (items.length === 0)
    throw new Fault({
      code: 'nothing-matched',
      title: 'None of the manifests names a live object.',
      remedy: 'Name the objects with `resources` or `selector`.',
    })
  for (const { object } of items) session.masker.addObject(object)
  session.journal.meet(objectsOf(items))
  return withTemplatesUnjudged(items)
}

/** A hook that failed before the rest was last deployed belongs to an earlier revision. */
export function withoutOutdatedHooks({ journal }: Session, items: Item[]): Item[] {
  const deployed =
    items
      .flatMap(({ object, settings }) => (settings.hook ? [] : [deployedAt(object)]))
      .sort()
      .at(-1) ?? ''
  return items.filter(({ object, settings }) => {
    const failedAt = isTrue(object, 'Failed') && conditionOf(object, 'Failed')?.lastTransitionTime
    const isOutdated = settings.hook && failedAt && failedAt <= deployed && deployedAt(object) < deployed
    if (isOutdated) journal.note('Not judged: this hook failed for an earlier revision.', object)
    return !isOutdated
  })
}
