// Deletes the objects that may go.
import { displayName, isBuiltIn } from '../../model/object.js'
import { listSome } from '../../model/words.js'
import { objectsOf } from '../../plan/item.js'
import { inTiers } from '../../plan/order.js'
import type { Found, Removal } from '../../plan/removal.js'
import { readLive } from '../reads.js'
import { Inventory } from '../release/inventory.js'
import { findRemoval } from '../release/removal.js'
import type { Session } from '../session.js'
import { pollUntil } from '../timing.js'
import type { DeleteStep } from './plan.js'

export async function deleteAll({ cluster, signal }: Session, found: Found[], dryRun = false): Promise<void> {
  await Promise.all(
    found.map(({ type, object, orphan }) => cluster.remove(type, object.metadata, { signal, dryRun, orphan })),
  )
}

export function deletedAlone({ going }: Removal): Found[] {
  return going.filter(({ goesWithNamespace }) => !goesWithNamespace)
}

export async function awaitGone(session: Session, found: Found[]): Promise<void> {
  let left = found
  session.journal.activity = () => `waiting for ${listSome(objectsOf(left).map(displayName))} to go`
  await pollUntil(async () => {
    const lives = await Promise.all(left.map(({ type, object }) => readLive(session, type, object.metadata)))
    left = left.filter(({ object }, index) => lives[index]?.metadata.uid === object.metadata.uid)
    return left.length === 0
  }, session.signal)
}

/** In the reverse of the order of writing. But a finalizer needs its controller, which may be among those that go. */
async function deleteInTiers(session: Session, going: Found[], until: DeleteStep['until']): Promise<void> {
  const { journal } = session
  const isFinalized = ({ object }: Found): boolean => !isBuiltIn(object) && Boolean(object.metadata.finalizers?.length)
  const finalized = going.filter(isFinalized)
  const tiers = [finalized, ...inTiers(going.filter((each) => !isFinalized(each))).reverse()]
  for (const tier of tiers.filter(({ length }) => length > 0)) {
    await deleteAll(session, tier)
    journal.changed = true
    for (const { object } of tier) journal.say(`${journal.nameOf(object)} deleted`)
    if (until === 'gone' || (tier === finalized && tiers.length > 1)) await awaitGone(session, tier)
  }
}

export async function deleteCandidates(
  session: Session,
  { scope, until }: DeleteStep,
  inventory?: Inventory,
): Promise<Removal> {
  // The rollout has retired revisions since the plan was made, and others may have taken objects over.
  const removal = await findRemoval(session, { ...scope, isRolledOut: true }, inventory)
  await inventory?.noteUnlocks(session, removal)
  await deleteInTiers(session, deletedAlone(removal), until)
  await inventory?.noteRemoval(session, removal, scope.pending)
  return removal
}
