// Reads and writes the release record. There is no lock: a write that meets another's is merged and tried again.
import { ApiError, isStatus } from '../../cluster/api.js'
import { BOOKKEEPING } from '../../model/annotations.js'
import type { Config } from '../../model/kinds.js'
import { annotationOf, groupKindOf, groupOf, idOf, type KubeObject, refOf } from '../../model/object.js'
import type { Item } from '../../plan/item.js'
import { decodeRecord, encodeRecord, type Entries, ownerMark, recordName, type Release } from '../../plan/record.js'
import { earlierManifest } from '../../plan/restore.js'
import { orRefusal, readLive } from '../apply/dry-run.js'
import { toItem } from '../apply/load.js'
import { builtInType, type Session } from '../session.js'

/** How many objects are asked where their release's record is. */
const WITNESSES = 20

async function readRecord(session: Session, { name, namespace }: Release): Promise<Config | undefined> {
  return readLive(session, await builtInType(session, 'ConfigMap'), { name: recordName(name), namespace })
}

/** Rights often reach into other namespaces, so they do not say where a release lives. */
function residents(items: Item[]): Item[] {
  return items.filter(({ object, type }) => type.namespaced && groupOf(object) !== 'rbac.authorization.k8s.io')
}

/** Where the record may be, the likeliest first. */
function homesOf({ options, namespace }: Session, items: Item[]): string[] {
  const counts = new Map<string, number>()
  for (const { object } of options.namespace ? [] : residents(items)) {
    counts.set(object.metadata.namespace ?? '', (counts.get(object.metadata.namespace ?? '') ?? 0) + 1)
  }
  return counts.size > 0 ? [...counts].sort(([, a], [, b]) => b - a).map(([name]) => name) : [namespace]
}

/** The namespace that holds the record may have left the manifests. The objects that remain still name it. */
async function formerHome(session: Session, name: string, items: Item[]): Promise<string | undefined> {
  const witnesses = session.options.namespace ? [] : residents(items).slice(0, WITNESSES)
  const lives = await Promise.all(
    witnesses.map(({ type, object }) => readLive(session, type, object.metadata).catch(() => undefined)),
  )
  const marks = lives.map((live) => annotationOf(live, BOOKKEEPING.release)?.split('/'))
  return marks.find((mark) => mark?.[1] === name)?.[0]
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
    const found = records.find(Boolean)
    const former = found ? undefined : await formerHome(session, name, items)
    const stored = found ?? (former ? await readRecord(session, { name, namespace: former }) : undefined)
    return new Ledger({ name, namespace: stored?.metadata.namespace ?? homes[0] ?? session.namespace }, stored)
  }

  get exists(): boolean {
    return this.stored !== undefined
  }

  private async store(session: Session, edit: (entries: Entries) => void): Promise<void> {
    const { cluster, signal } = session
    const type = await builtInType(session, 'ConfigMap')
    for (;;) {
      const entries = new Map(this.entries)
      edit(entries)
      const record = encodeRecord(this.release, entries)
      const landed = (live: KubeObject | undefined): boolean =>
        JSON.stringify(live?.data) === JSON.stringify(record.data)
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

  async discard(session: Session): Promise<void> {
    if (!this.stored) return
    const { metadata } = this.stored
    await session.cluster.remove(
      await builtInType(session, 'ConfigMap'),
      { ...metadata, uid: metadata.uid ?? '' },
      { signal: session.signal },
    )
  }
}

/** The given namespace as an item of the release, if it is missing or this release created it. */
export async function namespaceToCreate(session: Session, items: Item[]): Promise<Item | undefined> {
  const { namespace: name, release = '' } = session.options
  if (!name || items.some(({ object }) => groupKindOf(object) === 'Namespace' && object.metadata.name === name))
    return undefined
  const type = await builtInType(session, 'Namespace')
  try {
    const live = await session.cluster.get(type, { name }, session.signal)
    if (live && annotationOf(live, BOOKKEEPING.createdBy) !== ownerMark({ name: release, namespace: name }))
      return undefined
    // If the manifests once held it, its labels must not go merely because they no longer do.
    const object = live ? earlierManifest(live, live) : { apiVersion: 'v1', kind: 'Namespace', metadata: { name } }
    return await toItem({ object, locate: () => undefined }, type)
  } catch (error) {
    if (isStatus(error, 403)) return undefined
    throw error
  }
}
