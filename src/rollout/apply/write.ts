// The real writes.
import { isDeepStrictEqual } from 'node:util'
import { ApiError, isStatus, orRefusal } from '../../cluster/api.js'
import { allOrFault } from '../../model/fault.js'
import { extract, fieldsOf, ourEntry } from '../../model/managed-fields.js'
import { displayName, groupKindOf, idOf, type KubeObject } from '../../model/object.js'
import type { Item } from '../../plan/item.js'
import { managersOf } from '../../plan/managers.js'
import { inTiers } from '../../plan/order.js'
import { planTakeover } from '../../plan/takeover.js'
import { isMarkedByKruise, KRUISE_ROLLOUT, type KruiseRollout, workloadOf } from '../../projects/kruise/rollout.js'
import { readLive } from '../reads.js'
import type { Session } from '../session.js'
import { budget, pollUntil } from '../timing.js'
import { faultOf } from './dry-run.js'
import { clearAway } from './replace.js'

const KRUISE_MARK_MS = 10_000

async function claimFields(session: Session, item: Item): Promise<void> {
  const { cluster, signal } = session
  for (let live = item.live; live; live = await readLive(session, item.type, live.metadata)) {
    const managedFields = planTakeover(live, item)
    if (!managedFields) return
    const body = { metadata: { resourceVersion: live.metadata.resourceVersion, managedFields } }
    const landed = (now: KubeObject): boolean =>
      managedFields.every((entry) => managersOf(now).some((each) => isDeepStrictEqual(fieldsOf(each), fieldsOf(entry))))
    const reply = await orRefusal(
      cluster.patch(item.type, live.metadata, { format: 'merge', body }, { signal, landed }),
    )
    if (!(reply instanceof ApiError) || reply.status.code === 404) return
    if (reply.status.code !== 409) throw reply
  }
}

/** Our entry is newer than it was, and its fields are what the dry run said they would be. */
function hasLanded({ live, preview, object, change }: Item, now: KubeObject): boolean {
  if (!ourEntry(now)) return false
  if (!live || change === 'replaced') return now.metadata.uid !== live?.metadata.uid
  const fields = fieldsOf(ourEntry(now))
  const isAsPreviewed = isDeepStrictEqual(extract(now, fields), extract(preview ?? object, fields))
  return (
    isAsPreviewed &&
    (ourEntry(now)?.time !== ourEntry(live)?.time || !isDeepStrictEqual(extract(now, fields), extract(live, fields)))
  )
}

async function write(session: Session, item: Item): Promise<void> {
  const { cluster, signal, journal } = session
  try {
    await (item.change === 'replaced' ? clearAway(session, item) : claimFields(session, item))
    item.written = (
      await cluster.apply(item.type, item.object, { signal, landed: (now) => hasLanded(item, now) })
    ).object
  } catch (error) {
    throw error instanceof ApiError ? await faultOf(session, item, error) : error
  }
  item.needsWrite = false
  if (item.change === 'unchanged') return
  journal.changed = true
  journal.say(`${displayName(item.object)} ${item.change}`)
}

/** Kruise stages a change only once it has marked the workload, a moment after it sees a new Rollout. */
async function awaitKruiseMarks(session: Session, written: Item[], all: Item[]): Promise<void> {
  const rollouts = written.filter(
    ({ object, change }) => groupKindOf(object) === KRUISE_ROLLOUT && change === 'created',
  )
  const ids = rollouts.flatMap(({ object }) => workloadOf(object as KruiseRollout) ?? []).map(idOf)
  for (const { type, object, live, needsWrite } of ids.length > 0 ? all : []) {
    if (!live || !needsWrite || !ids.includes(idOf(object))) continue
    const isMarked = async (): Promise<boolean> =>
      isMarkedByKruise((await readLive(session, type, object.metadata)) ?? object)
    await pollUntil(isMarked, budget(KRUISE_MARK_MS, session.signal)).catch((error: unknown) => {
      if (session.signal.aborted || isStatus(error, 403)) throw error
      session.journal.warn('Kruise has not taken it up, so this change is not staged.', object)
    })
  }
}

export async function writeInOrder(session: Session, items: Item[]): Promise<void> {
  for (const tier of inTiers(items.filter(({ needsWrite }) => needsWrite))) {
    await allOrFault(tier, (item) => write(session, item))
    await awaitKruiseMarks(session, tier, items)
  }
}
