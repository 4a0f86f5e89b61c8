// Removes trials, whichever run made them and wherever it stopped. No pod is deleted while a proxy may still send to it.
import { sleep } from '../../cluster/abort.js'
import { isStatus } from '../../cluster/api.js'
import { TRIAL } from '../../model/annotations.js'
import { REPLICA_SET } from '../../model/group-kinds.js'
import { distinctBy } from '../../model/grouping.js'
import type { Pod, ReplicaSet, Service } from '../../model/kinds.js'
import { beside, displayName, idOf, isDeleting, isTrue, refOf } from '../../model/object.js'
import { isReady } from '../../model/pods.js'
import { isNarrowed } from '../../plan/trial/narrowing.js'
import { copiesOf, deploymentOf, GATE, hasPassed, stateOf } from '../../plan/trial/trial.js'
import { RunState } from '../execute/state.js'
import { builtInType, fetchObject, unlessGone } from '../reads.js'
import type { Session } from '../session.js'
import { budget, pollUntil } from '../timing.js'
import { unswitch, widen } from './services.js'
import { isHeld, podsOfTrial, setGate, Trial } from './trial.js'

/** For kube-proxy and ingress controllers to follow a Service's endpoints. Traefik gathers changes for 2 s. */
export const PROPAGATION_MS = 3000
const UNREADY_WITHIN_MS = 5000
/** A little more than a pod's default time to stop. */
const STOPPED_WITHIN_MS = 35_000
const COLLECTED_WITHIN_MS = 10_000
/** A cancelled job has next to no time. */
const CANCELLED_WAIT_MS = 400

function limited({ host }: Session, ms: number): number {
  return host.cancelled.aborted ? CANCELLED_WAIT_MS : ms
}

/** Gives up quietly after that time, so that a node that does not answer blocks no removal. */
async function awaitAtMost(session: Session, ms: number, isDone: () => Promise<boolean>): Promise<void> {
  const signal = budget(limited(session, ms), session.signal)
  await pollUntil(isDone, signal).catch((error: unknown) => {
    if (!signal.aborted && !isStatus(error, 403)) throw error
  })
}

async function podsOf(session: Session, sets: ReplicaSet[]): Promise<Pod[]> {
  return (await Promise.all(sets.map((set) => podsOfTrial(session, set)))).flat()
}

async function patchSet(session: Session, set: ReplicaSet, body: object, dryRun = false): Promise<void> {
  const options = { signal: session.signal, dryRun }
  const type = await builtInType(session, REPLICA_SET)
  await session.cluster.patch(type, set.metadata, { format: 'merge', body }, options).catch(unlessGone)
}

async function deleteSets(session: Session, sets: ReplicaSet[], dryRun = false): Promise<void> {
  const type = await builtInType(session, REPLICA_SET)
  await Promise.all(sets.map((set) => session.cluster.remove(type, set.metadata, { signal: session.signal, dryRun })))
}

export async function checkRightToRemove(session: Session, sets: ReplicaSet[]): Promise<void> {
  await Promise.all([deleteSets(session, sets, true), ...sets.map((set) => patchSet(session, set, {}, true))])
}

async function narrowedServicesOf(session: Session, sets: ReplicaSet[]): Promise<Service[]> {
  const refs = sets.flatMap((set) => stateOf(set)?.services.map((name) => beside(set, 'Service', name)) ?? [])
  const services = await Promise.all(distinctBy(refs, idOf).map((ref) => fetchObject(session, ref)))
  return (services as (Service | undefined)[]).filter((each): each is Service => each !== undefined && isNarrowed(each))
}

/** Takes the pods out of the Services while they still answer. */
async function closeGates(session: Session, sets: ReplicaSet[]): Promise<void> {
  const open = (await podsOf(session, sets)).filter((pod) => isTrue(pod, GATE))
  if (open.length === 0) return
  await Promise.all(open.map(({ metadata }) => setGate(session, metadata, false)))
  const closed = new Set(open.map(idOf))
  const serves = (pod: Pod): boolean => closed.has(idOf(pod)) && isReady(pod)
  await awaitAtMost(session, UNREADY_WITHIN_MS, async () => !(await podsOf(session, sets)).some(serves))
  await sleep(limited(session, PROPAGATION_MS), session.signal)
}

/** A Service that is kept on the live pods would lead to the trial's once it is widened, even to those that are stopping. */
async function stopPods(session: Session, sets: ReplicaSet[]): Promise<void> {
  await Promise.all(sets.map((set) => patchSet(session, set, { spec: { replicas: 0 } })))
  await awaitAtMost(session, STOPPED_WITHIN_MS, async () => (await podsOf(session, sets)).length === 0)
}

/** Kubernetes deletes the pods and copies by itself. A prune would keep what they use until it has. */
function awaitCollected(session: Session, sets: ReplicaSet[]): Promise<void> {
  return awaitAtMost(session, COLLECTED_WITHIN_MS, async () => {
    const copies = sets.flatMap(copiesOf).map((copy) => fetchObject(session, copy))
    const [pods, ...left] = await Promise.all([podsOf(session, sets), ...copies])
    return pods.every(isDeleting) && !left.some(Boolean)
  })
}

/** `wasSwitched` says that the caller has just led Services back to the live pods. */
async function remove(session: Session, sets: ReplicaSet[], wasSwitched = false): Promise<void> {
  const { journal, host, signal } = session
  if (sets.length === 0) return
  journal.activity = () => 'removing the trial'
  const services = await narrowedServicesOf(session, sets)
  const switched = services.filter(({ spec }) => spec?.selector?.[TRIAL])
  const pinned = services.filter((service) => !switched.includes(service))
  await widen(session, switched)
  if (wasSwitched || switched.length > 0) await sleep(limited(session, PROPAGATION_MS), signal)
  // An account that runs no trials may lack the right, and must still be able to deploy over one.
  await closeGates(session, sets).catch((error: unknown) => {
    if (!isStatus(error, 403)) throw error
  })
  if (pinned.length > 0) await stopPods(session, sets)
  await widen(session, pinned)
  await deleteSets(session, sets)
  journal.changed = true
  for (const set of sets) journal.say(`The trial of ${journal.nameOf(set, displayName(deploymentOf(set)))} is removed`)
  if (!host.cancelled.aborted) await awaitCollected(session, sets)
}

/** For other runs' trials. Such a run may still be at work, so it first loses its hold on them. */
export async function removeTrials(session: Session, sets: ReplicaSet[]): Promise<void> {
  const unheld = (set: ReplicaSet): object => ({
    annotations: { [TRIAL]: JSON.stringify({ ...stateOf(set), run: '' }) },
  })
  await Promise.all(sets.map((set) => patchSet(session, set, { metadata: unheld(set) })))
  await remove(session, sets)
}

/** For `delete`. Without the right, Kubernetes removes each trial together with its Deployment. */
export async function removeTrialsIfAllowed(session: Session, sets: ReplicaSet[]): Promise<void> {
  await removeTrials(session, sets).catch((error: unknown) => {
    if (!isStatus(error, 403)) throw error
  })
}

/** Removes this run's own trials, unless another run has taken them over. */
export async function removeHeld(session: Session, state: RunState, trials: Trial[]): Promise<void> {
  // They are read again for their UIDs too, since the deadline may have cut off the reply to a creation.
  const current = await Promise.all(trials.map(({ set }) => fetchObject(session, refOf(set))))
  const held = trials.filter(({ set }, index) => isHeld(set, current[index]))
  const sets = held.map((trial) => current[trials.indexOf(trial)] as ReplicaSet)
  await remove(session, sets, await unswitch(session, state, held))
}

/** With `keepsUndecided`, those stay that have not passed, unless a Service is kept on pods that are about to go. */
export async function removeEarlierTrials(
  session: Session,
  found: ReplicaSet[],
  keepsUndecided: boolean,
): Promise<void> {
  const keeps = keepsUndecided && (await narrowedServicesOf(session, found)).length === 0
  const sets = found.filter((set) => !keeps || hasPassed(set))
  await checkRightToRemove(session, sets)
  await removeTrials(session, sets)
}
