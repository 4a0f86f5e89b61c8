// Finds a right that a trial lacks, before anything is written.
import { REPLICA_SET } from '../../model/group-kinds.js'
import { builtInType, unlessGone } from '../reads.js'
import type { Session } from '../session.js'
import { checkRightToRemove } from './remove.js'
import { openGate, podsOfTrial, Trial } from './trial.js'

/** The server checks a right before it looks for the object, so one that does not exist will do. */
export async function checkRightsFor(session: Session, trial: Trial): Promise<void> {
  const { cluster, signal } = session
  const { metadata } = trial.set
  const [sets, services] = await Promise.all([builtInType(session, REPLICA_SET), builtInType(session, 'Service')])
  const scope = { namespace: metadata.namespace }
  await Promise.all([
    metadata.uid ?? trial.create(session, true),
    cluster.get(sets, metadata, signal),
    cluster.patch(sets, metadata, { format: 'merge', body: {} }, { signal, dryRun: true }).catch(unlessGone),
    checkRightToRemove(session, [trial.set]),
    cluster.hasAny(sets, scope, signal),
    cluster.hasAny(services, scope, signal),
    podsOfTrial(session, trial.set),
    openGate(session, metadata, true),
  ])
}
