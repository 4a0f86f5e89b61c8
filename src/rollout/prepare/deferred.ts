// Objects that the server will accept only once another object of the release is there, or gone.
import { ApiError, isStatus, orRefusal } from '../../cluster/api.js'
import { missingRight } from '../../diagnosis/rights.js'
import { displayName, groupKindOf, type KubeObject } from '../../model/object.js'
import { blockerOf, curesAmong, missingNamespace, unreachableWebhookOf } from '../../plan/cures.js'
import { type Item, oneOfEachKind, type Previewed } from '../../plan/item.js'
import { comparePositions, isWorkload, type Placed, type Position } from '../../plan/order.js'
import type { Session } from '../session.js'
import { budget } from '../timing.js'

export interface Deferrals {
  placed: Placed[]
  /** Items that are dry-run again as soon as these others have been written. */
  deferred: Map<Previewed, Previewed[]>
}

const STAND_IN = 'default'
const STAND_IN_MS = 3000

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

/** Returns the deferred items that can be seen to fail already, with that refusal. */
export async function failingAnyway(session: Session, deferred: Previewed[]): Promise<Previewed[]> {
  const fresh = deferred.filter(({ live }) => !live)
  const hurried = { ...session, signal: budget(STAND_IN_MS, session.signal) }
  const checks = [
    ...oneOfEachKind(fresh).map((item) => [item, missingCreation(session, item)] as const),
    ...fresh.flatMap((item) =>
      missingNamespace(item.refusal) ? [[item, invalidElsewhere(hurried, item)] as const] : [],
    ),
  ]
  const checked = await Promise.all(checks.map(async ([item, check]) => ({ ...item, refusal: (await check)?.status })))
  return checked.filter(({ refusal }) => refusal)
}

export function curesOf(items: Previewed[], among = items): Map<Previewed, Previewed[]> {
  return curesAmong(
    among,
    items.filter(({ refusal }) => refusal && !missingRight(refusal.message ?? '')),
  )
}

/**
 * What the release itself may get accepted is no error yet. A cure that runs pods, or a deletion, must keep its turn, so
 * the refused item is held until after it, and is then validated by its write.
 */
export function deferRefused({ journal }: Session, all: Placed[], pruned: KubeObject[]): Deferrals {
  const items = all.map(({ item }) => item)
  const positions = new Map(all.map(({ item, position }) => [item, position]))
  const deferred = curesOf(items)
  const placed = all.map(({ item, position }): Placed => {
    if (!item.refusal) return { item, position }
    const hold = (until: Position, why: string): Placed => {
      deferred.delete(item)
      journal.note(`Not validated beforehand, since ${why}.`, item.object)
      return {
        item: { ...item, refusal: undefined },
        position: comparePositions(until, position) > 0 ? until : position,
      }
    }
    const webhook = unreachableWebhookOf(item, items)
    const cure = webhook ?? deferred.get(item)?.find(({ object }) => isWorkload(object))
    const curedAt = cure && positions.get(cure)
    if (curedAt && comparePositions(curedAt, position) <= 0)
      return hold(
        { ...curedAt, part: 'held' },
        `${displayName(cure.object)} ${webhook ? 'does not answer' : 'does not exist'} yet`,
      )
    if (cure) deferred.delete(item)
    const blocker = !deferred.has(item) && blockerOf(item, pruned)
    return blocker
      ? hold({ section: 'pruned', number: 0, part: 'held' }, `${displayName(blocker)} must be pruned first`)
      : { item, position }
  })
  return { placed, deferred }
}
