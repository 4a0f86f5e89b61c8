// Asks the server what one object would become, or why not.
import { ApiError, isStatus, type Target } from '../../cluster/api.js'
import { isSchemaError, rejectionCauses, withoutSchemaErrors } from '../../diagnosis/rejections.js'
import { missingRight } from '../../diagnosis/rights.js'
import { Fault } from '../../model/fault.js'
import type { Pod } from '../../model/kinds.js'
import { groupKindOf, isTrue, type KubeObject, type ResourceType } from '../../model/object.js'
import { hasEnded } from '../../model/pods.js'
import type { Item } from '../../plan/item.js'
import { planTakeover } from '../../plan/takeover.js'
import type { Session } from '../session.js'

const SCHEMA_ROUNDS = 12

/** With the right to write an object but not to get it, as is usual for Secrets, an empty dry run returns it. */
export async function readLive(
  { cluster, signal, masker }: Session,
  type: ResourceType,
  target: Target,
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

export async function orRefusal<T>(request: Promise<T>): Promise<T | ApiError> {
  try {
    return await request
  } catch (error) {
    if (error instanceof ApiError) return error
    throw error
  }
}

export function applyDry({ cluster, signal, journal }: Session, item: Item): Promise<KubeObject | ApiError> {
  return orRefusal(
    cluster.apply(item.type, item.object, { signal, dryRun: true }).then(({ object, warnings }) => {
      for (const warning of warnings) journal.warn(warning, object, item.locate([]))
      return object
    }),
  )
}

/** Where fields must be claimed first, the apply alone would not show their removal. So the outcome is tried whole. */
async function afterTakeover(
  { cluster, signal }: Session,
  item: Item,
  live: KubeObject,
): Promise<KubeObject | ApiError | undefined> {
  const outcome = planTakeover(live, item.object)?.outcome
  if (!outcome) return undefined
  const wanted = { ...outcome, metadata: { ...outcome.metadata, resourceVersion: undefined }, status: undefined }
  const body = [...new Set([...Object.keys(live), ...Object.keys(outcome)])].flatMap((key) => {
    const value: unknown = Reflect.get(wanted, key)
    return key === 'status'
      ? []
      : [value === undefined ? { op: 'remove', path: `/${key}` } : { op: 'add', path: `/${key}`, value }]
  })
  return orRefusal(
    cluster
      .patch(item.type, live.metadata, { format: 'json', body }, { signal, dryRun: true })
      .then(({ object }) => object),
  )
}

/** A Job cannot be changed or restarted, and neither can a Pod that has ended. */
function mustBeReplaced({ live, object }: Item, reply: KubeObject | ApiError): boolean {
  const groupKind = groupKindOf(object)
  if (!live || !(groupKind === 'Job.batch' || (groupKind === 'Pod' && hasEnded(live as Pod)))) return false
  if (reply instanceof ApiError)
    return reply.status.code === 422 && /immutable|pod updates may not change/.test(reply.message)
  if (groupKind === 'Job.batch') return isTrue(live, 'Failed') || isTrue(live, 'FailureTarget')
  return (live as Pod).status?.phase === 'Failed' || reply.metadata.generation !== live.metadata.generation
}

/** The server validates a new object before it notices that the name is taken. */
async function checkReplacement(
  { cluster, signal }: Session,
  { type, object, live }: Item,
): Promise<ApiError | undefined> {
  const replies = await Promise.all([
    orRefusal(cluster.create(type, object, { signal, dryRun: true })),
    orRefusal(cluster.remove(type, { ...object.metadata, uid: live?.metadata.uid ?? '' }, { signal, dryRun: true })),
  ])
  return replies.find((reply): reply is ApiError => reply instanceof ApiError && reply.status.code !== 409)
}

/** Sets the item's `preview`, or returns the refusal. `early` is a dry run that was sent before `live` was known. */
export async function dryRun(
  session: Session,
  item: Item,
  early?: KubeObject | ApiError,
): Promise<ApiError | undefined> {
  let reply = early ?? (await applyDry(session, item))
  if (item.live && (!(reply instanceof ApiError) || reply.status.code === 422))
    reply = (await afterTakeover(session, item, item.live)) ?? reply
  item.preview = reply instanceof ApiError ? undefined : reply
  if (!mustBeReplaced(item, reply)) return reply instanceof ApiError ? reply : undefined
  item.change = 'replaced'
  item.preview = undefined
  return checkReplacement(session, item)
}

export async function faultOf({ cluster, signal }: Session, item: Item, refusal: ApiError): Promise<Fault | ApiError> {
  const { message, status } = refusal
  const right = status.code === 403 && missingRight(message)
  if (right) return new Fault({ ...right, detail: undefined })
  const namespace = /^namespaces "(.*)" not found/.exec(message)?.[1]
  if (namespace) {
    const remedy = 'Create it, add it to the manifests, or give both `namespace` and `release`, which creates it.'
    return new Fault({ code: 'rejected', title: `Namespace \`${namespace}\` does not exist.`, remedy })
  }
  if ((status.code === 429 || status.code >= 500) && !isSchemaError(status) && !/webhook/.test(message)) return refusal
  const refusals = [status]
  // The server stops at the first bad field of each map, so those that it has named are taken out to find the rest.
  for (let rest = withoutSchemaErrors(item.object, status); rest && refusals.length < SCHEMA_ROUNDS;) {
    const next = await orRefusal(cluster.apply(item.type, rest, { signal, dryRun: true }))
    if (!(next instanceof ApiError) || !isSchemaError(next.status)) break
    refusals.push(next.status)
    rest = withoutSchemaErrors(rest, next.status)
  }
  return new Fault(rejectionCauses(item, refusals))
}
