// Deletes the objects that may go.
import { displayName, isBuiltIn } from '../../model/object.js'
import type { ObjectReport } from '../../model/report.js'
import { inTiers } from '../../plan/order.js'
import { identityOf } from '../evidence/tables.js'
import { readLive } from '../reads.js'
import type { Session } from '../session.js'
import { pollUntil } from '../timing.js'
import type { Disposal, Found } from './leftovers.js'

export async function deleteAll({ cluster, signal }: Session, found: Found[], dryRun = false): Promise<void> {
  await Promise.all(found.map(({ type, object }) => cluster.remove(type, object.metadata, { signal, dryRun })))
}

async function awaitGone(session: Session, found: Found[]): Promise<void> {
  let left = found
  session.journal.activity = () =>
    `waiting for ${displayName(left[0]?.object ?? { groupKind: '', name: '' })} to go, of ${left.length}`
  await pollUntil(async () => {
    const lives = await Promise.all(left.map(({ type, object }) => readLive(session, type, object.metadata)))
    left = left.filter(({ object }, index) => lives[index]?.metadata.uid === object.metadata.uid)
    return left.length === 0
  }, session.signal)
}

/** In the reverse of the order of writing. But a finalizer needs its controller, which may be among those that go. */
export async function dispose(session: Session, going: Found[], until: 'asked' | 'gone'): Promise<void> {
  const isFinalized = ({ object }: Found): boolean => !isBuiltIn(object) && Boolean(object.metadata.finalizers?.length)
  const finalized = going.filter(isFinalized)
  const tiers = [finalized, ...inTiers(going.filter((each) => !isFinalized(each))).reverse()]
  for (const tier of tiers.filter(({ length }) => length > 0)) {
    await deleteAll(session, tier)
    session.journal.changed = true
    for (const { object } of tier) session.journal.say(`${displayName(object)} deleted`)
    if (until === 'gone' || (tier === finalized && tiers.length > 1)) await awaitGone(session, tier)
  }
}

export function disposalRows(
  { journal }: Session,
  { going, kept }: Omit<Disposal, 'forgotten'>,
  state: 'gone' | 'skipped',
): ObjectReport[] {
  for (const { object, reason, until } of kept) {
    const how = until === 'annotated' ? ' To let it go, annotate it `rollout-gate/prune: "true"`.' : ''
    journal.note(`Kept, because ${reason}.${how}`, object)
  }
  return [
    ...going.map(({ object }): ObjectReport => ({ ...identityOf(object), change: 'deleted', state })),
    ...kept.map(({ object, reason }): ObjectReport => ({
      ...identityOf(object),
      change: 'kept',
      state: 'skipped',
      message: reason,
    })),
  ]
}
