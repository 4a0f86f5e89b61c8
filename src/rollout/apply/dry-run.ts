// Asks the server what one object would become, or why not.
import { isDeepStrictEqual } from 'node:util'
import { ApiError, isStatus, orRefusal } from '../../cluster/api.js'
import { isSchemaError, withoutSchemaErrors } from '../../diagnosis/complaints.js'
import { rejectionCauses } from '../../diagnosis/rejections.js'
import { missingRight } from '../../diagnosis/rights.js'
import { Fault } from '../../model/fault.js'
import { JOB } from '../../model/group-kinds.js'
import type { Pod } from '../../model/kinds.js'
import { groupKindOf, isDeleting, isTrue, type KubeObject } from '../../model/object.js'
import { hasEnded } from '../../model/pods.js'
import type { Item } from '../../plan/item.js'
import { patchLike } from '../../plan/merge.js'
import { planTakeover } from '../../plan/takeover.js'
import type { Session } from '../session.js'

const SCHEMA_ROUNDS = 12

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
  const managers = planTakeover(live, item)
  const body = managers && patchLike(live, item.object, managers)
  if (!body) return undefined
  const reply = await orRefusal(
    cluster.patch(item.type, live.metadata, { format: 'merge', body }, { signal, dryRun: true }),
  )
  return reply instanceof ApiError ? reply : reply.object
}

/** A Job cannot be changed or restarted, and neither can a Pod that has ended. */
function mustBeReplaced({ live, object }: Item, reply: KubeObject | ApiError): boolean {
  const groupKind = groupKindOf(object)
  if (!live || !(groupKind === JOB || (groupKind === 'Pod' && hasEnded(live as Pod)))) return false
  if (reply instanceof ApiError)
    return reply.status.code === 422 && /immutable|pod updates may not change/.test(reply.message)
  if (groupKind === JOB) return isDeleting(live) || isTrue(live, 'Failed') || isTrue(live, 'FailureTarget')
  return (live as Pod).status?.phase === 'Failed' || !isDeepStrictEqual(reply.spec, live.spec)
}

/** The server validates a new object before it notices that the name is taken. */
async function checkReplacement(
  { cluster, signal }: Session,
  { type, object, live }: Item,
): Promise<ApiError | undefined> {
  const replies = await Promise.all([
    orRefusal(cluster.create(type, object, { signal, dryRun: true })),
    orRefusal(cluster.remove(type, live?.metadata ?? object.metadata, { signal, dryRun: true })),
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
  const { live } = item
  item.overrules = false
  if (live && (!(reply instanceof ApiError) || reply.status.code === 422))
    reply = (await afterTakeover(session, item, live)) ?? reply
  if (live && isStatus(reply, 422) && !mustBeReplaced(item, reply)) {
    const alone = await afterTakeover(session, { ...item, overrules: true }, live)
    if (alone && !(alone instanceof ApiError)) [reply, item.overrules] = [alone, true]
  }
  item.preview = reply instanceof ApiError ? undefined : reply
  if (!mustBeReplaced(item, reply)) return reply instanceof ApiError ? reply : undefined
  item.change = 'replaced'
  item.preview = undefined
  return checkReplacement(session, item)
}

export function missingNamespace(refusal: ApiError | undefined): string | undefined {
  return /^namespaces "(.*)" not found/.exec(refusal?.message ?? '')?.[1]
}

export async function faultOf({ cluster, signal }: Session, item: Item, refusal: ApiError): Promise<Fault | ApiError> {
  const { message, status } = refusal
  const right = status.code === 403 && missingRight(message)
  if (right) return new Fault({ ...right, detail: undefined })
  const namespace = missingNamespace(refusal)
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
  return new Fault(rejectionCauses(item, refusals, item.live))
}
