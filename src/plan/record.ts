// The release record: which objects a release has applied. `docs/release.md` states the format.
import { BOOKKEEPING } from '../model/annotations.js'
import { Fault, naming } from '../model/fault.js'
import { isRecord } from '../model/field.js'
import type { Config } from '../model/kinds.js'
import { annotationOf, idOf, type KubeObject, type Ref } from '../model/object.js'

const FORMAT = 1
const KEY = 'record.json'
const MAX_BYTES = 1_000_000

export interface Release {
  name: string
  /** Where its record is. */
  namespace: string
}

/** The UID is empty while an object is about to be created. */
export type Entry = Ref & { uid: string }
export type Entries = Map<string, Entry>

interface Group {
  kind: string
  namespace?: string
  uids: Record<string, string>
}

export function recordName(release: string): string {
  return `rollout-gate.${release}`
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

export function decodeRecord(stored: Config | undefined): Entries {
  if (!stored) return new Map()
  let record: { format?: unknown; objects?: unknown } | undefined
  try {
    record = JSON.parse(stored.data?.[KEY] ?? '') as typeof record
  } catch {
    record = undefined
  }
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
  const entries = record.objects.flatMap(({ kind, namespace, uids }) =>
    Object.entries(uids).map(([name, uid]) => ({ groupKind: kind, namespace, name, uid })),
  )
  return new Map(entries.map((entry) => [idOf(entry), entry]))
}

export function encodeRecord(release: Release, entries: Entries): Config {
  const groups = new Map<string, Group>()
  for (const [, { groupKind, namespace, name, uid }] of [...entries].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const group = groups.get(`${groupKind}/${namespace}`) ?? { kind: groupKind, namespace, uids: {} }
    groups.set(`${groupKind}/${namespace}`, group)
    group.uids[name] = uid
  }
  const text = JSON.stringify({ format: FORMAT, objects: [...groups.values()] })
  const labels = { 'app.kubernetes.io/managed-by': 'rollout-gate' }
  const stored = {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: recordName(release.name), namespace: release.namespace, labels },
    data: { [KEY]: text },
  }
  // UIDs that are still to come must fit too.
  if (text.length + [...entries.values()].filter(({ uid }) => !uid).length * 36 <= MAX_BYTES) return stored
  throw new Fault({
    code: 'limit-exceeded',
    title: `The record of ${entries.size} objects would pass 1 MB.`,
    remedy: 'Split the release in two.',
  })
}
