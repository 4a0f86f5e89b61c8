// Single reads, for an account that may lack some rights. Each Secret that is read goes to the masker.
import { ApiError, ignoreStatus, isStatus, type ObjectName, orRefusal } from '../cluster/api.js'
import type { Job, Pod } from '../model/kinds.js'
import { termsOf } from '../model/labels.js'
import type { KubeObject, Ref, ResourceType } from '../model/object.js'
import type { Session } from './session.js'

export function builtInType({ cluster, signal }: Session, groupKind: string): Promise<ResourceType> {
  return cluster.discovery.preferred(groupKind, signal) as Promise<ResourceType>
}

/** For `catch`, where an object that is gone needs nothing more. */
export const unlessGone = ignoreStatus(404)

/** Undefined where it is forbidden, which is not the same as empty. */
export function listIfAllowed(
  session: Session,
  groupKind: string,
  namespace: string | undefined,
  labelSelector?: string,
): Promise<KubeObject[] | undefined> {
  return builtInType(session, groupKind)
    .then((type) => session.cluster.list(type, { namespace, labelSelector }, session.signal))
    .catch(ignoreStatus(403))
}

export async function fetchObject(session: Session, ref: Ref): Promise<KubeObject | undefined> {
  const object = await session.cluster.get(await builtInType(session, ref.groupKind), ref, session.signal)
  session.masker.addObject(object)
  return object
}

/** Undefined where it is forbidden, too. */
export function fetchIfAllowed(session: Session, ref: Ref): Promise<KubeObject | undefined> {
  return fetchObject(session, ref).catch(ignoreStatus(403))
}

/** With the right to write an object but not to get it, as is usual for Secrets, an empty dry run returns it. */
export async function readLive(
  { cluster, signal, masker }: Session,
  type: ResourceType,
  target: ObjectName,
): Promise<KubeObject | undefined> {
  const live = await cluster.get(type, target, signal).catch(async (error: unknown) => {
    if (!isStatus(error, 403)) throw error
    const reply = await orRefusal(cluster.patch(type, target, { format: 'merge', body: {} }, { signal, dryRun: true }))
    if (!(reply instanceof ApiError)) return reply.object
    if (reply.status.code === 404) return undefined
    throw reply.status.code === 403 ? reply : error
  })
  masker.addObject(live)
  return live
}

/** Undefined where they may not be listed. */
export async function podsOfJob(session: Session, { metadata, spec }: Job): Promise<Pod[] | undefined> {
  const labelSelector = termsOf(spec?.selector?.matchLabels).join(',')
  return (await listIfAllowed(session, 'Pod', metadata.namespace, labelSelector)) as Pod[] | undefined
}
