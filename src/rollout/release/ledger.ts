// Reads and writes the release record. There is no lock: a write that meets another's is merged and tried again.
import { ApiError, isStatus, orRefusal } from '../../cluster/api.js'
import { RBAC_GROUP } from '../../model/group-kinds.js'
import type { Config } from '../../model/kinds.js'
import { groupOf, idOf, refOf } from '../../model/object.js'
import type { Item } from '../../plan/item.js'
import { decodeRecord, encodeRecord, type Entries, ownersOf, recordName, type Release } from '../../plan/record.js'
import { builtInType, readLive } from '../reads.js'
import type { Session } from '../session.js'

/** How many objects are asked where their release's record is. */
const WITNESSES = 20

export async function readRecord(session: Session, { name, namespace }: Release): Promise<Config | undefined> {
  return readLive(session, await builtInType(session, 'ConfigMap'), { name: recordName(name), namespace })
}

/** Rights often reach into other namespaces, so they do not say where a release lives. */
function residents(items: Item[]): Item[] {
  return items.filter(({ object, type }) => type.namespaced && groupOf(object) !== RBAC_GROUP)
}

/** Where the record may be, the likeliest first. */
export function homesOf({ options, namespace }: Session, items: Item[]): [string, ...string[]] {
  const counts = new Map<string, number>()
  for (const { object } of options.namespace ? [] : residents(items)) {
    counts.set(object.metadata.namespace ?? '', (counts.get(object.metadata.namespace ?? '') ?? 0) + 1)
  }
  const [first = namespace, ...rest] = [...counts].sort(([, a], [, b]) => b - a).map(([name]) => name)
  return [first, ...rest]
}

/**
 * The namespace that holds the record may have left the manifests. The objects that remain still name it. But an object
 * that production shares with staging names staging's record too, so only those of the main namespace are asked.
 */
async function formerRecord(
  session: Session,
  { name, namespace }: Release,
  items: Item[],
): Promise<Config | undefined> {
  const main = session.options.namespace ? [] : residents(items)
  const witnesses = main.filter(({ object }) => object.metadata.namespace === namespace).slice(0, WITNESSES)
  const lives = await Promise.all(
    witnesses.map(({ type, object }) => readLive(session, type, object.metadata).catch(() => undefined)),
  )
  const former = lives.flatMap(ownersOf).find((owner) => owner.name === name)
  return former && readRecord(session, former)
}

export class Ledger {
  entries: Entries
  private queue: Promise<unknown> = Promise.resolve()

  private constructor(
    readonly release: Release,
    private stored: Config | undefined,
  ) {
    this.entries = decodeRecord(stored)
  }

  static async open(session: Session, name: string, items: Item[]): Promise<Ledger> {
    const homes = homesOf(session, items)
    const records = await Promise.all(homes.map((namespace) => readRecord(session, { name, namespace })))
    const stored = records.find(Boolean) ?? (await formerRecord(session, { name, namespace: homes[0] }, items))
    return new Ledger({ name, namespace: stored?.metadata.namespace ?? homes[0] }, stored)
  }

  get exists(): boolean {
    return this.stored !== undefined
  }

  /** The record's own ConfigMap, without entries. */
  get asObject(): Config {
    return encodeRecord(this.release, new Map())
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

  private async store(session: Session, edit: (entries: Entries) => void): Promise<void> {
    const { cluster, signal } = session
    const type = await builtInType(session, 'ConfigMap')
    for (;;) {
      const entries = new Map(this.entries)
      edit(entries)
      const record = encodeRecord(this.release, entries)
      const landed = (live: Config | undefined): boolean => JSON.stringify(live?.data) === JSON.stringify(record.data)
      if (landed(this.stored)) return
      const body = { data: record.data, metadata: { resourceVersion: this.stored?.metadata.resourceVersion } }
      const options = { signal, landed }
      const reply = await orRefusal(
        this.stored
          ? cluster.patch(type, record.metadata, { format: 'merge', body }, options)
          : cluster.create(type, record, options),
      )
      if (reply instanceof ApiError && !(reply.status.code === 409 || (reply.status.code === 404 && this.stored)))
        throw reply
      this.stored = reply instanceof ApiError ? await readRecord(session, this.release) : reply.object
      this.entries = decodeRecord(this.stored)
      if (!(reply instanceof ApiError)) return
    }
  }

  /** Writes only if the edit changes anything. Edits take turns. */
  private update(session: Session, edit: (entries: Entries) => void): Promise<void> {
    const done = this.queue.then(() => this.store(session, edit))
    this.queue = done.catch(() => undefined)
    return done
  }

  /** An object that is yet to be created, or replaced, has no UID until its write has returned. */
  record(session: Session, items: Item[]): Promise<void> {
    return this.update(session, (entries) => {
      for (const { object, written, live, change } of items) {
        const uid = (written ?? (change === 'replaced' ? undefined : live))?.metadata.uid ?? ''
        entries.set(idOf(object), { ...refOf(object), uid })
      }
    })
  }

  forget(session: Session, ids: string[]): Promise<void> {
    return this.update(session, (entries) => ids.forEach((id) => entries.delete(id)))
  }

  async discard(session: Session, dryRun = false): Promise<void> {
    if (!this.stored) return
    const type = await builtInType(session, 'ConfigMap')
    await session.cluster.remove(type, this.stored.metadata, { signal: session.signal, dryRun })
  }
}
