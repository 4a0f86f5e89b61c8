// Asks the server what one object would become, or why not.
import { isDeepStrictEqual } from 'node:util'
import { ApiError, isStatus, orRefusal } from '../../cluster/api.js'
import { isSchemaError, withoutSchemaErrors } from '../../diagnosis/complaints.js'
import { rejectionCauses } from '../../diagnosis/rejections.js'
import { missingRight } from '../../diagnosis/rights.js'
import { Fault } from '../../model/fault.js'
import { JOB } from '../../model/group-kinds.js'
import type { Job, Pod } from '../../model/kinds.js'
import { groupKindOf, isDeleting, isTrue, type KubeObject } from '../../model/object.js'
import { hasEnded } from '../../model/pods.js'
import { missingNamespace } from '../../plan/cures.js'
import type { DryRun, Item, Previewed } from '../../plan/item.js'
import { wasGivenUp } from '../../plan/jobs.js'
import { patchLike } from '../../plan/merge.js'
import { kustomizedNamespaceOf } from '../../plan/normalize.js'
import { planTakeover } from '../../plan/takeover.js'
import type { Session } from '../session.js'

const SCHEMA_ROUNDS = 12
const FAILED_CONVERSION = /failed to (convert|prune fields)|field not declared in schema/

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
  overrules = false,
): Promise<KubeObject | ApiError | undefined> {
  const managers = planTakeover(live, { object: item.object, overrules })
  const body = managers && patchLike(live, item.object, managers, overrules)
  if (!body) return undefined
  const reply = await orRefusal(
    cluster.patch(item.type, live.metadata, { format: 'merge', body }, { signal, dryRun: true }),
  )
  return reply instanceof ApiError ? reply : reply.object
}

/** A Job cannot be changed or restarted, and neither can a Pod that has ended. */
function mustBeReplaced({ object, rerun }: Item, live: KubeObject, reply: KubeObject | ApiError): boolean {
  const groupKind = groupKindOf(object)
  if (!(groupKind === JOB || (groupKind === 'Pod' && hasEnded(live as Pod)))) return false
  if (reply instanceof ApiError)
    return reply.status.code === 422 && /immutable|pod updates may not change/.test(reply.message)
  if (rerun) return true
  if (groupKind === JOB)
    return isDeleting(live) || wasGivenUp(live as Job) || isTrue(live, 'Failed') || isTrue(live, 'FailureTarget')
  return (live as Pod).status?.phase === 'Failed' || !isDeepStrictEqual(reply.spec, live.spec)
}

/** The server validates a new object before it notices that the name is taken. */
async function checkReplacement(
  { cluster, signal }: Session,
  { type, object }: Item,
  live: KubeObject,
): Promise<ApiError | undefined> {
  const replies = await Promise.all([
    orRefusal(cluster.create(type, object, { signal, dryRun: true })),
    orRefusal(cluster.remove(type, live.metadata, { signal, dryRun: true })),
  ])
  return replies.find((reply): reply is ApiError => reply instanceof ApiError && reply.status.code !== 409)
}

/** `early` is a dry run that was sent before `live` was known. */
export async function dryRun(
  session: Session,
  item: Item,
  live?: KubeObject,
  early?: KubeObject | ApiError,
): Promise<DryRun> {
  const result = (reply: KubeObject | ApiError | undefined, how?: Partial<DryRun>): DryRun => ({
    live,
    preview: reply instanceof ApiError ? undefined : reply,
    refusal: reply instanceof ApiError ? reply.status : undefined,
    replaces: false,
    overrules: false,
    ...how,
  })
  const first = early ?? (await applyDry(session, item))
  if (!live) return result(first)
  const mayNeedTakeover = !(first instanceof ApiError) || first.status.code === 422
  const reply = (mayNeedTakeover ? await afterTakeover(session, item, live) : undefined) ?? first
  if (mustBeReplaced(item, live, reply)) return result(await checkReplacement(session, item, live), { replaces: true })
  const isOthersFault = isStatus(reply, 422) || (isStatus(reply, 500) && FAILED_CONVERSION.test(reply.message))
  const alone = isOthersFault ? await afterTakeover(session, item, live, true) : undefined
  return alone && !(alone instanceof ApiError) ? result(alone, { overrules: true }) : result(reply)
}

export async function faultOf(
  { cluster, signal }: Session,
  item: Previewed,
  refusal: ApiError,
): Promise<Fault | ApiError> {
  const { message, status } = refusal
  const right = status.code === 403 && missingRight(message)
  if (right) return new Fault({ ...right, detail: undefined })
  const namespace = missingNamespace(status)
  if (namespace) {
    const remedy = 'Create it, add it to the manifests, or give both `namespace` and `release`, which creates it.'
    return new Fault({
      code: 'rejected',
      title: `Namespace \`${namespace}\` does not exist.`,
      remedy,
      location: kustomizedNamespaceOf(item),
    })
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
