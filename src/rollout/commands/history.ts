// `history`, and `rollback` of a whole release.
import { ApiError, orRefusal } from '../../cluster/api.js'
import { allOrFault, Fault, naming } from '../../model/fault.js'
import { JOB } from '../../model/group-kinds.js'
import type { Config } from '../../model/kinds.js'
import { displayName, idOf, type KubeObject, type Ref } from '../../model/object.js'
import type { Cause } from '../../model/report.js'
import { listSome } from '../../model/words.js'
import { deployBefore, pausedAfter, type RecordedDeploy } from '../../plan/history.js'
import { assertImages } from '../../plan/images.js'
import { type Item, objectsOf } from '../../plan/item.js'
import type { ReleaseRecord } from '../../plan/record.js'
import { changesData } from '../../plan/restarts.js'
import { toItem, withTemplatesUnjudged } from '../load/items.js'
import { loadItems } from '../load/load.js'
import type { Outcome } from '../outcome.js'
import { previewAll } from '../prepare/preview.js'
import { readLive } from '../reads.js'
import { Inventory } from '../release/inventory.js'
import { openInventory } from '../release/open.js'
import { isLeftByRollback, readSnapshot, type Snapshot, versionOf } from '../release/snapshots.js'
import { runningReaders } from '../release/undo.js'
import type { Session } from '../session.js'
import { deployLoaded } from './deploy.js'

async function openRelease(session: Session): Promise<Inventory> {
  const { manifests, namespace, release = '' } = session.options
  // Manifests only tell where the release is.
  return openInventory(session, release, manifests.length > 0 && !namespace ? (await loadItems(session)).items : [])
}

function noRelease({ release: { name, namespace } }: Inventory): Fault {
  const title = `There is no release \`${name}\` in namespace \`${namespace}\`.`
  return new Fault({ code: 'nothing-matched', title, remedy: 'Give the `release` and `namespace` of its deploy step.' })
}

export async function history(session: Session): Promise<Outcome> {
  const inventory = await openRelease(session)
  if (!inventory.createdAt) throw noRelease(inventory)
  const deploys = inventory.record.history.toReversed().map(({ slot, digest, ...deploy }) => deploy)
  if (deploys.length === 0)
    session.journal.note('No deploy is recorded yet. The next one that changes anything will be.')
  return { result: 'succeeded', history: deploys }
}

function chooseDeploy({ history }: ReleaseRecord, revision: string | undefined): RecordedDeploy {
  const chosen =
    revision === undefined ? deployBefore(history) : history.find(({ number }) => String(number) === revision)
  const skipped = chosen && revision === undefined ? pausedAfter(history, chosen) : []
  if (skipped.length > 0) {
    throw new Fault({
      code: 'operation-refused',
      title: `It is not known whether deploy ${listSome(skipped.map(({ number }) => String(number)))} was promoted or aborted after its pause.`,
      remedy: 'Give the `revision` to go back to. See `command: history`.',
    })
  }
  const usable = history.filter(({ result }) => result === 'succeeded' || result === 'paused')
  if (chosen && usable.includes(chosen)) return chosen
  const good = usable.map(({ number }) => String(number))
  throw new Fault({
    code: 'operation-refused',
    title:
      revision === undefined
        ? 'The release has no earlier good deploy to go back to.'
        : `The release has no good deploy \`${revision}\`.`,
    remedy: `\`revision\` may be: ${listSome(good, 10) || 'none'}. See \`command: history\`, or deploy the version that you want.`,
  })
}

async function warnOfLeft(session: Session, { left, number }: Snapshot): Promise<void> {
  await Promise.all(
    left.map(async ({ version, ...ref }) => {
      const type = await session.cluster.discovery.preferred(ref.groupKind, session.signal)
      const live = type && (await orRefusal(readLive(session, type, ref)))
      if (live instanceof ApiError || (live && versionOf(live) === version)) return
      session.journal.warn(
        `${displayName(ref)} has ${live ? 'changed' : 'been deleted'} since deploy ${number}, and a rollback leaves it so.`,
      )
    }),
  )
}

async function itemsOfSnapshot(session: Session, { objects }: Snapshot): Promise<Item[]> {
  const items = await allOrFault(objects, async (object) => {
    const type = await session.cluster.discovery.resolve(object.apiVersion, object.kind, session.signal)
    if (type) return toItem({ object, locate: () => undefined }, type)
    const title = `The cluster no longer has \`${object.kind}\` in \`${object.apiVersion}\`.`
    throw new Fault({ code: 'unknown-kind', title, remedy: 'Deploy the version that you want.', ...naming(object) })
  })
  session.journal.meet(objects)
  return withTemplatesUnjudged(items)
}

function withDataOf({ spec, data, binaryData }: KubeObject & Config, manifest: KubeObject): KubeObject {
  return { ...manifest, ...{ spec, data, binaryData } }
}

/** Config that a running Job reads keeps its live data, and each such object is a cause for which the rollback is red. */
async function sparingRunningJobs(session: Session, all: Item[]): Promise<{ items: Item[]; unrestored: Cause[] }> {
  const readerOf = await runningReaders(session, objectsOf(all), [])
  const inUse = await previewAll(
    session,
    all.filter(({ object }) => readerOf(object)),
  )
  const changing = new Map(
    inUse.flatMap((item) => (item.live && changesData(item) ? [[idOf(item.object), item.live]] : [])),
  )
  return {
    items: all.map((item) => {
      const live = changing.get(idOf(item.object))
      return live ? { ...item, object: withDataOf(live, item.object) } : item
    }),
    unrestored: [...changing.values()].map((live) => ({
      code: 'operation-refused',
      title: `It was not rolled back, because ${displayName(readerOf(live) ?? live)} still runs and reads it.`,
      remedy: 'Run the rollback again once that Job has ended, or delete the Job first.',
      ...naming(live),
    })),
  }
}

/** Undefined where the release has no earlier deploy that may be read, and `manifests` name the workloads to step back instead. */
export async function rollBackRelease(run: Session): Promise<Outcome | undefined> {
  const inventory = await orRefusal(openRelease(run))
  // A single deploy may follow others that were made before any were recorded.
  const hasHistory = !(inventory instanceof ApiError) && inventory.record.history.length > 1
  if (!hasHistory && run.options.manifests.length > 0) return undefined
  if (inventory instanceof ApiError) throw inventory
  const { release, record } = inventory
  if (!inventory.createdAt) throw noRelease(inventory)
  const deploy = chooseDeploy(record, run.options.revision)
  run.journal.phase(`Go back to deploy ${deploy.number}`)
  const snapshot = await readSnapshot(run, release, deploy)
  if (!snapshot) {
    const title = `What deploy ${deploy.number} applied was not kept.`
    throw new Fault({ code: 'release-record', title, remedy: 'Give another `revision`, or deploy that commit again.' })
  }

  const options = { ...run.options, namespace: release.namespace, revision: undefined, prune: true }
  const session = { ...run, options, host: { ...run.host, origin: { ...run.host.origin, commit: deploy.commit } } }
  const [saved] = await Promise.all([itemsOfSnapshot(session, snapshot), warnOfLeft(session, snapshot)])
  const { items, unrestored } = await sparingRunningJobs(session, saved)
  assertImages(objectsOf(items), options.images)
  const others = new Set(snapshot.others)
  const spares = (entry: Ref): boolean => isLeftByRollback(entry) || entry.groupKind === JOB || others.has(idOf(entry))
  return deployLoaded(session, { items, blankFiles: [] }, { number: deploy.number, spares, unrestored })
}
