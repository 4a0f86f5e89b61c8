// A Namespace or a CRD takes other objects with it, so those are looked at first.
import { CRD } from '../../model/group-kinds.js'
import type { Crd } from '../../model/kinds.js'
import { displayName, groupKindOf, isDeleting, type KubeObject } from '../../model/object.js'
import { listSome } from '../../model/words.js'
import {
  belongsToAnyOtherRelease,
  holdsNamespace,
  isDeployedByOthers,
  isOfAnotherRelease,
} from '../../plan/contents.js'
import { kindDefinedBy } from '../../plan/links.js'
import { askedToGo } from '../../plan/prune.js'
import { type Release, releaseRecordedIn } from '../../plan/record.js'
import type { Session } from '../session.js'

/** These are views of other objects, or only history. */
const NO_CONTENT = /^Event(\.|$)|\.metrics\.k8s\.io$|^PackageManifest\./

interface Contents {
  objects: KubeObject[]
  /** The kinds and groups that could not be listed. */
  unread: string[]
}

export function isContainer(object: KubeObject): boolean {
  return groupKindOf(object) === 'Namespace' || groupKindOf(object) === CRD
}

function holds(container: KubeObject, object: KubeObject): boolean {
  return container.kind === 'Namespace'
    ? object.metadata.namespace === container.metadata.name
    : groupKindOf(object) === kindDefinedBy(container as Crd)
}

async function contentsOf({ cluster, signal }: Session, container: KubeObject): Promise<Contents> {
  const namespace = container.kind === 'Namespace' ? container.metadata.name : undefined
  const { types, unavailable } = namespace
    ? await cluster.discovery.namespaced(signal)
    : {
        types: [(await cluster.discovery.preferred(kindDefinedBy(container as Crd), signal)) ?? []].flat(),
        unavailable: [],
      }
  const kinds = types.filter((type) => !NO_CONTENT.test(groupKindOf(type)))
  const lists = await Promise.allSettled(kinds.map((type) => cluster.list(type, { namespace }, signal)))
  return {
    objects: lists.flatMap((list) => (list.status === 'fulfilled' ? list.value : [])),
    unread: [
      ...kinds.filter((_, index) => lists[index]?.status === 'rejected').map(({ plural }) => plural),
      ...unavailable.filter((group) => !group.includes('metrics.k8s.io')),
    ],
  }
}

export interface ContainerContext {
  release?: Release
  /** What the release wants, and what it keeps on request or because it is in use. */
  staying: KubeObject[]
  going: KubeObject[]
}

/** The records of releases, ours and other tools', are kept in these. */
const RECORD_KINDS = ['configmaps', 'secrets']

/** For a Namespace that is to go with all that is in it: why it must stay, if it must. */
export async function otherReleaseIn(
  session: Session,
  namespace: KubeObject,
  release: Release | undefined,
): Promise<string | undefined> {
  const { objects, unread } = await contentsOf(session, namespace)
  const others = objects.filter((object) => !isDeleting(object) && belongsToAnyOtherRelease(object, release))
  if (others.length > 0) return `another release lives there, with ${listSome(others.map(displayName))}`
  const unseen = unread.filter((kind) => RECORD_KINDS.includes(kind))
  return unseen.length > 0 ? `its ${listSome(unseen)} could not be read, so another release may live there` : undefined
}

/** Why it must stay, if it must. One that is annotated to go takes the release's data with it, but nothing of others. */
export async function obstacleIn(
  session: Session,
  container: KubeObject,
  { release, staying, going }: ContainerContext,
): Promise<string | undefined> {
  const needed = staying.filter((object) => holds(container, object))
  if (needed.length > 0) return `it still has ${listSome(needed.map(displayName))}`
  const { objects, unread } = await contentsOf(session, container)
  const deleted = new Set(going.map(({ metadata }) => metadata.uid))
  const isOwnRecord = (object: KubeObject): boolean =>
    releaseRecordedIn(object) !== undefined && !isOfAnotherRelease(object, release)
  const holding = objects
    .filter((object) => !isDeleting(object) && !deleted.has(object.metadata.uid) && !isOwnRecord(object))
    .filter(
      (object) => isDeployedByOthers(object, release) || (!askedToGo(container) && holdsNamespace(object, deleted)),
    )
  if (holding.length > 0) return `it still has ${listSome(holding.map(displayName))}`
  return unread.length > 0 ? `its ${listSome(unread)} could not be read` : undefined
}
