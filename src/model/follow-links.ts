// Reads the links that a row of the table describes.
import { type FieldPath, formatPath, isRecord, itemsOf, valueAt } from './field.js'
import type { Link, LinkRow } from './link.js'
import { type GroupKind, groupOf, kindOf, type Metadata, type Ref } from './object.js'

type Found = [holder: Record<string, unknown>, path: FieldPath]

export const CLUSTER_SCOPED = /^(Cluster\w+|\w+Class|PersistentVolume)(\.|$)/
const QUALIFIED_NAMES = [/^(?<namespace>[^/]+)\/(?<name>[^/]+)$/, /^(?<name>[^.]+)\.(?<namespace>[^.]+)\.svc(\.|$)/]

/** A list item is named where it can be, so that a path fits both the manifest and the live object. */
function childrenAt(value: unknown, path: FieldPath): [unknown, FieldPath][] {
  if (isRecord(value)) return Object.entries(value).map(([key, child]) => [child, [...path, key]])
  const isNamed = /^(containers|initContainers|env|volumes)$/.test(formatPath(path.slice(-1)))
  return Array.isArray(value)
    ? value.map((item: unknown, index) => [item, [...path, isNamed && isRecord(item) ? { name: item.name } : index]])
    : []
}

function holdersAt(value: unknown, [step, ...rest]: string[], path: FieldPath): Found[] {
  if (typeof value !== 'object' || value === null) return []
  if (step === undefined) return isRecord(value) ? [[value, path]] : []
  if (step !== '*' && step !== '**') return holdersAt(valueAt(value, [step]), rest, [...path, step])
  const onward = step === '*' ? rest : [step, ...rest]
  const below = childrenAt(value, path).flatMap(([child, childPath]) => holdersAt(child, onward, childPath))
  return step === '*' ? below : [...holdersAt(value, rest, path), ...below]
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined
}

function refIn(holder: Found[0], to: GroupKind, name: string, namespace: string | undefined): Ref {
  const apiVersion = textOf(holder.apiVersion)
  const group =
    textOf(holder.group ?? holder.apiGroup) ?? (apiVersion ? groupOf({ apiVersion }) : to.slice(kindOf(to).length + 1))
  const groupKind = [textOf(holder.kind) || kindOf(to), ...(group ? [group] : [])].join('.')
  return CLUSTER_SCOPED.test(groupKind)
    ? { groupKind, name }
    : { groupKind, name, namespace: textOf(holder.namespace) || namespace }
}

function withNamespaceOfName(ref: Ref): Ref {
  return { ...ref, ...QUALIFIED_NAMES.map((pattern) => pattern.exec(ref.name)?.groups).find(Boolean) }
}

function keysIn([holder, path]: Found): Link['keys'] {
  if (typeof holder.key === 'string') return [{ key: holder.key, path: [...path, 'key'] }]
  return itemsOf(holder.items as { key: string }[]).map(({ key }) => ({
    key,
    path: [...path, 'items', { key }, 'key'],
  }))
}

/** `root` is the object that has this metadata, or its pod spec at `base`. */
export function followRows(rows: LinkRow[], root: unknown, own: Partial<Metadata>, base: FieldPath = []): Link[] {
  return rows.flatMap(({ at, to, as, optional = false, fallback, anyNamespace }) => {
    const steps = at.split('.')
    const field = steps.pop() ?? ''
    const resolve = (ref: Ref): Ref => (anyNamespace ? withNamespaceOfName(ref) : ref)
    const linkAt = ([holder, path]: Found, name: string): Link => ({
      to: resolve(refIn(holder, to, name, own.namespace)),
      as,
      path: [...path, field],
      optional: optional || holder.optional === true,
      keys: as === 'config' ? keysIn([holder, path]) : [],
    })
    const links = holdersAt(root, steps, base).flatMap((found) => {
      const name = textOf(found[0][field])
      return name ? [linkAt(found, name)] : []
    })
    const implied = fallback === true ? own.name : fallback
    return links.length === 0 && implied ? [linkAt([{}, [...base, ...steps]], implied)] : links
  })
}
