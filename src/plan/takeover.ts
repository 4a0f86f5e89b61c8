// Server-side apply removes only fields that we alone own. So before it, we claim those that must be able to go: what
// kubectl applied, what a person's tool shares with us, and the server's `rollingUpdate` default under a new strategy.
import { isDeepStrictEqual } from 'node:util'
import { FIELD_MANAGER } from '../model/annotations.js'
import { valueAt } from '../model/field.js'
import {
  childrenOf,
  type Fields,
  fieldsOf,
  isOurs,
  type Manager,
  memberOf,
  ourEntry,
  union,
} from '../model/managed-fields.js'
import { isBuiltIn, type KubeObject } from '../model/object.js'
import { handMadeFields, isByHand, isKubectlApply, kubectlFields, managersOf } from './managers.js'

/** Other managers' keys in these maps stay, even if we drop all of ours. */
const SHARED_MAP = /^f:(metadata|annotations|labels|data|binaryData)$/

/** A `rollingUpdate` that the new type of strategy forbids. */
function staleStrategy(live: KubeObject, desired: KubeObject): Fields {
  for (const field of ['strategy', 'updateStrategy']) {
    const at = (object: KubeObject, leaf: string): unknown => valueAt(object, ['spec', field, leaf])
    const stale = at(live, 'rollingUpdate')
    if (!stale || at(desired, 'rollingUpdate') || !['Recreate', 'OnDelete'].includes(at(desired, 'type') as string))
      continue
    const settings = Object.fromEntries(Object.keys(stale).map((name) => [`f:${name}`, {}]))
    return { 'f:spec': { [`f:${field}`]: { 'f:rollingUpdate': { '.': {}, ...settings } } } }
  }
  return {}
}

/** Edits to pods and ports, which may not fit with the manifest: a second handler for a probe, a port's name twice. */
function editsInTheWay(live: KubeObject): Fields {
  const { 'f:template': template, 'f:jobTemplate': job, 'f:ports': ports } = handMadeFields(live)['f:spec'] ?? {}
  const spec: Fields = {
    ...(template?.['f:spec'] && { 'f:template': { 'f:spec': template['f:spec'] } }),
    ...(job && { 'f:jobTemplate': job }),
    ...(ports && { 'f:ports': ports }),
  }
  return isBuiltIn(live) && Object.keys(spec).length > 0 ? { 'f:spec': spec } : {}
}

/** Another manager's fields, without those inside a field that we own and the manifest has dropped. */
function withoutDropped(theirs: Fields, ours: Fields, wanted: unknown): Fields {
  const left = Object.entries(theirs).flatMap(([key, child]): [string, Fields][] => {
    const mine = ours[key]
    if (!mine || key === '.') return [[key, child]]
    const member = memberOf(wanted, key)
    const members = childrenOf(child)
    const isShared = SHARED_MAP.test(key) || members.some(([each]) => !each.startsWith('f:'))
    if (member === undefined && !isShared) return []
    const rest = withoutDropped(child, mine, member)
    // An emptied node would claim all of it.
    return members.length > 0 && childrenOf(rest).length === 0 ? [] : [[key, rest]]
  })
  return Object.fromEntries(left)
}

/** The `managedFields` to write before the apply, ours first; undefined where the apply alone will do. */
export function planTakeover(
  live: KubeObject,
  { object, overrules }: { object: KubeObject; overrules?: boolean },
): Manager[] | undefined {
  const all = managersOf(live).filter((manager) => !isOurs(manager))
  const strategy = staleStrategy(live, object)
  const isStale = Object.keys(strategy).length > 0
  const rewritesVersions = overrules && !isBuiltIn(live)
  if (!isStale && !rewritesVersions && !all.some(isByHand)) return undefined

  const ours = union(fieldsOf(ourEntry(live)), kubectlFields(live), strategy, overrules ? editsInTheWay(live) : {})
  const others = all
    .filter((manager) => !isKubectlApply(live, manager))
    .map((manager) => ({
      ...manager,
      // An apply converts the object to each entry's version, which fails once it has a field that an old version lacks.
      ...(rewritesVersions && { apiVersion: object.apiVersion }),
      fieldsV1: withoutDropped(fieldsOf(manager), isByHand(manager) ? ours : strategy, object),
    }))
  if (!isStale && isDeepStrictEqual(others, all)) return undefined
  const entry = { ...ourEntry(live), manager: FIELD_MANAGER, operation: 'Apply', apiVersion: object.apiVersion }
  return [
    { ...entry, fieldsType: 'FieldsV1', fieldsV1: ours },
    ...others.filter(({ fieldsV1 }) => childrenOf(fieldsV1).length > 0),
  ]
}
