// Without `namespace`, a release is known only by its name, which staging and production may share.
import { RBAC_GROUP } from '../model/group-kinds.js'
import { indexBy } from '../model/grouping.js'
import { idOf, type Ref } from '../model/object.js'
import type { Entries } from './record.js'

/** Rights often reach into other namespaces, so they do not say where a release lives. */
export function isResident({ groupKind, namespace }: Ref): boolean {
  return namespace !== undefined && !groupKind.endsWith(`.${RBAC_GROUP}`)
}

/** The namespaces of these objects, the one with the most first. */
export function namespacesOf(refs: Ref[]): string[] {
  const byNamespace = indexBy(refs.filter(isResident), ({ namespace = '' }) => [namespace])
  return [...byNamespace].sort(([, a], [, b]) => b.length - a.length).map(([namespace]) => namespace)
}

export function overlapOf(entries: Entries, wanted: Ref[]): number {
  return wanted.filter((ref) => isResident(ref) && entries.has(idOf(ref))).length
}

/**
 * Another environment's record looks like this: the manifests are in a namespace that it does not know, or share nothing
 * with it, and they lack at least half of what it lists in some namespace.
 */
export function isOtherEnvironment(entries: Entries, wanted: Ref[]): boolean {
  const ids = new Set(wanted.map(idOf))
  const recorded = indexBy([...entries.values()].filter(isResident), ({ namespace }) => [namespace])
  const isElsewhere = overlapOf(entries, wanted) === 0 || namespacesOf(wanted).some((each) => !recorded.has(each))
  const isHalfMissing = (refs: Ref[]): boolean => refs.filter((ref) => ids.has(idOf(ref))).length * 2 <= refs.length
  return isElsewhere && [...recorded.values()].some(isHalfMissing)
}
