// What each object would become when Helm writes it.
import { isDeepStrictEqual } from 'node:util'
import { ApiError, orRefusal } from '../../cluster/api.js'
import { isSchemaError } from '../../diagnosis/complaints.js'
import { missingRight } from '../../diagnosis/rights.js'
import { FIELD_MANAGER } from '../../model/annotations.js'
import { Fault } from '../../model/fault.js'
import { distinctBy } from '../../model/grouping.js'
import { fieldsOf, isOurs, presentIn, union } from '../../model/managed-fields.js'
import { idOf, type KubeObject } from '../../model/object.js'
import { classify } from '../../plan/classify.js'
import { missingNamespace } from '../../plan/cures.js'
import type { DryRun, Item, Previewed } from '../../plan/item.js'
import { managersOf } from '../../plan/managers.js'
import { withHelmMarks } from '../../projects/helm/annotations.js'
import { excuseUnknown } from '../load/unknown.js'
import { curesOf } from '../prepare/deferred.js'
import { applyDry, dryRun, faultOf } from '../prepare/dry-run.js'
import { readLive } from '../reads.js'
import type { Session } from '../session.js'
import { isTask } from './items.js'

/** Helm removes the fields that its last manifest had. Our dry run does so too, if they appear to be ours. */
function asIfOurs(live: KubeObject, earlier: KubeObject | undefined): KubeObject {
  const all = managersOf(live)
  const fieldsV1 = union(presentIn(union(...all.map(fieldsOf)), earlier), ...all.filter(isOurs).map(fieldsOf))
  const ours = { manager: FIELD_MANAGER, operation: 'Apply', apiVersion: live.apiVersion, fieldsV1 }
  return { ...live, metadata: { ...live.metadata, managedFields: [ours, ...all.filter((entry) => !isOurs(entry))] } }
}

/** Helm replaces no Job or Pod, so for those the first reply is the last word. */
function asReplied(live: KubeObject | undefined, reply: KubeObject | ApiError): DryRun {
  const [preview, refusal] = reply instanceof ApiError ? [undefined, reply.status] : [reply, undefined]
  return { live, preview, refusal, replaces: false, overrules: false }
}

async function preview(session: Session, item: Item, earlier?: KubeObject, isRetry = false): Promise<Previewed> {
  const [live, early] = await Promise.all([readLive(session, item.type, item.object.metadata), applyDry(session, item)])
  const disguised = live && asIfOurs(live, earlier)
  const tried = isTask(item) ? asReplied(disguised, early) : await dryRun(session, item, disguised, early)
  const classified = classify(item.object, tried)
  // What a controller wrote between the two replies would pass for a change.
  const isTorn = tried.preview && live?.metadata.resourceVersion !== tried.preview.metadata.resourceVersion
  if (classified.change === 'changed' && isTorn && !isRetry) return preview(session, item, earlier, true)
  // Without a dry run, the two manifests are all that tells.
  const isSame = !tried.preview && live && isDeepStrictEqual(earlier, item.object)
  return {
    ...item,
    unamended: item.object,
    ...tried,
    live,
    ...classified,
    ...(isSame && { change: 'unchanged', diff: undefined }),
  }
}

/** `earlier` are the objects of the revision that Helm compares with. */
export function previewOrdinary(session: Session, items: Item[], earlier: Item[]): Promise<Previewed[]> {
  const release = { name: session.options.release ?? '', namespace: session.namespace }
  const before = new Map(earlier.map(({ object }) => [idOf(object), withHelmMarks(object, release)]))
  return Promise.all(
    items.map((item) =>
      preview(session, { ...item, object: withHelmMarks(item.object, release) }, before.get(idOf(item.object))),
    ),
  )
}

export function asCreated(item: Item, live?: KubeObject): Previewed {
  const untried = { live, preview: undefined, refusal: undefined, replaces: live !== undefined, overrules: false }
  return { ...item, unamended: item.object, ...untried, change: 'created', diff: undefined, needsWrite: true }
}

/** A hook is created anew each time. Its `live` is what an earlier run has left. */
export function previewHooks(session: Session, hooks: Item[]): Promise<Previewed[]> {
  return Promise.all(
    hooks.map(async (item) => {
      const live = await orRefusal(readLive(session, item.type, item.object.metadata))
      return asCreated(item, live instanceof ApiError ? undefined : live)
    }),
  )
}

export interface Doubts {
  /** Whether anything may differ by the time that Helm writes, as after a hook. */
  isUncertain: boolean
  /** Without it, Helm passes over unknown fields and sends no patch for what is unchanged. */
  isServerSide: boolean
}

/** Throws one Fault for the refusals that Helm is certain to meet too, and warns of the others. */
export async function assertAccepted(session: Session, items: Previewed[], doubts: Doubts): Promise<void> {
  const cures = curesOf(items)
  const refused = items.filter((item) => item.refusal && !cures.has(item) && !missingNamespace(item.refusal))
  const judged = await Promise.all(
    refused.map(async (item) => {
      const error = new ApiError(item.refusal as NonNullable<Previewed['refusal']>)
      if (excuseUnknown(session, item, error.status)) return []
      const fault = await faultOf(session, item, error)
      if (!(fault instanceof Fault)) throw fault
      const isOnlyOurs =
        !doubts.isServerSide &&
        (isSchemaError(error.status) || item.change === 'unchanged' || missingRight(error.message))
      if (!doubts.isUncertain && !isOnlyOurs && !error.message.includes('failed calling webhook')) return fault.causes
      for (const { title, location } of fault.causes)
        session.journal.warn(`Its dry run failed. ${title}`, item.object, location)
      return []
    }),
  )
  const causes = distinctBy(judged.flat(), (cause) => JSON.stringify(cause))
  if (causes.length > 0) throw new Fault(causes)
}
