// What a write changes, as a person wants to read it.
import { isDeepStrictEqual } from 'node:util'
import { dump } from 'js-yaml'
import { BOOKKEEPING, LAST_APPLIED } from '../model/annotations.js'
import { type FieldPath, formatPath, isRecord, valueAt } from '../model/field.js'
import { groupKindOf, type KubeObject } from '../model/object.js'
import type { FieldChange } from '../model/report.js'

export interface Difference {
  path: FieldPath
  before: unknown
  after: unknown
}

const SERVER_FIELDS = /^(status|metadata\.(managedFields|resourceVersion|generation|uid|creationTimestamp))$/
const NOISE: unknown[] = [LAST_APPLIED, 'deployment.kubernetes.io/revision', 'deprecated.daemonset.template.generation']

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
  if (
    from &&
    to &&
    isDeepStrictEqual(
      from.filter((name) => to.includes(name)),
      to.filter((name) => from.includes(name)),
    )
  ) {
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

export function isBookkeeping({ path }: Difference): boolean {
  return (Object.values(BOOKKEEPING) as unknown[]).includes(path.at(-1))
}

function show(value: unknown): string | undefined {
  if (value === undefined) return undefined
  return typeof value === 'string' && value !== '' ? value : dump(value, { lineWidth: -1 }).trimEnd()
}

/** `desired` tells what was written from what the server added. */
export function describe(found: Difference[], desired: KubeObject): FieldChange[] {
  const isSecret = groupKindOf(desired) === 'Secret'
  const asWritten = found.map((each) => ({ ...each, written: valueAt(desired, each.path) }))
  const intended = asWritten.filter(({ before, written }) => before !== undefined || written !== undefined)
  return (intended.length > 0 ? intended : asWritten).map(({ path, before, after, written }) => {
    if (isSecret && (path[0] === 'data' || path[1] === 'annotations')) {
      const [old, now] = [
        before === undefined ? undefined : '(old value)',
        after === undefined ? undefined : '(new value)',
      ]
      return { path: formatPath(path), before: old, after: now, hidden: true }
    }
    return {
      path: formatPath(path),
      before: show(before),
      after: show(before === undefined ? (written ?? after) : after),
    }
  })
}
