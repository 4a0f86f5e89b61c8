// Reads the field errors out of the API server's refusal.
import { entriesOf, type FieldPath, isRecord, type Step, valueAt } from '../model/field.js'
import type { KubeObject } from '../model/object.js'
import { parseQuantity } from '../model/quantity.js'
import type { Status } from '../model/status.js'

export interface FieldError {
  path: FieldPath
  message: string
}

export const UNKNOWN_FIELD = 'field not declared in schema'
const QUANTITY_MAPS: unknown[] = ['limits', 'requests', 'hard', 'capacity']
const QUANTITY = /^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$/

function parseSelector(text: string): Step {
  if (/^\d+$/.test(text)) return Number(text)
  // Only the first key is read: the server fills in a port's protocol, which the manifest may lack.
  const [, key, value = ''] = /(\w+)=("(?:[^"\\]|\\.)*"|\d+)/.exec(text) ?? []
  return key ? { [key]: value.startsWith('"') ? value.slice(1, -1) : Number(value) } : text
}

/** Reads `spec.containers[0].image`, `.spec.containers[name="app"].image` and `.metadata.labels.a.b/c`. */
export function parsePath(text: string): FieldPath {
  const [, head = text, mapKey] =
    /^(.*?\.(?:labels|annotations|matchLabels|nodeSelector)|\.?data)\.(.+)$/.exec(text) ?? []
  const steps = [...head.matchAll(/\[((?:"(?:[^"\\]|\\.)*"|[^\]])*)\]|[^.[]+/g)].map(([name, inner]) =>
    inner === undefined ? name : parseSelector(inner),
  )
  return mapKey ? [...steps, mapKey] : steps
}

/** The server does not say which quantity it could not read. */
function badQuantities(value: unknown, path: FieldPath = []): FieldError[] {
  if (typeof value === 'string' && QUANTITY_MAPS.includes(path.at(-2)) && !QUANTITY.test(value)) {
    return [{ path, message: `"${value}" is not a quantity, such as 500m, 256Mi or 1G` }]
  }
  return entriesOf(value).flatMap(([key, item]) => badQuantities(item, [...path, key]))
}

export function fieldErrorsOf(object: KubeObject, { message = '', details }: Status): FieldError[] {
  const listed = (details?.causes ?? []).filter(({ field }) => field && field !== '<nil>')
  if (listed.length > 0)
    return listed.map(({ field = '', message: text = '' }) => ({ path: parsePath(field), message: text }))
  if (/quantities must match|unable to parse quantity/.test(message)) return badQuantities(object)
  if (!isSchemaError({ message })) return []
  return [...message.matchAll(/(?:^ +|\): )(\.\S.*?): (.*)$/gm)].map(([, field = '', text = '']) => ({
    path: parsePath(field),
    // What follows "got" is a Go dump of the value.
    message: text.replace(/, got .*/, '').replace(/ \(int or float\)/, ''),
  }))
}

/** The first value that `wanted` sets and `live` lacks. The server's defaults make `live` the larger one. */
function firstChange(wanted: unknown, live: unknown, path: FieldPath): FieldPath | undefined {
  if (wanted === undefined || wanted === null || path.at(-1) === 'status') return undefined
  if (typeof wanted !== 'object')
    return wanted === live || parseQuantity(wanted) === parseQuantity(live) ? undefined : path
  if (Array.isArray(wanted) && wanted.length !== (Array.isArray(live) ? live.length : 0)) return path
  return entriesOf(wanted)
    .map(([key, item]) => firstChange(item, valueAt(live, [key]), [...path, key]))
    .find(Boolean)
}

/** The server refuses a StatefulSet's whole `spec`, and does not say which field may not change. */
export function withImmutableField(
  complaint: FieldError,
  object: KubeObject,
  live: KubeObject | undefined,
): FieldError {
  if (!live || !/updates to statefulset spec/.test(complaint.message)) return complaint
  const paths = ['volumeClaimTemplates', 'selector', 'serviceName', 'podManagementPolicy'].map((key) => ['spec', key])
  const changed = paths.map((path) => firstChange(valueAt(object, path), valueAt(live, path), path)).find(Boolean)
  // What is left is a removal, nearly always from the claim templates.
  return { ...complaint, path: changed ?? paths.slice(0, 1).find((path) => valueAt(live, path)) ?? complaint.path }
}

/** An apply reports these as an internal error. */
export function isSchemaError({ message = '' }: Pick<Status, 'message'>): boolean {
  return /failed to create typed patch object|failed to convert/.test(message)
}

/** A copy without the fields that a schema error names; undefined if there is none to take out. */
export function withoutSchemaErrors(object: KubeObject, refusal: Status): KubeObject | undefined {
  const copy = JSON.parse(JSON.stringify(object)) as KubeObject
  const removed = (isSchemaError(refusal) ? fieldErrorsOf(object, refusal) : []).filter(({ path }) => {
    const [parent, key] = [valueAt(copy, path.slice(0, -1)), path.at(-1)]
    return isRecord(parent) && typeof key === 'string' && key in parent && Reflect.deleteProperty(parent, key)
  })
  return removed.length > 0 ? copy : undefined
}
