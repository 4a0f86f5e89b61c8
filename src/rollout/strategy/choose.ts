// Which Deployments get a new trial, and which go on with one that is under way.
import { randomBytes } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { Fault } from '../../model/fault.js'
import type { Config, ReplicaSet, Service } from '../../model/kinds.js'
import { idOf, refOf } from '../../model/object.js'
import type { Strategy } from '../../model/options.js'
import { objectsOf, type Previewed } from '../../plan/item.js'
import type { Stage } from '../../plan/order.js'
import { canShare, changedDeployments, reasonForNoTrial } from '../../plan/trial/candidates.js'
import { arrange, type Arrangement } from '../../plan/trial/stages.js'
import {
  copyNames,
  deploymentOf,
  manifestsDigest,
  secretsDigestIn,
  secretsDigestName,
  stateOf,
  trialSet,
  type TrialState,
} from '../../plan/trial/trial.js'
import { builtInType, readLive } from '../reads.js'
import type { Session } from '../session.js'
import { readServices, readSurroundings } from './surroundings.js'
import { Trial, type TrialParts } from './trial.js'

export const newId = (): string => randomBytes(5).toString('hex')

export async function assertSameManifests(
  session: Session,
  found: ReplicaSet[],
  manifests: Previewed[],
): Promise<void> {
  const digest = manifestsDigest(manifests)
  const isSame = async (set: ReplicaSet): Promise<boolean> => {
    const [wanted] = secretsDigestIn(set, manifests)
    const live = wanted && (await readLive(session, await builtInType(session, 'Secret'), refOf(wanted)))
    // After a kill before the first step it may be missing. The trial then starts anew.
    return stateOf(set)?.digest === digest && (!live || isDeepStrictEqual((live as Config).data, wanted.data))
  }
  if ((await Promise.all(found.map(isSame))).every(Boolean)) return
  throw new Fault({
    code: 'operation-refused',
    title: 'These manifests are not those on trial.',
    remedy:
      'Give `promote` the commit and the inputs of the deploy that paused. To try these instead, deploy them: that replaces the trial.',
  })
}

/** The parts of each Deployment's trial. Notes why another gets none. */
export async function chooseTrials(
  session: Session,
  planned: Stage[],
  { name }: Strategy,
): Promise<[TrialParts[], Arrangement]> {
  const { journal } = session
  const items = planned.flatMap((stage) => (stage.position.section === 'pruned' ? [] : stage.items))
  const changed = changedDeployments(items)
  const around = await readSurroundings(session, changed, items)
  const tried = changed.filter((item) => {
    const reason = reasonForNoTrial(item, around)
    if (reason) journal.note(`It gets no trial, because ${reason}.`, item.object)
    return !reason
  })
  if (changed.length === 0) journal.note('There is no trial, because no Deployment runs anything new.')

  const arrangement = arrange(planned, tried)
  const partsOf = async (deployment: Previewed): Promise<TrialParts> => {
    const { object } = deployment
    const stage = planned.find((each) => each.items.includes(deployment))
    const together = tried.filter((each) => stage?.items.includes(each))
    const services = await readServices(session, deployment, together, items, around)
    const isShareable = canShare(object, around.liveServices, objectsOf(items) as Service[])
    if (!isShareable && name === 'canary')
      journal.warn(
        'Its trial stays at `0%`, because its Services do not lead to the new pods until they are changed too.',
        object,
      )
    return { deployment, copied: arrangement.copied.get(deployment) ?? [], services, canShare: isShareable }
  }
  return [await Promise.all(tried.map(partsOf)), arrangement]
}

export function newTrials(
  all: TrialParts[],
  manifests: Previewed[],
  given: Pick<TrialState, 'strategy' | 'run' | 'release'>,
): Trial[] {
  const id = newId()
  const shared = { ...given, digest: manifestsDigest(manifests), step: -1, pods: [] }
  return all.map((parts) => {
    const copies = copyNames(parts.deployment.object, id, objectsOf(parts.copied))
    const services = parts.services.flatMap(({ item }) => item?.object.metadata.name ?? [])
    const secrets = secretsDigestName(parts.deployment.object, id, manifests)
    return new Trial(parts, trialSet(parts.deployment, id, { ...shared, copies, services, secrets }))
  })
}

/** Undefined unless every one is there, and one has begun. After a kill in between, the trial starts anew. */
export function foundTrials(all: TrialParts[], found: ReplicaSet[]): Trial[] | undefined {
  const trials = all.flatMap((parts) =>
    found.flatMap((set) => (idOf(deploymentOf(set)) === idOf(parts.deployment.object) ? [new Trial(parts, set)] : [])),
  )
  return trials.length === all.length && trials.some(({ state }) => state.step >= 0) ? trials : undefined
}
