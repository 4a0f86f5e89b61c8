// What a deploy applied, kept beside the record. It holds no Secret, and is one if it holds a value from `env`.
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib'
import { BOOKKEEPING } from '../../model/annotations.js'
import { digest } from '../../model/digest.js'
import { CLAIM, CRD } from '../../model/group-kinds.js'
import type { Config } from '../../model/kinds.js'
import { isJob, type KubeObject, type Ref, refOf } from '../../model/object.js'
import { envValuesIn } from '../../plan/env-fields.js'
import type { RecordedDeploy } from '../../plan/history.js'
import { parseExactly } from '../../plan/integers.js'
import { idsOf, type Previewed } from '../../plan/item.js'
import { ownerMark, recordName, type Release } from '../../plan/record.js'
import { versionToken } from '../../plan/restarts.js'
import { earlierManifest } from '../../plan/restore.js'
import { KNOWN_KINDS } from '../../projects/projects.js'
import { builtInType } from '../reads.js'
import type { Session } from '../session.js'
import { Inventory } from './inventory.js'

const KEY = 'snapshot.json.br'
const FIELDS = { ConfigMap: 'binaryData', Secret: 'data' } as const
/** Higher qualities take seconds on a large release. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } }

export interface Snapshot {
  format: 1
  number: number
  objects: KubeObject[]
  /** The objects that a rollback leaves as they are, each with a token that changes when it does. */
  left: (Ref & { version: string })[]
  /** The ids of all else that the record listed. */
  others: string[]
}

/** Going back could lose data, or a password that has been rotated. */
export function isLeftByRollback({ groupKind }: Ref): boolean {
  return (
    [CRD, CLAIM, 'PersistentVolume', 'Secret'].includes(groupKind) || KNOWN_KINDS.get(groupKind)?.holdsSecret === true
  )
}

export function versionOf(live: KubeObject): string {
  return live.kind === 'Secret'
    ? versionToken(live)
    : digest(JSON.stringify(earlierManifest(live, live).spec ?? ''), 10)
}

function nameOf({ name }: Release, slot: number): string {
  return `${recordName(name)}.history-${slot}`
}

/** `items` are as they are now. */
export async function saveSnapshot(
  session: Session,
  inventory: Inventory,
  { number, slot }: RecordedDeploy,
  items: Previewed[],
): Promise<void> {
  const { release, record, asOwner } = inventory
  const lasting = items.filter(
    ({ object, settings }) => !isJob(object) && !settings.hook && !object.metadata.generateName,
  )
  const ids = new Set(idsOf(lasting))
  const snapshot: Snapshot = {
    format: 1,
    number,
    objects: lasting.flatMap(({ unamended }) => (isLeftByRollback(refOf(unamended)) ? [] : [unamended])),
    left: lasting.flatMap(({ live }) =>
      live && isLeftByRollback(refOf(live)) ? [{ ...refOf(live), version: versionOf(live) }] : [],
    ),
    others: [...record.entries.keys()].filter((id) => !ids.has(id)),
  }
  const metadata = {
    ...inventory.asObject.metadata,
    name: nameOf(release, slot),
    annotations: { [BOOKKEEPING.release]: ownerMark(release) },
    ownerReferences: asOwner,
  }
  const encoded = brotliCompressSync(JSON.stringify(snapshot), BROTLI).toString('base64')
  const kind = snapshot.objects.flatMap(envValuesIn).length > 0 ? 'Secret' : 'ConfigMap'
  const stored: Config = { apiVersion: 'v1', kind, metadata, [FIELDS[kind]]: { [KEY]: encoded } }
  const landed = (live: Config): boolean => live[FIELDS[kind]]?.[KEY] === encoded
  await session.cluster.apply(await builtInType(session, kind), stored, { signal: session.signal, landed })
}

function decode(encoded = ''): Snapshot | undefined {
  try {
    return parseExactly(brotliDecompressSync(Buffer.from(encoded, 'base64')).toString()) as Snapshot
  } catch {
    return undefined
  }
}

/** Undefined if it is gone, or was never saved. From here on, its values from `env` are masked. */
export async function readSnapshot(
  session: Session,
  release: Release,
  { number, slot }: RecordedDeploy,
): Promise<Snapshot | undefined> {
  const target = { namespace: release.namespace, name: nameOf(release, slot) }
  for (const kind of ['ConfigMap', 'Secret'] as const) {
    const stored: Config | undefined = await session.cluster.get(
      await builtInType(session, kind),
      target,
      session.signal,
    )
    const snapshot = decode(stored?.[FIELDS[kind]]?.[KEY])
    if (snapshot?.format !== 1 || snapshot.number !== number) continue
    for (const value of snapshot.objects.flatMap(envValuesIn)) session.masker.addValue(value)
    return snapshot
  }
  return undefined
}
