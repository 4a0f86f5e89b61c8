// Plans an operation, such as `promote`, for each of its targets before anything is written.
import { setTimeout as sleep } from 'node:timers/promises'
import { allOrFault, Fault } from '../../../model/fault.js'
import { distinctBy, indexBy } from '../../../model/grouping.js'
import type { Interest } from '../../../model/health.js'
import { groupKindOf, idOf, type KubeObject } from '../../../model/object.js'
import { missingWorkload, NotYetObserved, type Operation, type Request } from '../../../operations/operation.js'
import { rolledAt } from '../../../plan/change-cause.js'
import { assertImages } from '../../../plan/images.js'
import { type Item, objectsOf } from '../../../plan/item.js'
import { nothingToOperate, planOperation, readsFor, subjectOf } from '../../../plan/operations.js'
import { knownKind, revisionKindOf, templateSourceOf, templateSourcesAmong } from '../../../projects/projects.js'
import type { Session } from '../../session.js'
import { budget } from '../../timing.js'
import { liveItem } from '../items.js'
import { findTargets } from './targets.js'

const CATCH_UP_MS = 3000
const REREAD_MS = 200

export interface PlannedOperation extends Operation {
  item: Item
}

/** The named objects. One that stages a workload's release, such as a Kruise Rollout, is replaced by that workload. */
export async function subjectsOf({ cluster, signal }: Session, named: Item[]): Promise<Item[]> {
  const byId = new Map(named.map((item) => [idOf(item.object), item]))
  const items = await allOrFault(named, async ({ object }) => {
    const ref = subjectOf(object)
    const known = byId.get(idOf(ref))
    if (known) return known
    const type = await cluster.discovery.preferred(ref.groupKind, signal)
    const live = type && (await cluster.get(type, ref, signal))
    if (!live) throw missingWorkload(object)
    return liveItem(type, live)
  })
  return distinctBy(items, ({ object }) => idOf(object))
}

/** One list for each kind and namespace. */
async function readAll({ cluster, signal }: Session, interests: Interest[]): Promise<KubeObject[]> {
  const distinct = distinctBy(interests, (interest) => JSON.stringify(interest))
  const lists = await allOrFault(distinct, async ({ groupKind, namespace }) => {
    const type = await cluster.discovery.preferred(groupKind, signal)
    return type ? cluster.list(type, { namespace }, signal) : []
  })
  return lists.flat()
}

/** The workloads that the last deploy rolled. To step the others back too would give a state that never existed. */
function lastRolled(items: Item[], templates: KubeObject[]): Item[] {
  const workloads = items.filter(({ object }) => revisionKindOf(groupKindOf(object)))
  if (workloads.length < 2) return items
  const timeOf = ({ object }: Item): string | undefined => {
    const source = templateSourceOf(object)
    return rolledAt(templates.find((each) => source && idOf(each) === idOf(source)) ?? object)
  }
  const last = workloads
    .flatMap((item) => timeOf(item) ?? [])
    .sort()
    .at(-1)
  if (last) return workloads.filter((item) => timeOf(item) === last)
  const remedy = 'Name those that should go back in `resources`.'
  throw new Fault({
    code: 'operation-refused',
    title: 'It is not known which workloads the last deploy changed.',
    remedy,
  })
}

/** Throws with every refusal. While `mayWait`, it returns nothing instead if a controller is only catching up. */
async function planAll(
  session: Session,
  items: Item[],
  request: Request,
  mayWait: boolean,
): Promise<PlannedOperation[] | undefined> {
  const sources = templateSourcesAmong(objectsOf(items))
  const templates = objectsOf(items).filter((object) => sources.has(idOf(object)))
  const all = items.filter(({ object }) => !sources.has(idOf(object)))
  const isOfManifests = session.options.resources.length === 0 && !session.options.selector
  const candidates = request.command === 'rollback' && isOfManifests ? lastRolled(all, templates) : all
  const read = await readAll(
    session,
    candidates.flatMap(({ object }) => readsFor(object, request)),
  )
  const owned = indexBy(read, ({ metadata }) => (metadata.ownerReferences ?? []).map(({ uid }) => uid))
  const stagers = read.filter((object) => knownKind(object).staged !== undefined)
  let isEarly = false
  const plans = await allOrFault(candidates, (item) => {
    const around = [...(owned.get(item.object.metadata.uid ?? '') ?? []), ...stagers, ...templates]
    try {
      const operation = planOperation(item.object, request, around)
      return operation ? [{ ...operation, item }] : []
    } catch (error) {
      if (!mayWait || !(error instanceof NotYetObserved)) throw error
      isEarly = true
      return []
    }
  })
  if (isEarly) return undefined
  if (plans.flat().length === 0) throw nothingToOperate(request, objectsOf(items))
  return plans.flat()
}

/** Reads the targets again for as long as their controllers are only catching up. */
export async function planWhenObserved(
  session: Session,
  request: Request,
): Promise<{ items: Item[]; plans: PlannedOperation[] }> {
  const { options, signal } = session
  for (const catchUp = budget(CATCH_UP_MS); ; await sleep(REREAD_MS, undefined, { signal })) {
    const items = await subjectsOf(session, await findTargets(session))
    // A sync is what brings the images, so they can only be checked after it.
    assertImages(objectsOf(items), request.command === 'sync' ? [] : options.images)
    const plans = await planAll(session, items, request, !catchUp.aborted)
    if (plans) return { items, plans }
  }
}
