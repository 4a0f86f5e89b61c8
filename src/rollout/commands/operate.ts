// `promote`, `abort`, `retry`, `sync` and `rollback`: plan for every target, write each patch once, await the outcome.
import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { ApiError, type Written } from '../../cluster/api.js'
import { templateSourceOf } from '../../model/controllers/argo-rollout.js'
import { allOrFault } from '../../model/fault.js'
import { distinctBy } from '../../model/grouping.js'
import type { Interest } from '../../model/health.js'
import { idOf, type KubeObject, labelOf, type ResourceType } from '../../model/object.js'
import type { Result } from '../../model/report.js'
import { assertImages } from '../../plan/images.js'
import { type Item, objectsOf } from '../../plan/item.js'
import { isPremature, type Operation, refusal, type Request, type Write } from '../../plan/operations/operation.js'
import { nothingToOperate, planOperation, readsFor, subjectOf } from '../../plan/operations/operations.js'
import { orRefusal } from '../apply/dry-run.js'
import { toItem } from '../apply/load.js'
import { enlist, introduce, outcomeOf } from '../apply/roll-out.js'
import { Awaiter } from '../await/awaiter.js'
import { unstickStatefulSets } from '../await/unstick.js'
import type { Outcome } from '../outcome.js'
import { budget, type Session } from '../session.js'
import { findTargets } from '../targets.js'

const CATCH_UP_MS = 3000
const REREAD_MS = 200

interface Planned extends Operation {
  item: Item
}

/** Each named object, but in place of a Kruise Rollout its workload. */
async function subjectsOf({ cluster, signal }: Session, named: Item[]): Promise<Item[]> {
  const items = await allOrFault(named, async (item) => {
    const ref = subjectOf(item.object)
    const known = named.find(({ object }) => idOf(object) === idOf(ref))
    if (known) return known
    const type = await cluster.discovery.preferred(ref.groupKind, signal)
    const live = type && (await cluster.get(type, ref, signal))
    if (!live)
      throw refusal(item.object, 'The workload that it refers to does not exist.', 'Correct `spec.workloadRef`.')
    return { ...(await toItem({ object: live, locate: () => undefined }, type)), live }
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

/** Throws with every refusal. */
async function planAll(session: Session, items: Item[], named: Item[], request: Request): Promise<Planned[]> {
  const templates = new Set(items.flatMap(({ object }) => templateSourceOf(object) ?? []).map(idOf))
  const candidates = items.filter(({ object }) => !templates.has(idOf(object)))
  const read = await readAll(
    session,
    candidates.flatMap(({ object }) => readsFor(object, request)),
  )
  const around = [...objectsOf(named), ...read]
  const plans = await allOrFault(candidates, (item) => {
    const operation = planOperation(item.object, request, around)
    return operation ? [{ ...operation, item }] : []
  })
  if (plans.flat().length === 0) throw nothingToOperate(request, objectsOf(items))
  return plans.flat()
}

/** Reads the targets again for as long as their controllers are only catching up. */
async function planWhenSeen(session: Session, request: Request): Promise<{ items: Item[]; plans: Planned[] }> {
  const { options, signal } = session
  for (const patience = budget(CATCH_UP_MS); ; await sleep(REREAD_MS, undefined, { signal })) {
    const named = await findTargets(session)
    const items = await subjectsOf(session, named)
    // A sync is what brings the images, so they can only be checked after it.
    assertImages(objectsOf(items), request.command === 'sync' ? [] : options.images)
    try {
      return { items, plans: await planAll(session, items, named, request) }
    } catch (error) {
      if (patience.aborted || !isPremature(error)) throw error
    }
  }
}

/** A conflict is usually a controller's status write, so the patch is sent again for as long as it is due. */
async function send({ cluster, signal }: Session, write: Write, latest: KubeObject): Promise<KubeObject> {
  const { object } = write
  const type = (await cluster.discovery.resolve(object.apiVersion, object.kind, signal)) as ResourceType
  const isSame = (live: KubeObject): boolean => live.metadata.uid === object.metadata.uid
  const landed = (live: KubeObject): boolean => isSame(live) && write.landed(live)
  let live: KubeObject | undefined = latest
  while (live && isSame(live) && write.isDue(live)) {
    const reply: Written | ApiError = await orRefusal(
      cluster.patch(type, object.metadata, write.patchFor(live), { signal, landed }),
    )
    if (!(reply instanceof ApiError)) return reply.object
    if (reply.status.code !== 409) throw reply
    live = await cluster.get(type, object.metadata, signal)
  }
  if (live && landed(live)) return live
  throw refusal(object, 'Someone else changed it in the meantime.', 'Look at its state, then run this again.')
}

export async function operate(session: Session): Promise<Outcome> {
  const { options, journal } = session
  const command = options.command as Request['command']
  const request = { command, id: randomUUID(), revision: options.revision }
  journal.phase(`${command.charAt(0).toUpperCase()}${command.slice(1)} and wait`)
  const { items, plans } = await planWhenSeen(session, request)

  const awaiter = new Awaiter(session)
  if (command === 'rollback') unstickStatefulSets(session, awaiter)
  const { store } = awaiter.roster
  const carryOut = async ({ item, summary, writes }: Planned): Promise<void> => {
    journal.say(`${labelOf(item.object)}: ${summary}`)
    if (writes.length === 0) journal.note(`Nothing was written: ${summary}.`, item.object)
    store.put(item.object, true)
    let latest: KubeObject | undefined
    for (const write of writes) {
      latest = await send(session, write, latest ?? write.object)
      journal.changed = true
      item.change = 'changed'
      // So that no list that lags can show the pause that we have just ended.
      store.put(latest)
      if (idOf(latest) === idOf(item.object)) item.written = latest
    }
  }
  const operating = async (): Promise<Result> => {
    await allOrFault(plans, carryOut)
    introduce(awaiter, items)
    for (const { item } of plans) {
      enlist(awaiter, item, { operation: request, written: command === 'rollback' && item.change === 'changed' })
    }
    const result = await awaiter.settle()
    if (command === 'sync' && result === 'succeeded') {
      assertImages(objectsOf(awaiter.roster.active()), options.images)
    }
    return result
  }
  return outcomeOf(
    session,
    awaiter,
    plans.map(({ item }) => item),
    operating(),
  )
}
