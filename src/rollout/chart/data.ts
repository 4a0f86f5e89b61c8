// Keeps Helm from deleting what our rules on data would keep.
import { valueAt } from '../../model/field.js'
import { generatedKeysOf } from '../../model/generated.js'
import { CLAIM } from '../../model/group-kinds.js'
import { ourEntry } from '../../model/managed-fields.js'
import { groupKindOf, idOf, type KubeObject } from '../../model/object.js'
import { judgeCandidates } from '../../plan/candidates.js'
import { type Item, objectsOf, type Previewed } from '../../plan/item.js'
import { laterDeployerOf } from '../../plan/managers.js'
import { askedToGo, askedToKeep, type ReasonToKeep } from '../../plan/prune.js'
import type { Found, Removal } from '../../plan/removal.js'
import { helmKeeps, helmReleaseOf, RESOURCE_POLICY } from '../../projects/helm/annotations.js'
import type { HelmRelease } from '../../projects/helm/storage.js'
import { readLive, unlessGone } from '../reads.js'
import { isContainer, obstacleIn } from '../release/containers.js'
import { readNeighbours } from '../release/neighbours.js'
import type { Session } from '../session.js'
import { manifestsIn } from './items.js'

async function findLive(session: Session, items: Item[]): Promise<Found[]> {
  const lives = await Promise.all(items.map(({ type, object }) => readLive(session, type, object.metadata)))
  return items.flatMap(({ type }, index) => (lives[index] ? [{ type, object: lives[index] }] : []))
}

/** Helm deletes by name, whoever has the object by now. */
function takenOver({ options, namespace }: Session, live: KubeObject): ReasonToKeep | undefined {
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
  const neighbours = await readNeighbours(session, objects, staying)
  const { kept } = judgeCandidates(objects, neighbours)
  const reasonToKeep = async (object: KubeObject): Promise<ReasonToKeep | undefined> => {
    const reason = kept.get(object)
    const asked = askedToKeep(object)
    if (reason?.until === 'annotated') return reason
    if (asked) return { reason: asked }
    if (neighbours.unreadable.includes(CLAIM) && generatedKeysOf(object).length > 0 && !askedToGo(object))
      return { reason: 'claims could not be listed, and the data in one may need its password', until: 'annotated' }
    const going = objects.filter((each) => !kept.has(each))
    const obstacle = isContainer(object) && (await obstacleIn(session, object, { staying, going }))
    return obstacle ? { reason: obstacle } : takenOver(session, object)
  }
  const reasons = await Promise.all(objects.map(reasonToKeep))
  return {
    going: found.filter((_, index) => !reasons[index]),
    kept: found.flatMap((each, index) => (reasons[index] ? [{ ...each, ...reasons[index] }] : [])),
    forgotten: [],
  }
}

const SIZE = ['spec', 'resources', 'requests', 'storage']

/** Whether the server refuses the claim, which asks for another size than it has. */
export function hasGrown({ object, live, refusal }: Previewed): boolean {
  return groupKindOf(object) === CLAIM && Boolean(live && refusal) && valueAt(live, SIZE) !== valueAt(object, SIZE)
}

/** A claim cannot shrink, so a revision that is to return must ask for the size that it has now. */
export function withLiveSizes(release: HelmRelease, grown: Previewed[]): HelmRelease {
  const resize = (document: string): string => {
    const [own] = document.includes(CLAIM) ? objectsOf(manifestsIn(document)) : []
    const claim = grown.find(({ object }) => own?.kind === CLAIM && own.metadata.name === object.metadata.name)
    if (!claim) return document
    return document.replace(/(?<=[\s{,]"?storage"?:\s*["']?)\d[\w.]*/, valueAt(claim.live, SIZE) as string)
  }
  return {
    ...release,
    manifest: release.manifest
      ?.split(/^(?=---\n)/m)
      .map(resize)
      .join(''),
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
