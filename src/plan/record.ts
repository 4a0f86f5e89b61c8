// The release record: which objects a release has applied. `docs/record.md` states the format.
import { BOOKKEEPING } from '../model/annotations.js'
import { Fault, naming } from '../model/fault.js'
import { isRecord, itemsOf, valueAt } from '../model/field.js'
import { parseJson } from '../model/json.js'
import type { Config } from '../model/kinds.js'
import { annotationOf, groupKindOf, idOf, type KubeObject, type Ref } from '../model/object.js'
import { isRecordedDeploy, type RecordedDeploy } from './history.js'

const FORMAT = 1
const KEY = 'record.json'
const MAX_BYTES = 1_000_000

export interface Release {
  name: string
  /** Where its record is. */
  namespace: string
}

export interface Entry extends Ref {
  /** Empty while the object is about to be created. */
  uid: string
  /** `PRUNING`, or the id of a run that may yet roll it back. A later run that wants the object clears this. */
  pending?: string
  /** For a Job: what it last succeeded for. */
  ranFor?: string
  /** For a Secret that left the manifests: the claims whose data may need it. */
  unlocks?: string[]
}
export type Entries = Map<string, Entry>

export interface ReleaseRecord {
  entries: Entries
  /** Whether its install hooks may still have to run. */
  installing: boolean
  /** For a release with hooks: the digest of the manifests that first installed it. */
  installed?: string
  /** Oldest first. */
  history: RecordedDeploy[]
}

export const PRUNING = 'prune'
/** In `rollout-gate/created-by`: no release may count the object as its own creation. */
export const OTHERS_MARK = 'others'

interface Group {
  kind: string
  namespace?: string
  uids: Record<string, string>
  pending?: Record<string, string>
  ranFor?: Record<string, string>
  unlocks?: Record<string, string[]>
}

const PREFIX = 'rollout-gate.'

export function recordName(release: string): string {
  return PREFIX + release
}

/** Undefined unless the object is a record. */
export function releaseRecordedIn(object: KubeObject): Release | undefined {
  const { name, namespace = '' } = object.metadata
  const isRecord = groupKindOf(object) === 'ConfigMap' && name.startsWith(PREFIX) && (object as Config).data?.[KEY]
  return isRecord ? { name: name.slice(PREFIX.length), namespace } : undefined
}

/** What marks an object as this release's. */
export function ownerMark({ name, namespace }: Release): string {
  return `${namespace}/${name}`
}

/** The releases that have applied the object. */
export function ownersOf(object: KubeObject | undefined): Release[] {
  const marks = (annotationOf(object, BOOKKEEPING.release) ?? '').matchAll(/([a-z\d-]+)\/([a-z\d-]+)/g)
  return [...marks].map(([, namespace = '', name = '']) => ({ name, namespace }))
}

export function bearsMark(object: KubeObject | undefined, release: Release): boolean {
  return ownersOf(object).map(ownerMark).includes(ownerMark(release))
}

function unreadable(stored: Config, title: string, remedy: string): Fault {
  return new Fault({ code: 'release-record', title, remedy, ...naming(stored) })
}

function isGroup(group: unknown): group is Group {
  return isRecord(group) && typeof group.kind === 'string' && isRecord(group.uids)
}

export function decodeRecord(stored: Config | undefined): ReleaseRecord {
  if (!stored) return { entries: new Map(), installing: false, history: [] }
  const record = parseJson(stored.data?.[KEY] ?? '') as
    { format?: unknown; objects?: unknown; installing?: unknown; installed?: string; history?: unknown[] } | undefined
  if (typeof record?.format === 'number' && record.format > FORMAT) {
    throw unreadable(
      stored,
      `The release record has format ${record.format}, from a later version.`,
      'Use that version of Rollout Gate, or a later one.',
    )
  }
  if (record?.format !== FORMAT || !Array.isArray(record.objects) || !record.objects.every(isGroup)) {
    throw unreadable(
      stored,
      'The release record is damaged.',
      'Delete it. The next deploy writes a new one; objects that have left the manifests are then not pruned.',
    )
  }
  const entries = record.objects.flatMap(({ kind, namespace, uids, pending, ranFor, unlocks }) =>
    Object.entries(uids).map(([name, uid]): Entry => {
      const of = <T>(byName: Record<string, T> | undefined): T | undefined => valueAt(byName, [name]) as T | undefined
      return { groupKind: kind, namespace, name, uid, pending: of(pending), ranFor: of(ranFor), unlocks: of(unlocks) }
    }),
  )
  return {
    entries: new Map(entries.map((entry) => [idOf(entry), entry])),
    installing: record.installing === true,
    installed: record.installed,
    history: itemsOf(record.history).filter(isRecordedDeploy),
  }
}

export function encodeRecord(release: Release, { entries, installing, installed, history }: ReleaseRecord): Config {
  const groups = new Map<string, Group>()
  for (const [, entry] of [...entries].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const { groupKind, namespace, name, uid, pending, ranFor, unlocks } = entry
    const group = groups.get(`${groupKind}/${namespace}`) ?? { kind: groupKind, namespace, uids: {} }
    groups.set(`${groupKind}/${namespace}`, group)
    group.uids[name] = uid
    if (pending) (group.pending ??= {})[name] = pending
    if (ranFor) (group.ranFor ??= {})[name] = ranFor
    if (unlocks) (group.unlocks ??= {})[name] = unlocks
  }
  const text = JSON.stringify({
    format: FORMAT,
    installing: installing || undefined,
    installed,
    objects: [...groups.values()],
    history: history.length > 0 ? history : undefined,
  })
  const labels = { 'app.kubernetes.io/managed-by': 'rollout-gate' }
  const stored = {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: recordName(release.name), namespace: release.namespace, labels },
    data: { [KEY]: text },
  }
  // UIDs that are still to come must fit too. The history has the room between this limit and the server's.
  if (
    text.length - JSON.stringify(history).length + [...entries.values()].filter(({ uid }) => !uid).length * 36 <=
    MAX_BYTES
  )
    return stored
  throw new Fault({
    code: 'limit-exceeded',
    title: `The record of ${entries.size} objects would pass 1 MB.`,
    remedy: 'Split the release in two.',
  })
}
