// Without `namespace`, a release is known only by its name, which staging and production may share.
import { RBAC_GROUP } from '../model/group-kinds.js'
import { idOf, type Ref } from '../model/object.js'
import { revisionKindOf } from '../projects/projects.js'
import type { Entries } from './record.js'

/** Whether the object shows where a release lives. Roles and bindings do not: they are often in other namespaces. */
export function locatesRelease({ groupKind, namespace }: Ref): boolean {
  return namespace !== undefined && !groupKind.endsWith(`.${RBAC_GROUP}`)
}

/** The namespaces of these objects, the one with the most first. */
export function namespacesOf(refs: Ref[]): string[] {
  const byNamespace = Map.groupBy(refs.filter(locatesRelease), ({ namespace = '' }) => namespace)
  return [...byNamespace].sort(([, a], [, b]) => b.length - a.length).map(([namespace]) => namespace)
}

export function overlapOf(entries: Entries, wanted: Ref[]): number {
  return wanted.filter((ref) => locatesRelease(ref) && entries.has(idOf(ref))).length
}

function kindAndName({ groupKind, name }: Ref): string {
  return `${groupKind}/${name}`
}

/**
 * Whether the record may be another environment's. It is not enough that objects are missing from the manifests, as that
 * is what prune is for: the manifests must also lead somewhere else.
 */
export function isOtherEnvironment(entries: Entries, wanted: Ref[]): boolean {
  const ids = new Set(wanted.map(idOf))
  const locating = [...entries.values()].filter(locatesRelease)
  const recorded = Map.groupBy(locating, ({ namespace }) => namespace)
  const missingOf = (refs: Ref[]): Ref[] => refs.filter((ref) => !ids.has(idOf(ref)))
  const isHalfMissing = (refs: Ref[]): boolean => missingOf(refs).length * 2 >= refs.length
  // These are missing, and the manifests have a new object of the same kind and name in another namespace.
  const added = new Set(wanted.filter((ref) => !entries.has(idOf(ref))).map(kindAndName))
  const moved = missingOf(locating).filter((ref) => added.has(kindAndName(ref)))

  const isElsewhere = overlapOf(entries, wanted) === 0 || namespacesOf(wanted).some((each) => !recorded.has(each))
  const [main] = namespacesOf(locating)
  if (!isElsewhere) return moved.some(({ namespace }) => namespace === main) && isHalfMissing(recorded.get(main) ?? [])
  return [...recorded.values()].some(isHalfMissing) || moved.some(({ groupKind }) => revisionKindOf(groupKind))
}
