// Which Deployments get a new trial, and which go on with one that is under way.
import { randomBytes } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { Fault } from '../../model/fault.js'
import type { ReplicaSet, Service } from '../../model/kinds.js'
import { beside, displayName, groupKindOf, idOf } from '../../model/object.js'
import type { Strategy } from '../../model/options.js'
import { asItWillBe, idsOf, objectsOf, type Previewed } from '../../plan/item.js'
import type { Stage } from '../../plan/order.js'
import { canShare, changedDeployments, reasonForNoTrial, servicesSelecting } from '../../plan/trial/candidates.js'
import { arrange, type Arrangement } from '../../plan/trial/stages.js'
import {
  copyNames,
  dataOf,
  deploymentOf,
  manifestsDigest,
  stateOf,
  trialSet,
  type TrialState,
} from '../../plan/trial/trial.js'
import { builtInType, readLive } from '../reads.js'
import type { Session } from '../session.js'
import { readSurroundings } from './surroundings.js'
import { Trial, type TrialParts } from './trial.js'

export const newId = (): string => randomBytes(5).toString('hex')

function otherManifests(): Fault {
  return new Fault({
    code: 'operation-refused',
    title: 'These manifests are not those on trial.',
    remedy:
      'Give `promote` the commit and the inputs of the deploy that paused. To try these instead, deploy them: that replaces the trial.',
  })
}

export async function assertSameManifests(
  session: Session,
  found: ReplicaSet[],
  manifests: Previewed[],
): Promise<void> {
  const secrets = found.flatMap((set) =>
    manifests.flatMap((item) => {
      const copy = item.object.kind === 'Secret' && stateOf(set)?.copies[displayName(item.object)]
      return copy && item.object.metadata.namespace === set.metadata.namespace
        ? [{ item, copy: beside(set, 'Secret', copy) }]
        : []
    }),
  )
  const matches = await Promise.all(
    secrets.map(async ({ item, copy }) => {
      const live = await readLive(session, await builtInType(session, 'Secret'), copy)
      return !live || isDeepStrictEqual(dataOf(live), dataOf(asItWillBe(item)))
    }),
  )
  const digest = manifestsDigest(manifests)
  if (matches.every(Boolean) && found.every((set) => stateOf(set)?.digest === digest)) return
  throw otherManifests()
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
  const own = items.filter(({ object, live }) => live && groupKindOf(object) === 'Service')
  const wanted = objectsOf(own) as Service[]
  const parts = tried.map((deployment): TrialParts => {
    const { object } = deployment
    const selecting = servicesSelecting(wanted, object)
    const isShareable = canShare(object, around.liveServices, wanted)
    if (!isShareable && name === 'canary')
      journal.warn(
        'Its trial stays at `0%`, because its Services do not lead to the new pods until they are changed too.',
        object,
      )
    return {
      deployment,
      copied: arrangement.copied.get(deployment) ?? [],
      services: own.filter((service) => selecting.includes(service.object as Service)),
      otherServices: servicesSelecting(around.liveServices, object).filter((each) => !idsOf(own).includes(idOf(each))),
      canShare: isShareable,
    }
  })
  return [parts, arrangement]
}

export function newTrials(
  all: TrialParts[],
  shared: Pick<TrialState, 'strategy' | 'digest' | 'run' | 'release'>,
): Trial[] {
  const id = newId()
  return all.map((parts) => {
    const copies = copyNames(parts.deployment.object, id, objectsOf(parts.copied))
    const services = parts.services.map(({ object }) => object.metadata.name)
    return new Trial(parts, trialSet(parts.deployment, id, { ...shared, copies, services, step: -1, pods: [] }))
  })
}

/** Undefined unless every one is there, and one has begun. After a kill in between, the trial starts anew. */
export function foundTrials(all: TrialParts[], found: ReplicaSet[]): Trial[] | undefined {
  const trials = all.flatMap((parts) =>
    found.flatMap((set) => (idOf(deploymentOf(set)) === idOf(parts.deployment.object) ? [new Trial(parts, set)] : [])),
  )
  // A Secret that has no copy was unchanged when the trial began.
  const hasUntriedSecret = ({ parts, state }: Trial): boolean =>
    objectsOf(parts.copied).some((config) => config.kind === 'Secret' && !state.copies[displayName(config)])
  if (trials.some(hasUntriedSecret)) throw otherManifests()
  return trials.length === all.length && trials.some(({ state }) => state.step >= 0) ? trials : undefined
}
