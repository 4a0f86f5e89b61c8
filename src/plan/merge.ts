// A dry run cannot show what an apply will remove once we have claimed it. So we merge as the server would.
import { isDeepStrictEqual } from 'node:util'
import { LAST_APPLIED } from '../model/annotations.js'
import { isRecord } from '../model/field.js'
import { childrenOf, type Fields, fieldsOf, type Manager, memberOf, slotOf, union } from '../model/managed-fields.js'
import type { KubeObject } from '../model/object.js'
import { managersOf } from './managers.js'

/** Removes, in place, what is owned by us alone and no longer wanted. */
function dropUnwanted(value: unknown, ours: Fields, wanted: unknown, theirs: Fields | undefined): void {
  for (const [key, child] of childrenOf(ours)) {
    const slot = slotOf(value, key)
    if (slot === undefined) continue
    const kept = memberOf(wanted, key)
    if (kept !== undefined || theirs?.[key]) dropUnwanted(memberOf(value, key), child, kept, theirs?.[key])
    else if (Array.isArray(value)) value.splice(Number(slot), 1)
    else Reflect.deleteProperty(value as object, slot)
  }
}

/** As far as `known` shows which lists have keys and which maps are atomic. */
function overlay(base: unknown, wanted: unknown, known: Fields | undefined): unknown {
  const keys = childrenOf(known).map(([key]) => key)
  if (known && keys.length === 0) return wanted
  if (isRecord(base) && isRecord(wanted)) {
    const merged = Object.entries(wanted).flatMap(([name, value]) =>
      value === null ? [] : [[name, overlay(base[name], value, known?.[`f:${name}`])] as const],
    )
    return { ...base, ...Object.fromEntries(merged) }
  }
  if (!Array.isArray(base) || !Array.isArray(wanted) || keys.length === 0) return wanted
  const keysIn = (list: unknown[]): Map<unknown, string> => new Map(keys.map((key) => [slotOf(list, key), key]))
  const [baseKeys, wantedKeys] = [keysIn(base), keysIn(wanted)]
  const ours = wanted.map((item: unknown, index) => {
    const key = wantedKeys.get(index)
    return key ? overlay(memberOf(base, key), item, known?.[key]) : item
  })
  return [...ours, ...(base as unknown[]).filter((_, index) => !memberOf(wanted, baseKeys.get(index) ?? 'f:'))]
}

function mergePatch(from: unknown, to: unknown): unknown {
  if (!isRecord(from) || !isRecord(to)) return to ?? null
  const changed = Object.keys({ ...from, ...to }).filter((key) => !isDeepStrictEqual(from[key], to[key]))
  return Object.fromEntries(changed.map((key) => [key, mergePatch(from[key], to[key])]))
}

/** The merge patch that does what the takeover and the apply will do together; undefined if they remove nothing, unless `always`. */
export function patchLike(
  live: KubeObject,
  desired: KubeObject,
  [ours, ...others]: Manager[],
  always = false,
): unknown {
  const before = structuredClone(live)
  delete before.metadata.annotations?.[LAST_APPLIED]
  const remains = structuredClone(before)
  const wanted = { ...desired, metadata: { ...desired.metadata, annotations: desired.metadata.annotations ?? {} } }
  dropUnwanted(remains, fieldsOf(ours), wanted, union(...others.map(fieldsOf)))
  if (!always && isDeepStrictEqual(remains, before)) return undefined
  return mergePatch(before, overlay(remains, desired, union(...managersOf(live).map(fieldsOf))))
}
