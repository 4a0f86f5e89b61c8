// The live objects that `manifests`, `resources` and `selector` name.
import { allOrFault, Fault } from '../../../model/fault.js'
import { distinctBy } from '../../../model/grouping.js'
import { idOf } from '../../../model/object.js'
import type { Item } from '../../../plan/item.js'
import { templateSourceOf } from '../../../projects/argo-rollouts/rollout.js'
import { builtInType } from '../../reads.js'
import type { Session } from '../../session.js'
import { leaveTemplatesUnjudged, liveItem } from '../load.js'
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
  leaveTemplatesUnjudged(items)
  return items
}
