// A custom resource keeps its pod template as it was written, until a controller writes it back from Go's types. That
// drops zero values and rewrites quantities (`0.5` as `500m`), but means the same.
import { isDeepStrictEqual } from 'node:util'
import { isRecord } from './field.js'
import { parseQuantity } from './quantity.js'

/** Elsewhere a zero says something, as in `runAsUser: 0`, `allowPrivilegeEscalation: false` or `emptyDir: {}`. */
const OMITTED_WHEN_ZERO = new Set([
  ...['metadata', 'labels', 'annotations', 'nodeSelector', 'matchLabels', 'resources', 'limits', 'requests'],
  ...['readOnly', 'stdin', 'stdinOnce', 'tty', 'hostNetwork', 'hostPID', 'hostIPC', 'hostPort', 'divisor'],
  ...['initialDelaySeconds', 'timeoutSeconds', 'periodSeconds', 'successThreshold', 'failureThreshold'],
])
const STRING_MAPS = new Set(['labels', 'annotations', 'nodeSelector', 'matchLabels', 'volumeAttributes', 'options'])
const QUANTITY_MAPS = new Set(['limits', 'requests', 'overhead'])
const QUANTITIES = new Set(['sizeLimit', 'divisor'])

function isOmitted(key: string, value: unknown): boolean {
  if (value === undefined || value === null || (Array.isArray(value) && value.length === 0)) return true
  if (value === '') return key !== 'storageClassName'
  if (key === 'protocol') return value === 'TCP'
  return OMITTED_WHEN_ZERO.has(key) && (isRecord(value) ? Object.keys(value).length === 0 : !value)
}

function normalForm(value: unknown, ignored: (name: string) => boolean, key = '', parent = ''): unknown {
  if (QUANTITIES.has(key) || QUANTITY_MAPS.has(parent)) {
    return Number.isNaN(parseQuantity(value)) ? value : parseQuantity(value)
  }
  if (Array.isArray(value)) {
    const kept = value.filter((item) => !(isRecord(item) && ignored(String(item.name))))
    return kept.map((item) => normalForm(item, ignored))
  }
  if (!isRecord(value)) return value
  const entries = Object.entries(value).filter(([name]) => !ignored(name))
  if (STRING_MAPS.has(key)) return Object.fromEntries(entries)
  const normal = entries.map(([name, inner]) => [name, normalForm(inner, ignored, name, key)] as const)
  return Object.fromEntries(normal.filter(([name, inner]) => !isOmitted(name, inner)))
}

/** Compares pod templates, or parts of them, without the keys and named list items that match one of `ignored`. */
export function meansTheSame(a: unknown, b: unknown, ignored: Pick<RegExp, 'test'>[] = []): boolean {
  const isIgnored = (name: string): boolean => ignored.some((pattern) => pattern.test(name))
  return isDeepStrictEqual(normalForm(a, isIgnored), normalForm(b, isIgnored))
}
