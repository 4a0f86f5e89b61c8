// Where a step without `chart` meets a Helm release.
import { isStatus } from '../../cluster/api.js'
import { indexBy } from '../../model/grouping.js'
import { ourEntry } from '../../model/managed-fields.js'
import { displayName } from '../../model/object.js'
import { count, listSome } from '../../model/words.js'
import { idsOf, objectsOf, type Previewed } from '../../plan/item.js'
import { decodeRecord } from '../../plan/record.js'
import { helmReleaseOf, type ReleaseName } from '../../projects/helm/annotations.js'
import { contentOf, type Revision, selectorOf } from '../../projects/helm/storage.js'
import { readRecord } from '../release/inventory.js'
import type { Session } from '../session.js'
import { manifestsIn, toItems } from './items.js'
import { readRevisions } from './revisions.js'

function unlessForbidden(error: unknown): undefined {
  if (!isStatus(error, 403)) throw error
}

/** Undefined where they may not be read. */
function revisionsIfAllowed(session: Session, { name, namespace }: ReleaseName): Promise<Revision[] | undefined> {
  return readRevisions({ ...session, namespace }, selectorOf(name)).catch(unlessForbidden)
}

/** Whether `release` is Helm's: it has no record of ours, or Helm has deployed the record's objects since. */
export async function isHelmRelease(session: Session): Promise<boolean> {
  const release = { name: session.options.release ?? '', namespace: session.namespace }
  const reading = revisionsIfAllowed(session, release)
  // Trouble with Helm's records fails no command on a release of ours.
  const quietly = reading.catch(() => undefined)
  const record = await readRecord(session, release).catch(unlessForbidden)
  const [latest] = (await (record ? quietly : reading)) ?? []
  if (!record || !latest) return latest !== undefined
  const { entries, history } = decodeRecord(record)
  const { info, manifest } = contentOf(latest)
  const isLater =
    Date.parse(info.last_deployed ?? '') > Date.parse(history.at(-1)?.time ?? record.metadata.creationTimestamp ?? '')
  return isLater && idsOf(await toItems(session, manifestsIn(manifest))).some((id) => entries.has(id))
}

/** For a deploy of manifests over objects that Helm wrote. */
export async function warnOfHelmReleases(session: Session, items: Previewed[]): Promise<void> {
  const byRelease = indexBy(items, ({ live }) => {
    const release = helmReleaseOf(live)
    return release ? [JSON.stringify(release)] : []
  })
  const applied = new Set(objectsOf(items).map(displayName))
  const warn = async (release: ReleaseName, shared: Previewed[]): Promise<void> => {
    const { name, namespace } = release
    const revisions = await revisionsIfAllowed(session, release)
    const [latest] = revisions ?? []
    // The objects keep Helm's annotations after it has forgotten them, so a guess is made only once.
    const isHeld = revisions ? latest && latest.status !== 'uninstalled' : shared.some(({ live }) => !ourEntry(live))
    if (!isHeld) return
    const stored = objectsOf(manifestsIn(latest && contentOf(latest).manifest))
    const others = stored.map(displayName).filter((each) => !applied.has(each))
    const rest = others.length > 0 ? `, and also ${listSome(others, 10)}, which the manifests lack` : ''
    const kind = latest?.stored.kind.toLowerCase() ?? 'secret'
    session.journal.warn(
      `The Helm release \`${name}\` ${latest ? 'still holds' : 'may still hold'} ${count(shared.length, 'object')} of these manifests${rest}. ` +
        '`helm upgrade` would overwrite them, and `helm uninstall` would delete them. ' +
        `To deploy through Helm, use \`chart\`. To make Helm forget them, run \`kubectl -n ${namespace} delete ${kind} -l ${selectorOf(name)}\`.`,
    )
  }
  // Trouble with Helm's records fails no deploy of manifests.
  await Promise.allSettled([...byRelease].map(([key, shared]) => warn(JSON.parse(key) as ReleaseName, shared)))
}
