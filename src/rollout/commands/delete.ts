import { idOf, refOf } from '../../model/object.js'
import { listSome } from '../../model/words.js'
import { idsOf, isPreviewed } from '../../plan/item.js'
import { askedToKeep } from '../../plan/prune.js'
import { type Entry, recordName, type Release } from '../../plan/record.js'
import type { Removal } from '../../plan/removal.js'
import { deleteAll, deletedAlone } from '../execute/delete.js'
import { execute } from '../execute/executor.js'
import type { PlanStep } from '../execute/plan.js'
import { loadItems } from '../load/load.js'
import type { Outcome } from '../outcome.js'
import { fetchIfAllowed } from '../reads.js'
import { Inventory } from '../release/inventory.js'
import { homesOf, openInventory } from '../release/open.js'
import { isCreatedBy, ownNamespace } from '../release/ownership.js'
import { findRemoval, type RemovalScope } from '../release/removal.js'
import type { Session } from '../session.js'
import { findTrials } from '../strategy/find.js'
import { removeTrialsIfAllowed } from '../strategy/remove.js'

/** The recorded objects. A deploy that was killed before it wrote the record has left only the namespace. */
async function entriesOf(session: Session, inventory: Inventory): Promise<Entry[] | undefined> {
  if (inventory.createdAt) return [...inventory.record.entries.values()]
  const home = await ownNamespace(session, inventory.release)
  return home && isPreviewed(home) ? [{ ...refOf(home.object), uid: '' }] : undefined
}

async function checkRights(session: Session, inventory: Inventory, removal: Removal): Promise<void> {
  await Promise.all([
    deleteAll(session, deletedAlone(removal), true),
    inventory.createdAt && inventory.checkRights(session),
    removal.kept.length === 0 && inventory.discard(session, true),
  ])
}

/** The record stays while it lists anything. The next deploy is then a first install again. */
function closeRecord(session: Session, inventory: Inventory): Promise<void> {
  if (inventory.record.entries.size === 0) return inventory.discard(session)
  return inventory.update(session, (record) => (record.installing = true))
}

function noRelease({ options, cluster }: Session, name: string, homes: string[], hasManifests: boolean): string {
  const source = options.namespace ? 'the `namespace` input' : hasManifests ? 'the manifests' : 'the context'
  const places = listSome(homes.map((home) => `\`${home}\``))
  return `There is no release \`${name}\` in namespace ${places}, so nothing was deleted. Its record would be the ConfigMap \`${recordName(name)}\` there, in context \`${cluster.context}\`. The namespace comes from ${source}.`
}

/** Why the release's own namespace stays. Only a user who asked for it to go is warned. */
async function explainNamespace(session: Session, release: Release, { going, kept }: Removal): Promise<void> {
  const { options, journal } = session
  const ref = { groupKind: 'Namespace', name: release.namespace }
  if (idsOf(going).includes(idOf(ref))) return
  const keeping = kept.find(({ object }) => idOf(object) === idOf(ref))
  const live = keeping?.object ?? (await fetchIfAllowed(session, ref))
  // An account that may not read namespaces has created none.
  if (!live && !options.deleteNamespace) return
  const isOwn = live && isCreatedBy(live, release)
  const reason = !live
    ? 'it may not be read, so it is not known who created it'
    : isOwn || askedToKeep(live)
      ? (keeping?.reason ?? 'another release or tool has deployed it too')
      : 'this release did not create it'
  const text = `Namespace \`${ref.name}\` is kept, because ${reason}.`
  if (options.deleteNamespace) journal.warn(text)
  else if (!keeping) journal.note(text)
  else if (isOwn && !askedToKeep(live))
    journal.note(`To delete namespace \`${ref.name}\` with all that is in it, set \`delete-namespace: true\`.`)
}

export async function remove(session: Session): Promise<Outcome> {
  const { options, journal } = session
  journal.phase('Delete')
  // Manifests only tell where the release is.
  const items = options.manifests.length > 0 && !options.namespace ? (await loadItems(session)).items : []
  const inventory = await openInventory(session, options.release ?? '', items)
  const candidates = await entriesOf(session, inventory)
  if (!candidates) {
    journal.warn(noRelease(session, inventory.release.name, homesOf(session, items), items.length > 0))
    return { result: 'succeeded' }
  }

  const scope: RemovalScope = { candidates, staying: [], withNamespaces: options.deleteNamespace ? 'whole' : 'empty' }
  const [foreseen, trials] = await Promise.all([
    findRemoval(session, scope, inventory),
    findTrials(session, candidates),
  ])
  const steps: PlanStep[] = [
    { type: 'check', run: () => checkRights(session, inventory, foreseen) },
    { type: 'check', run: () => removeTrialsIfAllowed(session, trials) },
    { type: 'delete', scope, foreseen, until: 'gone' },
    { type: 'check', run: () => closeRecord(session, inventory) },
    {
      type: 'check',
      run: (_, { removals: [removal = foreseen] }) => explainNamespace(session, inventory.release, removal),
    },
  ]
  return (await execute(session, { steps, items: [], inventory })).outcome
}
