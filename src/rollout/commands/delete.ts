import { refOf } from '../../model/object.js'
import { isPreviewed } from '../../plan/item.js'
import type { Entry } from '../../plan/record.js'
import { deleteAll } from '../execute/delete.js'
import { execute } from '../execute/executor.js'
import type { PlanStep } from '../execute/plan.js'
import { loadItems } from '../load/load.js'
import type { Outcome } from '../outcome.js'
import { Inventory } from '../release/inventory.js'
import { openInventory } from '../release/open.js'
import { ownNamespace } from '../release/ownership.js'
import { findRemoval, type Removal } from '../release/removal.js'
import type { Session } from '../session.js'

/** A run that was killed before it could write the record has left only the namespace for it. */
async function entriesOf(session: Session, inventory: Inventory): Promise<Entry[] | undefined> {
  if (inventory.createdAt) return [...inventory.record.entries.values()]
  const home = await ownNamespace(session, inventory.release)
  return home && isPreviewed(home) ? [{ ...refOf(home.object), uid: '' }] : undefined
}

async function checkRights(session: Session, inventory: Inventory, { going, kept }: Removal): Promise<void> {
  await Promise.all([
    deleteAll(session, going, true),
    inventory.createdAt && inventory.checkRights(session),
    kept.length === 0 && inventory.discard(session, true),
  ])
}

/** The record stays while it lists anything. The next deploy is then a first install again. */
function closeRecord(session: Session, inventory: Inventory): Promise<void> {
  if (inventory.record.entries.size === 0) return inventory.discard(session)
  return inventory.update(session, (record) => (record.installing = true))
}

export async function remove(session: Session): Promise<Outcome> {
  const { options, journal } = session
  journal.phase('Delete')
  // Manifests only tell where the release is.
  const items = options.manifests.length > 0 && !options.namespace ? (await loadItems(session)).items : []
  const inventory = await openInventory(session, options.release ?? '', items)
  const candidates = await entriesOf(session, inventory)
  if (!candidates) {
    const { name, namespace } = inventory.release
    journal.warn(`There is no release \`${name}\` in namespace \`${namespace}\`, so nothing was deleted.`)
    return { result: 'succeeded' }
  }

  const scope = { candidates, staying: [], withNamespaces: true }
  const foreseen = await findRemoval(session, scope, inventory)
  const steps: PlanStep[] = [
    { type: 'check', run: () => checkRights(session, inventory, foreseen) },
    { type: 'delete', scope, foreseen, until: 'gone' },
    { type: 'check', run: () => closeRecord(session, inventory) },
  ]
  return (await execute(session, { steps, items: [], inventory })).outcome
}
