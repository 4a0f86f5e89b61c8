// Single reads that test or improve a diagnosis. One that fails leaves the diagnosis as it was.
import { lastSeen, timesSeen } from '../../diagnosis/scene.js'
import { didYouMean } from '../../model/suggest.js'
import type { Problem } from '../../model/health.js'
import type { Config, Event } from '../../model/kinds.js'
import type { KubeObject, Ref } from '../../model/object.js'
import { listSome } from '../../model/words.js'
import { budget, builtInType, type Session } from '../session.js'

const LOOKUP_MS = 5000

export async function fetchObject(session: Session, ref: Ref): Promise<KubeObject | undefined> {
  const object = await session.cluster.get(await builtInType(session, ref.groupKind), ref, session.signal)
  session.masker.addObject(object)
  return object
}

/** Oldest first. */
export async function fetchEvents(session: Session, { metadata }: KubeObject): Promise<Event[]> {
  const scope = { namespace: metadata.namespace ?? 'default', fieldSelector: `involvedObject.uid=${metadata.uid}` }
  const events = await session.cluster.list(await builtInType(session, 'Event'), scope, session.signal).catch(() => [])
  return (events as Event[]).sort((a, b) => lastSeen(a).localeCompare(lastSeen(b)))
}

function keysOf(config: Config | undefined): string[] {
  return Object.keys({ ...config?.data, ...config?.binaryData })
}

/** Whether what was missing has arrived, or a pull is under way, though the pod does not show it yet. */
export async function isHealing(run: Session, { missing, code, pod, container }: Problem): Promise<boolean> {
  const session = { ...run, signal: budget(LOOKUP_MS, run.signal) }
  if (missing) {
    const found = await fetchObject(session, missing.ref).catch(() => undefined)
    return found !== undefined && (missing.key === undefined || keysOf(found).includes(missing.key))
  }
  if (!pod || !code.startsWith('image-')) return false
  const events = (await fetchEvents(session, pod)).filter((event) =>
    event.involvedObject.fieldPath?.endsWith(`{${container}}`),
  )
  const pulling = events.findLast(({ reason }) => reason === 'Pulling')
  const ended = events.filter(({ reason, message }) => reason === 'Pulled' || message?.startsWith('Failed to pull'))
  // A refusal comes within moments, and its event may simply be lost; so only a pull that is the latest news counts.
  return (
    pulling !== undefined &&
    pulling === events.at(-1) &&
    timesSeen(pulling) > ended.reduce((sum, event) => sum + timesSeen(event), 0)
  )
}

/** A sentence to put before the remedy, or nothing. */
export async function suggestionFor(session: Session, { ref, key }: NonNullable<Problem['missing']>): Promise<string> {
  const candidates = await (
    key === undefined
      ? session.cluster.names(await builtInType(session, ref.groupKind), ref.namespace, session.signal)
      : fetchObject(session, ref).then(keysOf)
  ).catch((): string[] => [])
  const guess = didYouMean(key ?? ref.name, candidates)
  const worthListing = (key !== undefined || !ref.namespace) && candidates.length > 0
  return (
    guess ||
    (worthListing
      ? `${key === undefined ? 'The cluster' : 'It'} has ${listSome(
          candidates.map((name) => `\`${name}\``),
          6,
        )}. `
      : '')
  )
}
