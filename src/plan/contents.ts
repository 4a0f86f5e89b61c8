// Which objects in a Namespace, or of a CRD's kind, keep that Namespace or CRD from being deleted.
import { CLAIM } from '../model/group-kinds.js'
import { ourEntry } from '../model/managed-fields.js'
import { displayName, groupKindOf, type KubeObject } from '../model/object.js'
import { PROJECTS } from '../projects/projects.js'
import { laterDeployerOf } from './managers.js'
import { askedToGo } from './prune.js'
import { bearsMark, ownerMark, ownersOf, type Release, releaseRecordedIn } from './record.js'

const MADE_BY_THE_CLUSTER =
  /^(ServiceAccount\/default|ConfigMap\/kube-root-ca\.crt|(Endpoints|EndpointSlice|Lease)\/.*)$/

function isNamespaceDefault(object: KubeObject): boolean {
  const name = displayName(object)
  return MADE_BY_THE_CLUSTER.test(name) || PROJECTS.some(({ namespaceDefaults }) => namespaceDefaults?.test(name))
}

/** A dependent may have copied its owner's marks, so only one that was applied counts. */
export function isOfAnotherRelease(object: KubeObject, release: Release | undefined): boolean {
  const recorded = releaseRecordedIn(object)
  const releases = recorded ? [recorded] : ourEntry(object) ? ownersOf(object) : []
  return releases.some((each) => !release || ownerMark(each) !== ownerMark(release))
}

/** For a Namespace or CRD that is annotated to go with all that is in it: whether this was deployed by someone else. */
export function isDeployedByOthers(object: KubeObject, release: Release | undefined): boolean {
  if (isOfAnotherRelease(object, release)) return true
  return ourEntry(object) ? release !== undefined && !bearsMark(object, release) : laterDeployerOf(object) !== undefined
}

/** Ours, or another tool's. What was applied with kubectl is no release. */
export function belongsToAnyOtherRelease(object: KubeObject, release: Release | undefined): boolean {
  const isOwn = release && PROJECTS.some((project) => project.isOfRelease?.(object, release))
  return isOfAnotherRelease(object, release) || (!isOwn && (laterDeployerOf(object) ?? 'kubectl') !== 'kubectl')
}

/** For a Namespace that goes only if it is empty. `deleted` are UIDs. */
export function holdsNamespace(object: KubeObject, deleted: Set<string | undefined>): boolean {
  if (askedToGo(object) || isNamespaceDefault(object)) return false
  const owners = object.metadata.ownerReferences ?? []
  if (owners.length === 0) return true
  // A dependent goes with its owner, which is judged by itself. A claim goes only with an owner that is known to go.
  return groupKindOf(object) === CLAIM && !owners.every(({ kind, uid }) => kind === 'Pod' || deleted.has(uid))
}
