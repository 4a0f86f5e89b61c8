// Sends the patches of an operation, each once.
import { allOrFault } from '../../model/fault.js'
import { idOf, type KubeObject, type ResourceType } from '../../model/object.js'
import { refusal, type Write } from '../../operations/operation.js'
import { asLive } from '../../plan/item.js'
import { retryOnConflict } from '../conflicts.js'
import type { Session } from '../session.js'
import type { PatchStep } from './plan.js'
import { RunState } from './state.js'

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

export async function sendPatches(session: Session, state: RunState, { operations }: PatchStep): Promise<void> {
  const { journal } = session
  await allOrFault(operations, async ({ item, summary, writes }) => {
    journal.say(`${journal.nameOf(item.object)}: ${summary}`)
    if (writes.length === 0) journal.note(`Nothing was written: ${summary}.`, item.object)
    state.patched.push(item.object)
    let latest: KubeObject | undefined
    for (const write of writes) {
      latest = await send(session, write, latest ?? write.object)
      journal.changed = true
      state.patched.push(latest)
      const reply = idOf(latest) === idOf(item.object) ? latest : item.object
      state.applied.set(item, { item: { ...asLive(item, item.object), change: 'changed' }, reply })
    }
  })
}
