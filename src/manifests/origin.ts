// The line to edit for a field of an object that Kustomize built.
import fs from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { type FieldPath, isRecord, resolveStep, type Step, valueAt } from '../model/field.js'
import { indexBy } from '../model/grouping.js'
import { splitImage } from '../model/image.js'
import type { Location } from '../model/manifest.js'
import type { Document } from './document.js'
import { shownPath } from './files.js'
import { type Edit, type Origin, originsOf } from './overlays.js'

interface Field {
  /** With list items by name, as a merge patch finds them. */
  named: Step[]
  /** With list items by index, as a JSON patch does. */
  indexed: Step[]
  value: unknown
}

function fieldOf(object: unknown, path: FieldPath): Field {
  const field: Field = { named: [], indexed: [], value: object }
  for (const step of path) {
    const key = resolveStep(field.value, step) ?? step
    field.value = valueAt(field.value, [key])
    const name = typeof key === 'number' ? valueAt(field.value, ['name']) : undefined
    field.named.push(name === undefined ? step : { name })
    field.indexed.push(key)
  }
  return field
}

/** The place in the edit that sets the field, if it does. */
function placeIn({ type, value }: Edit, field: Field): FieldPath | undefined {
  if (!isRecord(value) || field.value === undefined) return undefined
  if (type === 'replicas') return isDeepStrictEqual(field.indexed, ['spec', 'replicas']) ? ['count'] : undefined
  if (type === 'namespace')
    return isDeepStrictEqual(field.indexed, ['metadata', 'namespace']) ? ['namespace'] : undefined
  if (type === 'merge') {
    const written = valueAt(value, field.named)
    // A value that differs was set elsewhere, or by a patch whose selector we did not follow.
    const sets = isRecord(written) || isDeepStrictEqual(written, field.value)
    return sets && field.named.at(-1) !== 'name' ? field.named : undefined
  }
  if (type === 'image') {
    if (field.named.at(-1) !== 'image' || typeof field.value !== 'string') return undefined
    if (splitImage(field.value).name !== (value.newName ?? value.name)) return undefined
    return [['digest', 'newTag'].find((key) => key in value) ?? 'newName']
  }
  const pointer = String(value.path).split('/').slice(1)
  const isAbove = pointer.every((part, depth) => {
    const step = field.indexed[depth]
    if (typeof step === 'number') return part === '-' || part === String(step)
    return part.replaceAll('~1', '/').replaceAll('~0', '~') === step
  })
  const place = ['value', ...field.indexed.slice(pointer.length)]
  return isAbove && isDeepStrictEqual(valueAt(value, place), field.value) ? place : undefined
}

function locateIn({ base, edits }: Origin, field: Field): Location {
  // A patch repeats the parents of the field that it sets. Those parents are still located in the base.
  const staysInBase = isRecord(field.value) && valueAt(base.value, field.named) !== undefined
  for (const edit of staysInBase ? [] : edits) {
    const place = placeIn(edit, field)
    if (place) return edit.locate(place)
  }
  return base.locate(field.named)
}

function indexOrigins(origins: Origin[]): Map<string, Origin[]> {
  // Some kinds, such as Namespace, take no prefix.
  return indexBy(origins, ({ kind, names }) =>
    [...new Set([names[0], names.at(-1)])].map((name) => `${String(kind)}/${name}`),
  )
}

/** For an object from a remote base. 1 if the kustomization sets no namespace. */
function namespaceLineOf(kustomization: string): number {
  const lines = fs.readFileSync(kustomization, 'utf8').split('\n')
  return lines.findIndex((line) => line.startsWith('namespace:')) + 1 || 1
}

/** Makes built documents point to their sources. Those are first read when a line is asked for. */
export function traceTo(kustomization: string, workspace: string): (built: Document) => Document {
  let index: Map<string, Origin[]> | undefined
  return ({ value }) => ({
    value,
    locate: (path) => {
      index ??= indexOrigins(originsOf(kustomization, workspace))
      const [name, namespace] = ['name', 'namespace'].map((key) => valueAt(value, ['metadata', key]))
      const key = `${String(valueAt(value, ['kind']))}/${String(name)}`
      const found = index.get(key) ?? index.get(key.replace(/-[a-z\d]{10}$/, '')) ?? []
      const named = found.filter(({ names }) => names[0] === name)
      const origin = named.find((candidate) => candidate.namespace === namespace) ?? named[0] ?? found[0]
      if (!origin) {
        const isNamespace = isDeepStrictEqual(path, ['metadata', 'namespace'])
        return { file: shownPath(workspace, kustomization), line: isNamespace ? namespaceLineOf(kustomization) : 1 }
      }
      return locateIn(origin, fieldOf(value, path))
    },
  })
}
