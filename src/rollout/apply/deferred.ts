// Objects that the server cannot check until another object of the release is there.
import { ApiError, isStatus, orRefusal } from '../../cluster/api.js'
import { missingRight } from '../../diagnosis/rights.js'
import { itemsOf, valueAt } from '../../model/field.js'
import { CRD } from '../../model/group-kinds.js'
import { displayName, groupKindOf, isBuiltIn } from '../../model/object.js'
import { dependenciesAmong } from '../../plan/dependencies.js'
import { type Item, oneOfEachKind } from '../../plan/item.js'
import { AFTER_WEBHOOKS, inTiers } from '../../plan/order.js'
import type { Session } from '../session.js'
import { budget, pollUntil } from '../timing.js'
import { missingNamespace } from './dry-run.js'
import { Rehearsal } from './rehearsal.js'
import { writeInOrder } from './write.js'

/** Each with the items that it waits for. */
export type Deferred = Map<Item, Item[]>

/** Until one of these exists, the server refuses what names it. */
const PREREQUISITES = /^(Namespace|ServiceAccount|(Cluster)?Role\..*|(Priority|Runtime)Class\..*)$/
/** A new kind, or a new namespace's ServiceAccount, takes a moment to be served. So does a changed schema. */
const APPEARS_WITHIN_MS = 10_000
const SCHEMA_WITHIN_MS = 2000
const STAND_IN = 'default'
const STAND_IN_MS = 3000

function mayCure({ object, change, needsWrite }: Item, refusal: ApiError): boolean {
  const groupKind = groupKindOf(object)
  if (!needsWrite || missingRight(refusal.message)) return false
  if (missingNamespace(refusal)) return groupKind === 'Namespace'
  if (groupKind === CRD) return change !== 'unchanged'
  return isStatus(refusal, 403, 404) && change === 'created' && PREREQUISITES.test(groupKind)
}

function deferredAmong({ refusals }: Rehearsal, items: Item[]): Deferred {
  const needsOf = dependenciesAmong(refusals.size > 0 ? items : [])
  const waits = items.flatMap((item): [Item, Item[]][] => {
    const refusal = refusals.get(item)
    return refusal ? [[item, needsOf(item).filter((other) => mayCure(other, refusal))]] : []
  })
  return new Map(waits.filter(([, awaited]) => awaited.length > 0))
}

/** An apply asks for the right to create only once all else is in place. A plain create asks at once. */
async function missingCreation({ cluster, signal }: Session, { type, object }: Item): Promise<ApiError | undefined> {
  const reply = await orRefusal(cluster.create(type, object, { signal, dryRun: true }))
  return isStatus(reply, 403) && missingRight(reply.message) ? reply : undefined
}

/** What is invalid in one namespace is invalid in all, but for a namespace's policies and its defaults for pods. */
async function invalidElsewhere(session: Session, { type, object }: Item): Promise<ApiError | undefined> {
  if (['Pod', 'Secret'].includes(groupKindOf(object))) return undefined
  const copy = { ...object, metadata: { ...object.metadata, namespace: STAND_IN } }
  const reply = await session.cluster
    .create(type, copy, { signal: session.signal, dryRun: true })
    .catch((error: unknown) => error)
  return isStatus(reply, 422) && !/ValidatingAdmissionPolicy|webhook/.test(reply.message) ? reply : undefined
}

/** Checks of the waiting items what can be checked now. Those that fail no longer wait. */
export async function findDeferred(session: Session, rehearsal: Rehearsal, items: Item[]): Promise<Deferred> {
  const deferred = deferredAmong(rehearsal, items)
  const fresh = [...deferred.keys()].filter(({ live }) => !live)
  const homeless = fresh.filter((item) => missingNamespace(rehearsal.refusals.get(item)))
  const hurried = { ...session, signal: budget(STAND_IN_MS, session.signal) }
  const settle = (item: Item, refusal: ApiError | undefined): void => {
    if (refusal && deferred.delete(item)) rehearsal.refusals.set(item, refusal)
  }
  await Promise.all([
    ...oneOfEachKind(fresh).map(async (item) => settle(item, await missingCreation(session, item))),
    ...homeless.map(async (item) => settle(item, await invalidElsewhere(hurried, item))),
  ])
  return deferred
}

/** If the release's own webhook is down, the release may be its cure. What it admits is then applied afterwards. */
export function postponeBehindWebhooks({ journal }: Session, { refusals }: Rehearsal, items: Item[]): void {
  for (const [item, { message }] of refusals) {
    const name = /failed calling webhook "(.*?)"/.exec(message)?.[1]
    if (!name || (isBuiltIn(item.object) && item.object.kind !== 'Ingress')) continue
    const owner = items.find(({ object }) =>
      itemsOf(valueAt(object, ['webhooks']) as { name: string }[]).some((webhook) => webhook.name === name),
    )
    if (!owner || item.settings.phase < owner.settings.phase) continue
    refusals.delete(item)
    item.settings.phase = Math.max(item.settings.phase, owner.settings.phase + AFTER_WEBHOOKS)
    journal.note(`Not validated beforehand, since ${displayName(owner.object)} does not answer yet.`, item.object)
  }
}

/** Writes as little as the deferred items wait for, and checks them as soon as it is there. */
export async function checkDeferred(
  session: Session,
  rehearsal: Rehearsal,
  items: Item[],
  first: Deferred,
): Promise<void> {
  for (let waiting = first; waiting.size > 0;) {
    const asked = waiting
    const [ready = []] = inTiers([...new Set([...asked.values()].flat())].filter((item) => !asked.has(item)))
    await writeInOrder(session, ready)
    const since = session.elapsed()
    const isEarly = (item: Item): boolean => {
      const refusal = rehearsal.refusals.get(item)
      if (!refusal || waiting.has(item)) return false
      if (refusal.status.code === 404 || refusal.message.includes('serviceaccount "default" not found'))
        return session.elapsed() - since < APPEARS_WITHIN_MS
      const hasNewSchema = asked.get(item)?.some(({ object, live }) => live && groupKindOf(object) === CRD)
      return Boolean(hasNewSchema) && session.elapsed() - since < SCHEMA_WITHIN_MS
    }
    let unchecked = [...asked.keys()]
    await pollUntil(async () => {
      // They are read again too: under a version that was not served, an object that exists was not found.
      await rehearsal.begin(unchecked)
      waiting = ready.length > 0 ? deferredAmong(rehearsal, items) : new Map<Item, Item[]>()
      unchecked = unchecked.filter(isEarly)
      return unchecked.length === 0
    }, session.signal)
    await rehearsal.verify([...asked.keys()].filter((item) => !waiting.has(item)))
  }
}
