// The fields that hold a value from `env`. They are listed on the object, so that a later run hides the old value too.
import { BOOKKEEPING } from '../model/annotations.js'
import { type FieldPath, formatPath, nodesOf, type Step, valueAt } from '../model/field.js'
import { annotationOf, type KubeObject, withAnnotation } from '../model/object.js'

/** With each list item by its name, as in a diff. It ends at a list whose item has no name of its own. */
export function namedPath(object: KubeObject, path: FieldPath): FieldPath {
  const named: Step[] = []
  for (const [depth, step] of path.entries()) {
    const name = valueAt(object, [...path.slice(0, depth + 1), 'name'])
    if (typeof step === 'number' && typeof name !== 'string') break
    named.push(typeof step === 'number' ? { name } : step)
  }
  return named
}

/** Whether the formatted path is the other one, or lies in it. */
function isWithin(path: string, outer: string): boolean {
  return path.startsWith(outer) && /^$|^[.[]/.test(path.slice(outer.length))
}

/** The list must not give a value away, so a path ends before a key or an item's name that holds one. */
export function withEnvFields(object: KubeObject, fields: { path: FieldPath; isKey: boolean }[]): KubeObject {
  const cuts = fields.flatMap(({ path, isKey }) => {
    if (isKey) return [path.slice(0, -1)]
    return path.at(-1) === 'name' && typeof path.at(-2) === 'number' ? [path.slice(0, -2)] : []
  })
  const paths = fields.map(
    ({ path }) =>
      cuts.filter((cut) => cut.every((step, depth) => step === path[depth])).sort((a, b) => a.length - b.length)[0] ??
      path,
  )
  const texts = new Set(paths.map((path) => formatPath(namedPath(object, path))))
  return texts.size > 0 ? withAnnotation(object, BOOKKEEPING.envFields, [...texts].sort().join('\n')) : object
}

/** Returns the function that says whether a field holds, or is a part of, a value from `env` in any of the objects. */
export function envFieldCheck(objects: (KubeObject | undefined)[]): (path: string) => boolean {
  const listed = objects.flatMap((object) => annotationOf(object, BOOKKEEPING.envFields)?.split('\n') ?? [])
  return (path) => listed.some((each) => isWithin(path, each) || isWithin(each, path))
}

/** The values of the fields that hold one from `env`. An image is left out, since every pod and event shows it. */
export function envValuesIn(object: KubeObject): string[] {
  if (!annotationOf(object, BOOKKEEPING.envFields)) return []
  const isFromEnv = envFieldCheck([object])
  return nodesOf(object).flatMap(({ path, value }) =>
    (typeof value === 'string' || typeof value === 'number') &&
    path.at(-1) !== 'image' &&
    isFromEnv(formatPath(namedPath(object, path)))
      ? [String(value)]
      : [],
  )
}
