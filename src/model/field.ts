// Paths into plain JSON.

/** A key, a list index, or the list item whose fields have these values: `{ name: 'app' }`. */
export type Step = string | number | Record<string, unknown>
export type FieldPath = readonly Step[]

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The items of a list with their indexes, or the fields of a map with their keys. Any other value has none. */
export function entriesOf(value: unknown): [string | number, unknown][] {
  return Array.isArray(value) ? [...value.entries()] : isRecord(value) ? Object.entries(value) : []
}

/** Every part of a JSON value, each parent before its children. */
export function nodesOf(value: unknown, at: (string | number)[] = []): { path: (string | number)[]; value: unknown }[] {
  return entriesOf(value).flatMap(([key, child]) => [
    { path: [...at, key], value: child },
    ...nodesOf(child, [...at, key]),
  ])
}

/** The key or index that `step` means in `parent`, if it is there. */
export function resolveStep(parent: unknown, step: Step): string | number | undefined {
  if (typeof step !== 'object') {
    return typeof parent === 'object' && parent !== null && Object.hasOwn(parent, step) ? step : undefined
  }
  if (!Array.isArray(parent)) return undefined
  const wanted = Object.entries(step)
  const index = parent.findIndex((item) => isRecord(item) && wanted.every(([key, value]) => item[key] === value))
  return index < 0 ? undefined : index
}

export function valueAt(root: unknown, path: FieldPath): unknown {
  let value = root
  for (const step of path) {
    const key = resolveStep(value, step)
    if (key === undefined) return undefined
    value = (value as Record<string | number, unknown>)[key]
  }
  return value
}

/** A copy with the field at an existing path replaced or, for undefined, removed. It shares all other parts. */
export function withValueAt<T>(root: T, [step, ...rest]: FieldPath, value: unknown): T {
  if (step === undefined) return value as T
  const key = resolveStep(root, step)
  if (key === undefined) return root
  const inner = withValueAt(valueAt(root, [key]), rest, value)
  const copy = Array.isArray(root) ? root.with(Number(key), inner) : { ...root, [key]: inner }
  if (inner === undefined) Reflect.deleteProperty(copy, key)
  return copy as T
}

/** Edits `root` in place, if the path is there. */
export function setValueAt(root: unknown, path: FieldPath, value: unknown): void {
  const parent = valueAt(root, path.slice(0, -1))
  const key = resolveStep(parent, path.at(-1) ?? '')
  if (key !== undefined) Reflect.set(parent as object, key, value)
}

/** `spec.containers[app].image` */
export function formatPath(path: FieldPath): string {
  const text = (step: Step): string => {
    if (typeof step === 'string') return /^[\w-]+$/.test(step) ? `.${step}` : `[${step}]`
    return `[${typeof step === 'number' ? step : Object.values(step).join(',')}]`
  }
  return path.map(text).join('').replace(/^\./, '')
}

/** The items of a list that may not have been validated yet. */
export function itemsOf<T>(list: T[] | undefined): T[] {
  return Array.isArray(list) ? list.filter(isRecord) : []
}

/** What a schema lets a field hold. `any` also stands for a field that no schema describes. */
export type FieldType = 'string' | 'number' | 'boolean' | 'int-or-string' | 'any'
