// Reads a release's revisions, and makes the few edits that Helm has no command for.
import { isStatus } from '../../cluster/api.js'
import { formatDuration } from '../../model/duration.js'
import { badInput, Fault } from '../../model/fault.js'
import type { ResourceType } from '../../model/object.js'
import type { Result } from '../../model/report.js'
import { deadlineOf, type Lock, LOCK, newLock, noteLabels } from '../../projects/helm/labels.js'
import {
  baseOf,
  contentOf,
  dataOf,
  type HelmRelease,
  isPending,
  type Revision,
  revisionOf,
  selectorOf,
  WRITTEN,
} from '../../projects/helm/storage.js'
import { retryOnConflict } from '../conflicts.js'
import { builtInType } from '../reads.js'
import type { Session } from '../session.js'
import { pollUntil } from '../timing.js'

/** A run that has reached its deadline still needs to stop Helm. */
const LOCK_MARGIN_MS = 3000
export const FAILED_AFTERWARDS = 'Applied, but Rollout Gate found that it failed'

export function storageType(session: Session): Promise<ResourceType> {
  const driver = session.host.env.HELM_DRIVER || 'secret'
  if (/^(secret|configmap)s?$/.test(driver)) return builtInType(session, /^s/.test(driver) ? 'Secret' : 'ConfigMap')
  throw badInput(`\`HELM_DRIVER\` is \`${driver}\`.`, 'Keep the releases in the cluster, with `secret` or `configmap`.')
}

export function lockSelector({ options }: Session, lock: Lock): string {
  return `${selectorOf(options.release ?? '')},${LOCK}=${lock.value}`
}

/** Newest first. They are not given to the masker, since nothing prints them. */
export async function readRevisions(
  session: Session,
  labelSelector = selectorOf(session.options.release ?? ''),
): Promise<Revision[]> {
  const { cluster, namespace, signal } = session
  const stored = await cluster.list(await storageType(session), { namespace, labelSelector }, signal)
  return stored.map(revisionOf).sort((a, b) => b.number - a.number)
}

export async function editRevision(
  session: Session,
  revision: Revision,
  labels: Record<string, string | null>,
  content?: HelmRelease,
): Promise<void> {
  const { metadata } = revision.stored
  const body = {
    metadata: { labels, resourceVersion: content && metadata.resourceVersion },
    data: content && dataOf(revision, content),
  }
  await session.cluster.patch(
    await storageType(session),
    metadata,
    { format: 'merge', body },
    { signal: session.signal },
  )
}

function setStatus(session: Session, revision: Revision, change: HelmRelease['info'], labels = {}): Promise<void> {
  const content = contentOf(revision)
  const info = { ...content.info, ...change }
  return editRevision(session, revision, { ...labels, status: info.status }, { ...content, info })
}

function markFailed(session: Session, revision: Revision, description: string, labels = {}): Promise<void> {
  return setStatus(session, revision, { status: 'failed', description }, labels)
}

/**
 * Helm compares with the revision that is labelled `deployed`, else with the latest. If a failed one is what is live,
 * the fields and objects that it added would outlast the upgrade that drops them.
 */
export async function pointHelmAtBase(session: Session, revisions: Revision[]): Promise<void> {
  const base = baseOf(revisions)
  if (!base || base.status === 'deployed') return
  const outdated = revisions.filter(({ status }) => status === 'deployed')
  await Promise.all([
    ...outdated.map((revision) => setStatus(session, revision, { status: 'superseded' })),
    base !== revisions[0] && editRevision(session, base, { status: 'deployed' }),
  ])
}

export function lockFor({ cluster }: Session, [latest]: Revision[], timeLeftMs: number): Lock {
  return newLock((latest?.number ?? 0) + 1, cluster.now() + timeLeftMs + LOCK_MARGIN_MS)
}

/** The first new one with the lock's label. Helm copies that to the revisions that others make later. */
export async function ownRevision(session: Session, lock: Lock): Promise<Revision | undefined> {
  return (await readRevisions(session, lockSelector(session, lock))).findLast(({ number }) => number >= lock.number)
}

function stillPending({ options, namespace }: Session, { number, status }: Revision, remedy?: string): Fault {
  return new Fault({
    code: 'helm-failed',
    title: `Revision ${number} is \`${status}\`: another run is at work on this release, or was killed.`,
    remedy:
      remedy ??
      `This action did not start it. If nothing is running, end it with \`helm rollback ${options.release} -n ${namespace}\` or, for a first install, \`helm uninstall\`.`,
  })
}

/** A pending revision is Helm's lock. Waits for one of ours, and marks it as failed once its run must be over. */
export async function unlockedRevisions(session: Session): Promise<Revision[]> {
  const { cluster, journal, signal } = session
  let revisions: Revision[] = []
  let blocked: Fault | undefined
  const isFree = async (): Promise<boolean> => {
    revisions = await readRevisions(session)
    const [latest] = revisions
    if (!latest || !isPending(latest)) return true
    const deadline = deadlineOf(latest)
    if (deadline === undefined) throw stillPending(session, latest)
    const left = deadline - cluster.now()
    if (left > 0) {
      if (!blocked)
        journal.say(`Revision ${latest.number} is pending: waiting up to ${formatDuration(left)} for its run`)
      blocked = stillPending(
        session,
        latest,
        `Run the step again in ${formatDuration(left)}, when that run's deadline has passed.`,
      )
      return false
    }
    await markFailed(session, latest, 'Its run was killed').catch((error: unknown) => {
      if (!isStatus(error, 409)) throw error
    })
    journal.note(`Revision ${latest.number} was left pending by a run that was killed. It is now marked as failed.`)
    return false
  }
  await pollUntil(isFree, signal).catch((error: unknown) => {
    throw (signal.aborted && blocked) || error
  })
  return revisions
}

/**
 * Notes the verdict on the revision that this run made, if it made one. Helm must have ended. A revision that it left
 * pending, or called deployed though it failed, is marked as failed.
 */
export async function closeRevision(session: Session, lock: Lock, result: Result, hasWritten: boolean): Promise<void> {
  const read = (): Promise<Revision | undefined> => ownRevision(session, lock)
  const close = async (revision: Revision | undefined): Promise<void> => {
    if (!revision) return
    const written = hasWritten || revision.status === 'deployed' ? String(revision.number) : null
    const labels = { ...noteLabels(revision.number, result, session.host.origin), [WRITTEN]: written }
    if (isPending(revision)) return markFailed(session, revision, 'Stopped by Rollout Gate', labels)
    const hasFailed = revision.status === 'deployed' && (result === 'failed' || result === 'timed-out')
    return hasFailed
      ? markFailed(session, revision, FAILED_AFTERWARDS, labels)
      : editRevision(session, revision, labels)
  }
  await retryOnConflict(await read(), close, read)
}

/** Helm refuses to upgrade a release that it has begun to uninstall. */
export async function closeUninstall(session: Session): Promise<void> {
  const [latest] = await readRevisions(session)
  if (latest?.status === 'uninstalling') await markFailed(session, latest, 'Its uninstall did not finish')
}

/** The latest revision. Throws if there is none. */
export function existing({ options, namespace }: Session, [latest]: Revision[]): Revision {
  if (latest) return latest
  const title = `There is no Helm release \`${options.release}\` in namespace \`${namespace}\`.`
  throw new Fault({ code: 'nothing-matched', title, remedy: 'Give the `release` and `namespace` of its deploy step.' })
}
