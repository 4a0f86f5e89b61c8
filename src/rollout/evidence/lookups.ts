// Single reads that test or improve a diagnosis. One that fails leaves the diagnosis as it was.
import { aboutContainer, oldestFirst } from '../../diagnosis/events.js'
import { isPulling } from '../../diagnosis/images.js'
import { keysOf, suggestionAmong } from '../../diagnosis/missing.js'
import { hasRoom, refusedByQuota } from '../../diagnosis/resources.js'
import type { Problem } from '../../model/health.js'
import type { Event } from '../../model/kinds.js'
import { beside, type KubeObject, type Ref } from '../../model/object.js'
import { builtInType, fetchObject } from '../reads.js'
import type { Session } from '../session.js'
import { budget } from '../timing.js'

const LOOKUP_MS = 5000

/** Oldest first. */
export async function fetchEvents(session: Session, { metadata }: KubeObject): Promise<Event[]> {
  const scope = { namespace: metadata.namespace ?? 'default', fieldSelector: `involvedObject.uid=${metadata.uid}` }
  const events = await session.cluster.list(await builtInType(session, 'Event'), scope, session.signal).catch(() => [])
  return oldestFirst(events as Event[])
}

/** Whether what was missing has arrived, a quota has room or a pull is under way, though the object does not show it yet. */
export async function isHealing(run: Session, object: KubeObject, problem: Problem): Promise<boolean> {
  const session = { ...run, signal: budget(LOOKUP_MS, run.signal) }
  const { missing, code, pod, container, detail } = problem
  const find = (ref: Ref): Promise<KubeObject | undefined> => fetchObject(session, ref).catch(() => undefined)
  if (missing) {
    const found = await find(missing.ref)
    return found !== undefined && (missing.key === undefined || keysOf(found).includes(missing.key))
  }
  const refused = code === 'quota-exceeded' && refusedByQuota(detail)
  if (refused) {
    const quota = await find(beside(object, 'ResourceQuota', refused.quota))
    return quota !== undefined && hasRoom(quota, refused.requested)
  }
  if (!pod || !code.startsWith('image-')) return false
  return isPulling(aboutContainer(await fetchEvents(session, pod), container))
}

/** A sentence to put before the remedy, or nothing. */
export async function suggestionFor(session: Session, { ref, key }: NonNullable<Problem['missing']>): Promise<string> {
  const candidates = await (
    key === undefined
      ? session.cluster.names(await builtInType(session, ref.groupKind), ref.namespace, session.signal)
      : fetchObject(session, ref).then(keysOf)
  ).catch((): string[] => [])
  return suggestionAmong({ ref, key }, candidates)
}
