import { isRecord } from '../model/field.js'
import { Masker } from './masker.js'

/** These fields hold codes that we define, and names that scripts and links need whole. Every other string is masked. */
const EXEMPT = new Set([
  ...['type', 'command', 'result', 'code', 'change', 'state', 'strategy'],
  ...['kind', 'name', 'namespace', 'object', 'workload', 'neededBy', 'pod', 'container', 'node', 'claim'],
  ...['storageClass', 'release', 'cluster', 'context', 'file', 'urls', 'time', 'commit', 'live', 'failed', 'run'],
  // A script's output can be megabytes, so it is not masked a second time.
  'masked',
])
/** Our own sentences and Kubernetes' fixed words, in which a short value is a coincidence. */
const OURS = new Set(['title', 'remedy', 'text', 'path', 'reason', 'status', 'phase', 'size'])

/** A masked copy of a report, or of a part of one. Logs are also masked as they are read, before any cut. */
export function redact<T>(value: T, masker: Masker, field = ''): T {
  if (typeof value === 'string') {
    return EXEMPT.has(field) ? value : (masker.mask(value, OURS.has(field) ? 'ours' : 'cluster') as T)
  }
  if (Array.isArray(value)) return value.map((item: unknown) => redact(item, masker, field)) as T
  if (!isRecord(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, redact(item, masker, key)])) as T
}
