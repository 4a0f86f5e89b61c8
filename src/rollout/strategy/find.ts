// What every deploy asks about trials. All else about them is loaded only where there is one.
import { NARROWED, RAN_ON_COPIES, TRIAL } from '../../model/annotations.js'
import { DEPLOYMENT, REPLICA_SET } from '../../model/group-kinds.js'
import type { ReplicaSet } from '../../model/kinds.js'
import { annotationOf, isDeleting, type Ref } from '../../model/object.js'
import type { Previewed } from '../../plan/item.js'
import { listIfAllowed } from '../reads.js'
import type { Session } from '../session.js'

/** The trials of these Deployments and of the `release`, with the others that were started together with them. */
export async function findTrials(session: Session, refs: Ref[]): Promise<ReplicaSet[]> {
  const deployments = refs.filter(({ groupKind }) => groupKind === DEPLOYMENT)
  const namespaces = [...new Set(deployments.map(({ namespace }) => namespace))]
  const lists = await Promise.all(namespaces.map((namespace) => listIfAllowed(session, REPLICA_SET, namespace, TRIAL)))
  const sets = lists.flatMap((list) => list ?? []).filter((set) => !isDeleting(set)) as ReplicaSet[]
  if (sets.length === 0) return []
  return (await import('../../plan/trial/trial.js')).trialsAmong(sets, deployments, session.options.release)
}

/** The items, compared with the live objects as those would be had there been no trial. */
export async function withoutTraces(session: Session, items: Previewed[]): Promise<Previewed[]> {
  const hasTraces = items.some(({ live }) => annotationOf(live, NARROWED) ?? annotationOf(live, RAN_ON_COPIES))
  return hasTraces ? (await import('./traces.js')).disregardTraces(session, items) : items
}

/** For a command that changes live workloads. A Service that a killed run has left on its trial would not follow them. */
export async function clearTrials(session: Session, sets: ReplicaSet[], keepsUndecided = false): Promise<void> {
  if (sets.length > 0) await (await import('./remove.js')).removeEarlierTrials(session, sets, keepsUndecided)
}
