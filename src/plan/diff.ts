// What a write changes, as a person wants to read it.
import { dump } from 'js-yaml'
import { isDeepStrictEqual } from 'node:util'
import { BOOKKEEPING, CHANGE_CAUSE, LAST_APPLIED } from '../model/annotations.js'
import { type FieldPath, formatPath, isRecord, valueAt } from '../model/field.js'
import { groupKindOf, type KubeObject } from '../model/object.js'
import type { FieldChange } from '../model/report.js'
import { envFieldCheck } from './env-fields.js'
import { exactIntegersIn } from './integers.js'

export interface Difference {
  path: FieldPath
  before: unknown
  after: unknown
}

const SERVER_FIELDS = /^(status|metadata\.(managedFields|resourceVersion|generation|uid|creationTimestamp))$/
const NOISE: unknown[] = [LAST_APPLIED, 'deployment.kubernetes.io/revision', 'deprecated.daemonset.template.generation']

/** The annotations whose change is no change of the object. */
export const MARKS = [...Object.values(BOOKKEEPING), CHANGE_CAUSE]

function namesOf(list: unknown): string[] | undefined {
  if (!Array.isArray(list)) return undefined
  const names = list.map((item) => (isRecord(item) ? item.name : undefined))
  return names.every((name) => typeof name === 'string') && new Set(names).size === names.length ? names : undefined
}

function compare(before: unknown, after: unknown, path: FieldPath): Difference[] {
  if ((path.length <= 2 && SERVER_FIELDS.test(formatPath(path))) || NOISE.includes(path.at(-1))) return []
  if (path.length > 1 && isDeepStrictEqual(before, after)) return []
  // Keys of these maps are listed one by one, so that each can be left out or hidden.
  const isMap = /^(annotations|labels|data|binaryData|metadata)$/.test(formatPath(path.slice(-1)))
  const [left, right] = isMap ? [before ?? {}, after ?? {}] : [before, after]
  if (isRecord(left) && isRecord(right)) {
    const keys = new Set([...Object.keys(left), ...Object.keys(right)])
    return [...keys].flatMap((key) => compare(valueAt(left, [key]), valueAt(right, [key]), [...path, key]))
  }
  if (isDeepStrictEqual(before, after)) return []

  const [from, to] = [namesOf(before), namesOf(after)]
  const shared = (names: string[]): string[] => names.filter((name) => from?.includes(name) && to?.includes(name))
  // Named items are compared one by one, unless their order has changed.
  if (from && to && isDeepStrictEqual(shared(from), shared(to))) {
    return [...new Set([...from, ...to])].flatMap((name) =>
      compare(valueAt(before, [{ name }]), valueAt(after, [{ name }]), [...path, { name }]),
    )
  }
  if (
    !from &&
    Array.isArray(before) &&
    Array.isArray(after) &&
    before.length === after.length &&
    before.every(isRecord)
  ) {
    return before.flatMap((item, index) => compare(item, after[index], [...path, index]))
  }
  return [{ path, before, after }]
}

/** Every difference but those that the server keeps for itself. */
export function differences(before: KubeObject, after: KubeObject): Difference[] {
  return compare(before, after, [])
}

export function isData({ path }: Difference): boolean {
  return path[0] === 'data' || path[0] === 'binaryData'
}

export function isBookkeeping({ path }: Pick<Difference, 'path'>): boolean {
  return (MARKS as unknown[]).includes(path.at(-1))
}

function show(value: unknown): string | undefined {
  if (value === undefined) return undefined
  if (typeof value === 'string' && value !== '') return value
  return exactIntegersIn(value).size > 0 ? JSON.stringify(value) : dump(value, { lineWidth: -1 }).trimEnd()
}

/** Shows a whole list or map as the manifest has it, without the server's defaults, unless that would hide the change. */
function sides({ path, before, after }: Difference, desired: KubeObject, earlier?: KubeObject): (string | undefined)[] {
  const asWritten = (stored: unknown, manifest: KubeObject | undefined): string | undefined => {
    const isWhole =
      typeof stored === 'object' ? path.every((step) => typeof step !== 'number') : typeof stored === 'number'
    return show(isWhole ? (valueAt(manifest, path) ?? stored) : stored)
  }
  const written = [asWritten(before, earlier), asWritten(after, desired)]
  return written[0] === written[1] ? [show(before), show(after)] : written
}

/** The manifests, of now and of before, tell what was written from what the server added. */
export function describe(found: Difference[], desired: KubeObject, earlier?: KubeObject): FieldChange[] {
  const isSecret = groupKindOf(desired) === 'Secret'
  const isFromEnv = envFieldCheck([desired, earlier])
  const paths = new Set(found.map(({ path }) => formatPath(path)))
  const isAlias = (path: FieldPath): boolean => path.at(-1) === 'serviceAccount' && paths.has(`${formatPath(path)}Name`)
  const intended = found.filter(
    ({ path, before }) => !isAlias(path) && (before !== undefined || valueAt(desired, path) !== undefined),
  )
  return (intended.length > 0 ? intended : found).map((difference) => {
    const path = formatPath(difference.path)
    if (isFromEnv(path) || (isSecret && (isData(difference) || difference.path[1] === 'annotations'))) {
      const before = difference.before === undefined ? undefined : '(old value)'
      return { path, before, after: difference.after === undefined ? undefined : '(new value)', hidden: true }
    }
    const [before, after] = sides(difference, desired, earlier)
    return { path, before, after }
  })
}
