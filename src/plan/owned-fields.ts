// Leaves alone what a controller owns. Each project's rows say which fields those are, and what to apply instead.
import { isDeepStrictEqual } from 'node:util'
import { FIELD_MANAGER } from '../model/annotations.js'
import { type FieldPath, isRecord, resolveStep, type Step, valueAt } from '../model/field.js'
import { fieldsOf, type Manager, pathsOf } from '../model/managed-fields.js'
import { type GroupKind, groupKindOf, type KubeObject } from '../model/object.js'
import type { Controller } from '../projects/owned-field.js'
import { CONTROLLERS, OWNED_FIELDS, TEMPLATE_MARKS } from '../projects/projects.js'
import { isByHand, isKubectlApply, managersOf } from './managers.js'

/** The paths in `value` that the pattern means. The last key may be absent. */
function expand(value: unknown, [key, ...rest]: string[]): FieldPath[] {
  if (key === undefined) return [[]]
  if (typeof value !== 'object' || value === null) return []
  const itemStep = (item: unknown, index: number): Step => (isRecord(item) && item.name ? { name: item.name } : index)
  const steps = key !== '*' ? [key] : Array.isArray(value) ? value.map(itemStep) : Object.keys(value)
  return steps.flatMap((step) => expand(valueAt(value, [step]), rest).map((path) => [step, ...path]))
}

/** A copy with that field set, or removed along with the maps that this leaves empty. */
function withField(holder: unknown, [step, ...rest]: FieldPath, value: unknown): unknown {
  if (step === undefined) return value
  if (Array.isArray(holder)) {
    const at = resolveStep(holder, step)
    return holder.map((item: unknown, index) => (index === at ? withField(item, rest, value) : item))
  }
  const { [step as string]: inner, ...others } = isRecord(holder) ? holder : {}
  const changed = withField(inner, rest, value)
  if (changed !== undefined) return { ...others, [step as string]: changed }
  return Object.keys(others).length > 0 ? others : undefined
}

function startsWith(path: FieldPath, start: FieldPath): boolean {
  return isDeepStrictEqual(path.slice(0, start.length), start)
}

/** The other managers, but for those that applied an earlier manifest, which own a path that passes the test. */
function writersOf(live: KubeObject, test: (owned: FieldPath) => boolean): Manager[] {
  return managersOf(live)
    .filter((entry) => entry.manager !== FIELD_MANAGER && entry.manager !== 'helm' && !isKubectlApply(live, entry))
    .filter((entry) => pathsOf(fieldsOf(entry)).some(test))
}

/** The fields in which a row overrules the manifest, and the manifest with the rows' values. */
export function withOwnedValues(
  desired: KubeObject,
  live: KubeObject,
  release: KubeObject[],
  listed: GroupKind[] = [],
): { object: KubeObject; paths: FieldPath[] } {
  const groupKind = groupKindOf(desired)
  let object = desired
  const paths: FieldPath[] = []
  for (const row of OWNED_FIELDS.filter(({ kinds }) => kinds.test(groupKind))) {
    for (const path of row.at.flatMap((pattern) => expand(desired, pattern.split('.')))) {
      const [stated, current] = [valueAt(object, path), valueAt(live, path)]
      if (isDeepStrictEqual(stated, current)) continue
      const writers = writersOf(live, (owned) => startsWith(owned, path) || startsWith(path, owned)).map((entry) => ({
        name: entry.manager ?? '',
        isByHand: isByHand(entry),
      }))
      const value = row.value({
        path,
        stated,
        current,
        desired,
        live,
        writers,
        release,
        listed,
        templateMarks: TEMPLATE_MARKS,
      })
      if (isDeepStrictEqual(value, stated)) continue
      object = withField(object, path, value) as KubeObject
      paths.push(path)
    }
  }
  return { object, paths }
}

/**
 * The manifest to apply. `release` may also hold all live objects of the kinds in `listed`.
 *
 * A plain value that a controller owns is left out, so that its later writes stand too. Any other is sent with the
 * controller's part in it: left out, it would be deleted, or our own part of it would never change.
 */
export function leaveOwnedFields(
  desired: KubeObject,
  live: KubeObject,
  release: KubeObject[],
  listed: GroupKind[] = [],
): KubeObject {
  const { object, paths } = withOwnedValues(desired, live, release, listed)
  return paths
    .filter((path) => typeof valueAt(object, path) !== 'object')
    .filter((path) => writersOf(live, (owned) => isDeepStrictEqual(owned, path)).some((entry) => !isByHand(entry)))
    .reduce((left, path) => withField(left, path, undefined) as KubeObject, object)
}

/** The controllers that have written to it. Their objects tell whether they still hold it. */
export function controllersOf(live: KubeObject): Controller[] {
  const names = managersOf(live).map(({ manager = '' }) => manager)
  return CONTROLLERS.filter(
    ({ kind, managers }) => kind !== groupKindOf(live) && names.some((name) => managers.test(name)),
  )
}
