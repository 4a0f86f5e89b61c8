// The server's record of who owns which field (`managedFields`), as sets that can be combined and applied to objects.
import { FIELD_MANAGER } from './annotations.js'
import { type FieldPath, isRecord, type Step } from './field.js'
import type { KubeObject, Metadata } from './object.js'

/** Keys are `f:NAME` for a field, `k:{…}` for a list item by its key, `v:…` for one by its value, `.` for the node. */
export interface Fields {
  [key: string]: Fields
}

export type Manager = NonNullable<Metadata['managedFields']>[number]

export function fieldsOf(manager: Manager | undefined): Fields {
  return (manager?.fieldsV1 ?? {}) as Fields
}

export function isOurs({ manager, operation, subresource }: Manager): boolean {
  return manager === FIELD_MANAGER && operation === 'Apply' && !subresource
}

export function ourEntry(object: KubeObject | undefined): Manager | undefined {
  return object?.metadata.managedFields?.find(isOurs)
}

export function union(...sets: Fields[]): Fields {
  const all: Fields = {}
  for (const [key, child] of sets.flatMap((set) => Object.entries(set))) all[key] = union(all[key] ?? {}, child)
  return all
}

export function childrenOf(fields: Fields | undefined): [string, Fields][] {
  return Object.entries(fields ?? {}).filter(([key]) => key !== '.')
}

/** Where the member `key` of a set is in `parent`. A manifest may leave part of an item's key to a default. */
export function slotOf(parent: unknown, key: string): string | number | undefined {
  const name = key.slice(2)
  if (key.startsWith('f:')) return isRecord(parent) && (parent[name] ?? undefined) !== undefined ? name : undefined
  if (!Array.isArray(parent)) return undefined
  const wanted: unknown = JSON.parse(name)
  const matches = (item: unknown): boolean =>
    key.startsWith('k:') && isRecord(item) && isRecord(wanted)
      ? Object.entries(wanted).every(([field, value]) => (item[field] ?? (field === 'protocol' ? 'TCP' : '')) === value)
      : JSON.stringify(item) === name
  const index = parent.findIndex(matches)
  return index < 0 ? undefined : index
}

export function memberOf(parent: unknown, key: string): unknown {
  const slot = slotOf(parent, key)
  return slot === undefined ? undefined : (parent as Record<string | number, unknown>)[slot]
}

/** The fields of the set that `value` has. */
export function presentIn(fields: Fields, value: unknown): Fields {
  const present = childrenOf(fields).flatMap(([key, child]): [string, Fields][] => {
    const member = memberOf(value, key)
    if (member === undefined) return []
    const kept = presentIn(child, member)
    // An empty node would claim all of it.
    return childrenOf(child).length > 0 && Object.keys(kept).length === 0 ? [] : [[key, kept]]
  })
  return { ...(fields['.'] && { '.': {} }), ...Object.fromEntries(present) }
}

/** The part of `value` that the set covers. */
export function extract(value: unknown, fields: Fields): unknown {
  const children = childrenOf(fields)
  if (children.length === 0) return value
  const found = children.flatMap(([key, child]) => {
    const slot = slotOf(value, key)
    return slot === undefined ? [] : [[slot, extract(memberOf(value, key), child)] as const]
  })
  return Array.isArray(value)
    ? found.sort(([a], [b]) => Number(a) - Number(b)).map(([, item]) => item)
    : Object.fromEntries(found)
}

/** The leaves of `fields` that `other` lacks. */
export function without(fields: Fields, other: Fields): Fields {
  const rest = childrenOf(fields).flatMap(([key, child]): [string, Fields][] => {
    const left = other[key] ? without(child, other[key]) : child
    return other[key] && Object.keys(left).length === 0 ? [] : [[key, left]]
  })
  return Object.fromEntries(rest)
}

export function pathsOf(fields: Fields, path: FieldPath = []): FieldPath[] {
  return childrenOf(fields).flatMap(([key, child]) => {
    const here = [...path, key.startsWith('f:') ? key.slice(2) : (JSON.parse(key.slice(2)) as Step)]
    return childrenOf(child).length > 0 ? pathsOf(child, here) : [here]
  })
}
