import { BOOKKEEPING } from '../../model/annotations.js'
import { annotationOf, groupKindOf, idOf, type KubeObject, labelOf } from '../../model/object.js'
import { listSome } from '../../model/words.js'
import { askedToKeep, holdsNamespace } from '../../plan/prune.js'
import { ownerMark, recordName } from '../../plan/record.js'
import { loadItems } from '../apply/load.js'
import type { Outcome } from '../outcome.js'
import { deleteAll, disposalRows, dispose, findDisposal, type Found } from '../release/disposal.js'
import { Ledger } from '../release/ledger.js'
import type { Session } from '../session.js'

/** These are views of other objects, or only history. */
const NO_CONTENT = /^Event(\.|$)|\.metrics\.k8s\.io$|^PackageManifest\./

/** Why a namespace that the release created must stay, if it must. */
async function obstacleIn(
  { cluster, signal }: Session,
  { metadata }: KubeObject,
  ledger: Ledger,
): Promise<string | undefined> {
  const { types, unavailable } = await cluster.discovery.namespaced(signal)
  const kinds = types.filter((type) => !NO_CONTENT.test(groupKindOf(type)))
  const lists = await Promise.allSettled(kinds.map((type) => cluster.list(type, { namespace: metadata.name }, signal)))
  const record = idOf({
    groupKind: 'ConfigMap',
    name: recordName(ledger.release.name),
    namespace: ledger.release.namespace,
  })
  const holding = lists
    .flatMap((list) => (list.status === 'fulfilled' ? list.value : []))
    .filter((object) => idOf(object) !== record && holdsNamespace(object))
  if (holding.length > 0) return `it still has ${listSome(holding.map(labelOf))}`
  const unread = [
    ...kinds.filter((_, index) => lists[index]?.status === 'rejected').map(({ plural }) => plural),
    ...unavailable.filter((group) => !group.includes('metrics.k8s.io')),
  ]
  return unread.length > 0 ? `its ${listSome(unread)} could not be read` : undefined
}

export async function remove(session: Session): Promise<Outcome> {
  const { options, journal } = session
  journal.phase('Delete')
  // Manifests only tell where the release is.
  const items = options.manifests.length > 0 && !options.namespace ? await loadItems(session) : []
  const ledger = await Ledger.open(session, options.release ?? '', items)
  if (!ledger.exists) {
    journal.warn(
      `There is no release \`${ledger.release.name}\` in namespace \`${ledger.release.namespace}\`, so nothing was deleted.`,
    )
    return { result: 'succeeded' }
  }

  const { going, kept, forgotten } = await findDisposal(session, [...ledger.entries.values()], ledger.release, [])
  const isNamespace = ({ object }: Found): boolean => groupKindOf(object) === 'Namespace'
  const contents = going.filter((each) => !isNamespace(each))
  await deleteAll(session, going, true)
  await dispose(session, contents, 'gone')
  await ledger.forget(session, [...forgotten, ...contents.map(({ object }) => idOf(object))])

  for (const each of kept.filter(isNamespace)) {
    if (annotationOf(each.object, BOOKKEEPING.createdBy) !== ownerMark(ledger.release) || askedToKeep(each.object))
      continue
    each.reason = (await obstacleIn(session, each.object, ledger)) ?? ''
  }
  const namespaces = [...going, ...kept.filter(({ reason }) => !reason)].filter(isNamespace)
  const staying = kept.filter(({ reason }) => reason)
  await dispose(session, namespaces, 'gone')
  if (!namespaces.some(({ object }) => object.metadata.name === ledger.release.namespace)) {
    await (staying.length > 0
      ? ledger.forget(
          session,
          namespaces.map(({ object }) => idOf(object)),
        )
      : ledger.discard(session))
  }
  return {
    result: 'succeeded',
    objects: disposalRows(session, { going: [...contents, ...namespaces], kept: staying }, 'gone'),
  }
}
