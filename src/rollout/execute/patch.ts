// Sends the patches of an operation, each once.
import { sleep } from '../../cluster/abort.js'
import { allOrFault } from '../../model/fault.js'
import { idOf, type KubeObject, type ResourceType } from '../../model/object.js'
import { type Operation, refusal, type Write } from '../../operations/operation.js'
import { asLive, type Item } from '../../plan/item.js'
import { selectorsOf } from '../await/scopes.js'
import { retryOnConflict } from '../conflicts.js'
import type { Session } from '../session.js'
import type { PatchStep } from './plan.js'
import { RunState } from './state.js'

const REREAD_MS = 250

/** A conflict is usually a controller's status write, so the patch is sent again for as long as it is due. */
async function send({ cluster, signal }: Session, write: Write, latest: KubeObject): Promise<KubeObject> {
  const { object } = write
  const type = (await cluster.discovery.resolve(object.apiVersion, object.kind, signal)) as ResourceType
  const isSame = (live: KubeObject): boolean => live.metadata.uid === object.metadata.uid
  const landed = (live: KubeObject): boolean => isSame(live) && write.landed(live)
  const patch = async (live: KubeObject | undefined): Promise<KubeObject> => {
    if (live && isSame(live) && write.isDue(live))
      return (await cluster.patch(type, object.metadata, write.patchFor(live), { signal, landed })).object
    if (live && landed(live)) return live
    throw refusal(object, 'Someone else changed it in the meantime.', 'Look at its state, then run this again.')
  }
  return retryOnConflict<KubeObject | undefined, KubeObject>(latest, patch, () =>
    cluster.get(type, object.metadata, signal),
  )
}

async function awaitNext(
  { cluster, signal, elapsed }: Session,
  next: NonNullable<Operation['next']>,
): Promise<Operation> {
  const { object } = next
  const { name, namespace } = object.metadata
  const type = (await cluster.discovery.resolve(object.apiVersion, object.kind, signal)) as ResourceType
  for (const began = elapsed(); ; await sleep(REREAD_MS, signal)) {
    // A list needs no right beyond those for awaiting it.
    const [live] = await cluster.list(type, { namespace, ...selectorsOf({ name }) }, signal)
    if (!live) throw refusal(object, 'Someone deleted it in the meantime.', 'Create it again.')
    const operation = next.plan(live, elapsed() - began)
    if (operation) return operation
  }
}

async function perform(session: Session, state: RunState, item: Item, operation: Operation): Promise<void> {
  const { journal } = session
  if (operation.summary) journal.say(`${journal.nameOf(item.object)}: ${operation.summary}`)
  let latest: KubeObject | undefined
  for (const write of operation.writes) {
    latest = await send(session, write, latest ?? write.object)
    journal.changed = true
    state.patched.push(latest)
    const reply = idOf(latest) === idOf(item.object) ? latest : (state.applied.get(item)?.reply ?? item.object)
    state.applied.set(item, { item: { ...asLive(item, item.object), change: 'changed' }, reply })
  }
  if (operation.next) await perform(session, state, item, await awaitNext(session, operation.next))
}

export async function sendPatches(session: Session, state: RunState, { operations }: PatchStep): Promise<void> {
  await allOrFault(operations, async ({ item, ...operation }) => {
    state.patched.push(item.object)
    await perform(session, state, item, operation)
    if (!state.applied.has(item)) session.journal.note(`Nothing was written: ${operation.summary}.`, item.object)
  })
}
