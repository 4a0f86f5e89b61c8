// Removes trials, whichever run made them and wherever it stopped.
import { sleep } from '../../cluster/abort.js'
import { isStatus } from '../../cluster/api.js'
import { REPLICA_SET } from '../../model/group-kinds.js'
import type { ReplicaSet } from '../../model/kinds.js'
import { beside, displayName, refOf } from '../../model/object.js'
import { copiesOf, deploymentOf, hasPassed, stateOf } from '../../plan/trial/trial.js'
import { RunState } from '../execute/state.js'
import { builtInType, fetchObject } from '../reads.js'
import type { Session } from '../session.js'
import { budget, pollUntil } from '../timing.js'
import { servicesOfTrials, unswitch, widen } from './services.js'
import { isHeld, podsOfTrial, Trial } from './trial.js'

/** For kube-proxy and ingress controllers to follow a Service's new selector. */
export const PROPAGATION_MS = 2000
const COLLECTED_WITHIN_MS = 10_000

async function removeSets(session: Session, sets: ReplicaSet[], dryRun: boolean): Promise<void> {
  const type = await builtInType(session, REPLICA_SET)
  await Promise.all(sets.map((set) => session.cluster.remove(type, set.metadata, { signal: session.signal, dryRun })))
}

export function checkRightToRemove(session: Session, sets: ReplicaSet[]): Promise<void> {
  return removeSets(session, sets, true)
}

/** Kubernetes deletes the pods and copies by itself. A prune would keep what they use until it has. */
async function awaitCollected(session: Session, sets: ReplicaSet[]): Promise<void> {
  const signal = budget(COLLECTED_WITHIN_MS, session.signal)
  const isCollected = async (): Promise<boolean> => {
    const left = await Promise.all([
      ...sets.map(async (set) => (await podsOfTrial(session, set))[0]),
      ...sets.flatMap(copiesOf).map((copy) => fetchObject(session, copy)),
    ])
    return !left.some(Boolean)
  }
  await pollUntil(isCollected, signal).catch((error: unknown) => {
    if (!signal.aborted && !isStatus(error, 403)) throw error
  })
}

/** The Services lead back to the live pods first. `wasSwitched` says that the caller has just seen to that. */
export async function removeTrials(session: Session, sets: ReplicaSet[], wasSwitched = false): Promise<void> {
  const { journal, host, signal } = session
  if (sets.length === 0) return
  journal.activity = () => 'removing the trial'
  const services = sets.flatMap((set) => stateOf(set)?.services.map((name) => beside(set, 'Service', name)) ?? [])
  const wasNarrowed = (await widen(session, services)) || wasSwitched
  // A cancelled job has no time to wait. The pods still get their usual time to stop.
  if (wasNarrowed && !host.cancelled.aborted) await sleep(PROPAGATION_MS, signal)
  await removeSets(session, sets, false)
  journal.changed = true
  for (const set of sets) journal.say(`The trial of ${journal.nameOf(set, displayName(deploymentOf(set)))} is removed`)
  if (!host.cancelled.aborted) await awaitCollected(session, sets)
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
  await removeTrials(session, sets, await unswitch(session, state, servicesOfTrials(held)))
}

/** With `keepsUndecided`, only those go that have passed. */
export async function removeEarlierTrials(
  session: Session,
  found: ReplicaSet[],
  keepsUndecided: boolean,
): Promise<void> {
  const sets = found.filter((set) => !keepsUndecided || hasPassed(set))
  await checkRightToRemove(session, sets)
  await removeTrials(session, sets)
}
