// `promote`, `abort`, `retry`, `sync` and `rollback`: plan for every target, write each patch once, await the outcome.
import { randomUUID } from 'node:crypto'
import { sleep } from '../../cluster/abort.js'
import { ApiError, orRefusal, type Written } from '../../cluster/api.js'
import { allOrFault } from '../../model/fault.js'
import { displayName, idOf, type KubeObject, type ResourceType } from '../../model/object.js'
import type { Result } from '../../model/report.js'
import { capitalize } from '../../model/words.js'
import { type Operation, refusal, type Request, type Write } from '../../operations/operation.js'
import { assertImages } from '../../plan/images.js'
import { objectsOf } from '../../plan/item.js'
import { Awaiter } from '../await/awaiter.js'
import { enlist, introduce } from '../await/enlist.js'
import { unstickStatefulSets } from '../await/unstick.js'
import { outcomeOf } from '../evidence/conclude.js'
import { type Planned, planWhenSeen } from '../load/live/operations.js'
import type { Outcome } from '../outcome.js'
import type { Session } from '../session.js'

const REREAD_MS = 250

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

async function awaitNext({ cluster, signal }: Session, planned: Planned): Promise<Operation> {
  const { type, object } = planned.item
  for (; ; await sleep(REREAD_MS, signal)) {
    const live = await cluster.get(type, object.metadata, signal)
    if (!live) throw refusal(object, 'Someone deleted it in the meantime.', 'Create it again.')
    const operation = planned.next?.(live)
    if (operation) return operation
  }
}

export async function operate(session: Session): Promise<Outcome> {
  const { options, journal } = session
  const command = options.command as Request['command']
  const request = { command, id: randomUUID(), revision: options.revision }
  journal.phase(`${capitalize(command)} and wait`)
  const { items, plans } = await planWhenSeen(session, request)

  const awaiter = new Awaiter(session)
  if (command === 'rollback') unstickStatefulSets(session, awaiter)
  const { store } = awaiter.tracker
  const perform = async (planned: Planned): Promise<void> => {
    const { item, summary, writes } = planned
    journal.say(`${displayName(item.object)}: ${summary}`)
    if (writes.length === 0 && !item.written) journal.note(`Nothing was written: ${summary}.`, item.object)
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
    if (planned.next) await perform({ ...(await awaitNext(session, planned)), item })
  }
  const operating = async (): Promise<Result> => {
    await allOrFault(plans, perform)
    introduce(awaiter, items)
    for (const { item } of plans) {
      enlist(awaiter, item, { operation: request, written: command === 'rollback' && item.change === 'changed' })
    }
    const result = await awaiter.settle()
    if (command === 'sync' && result === 'succeeded') {
      assertImages(objectsOf(awaiter.tracker.active()), options.images)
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
