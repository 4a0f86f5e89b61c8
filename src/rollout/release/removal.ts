// Finds out which objects may go: those that are the release's alone, and that nothing needs.
import { groupKindOf, idOf, type KubeObject } from '../../model/object.js'
import { type Judgement, judgeCandidates } from '../../plan/candidates.js'
import { idsOf, objectsOf } from '../../plan/item.js'
import { laterDeployerOf } from '../../plan/managers.js'
import { askedToKeep } from '../../plan/prune.js'
import type { Entry, Release } from '../../plan/record.js'
import type { Found, Removal } from '../../plan/removal.js'
import { readLive } from '../reads.js'
import type { Session } from '../session.js'
import { isContainer, obstacleIn, otherReleaseIn } from './containers.js'
import { Inventory } from './inventory.js'
import { readNeighbours } from './neighbours.js'
import { isCreatedBy, ownershipCheck } from './ownership.js'

export interface RemovalScope {
  candidates: Entry[]
  /** The rest of the release, as it will be. */
  staying: KubeObject[]
  /** What this run wrote into the candidates' entries. One that has lost it is wanted by a newer run. */
  pending?: string
  /** True when the deletion is due, and false while it is only foreseen. */
  isRolledOut?: boolean
  /** Whether a namespace that the release created goes too: if that leaves it `empty`, or `whole`, with all that is in it. */
  withNamespaces?: 'empty' | 'whole'
}

/** The candidates that exist, and are the release's alone. Without a release, they are what this run created. */
async function findOwn(session: Session, candidates: Entry[], inventory: Inventory | undefined): Promise<Found[]> {
  const { cluster, signal, journal } = session
  const whyNotOurs = inventory && ownershipCheck(session, inventory)
  const find = async (entry: Entry): Promise<Found[]> => {
    const type = await cluster.discovery.preferred(entry.groupKind, signal)
    const object = type && (await readLive(session, type, entry))
    if (!object) return []
    // With no UID yet, a run was killed after its write; then the mark alone tells.
    const isAnother = entry.uid !== '' && entry.uid !== object.metadata.uid
    const deployer = laterDeployerOf(object)
    const why = isAnother
      ? "it is no longer this release's"
      : deployer
        ? `${deployer} has deployed it since`
        : await whyNotOurs?.(object)
    if (why) journal.note(`Not deleted: ${why}.`, object)
    return why ? [] : [{ object, type }]
  }
  return (await Promise.all(candidates.map(find))).flat()
}

/** Namespaces and CRDs are judged last, by what is left in them. */
async function judgeContainers(
  session: Session,
  objects: KubeObject[],
  kept: Judgement['kept'],
  scope: RemovalScope,
  release?: Release,
): Promise<Judgement['kept']> {
  const isOwnNamespace = (object: KubeObject): boolean =>
    Boolean(
      scope.withNamespaces &&
      release &&
      object.kind === 'Namespace' &&
      isCreatedBy(object, release) &&
      !askedToKeep(object),
    )
  const containers = objects.filter((object) => isContainer(object) && (!kept.has(object) || isOwnNamespace(object)))
  const needed = [...kept].flatMap(([object, { until }]) =>
    until !== 'annotated' || askedToKeep(object) ? [object] : [],
  )
  const context = {
    release,
    staying: [...scope.staying, ...needed],
    going: objects.filter((object) => !kept.has(object)),
  }
  const reasons = await Promise.all(
    containers.map((container) =>
      scope.withNamespaces === 'whole' && isOwnNamespace(container)
        ? otherReleaseIn(session, container, release)
        : obstacleIn(session, container, context),
    ),
  )
  const judged = new Map(kept)
  containers.forEach((container, index) => {
    const reason = reasons[index]
    if (reason) judged.set(container, { reason, until: 'unused' })
    else judged.delete(container)
  })
  return judged
}

export async function findRemoval(session: Session, scope: RemovalScope, inventory?: Inventory): Promise<Removal> {
  const { candidates, pending, isRolledOut } = scope
  const own = await findOwn(session, candidates, inventory)
  session.journal.meet(objectsOf(own))
  const neighbours = await readNeighbours(session, objectsOf(own), scope.staying, isRolledOut)
  // The record is read last, to see a newer run that has only just begun.
  const entries = pending && own.length > 0 ? await inventory?.reread(session) : undefined
  const isWantedAgain = ({ object }: Found): boolean =>
    entries !== undefined && entries.get(idOf(object))?.pending !== pending
  const wantedAgain = own.filter(isWantedAgain)
  for (const { object } of wantedAgain)
    session.journal.note('Not deleted: a newer run of this release has deployed it.', object)

  const found = own.filter((each) => !isWantedAgain(each))
  const staying = [...scope.staying, ...objectsOf(wantedAgain)]
  const unlocks = new Map(candidates.flatMap((entry) => (entry.unlocks ? [[idOf(entry), entry.unlocks] as const] : [])))
  const fates = judgeCandidates(objectsOf(found), { ...neighbours, staying, unlocks, isRolledOut })
  const kept = await judgeContainers(session, objectsOf(found), fates.kept, { ...scope, staying }, inventory?.release)
  const ids = new Set(idsOf(own))
  const namespaces = objectsOf(found).filter((object) => groupKindOf(object) === 'Namespace' && !kept.has(object))
  const isInGoing = ({ metadata }: KubeObject): boolean =>
    scope.withNamespaces === 'whole' && namespaces.some((each) => each.metadata.name === metadata.namespace)
  return {
    going: found.flatMap((each): Found[] => {
      if (!kept.has(each.object)) return [{ ...each, orphan: fates.orphaning.has(each.object) }]
      return isInGoing(each.object) ? [{ ...each, goesWithNamespace: true }] : []
    }),
    kept: found.flatMap((each) => {
      const keeping = kept.get(each.object)
      return keeping && !isInGoing(each.object) ? [{ ...each, ...keeping }] : []
    }),
    forgotten: candidates.map(idOf).filter((id) => !ids.has(id)),
  }
}
