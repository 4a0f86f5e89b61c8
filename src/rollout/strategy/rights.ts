// Finds a right that a trial lacks, before anything is written.
import { REPLICA_SET } from '../../model/group-kinds.js'
import type { Previewed } from '../../plan/item.js'
import { builtInType } from '../reads.js'
import type { Session } from '../session.js'
import { checkRightToRemove } from './remove.js'
import { podsOfTrial, setGate, Trial } from './trial.js'

/** The server checks a right before it looks for the object, so one that does not exist will do. */
export async function checkRightsFor(session: Session, trial: Trial, manifests: Previewed[]): Promise<void> {
  const { cluster, signal } = session
  const { metadata } = trial.set
  const [sets, services] = await Promise.all([builtInType(session, REPLICA_SET), builtInType(session, 'Service')])
  const scope = { namespace: metadata.namespace }
  await Promise.all([
    metadata.uid ?? trial.create(session, manifests, true),
    cluster.get(sets, metadata, signal),
    checkRightToRemove(session, [trial.set]),
    cluster.hasAny(sets, scope, signal),
    cluster.hasAny(services, scope, signal),
    podsOfTrial(session, trial.set),
    setGate(session, metadata, true, true),
  ])
}
