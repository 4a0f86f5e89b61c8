import { displayName, groupKindOf, idOf, type KubeObject, refOf } from '../../model/object.js'
import { listSome } from '../../model/words.js'
import { askedToKeep, holdsNamespace } from '../../plan/prune.js'
import type { Entry } from '../../plan/record.js'
import { loadItems } from '../load/load.js'
import type { Outcome } from '../outcome.js'
import { deleteAll, disposalRows, dispose } from '../release/disposal.js'
import { Ledger } from '../release/ledger.js'
import { findDisposal, type Found } from '../release/leftovers.js'
import { isCreatedBy, ownNamespace } from '../release/ownership.js'
import type { Session } from '../session.js'

/** These are views of other objects, or only history. */
const NO_CONTENT = /^Event(\.|$)|\.metrics\.k8s\.io$|^PackageManifest\./

/** Why a namespace that the release created must stay, if it must. */
async function obstacleIn(
  { cluster, signal }: Session,
  { metadata }: KubeObject,
  ledger: Ledger,
  deleted: Found[],
): Promise<string | undefined> {
  const { types, unavailable } = await cluster.discovery.namespaced(signal)
  const kinds = types.filter((type) => !NO_CONTENT.test(groupKindOf(type)))
  const lists = await Promise.allSettled(kinds.map((type) => cluster.list(type, { namespace: metadata.name }, signal)))
  const record = idOf(ledger.asObject)
  const uids = new Set(deleted.map(({ object }) => object.metadata.uid))
  const holding = lists
    .flatMap((list) => (list.status === 'fulfilled' ? list.value : []))
    .filter((object) => idOf(object) !== record && holdsNamespace(object, uids))
  if (holding.length > 0) return `it still has ${listSome(holding.map(displayName))}`
  const unread = [
    ...kinds.filter((_, index) => lists[index]?.status === 'rejected').map(({ plural }) => plural),
    ...unavailable.filter((group) => !group.includes('metrics.k8s.io')),
  ]
  return unread.length > 0 ? `its ${listSome(unread)} could not be read` : undefined
}

/** A run that was killed before it could write the record has left only the namespace for it. */
async function entriesOf(session: Session, ledger: Ledger): Promise<Entry[] | undefined> {
  if (ledger.exists) return [...ledger.entries.values()]
  const home = (await ownNamespace(session, ledger.release))?.live
  return home && [{ ...refOf(home), uid: '' }]
}

const isNamespace = ({ object }: Found): boolean => groupKindOf(object) === 'Namespace'
const idsOf = (found: Found[]): string[] => found.map(({ object }) => idOf(object))

export async function remove(session: Session): Promise<Outcome> {
  const { options, journal } = session
  journal.phase('Delete')
  // Manifests only tell where the release is.
  const items = options.manifests.length > 0 && !options.namespace ? await loadItems(session) : []
  const ledger = await Ledger.open(session, options.release ?? '', items)
  const { release } = ledger
  const entries = await entriesOf(session, ledger)
  if (!entries) {
    journal.warn(
      `There is no release \`${release.name}\` in namespace \`${release.namespace}\`, so nothing was deleted.`,
    )
    return { result: 'succeeded' }
  }

  const { going, kept, forgotten } = await findDisposal(session, entries, release, [])
  const contents = going.filter((each) => !isNamespace(each))
  const created = kept.filter(
    (each) => isNamespace(each) && isCreatedBy(each.object, release) && !askedToKeep(each.object),
  )
  await Promise.all([
    deleteAll(session, [...going, ...created], true),
    ledger.exists && ledger.checkRights(session),
    kept.length === 0 && ledger.discard(session, true),
  ])
  await dispose(session, contents, 'gone')
  if (ledger.exists) await ledger.forget(session, [...forgotten, ...idsOf(contents)])

  const namespaces = going.filter(isNamespace)
  for (const each of created) {
    const reason = await obstacleIn(session, each.object, ledger, contents)
    if (reason) Object.assign(each, { reason, until: 'unused' })
    else namespaces.push(each)
  }
  const staying = kept.filter((each) => !namespaces.includes(each))
  await dispose(session, namespaces, 'gone')
  if (ledger.exists && !namespaces.some(({ object }) => object.metadata.name === release.namespace))
    await (staying.length > 0 ? ledger.forget(session, idsOf(namespaces)) : ledger.discard(session))
  return {
    result: 'succeeded',
    objects: disposalRows(session, { going: [...contents, ...namespaces], kept: staying }, 'gone'),
  }
}
