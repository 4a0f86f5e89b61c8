// Keeps Helm from deleting what our rules on data would keep.
import { ourEntry } from '../../model/managed-fields.js'
import { idOf, type KubeObject } from '../../model/object.js'
import { judgeCandidates } from '../../plan/candidates.js'
import { type Item, objectsOf } from '../../plan/item.js'
import { laterDeployerOf } from '../../plan/managers.js'
import { askedToKeep, type Keeping } from '../../plan/prune.js'
import type { Found, Removal } from '../../plan/removal.js'
import { helmKeeps, helmReleaseOf, RESOURCE_POLICY } from '../../projects/helm/annotations.js'
import { readLive, unlessGone } from '../reads.js'
import { isContainer, obstacleIn } from '../release/containers.js'
import { readNeighbours } from '../release/neighbours.js'
import type { Session } from '../session.js'

export async function findLive(session: Session, items: Item[]): Promise<Found[]> {
  const lives = await Promise.all(items.map(({ type, object }) => readLive(session, type, object.metadata)))
  return items.flatMap(({ type }, index) => (lives[index] ? [{ type, object: lives[index] }] : []))
}

/** Helm deletes by name, whoever has the object by now. */
function takenOver({ options, namespace }: Session, live: KubeObject): Keeping | undefined {
  const owner = helmReleaseOf(live)
  if (owner && (owner.name !== options.release || owner.namespace !== namespace))
    return { reason: `it now belongs to the Helm release \`${owner.name}\`` }
  return ourEntry(live) && !laterDeployerOf(live) ? { reason: 'manifests have deployed it since' } : undefined
}

/** What becomes of the objects that `staying` lacks. One that is merely in use goes, as it always does with Helm. */
export async function judgeDropped(session: Session, earlier: Item[], staying: KubeObject[]): Promise<Removal> {
  const wanted = new Set(staying.map(idOf))
  const found = await findLive(
    session,
    earlier.filter(({ object }) => !wanted.has(idOf(object))),
  )
  const objects = objectsOf(found)
  const { kept } = judgeCandidates(objects, await readNeighbours(session, objects, staying))
  const keepingOf = async (object: KubeObject): Promise<Keeping | undefined> => {
    const keeping = kept.get(object)
    const asked = askedToKeep(object)
    if (keeping?.until === 'annotated') return keeping
    if (asked) return { reason: asked }
    const going = objects.filter((each) => !kept.has(each))
    const obstacle = isContainer(object) && (await obstacleIn(session, object, { staying, going }))
    return obstacle ? { reason: obstacle } : takenOver(session, object)
  }
  const keepings = await Promise.all(objects.map(keepingOf))
  return {
    going: found.filter((_, index) => !keepings[index]),
    kept: found.flatMap((each, index) => (keepings[index] ? [{ ...each, ...keepings[index] }] : [])),
    forgotten: [],
  }
}

/** An upgrade and a rollback heed this mark on the live object. One that is annotated to go loses it. */
export async function markKept({ cluster, signal }: Session, { kept, going }: Removal): Promise<void> {
  const mark = ({ type, object }: Found, policy: 'keep' | null): Promise<unknown> => {
    const body = { metadata: { annotations: { [RESOURCE_POLICY]: policy } } }
    return cluster.patch(type, object.metadata, { format: 'merge', body }, { signal }).catch(unlessGone)
  }
  await Promise.all([
    ...kept.filter(({ object }) => !helmKeeps(object)).map((each) => mark(each, 'keep')),
    ...going.filter(({ object }) => helmKeeps(object)).map((each) => mark(each, null)),
  ])
}
