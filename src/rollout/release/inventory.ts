// Reads and writes the release record. There is no lock: a write that meets another's is merged and tried again.
import { randomBytes } from 'node:crypto'
import { isStatus, orRefusal } from '../../cluster/api.js'
import type { Config } from '../../model/kinds.js'
import { idOf, type Metadata, refOf } from '../../model/object.js'
import type { Result } from '../../model/report.js'
import { type RecordedDeploy, withDeploy } from '../../plan/history.js'
import { idsOf, type Previewed } from '../../plan/item.js'
import { hasSucceeded } from '../../plan/jobs.js'
import {
  decodeRecord,
  encodeRecord,
  type Entries,
  type Entry,
  PRUNING,
  recordName,
  type Release,
  type ReleaseRecord,
} from '../../plan/record.js'
import type { Removal } from '../../plan/removal.js'
import { successMarkOf } from '../../plan/runs.js'
import type { Schedule } from '../../plan/schedule.js'
import { retryOnConflict } from '../conflicts.js'
import { RunState } from '../execute/state.js'
import { builtInType, readLive, unlessGone } from '../reads.js'
import type { Session } from '../session.js'

export interface Declaration {
  items: Previewed[]
  /** The ids of all objects in the manifests, and of the entries that the run means to prune. */
  wanted: Set<string>
  stale: Set<string>
  /** Whether the run may roll back what it changes. */
  mayRollBack: boolean
  schedule: Schedule
  deploy: Omit<RecordedDeploy, 'number' | 'slot'>
  /** Whether the run will write or delete anything. */
  writes: boolean
}

export async function readRecord(session: Session, { name, namespace }: Release): Promise<Config | undefined> {
  return readLive(session, await builtInType(session, 'ConfigMap'), { name: recordName(name), namespace })
}

function editEntry({ entries }: ReleaseRecord, id: string, change: Partial<Entry>): void {
  const entry = entries.get(id)
  if (entry) entries.set(id, { ...entry, ...change })
}

/** Adds the UIDs of what was written, and what the Jobs that have succeeded ran for. */
function addProgress(record: ReleaseRecord, { applied, waited }: RunState): void {
  for (const { item, reply } of applied.values())
    if (reply) editEntry(record, idOf(item.object), { uid: reply.metadata.uid })
  for (const { object, awaited } of waited?.roots ?? []) {
    const ranFor = hasSucceeded(object) ? successMarkOf(object, awaited.manifests?.[0]?.object) : undefined
    if (ranFor) editEntry(record, idOf(object), { ranFor })
  }
}

export class Inventory {
  /** Marks the entries that this run may roll back. */
  readonly runId = randomBytes(3).toString('hex')
  record: ReleaseRecord
  private deployNumber?: number
  private queue: Promise<unknown> = Promise.resolve()

  constructor(
    readonly release: Release,
    private stored: Config | undefined,
  ) {
    this.record = decodeRecord(stored)
  }

  /** Undefined while there is no record. */
  get createdAt(): string | undefined {
    return this.stored?.metadata.creationTimestamp
  }

  /** This run's entry in the history, if it has one. */
  get ownDeploy(): RecordedDeploy | undefined {
    return this.record.history.find(({ number }) => number === this.deployNumber)
  }

  /** The owner references of an object that goes with the record. */
  get asOwner(): Metadata['ownerReferences'] {
    const { name = '', uid = '' } = this.stored?.metadata ?? {}
    return [{ apiVersion: 'v1', kind: 'ConfigMap', name, uid }]
  }

  /** The record's own ConfigMap, without entries. */
  get asObject(): Config {
    return encodeRecord(this.release, decodeRecord(undefined))
  }

  /** Throws if the record may not be written. */
  async checkRights(session: Session): Promise<void> {
    const { cluster, signal } = session
    const type = await builtInType(session, 'ConfigMap')
    const record = this.asObject
    const options = { signal, dryRun: true }
    const replies = await Promise.all([
      orRefusal(cluster.patch(type, record.metadata, { format: 'merge', body: {} }, options)),
      this.stored ? undefined : orRefusal(cluster.create(type, record, options)),
    ])
    for (const reply of replies) if (isStatus(reply, 403)) throw reply
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work)
    this.queue = done.catch(() => undefined)
    return done
  }

  private keep(stored: Config | undefined): Config | undefined {
    this.record = decodeRecord(stored)
    return (this.stored = stored)
  }

  /** The entries as they are now. */
  async reread(session: Session): Promise<Entries> {
    await this.inTurn(async () => this.keep(await readRecord(session, this.release)))
    return this.record.entries
  }

  /** Writes only if the edit changes anything. It gets a copy, and may be called again after a conflict. */
  update(session: Session, edit: (record: ReleaseRecord) => void): Promise<void> {
    const { cluster, signal } = session
    const write = async (stored: Config | undefined): Promise<void> => {
      const edited = { ...this.record, entries: new Map(this.record.entries) }
      edit(edited)
      const record = encodeRecord(this.release, edited)
      const landed = (live: Config | undefined): boolean => JSON.stringify(live?.data) === JSON.stringify(record.data)
      if (landed(stored) || (!stored && edited.entries.size === 0)) return
      const type = await builtInType(session, 'ConfigMap')
      const body = { data: record.data, metadata: { resourceVersion: stored?.metadata.resourceVersion } }
      const reply = stored
        ? await cluster.patch(type, record.metadata, { format: 'merge', body }, { signal, landed }).catch(unlessGone)
        : await cluster.create(type, record, { signal, landed })
      if (!this.keep(reply?.object)) await write(undefined)
    }
    return this.inTurn(() =>
      retryOnConflict(this.stored, write, async () => this.keep(await readRecord(session, this.release))),
    )
  }

  /** Before the first write. An object that is yet to be created, or replaced, has no UID until its write has returned. */
  declare(
    session: Session,
    { items, wanted, stale, mayRollBack, schedule, deploy, writes }: Declaration,
  ): Promise<void> {
    const { installing, installs, idle } = schedule
    return this.update(session, (record) => {
      record.installing = installing
      record.installed = installs ?? record.installed
      // An unchanged release writes nothing, unless it may now succeed where it did not.
      const latest = record.history.at(-1)
      if (writes || (latest && (latest.result !== 'succeeded' || latest.digest !== deploy.digest))) {
        record.history = withDeploy(record.history, deploy)
        this.deployNumber = record.history.at(-1)?.number
      }
      for (const id of stale) editEntry(record, id, { pending: PRUNING })
      // A Job that does not run is wanted too.
      for (const id of wanted) editEntry(record, id, { pending: undefined })
      // An object that is a hook too has two items, of which only one may need a write.
      const written = new Set(idsOf(items.filter(({ needsWrite }) => needsWrite)))
      for (const { object, live, replaces } of items) {
        const id = idOf(object)
        const uid = (replaces ? undefined : live)?.metadata.uid ?? ''
        const pending = mayRollBack && written.has(id) ? this.runId : undefined
        const ranFor = uid ? record.entries.get(id)?.ranFor : undefined
        record.entries.set(id, { ...refOf(object), uid, pending, ranFor })
      }
      for (const { item } of idle) {
        const ranFor = item.live && successMarkOf(item.live, item.object)
        if (ranFor && item.live && hasSucceeded(item.live)) editEntry(record, idOf(item.object), { ranFor })
      }
    })
  }

  noteProgress(session: Session, state: RunState): Promise<void> {
    return this.update(session, (record) => addProgress(record, state))
  }

  /** Before anything is deleted: once a workload is gone, nothing else ties its password to its claims. */
  noteUnlocks(session: Session, { kept }: Removal): Promise<void> {
    return this.update(session, (record) => {
      for (const { object, unlocks } of kept) if (unlocks) editEntry(record, idOf(object), { unlocks })
    })
  }

  /** An entry that has lost its `pending` mark stays: a newer run has declared it. */
  async noteRemoval(session: Session, { going, forgotten }: Removal, pending?: string): Promise<void> {
    if (idsOf(going).includes(idOf({ groupKind: 'Namespace', name: this.release.namespace })))
      return void this.keep(undefined)
    await this.update(session, ({ entries }) => {
      for (const id of [...forgotten, ...idsOf(going)])
        if (!pending || entries.get(id)?.pending === pending) entries.delete(id)
    })
  }

  /** Once nothing more will be rolled back. */
  close(session: Session, state: RunState, result: Result): Promise<void> {
    return this.update(session, (record) => {
      addProgress(record, state)
      if (result === 'succeeded') record.installing = false
      record.history = record.history.map((each) => (each.number === this.deployNumber ? { ...each, result } : each))
      for (const [id, { pending }] of record.entries)
        if (pending === this.runId) editEntry(record, id, { pending: undefined })
    })
  }

  async discard(session: Session, dryRun = false): Promise<void> {
    if (!this.stored) return
    const type = await builtInType(session, 'ConfigMap')
    await session.cluster.remove(type, this.stored.metadata, { signal: session.signal, dryRun })
  }
}
