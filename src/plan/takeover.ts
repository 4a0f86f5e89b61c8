// Server-side apply removes only fields that we own. So before it, we claim those that must be able to go: what kubectl
// applied, and the server's `rollingUpdate` default when the strategy no longer has one.
import { isDeepStrictEqual } from 'node:util'
import { FIELD_MANAGER, LAST_APPLIED } from '../model/annotations.js'
import { type FieldPath, isRecord, valueAt } from '../model/field.js'
import { annotationOf, type KubeObject } from '../model/object.js'
import {
  childrenOf,
  type Fields,
  fieldsOf,
  isOurs,
  type Manager,
  memberOf,
  missingFrom,
  ourEntry,
  presentIn,
  slotOf,
  union,
} from './fields.js'
import { foldStringData } from './normalize.js'

export interface Takeover {
  /** To be written before the apply. */
  managedFields: Manager[]
  /** What the apply will then leave, before defaults. Set only if that removes something. */
  outcome?: KubeObject
}

const CLIENT_SIDE = [
  'kubectl-client-side-apply',
  'kubectl-create',
  'kubectl-last-applied',
  'kubectl',
  'before-first-apply',
]
const LAST_APPLIED_FIELD: Fields = { 'f:metadata': { 'f:annotations': { [`f:${LAST_APPLIED}`]: {} } } }

function lastApplied(live: KubeObject): KubeObject | undefined {
  try {
    const object = JSON.parse(annotationOf(live, LAST_APPLIED) ?? '') as KubeObject
    foldStringData(object)
    return object
  } catch {
    return undefined
  }
}

function isKubectl(live: KubeObject, { manager = '', operation, subresource }: Manager): boolean {
  if (subresource) return false
  if (manager === 'kubectl' && operation === 'Apply') return true
  return CLIENT_SIDE.includes(manager) && annotationOf(live, LAST_APPLIED) !== undefined
}

/** What was written in kubectl's manifest. It also owns the defaults, which stay, so that adoption changes nothing. */
export function kubectlFields(live: KubeObject): Fields {
  const managers = (live.metadata.managedFields ?? []).filter((manager) => isKubectl(live, manager))
  if (managers.length === 0) return {}
  const written = lastApplied(live)
  const sets = managers.map((each) =>
    each.operation === 'Apply' ? fieldsOf(each) : presentIn(fieldsOf(each), written),
  )
  return union(...sets, presentIn(LAST_APPLIED_FIELD, live))
}

/** `f:strategy` or `f:updateStrategy`, if it has a `rollingUpdate` that the new type forbids. */
function staleStrategy(live: KubeObject, desired: KubeObject): string | undefined {
  return ['strategy', 'updateStrategy'].find((field) => {
    const at = (object: KubeObject, leaf: string): unknown => valueAt(object, ['spec', field, leaf])
    return (
      ['Recreate', 'OnDelete'].includes(at(desired, 'type') as string) &&
      !at(desired, 'rollingUpdate') &&
      at(live, 'rollingUpdate')
    )
  })
}

/** Removes, in place, what is owned by us alone and no longer wanted. */
function dropUnwanted(value: unknown, ours: Fields, wanted: unknown, theirs: Fields | undefined): void {
  for (const [key, child] of childrenOf(ours)) {
    const slot = slotOf(value, key)
    if (slot === undefined) continue
    const kept = memberOf(wanted, key)
    if (kept !== undefined || theirs?.[key] || key === 'f:metadata')
      dropUnwanted(memberOf(value, key), child, kept, theirs?.[key])
    else if (Array.isArray(value)) value.splice(Number(slot), 1)
    else Reflect.deleteProperty(value as object, slot)
  }
}

/** Merges as the server does, as far as `known` shows which lists have keys and which maps are atomic. */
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
  const keyOf = (list: unknown[], index: number): string | undefined => keys.find((key) => slotOf(list, key) === index)
  const ours = wanted.map((item: unknown, index) => {
    const key = keyOf(wanted, index)
    return key ? overlay(memberOf(base, key), item, known?.[key]) : item
  })
  return [
    ...ours,
    ...(base as unknown[]).filter((_, index) => slotOf(wanted, keyOf(base, index) ?? 'f:') === undefined),
  ]
}

export function planTakeover(live: KubeObject, desired: KubeObject): Takeover | undefined {
  const all = live.metadata.managedFields ?? []
  const strategy = staleStrategy(live, desired)
  if (!strategy && !all.some((manager) => isKubectl(live, manager))) return undefined

  const others = structuredClone(all.filter((manager) => !isOurs(manager) && !isKubectl(live, manager)))
  let ours = union(fieldsOf(ourEntry(live)), kubectlFields(live))
  if (strategy) {
    const settings = Object.keys(valueAt(live, ['spec', strategy, 'rollingUpdate']) as object).map(
      (name): [string, Fields] => [`f:${name}`, {}],
    )
    ours = union(ours, {
      'f:spec': { [`f:${strategy}`]: { 'f:rollingUpdate': { '.': {}, ...Object.fromEntries(settings) } } },
    })
    for (const other of others) delete fieldsOf(other)['f:spec']?.[`f:${strategy}`]?.['f:rollingUpdate']
  }
  const entry = {
    ...ourEntry(live),
    manager: FIELD_MANAGER,
    operation: 'Apply',
    apiVersion: desired.apiVersion,
    fieldsType: 'FieldsV1',
    fieldsV1: ours,
  }

  const theirs = union(...others.map(fieldsOf))
  const remains = structuredClone(live)
  delete remains.metadata.annotations?.[LAST_APPLIED]
  const before = structuredClone(remains)
  dropUnwanted(remains, ours, { ...desired, metadata: { annotations: {}, ...desired.metadata } }, theirs)
  const outcome = isDeepStrictEqual(remains, before)
    ? undefined
    : (overlay(remains, desired, union(...all.map(fieldsOf))) as KubeObject)
  return { managedFields: [entry, ...others], outcome }
}

/** Who loses which fields to our apply: the edits that it overwrites. */
export function overwrittenEdits(live: KubeObject, preview: KubeObject): { manager: string; paths: FieldPath[] }[] {
  const after = preview.metadata.managedFields ?? []
  return (live.metadata.managedFields ?? [])
    .filter((entry) => entry.manager !== FIELD_MANAGER && entry.subresource !== 'status' && !isKubectl(live, entry))
    .map((entry) => {
      const same = after.find(
        (other) =>
          other.manager === entry.manager &&
          other.operation === entry.operation &&
          other.subresource === entry.subresource,
      )
      const lost = missingFrom(fieldsOf(entry), fieldsOf(same))
      return {
        manager: entry.manager ?? 'unknown',
        paths: lost.filter((path) => !isDeepStrictEqual(valueAt(live, path), valueAt(preview, path))),
      }
    })
    .filter(({ paths }) => paths.length > 0)
}
