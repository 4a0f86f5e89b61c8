// The edits to manifests that depend on what is live, in the one order in which they are made.
import { ApiError, orRefusal } from '../../cluster/api.js'
import { BOOKKEEPING } from '../../model/annotations.js'
import { AUTOSCALER } from '../../model/group-kinds.js'
import {
  annotationOf,
  displayName,
  idOf,
  type KubeObject,
  ownerRefsOf,
  type Ref,
  withAnnotation,
} from '../../model/object.js'
import { changeCauseFor, withChangeCause } from '../../plan/change-cause.js'
import { objectsOf, type Previewed } from '../../plan/item.js'
import { isProducer, linkedAs } from '../../plan/links.js'
import { leaveOwnedFields } from '../../plan/owned-fields.js'
import type { Release } from '../../plan/record.js'
import { holderOf, leaveReplicas, replicasOf, targetsOf } from '../../plan/replicas.js'
import { changesData, planRestarts, versionToken } from '../../plan/restarts.js'
import { builtInType, listIfAllowed, readLive } from '../reads.js'
import { creatorOf, releaseMarksFor } from '../release/ownership.js'
import type { Session } from '../session.js'
import { readHolders } from './holders.js'
import { withObject } from './preview.js'

export interface AmendmentContext {
  /** The other objects of the release, where only some are being amended. */
  rest?: Previewed[]
  /** The ids of the objects that are to be pruned. */
  stale?: Set<string>
  release?: Release
}

type Edit = (item: Previewed) => KubeObject
type Amendment = (session: Session, items: Previewed[], context: AmendmentContext) => Edit | Promise<Edit>

const ownedFields: Amendment = async (session, items, { rest = [], stale }) => {
  const own = objectsOf([...items, ...rest])
  const { objects, listed } = await readHolders(
    session,
    items.flatMap(({ live }) => live ?? []),
  )
  const ids = new Set(own.map(idOf))
  const release = [...own, ...objects.filter((each) => !ids.has(idOf(each)) && !stale?.has(idOf(each)))]
  return ({ object, live }) => (live ? leaveOwnedFields(object, live, release, listed) : object)
}

/** An explicit zero is obeyed, and so is any number that takes the place of an autoscaler that is being pruned. */
const autoscaledReplicas: Amendment = async (session, items, { rest = [], stale }) => {
  const isRescaled = ({ object, live, preview }: Previewed): boolean =>
    Boolean(live && preview) && replicasOf(live) !== replicasOf(preview) && replicasOf(object) !== 0
  const namespaces = [...new Set(items.filter(isRescaled).map(({ object }) => object.metadata.namespace))]
  const lists = await Promise.all(namespaces.map((namespace) => listIfAllowed(session, AUTOSCALER, namespace)))
  const own = objectsOf([...items, ...rest]).filter((object) => targetsOf(object).length > 0)
  const autoscalers = [...own, ...lists.flatMap((list) => list ?? [])]
  const staying = autoscalers.filter((each) => ![each, ...ownerRefsOf(each)].some((one) => stale?.has(idOf(one))))
  return (item) => {
    const { object, live } = item
    const isSet = replicasOf(object) !== undefined
    const holder = live && isRescaled(item) && holderOf(live, isSet ? staying : autoscalers, lists.every(Boolean))
    if (!holder) return object
    const text = `Its replicas were left at ${String(replicasOf(live))}, since the autoscaler \`${holder}\` holds them.`
    if (isSet)
      session.journal.warn(`${text} Remove \`replicas\` from the manifest.`, object, item.locate(['spec', 'replicas']))
    else session.journal.note(text, object)
    return leaveReplicas(object, live)
  }
}

const releaseMarks: Amendment = async (session, items, { release }) => {
  const marks = release && (await releaseMarksFor(session, items, release))
  return (item) =>
    withAnnotation(
      withAnnotation(item.object, BOOKKEEPING.release, marks?.get(item)),
      BOOKKEEPING.createdBy,
      creatorOf(item, release),
    )
}

/** The versions of the Secrets whose producers change, or have changed. */
async function productVersions(session: Session, items: Previewed[]): Promise<Map<string, string>> {
  const producers = items.filter(
    (item) => isProducer(item.object) && (changesData(item) || annotationOf(item.live, BOOKKEEPING.restarts)),
  )
  const read = async (ref: Ref): Promise<[string, string][]> => {
    const secret = await orRefusal(readLive(session, await builtInType(session, 'Secret'), ref))
    return secret instanceof ApiError ? [] : [[idOf(ref), versionToken(secret)]]
  }
  return new Map((await Promise.all(producers.flatMap(({ object }) => linkedAs(object, 'product')).map(read))).flat())
}

/** Both at once, or an unchanged workload would be dry-run again between the two. */
const restartsAndChangeCause: Amendment = async (session, items, { rest = [] }) => {
  const all = [...items, ...rest]
  const { objects, skipped } = planRestarts(
    all,
    session.options.restartOnConfigChange,
    await productVersions(session, all),
  )
  for (const { workload, config } of skipped) {
    const advice = 'A restart would mean downtime; to have it, set `restart-on-config-change: true`.'
    session.journal.warn(
      `${displayName(config)} changed, not restarted. ${advice}`,
      workload.object,
      workload.locate([]),
    )
  }
  const cause = changeCauseFor(session.startedAt, session.host.origin)
  return (item) => withChangeCause(item, objects.get(item) ?? item.object, cause)
}

/** A rollback applies what was live, marks included. */
export const FOR_ROLLBACK = [ownedFields, autoscaledReplicas]
export const FOR_DEPLOY = [...FOR_ROLLBACK, releaseMarks, restartsAndChangeCause]

/** Each amendment sees the dry runs of the one before it. */
export async function amend(
  session: Session,
  amendments: Amendment[],
  previewed: Previewed[],
  context: AmendmentContext,
): Promise<Previewed[]> {
  let items = previewed
  for (const amendment of amendments) {
    const edit = await amendment(session, items, context)
    items = await Promise.all(items.map((item) => withObject(session, item, edit(item))))
  }
  return items
}
