// The real write of one object.
import { isDeepStrictEqual } from 'node:util'
import { ApiError, isStatus } from '../../cluster/api.js'
import { isMarkedByKruise, KRUISE_ROLLOUT, type KruiseRollout, workloadOf } from '../../model/controllers/kruise.js'
import type { Job, Pod } from '../../model/kinds.js'
import { groupKindOf, idOf, isTrue, type KubeObject, labelOf } from '../../model/object.js'
import { hasEnded, statusesOf } from '../../model/pods.js'
import { extract, fieldsOf, ourEntry } from '../../plan/fields.js'
import type { Item } from '../../plan/item.js'
import { planTakeover } from '../../plan/takeover.js'
import { budget, listIfAllowed, pollUntil, type Session } from '../session.js'
import { faultOf, orRefusal, readLive } from './dry-run.js'

const KRUISE_MARK_MS = 10_000
const CANNOT_START = /^(InvalidImageName|ErrImage|ImagePullBackOff|CreateContainer)/

async function claimFields(session: Session, item: Item): Promise<void> {
  const { cluster, signal } = session
  for (let live = item.live; live; live = await readLive(session, item.type, live.metadata)) {
    const takeover = planTakeover(live, item.object)
    if (!takeover) return
    const body = { metadata: { resourceVersion: live.metadata.resourceVersion, managedFields: takeover.managedFields } }
    const landed = (now: KubeObject): boolean =>
      isDeepStrictEqual(fieldsOf(ourEntry(now)), fieldsOf(takeover.managedFields[0]))
    const reply = await orRefusal(
      cluster.patch(item.type, live.metadata, { format: 'merge', body }, { signal, landed }),
    )
    if (!(reply instanceof ApiError) || reply.status.code === 404) return
    if (reply.status.code !== 409) throw reply
  }
}

/** A Job none of whose pods could ever start has done no work, and would never end. */
async function isAtWork(session: Session, job: Job): Promise<boolean> {
  if (
    job.kind !== 'Job' ||
    isTrue(job, 'Complete') ||
    isTrue(job, 'Failed') ||
    (job.spec?.suspend && !job.status?.active)
  )
    return false
  const selector = Object.entries(job.spec?.selector?.matchLabels ?? {})
    .map((pair) => pair.join('='))
    .join(',')
  const pods = ((await listIfAllowed(session, 'Pod', job.metadata.namespace, selector)) ?? []) as Pod[]
  const isStuck = (pod: Pod): boolean =>
    statusesOf(pod).some(({ state }) => CANNOT_START.test(state?.waiting?.reason ?? '')) &&
    statusesOf(pod).every(({ state }) => !state?.running)
  const active = pods.filter((pod) => !hasEnded(pod))
  return active.length === 0 || !active.every(isStuck)
}

async function clearAway(session: Session, { type, live }: Item): Promise<void> {
  const { cluster, signal, journal } = session
  if (!live) return
  const { uid = '' } = live.metadata
  const stillThere = async (): Promise<KubeObject | undefined> => {
    const now = await readLive(session, type, live.metadata)
    return now?.metadata.uid === uid ? now : undefined
  }
  let told = false
  await pollUntil(async () => {
    const now = await stillThere()
    if (!now || !(await isAtWork(session, now as Job))) return true
    journal.activity = () => `waiting for the earlier ${labelOf(live)} to end, since a running Job is never killed`
    if (!told) journal.say(`${live.metadata.name}: ${journal.activity()}`)
    told = true
    return false
  }, signal)
  await cluster.remove(type, { ...live.metadata, uid }, { signal })
  await pollUntil(async () => !(await stillThere()), signal)
}

/** Our entry is newer than it was, and its fields are what the dry run said they would be. */
function hasLanded({ live, preview, object, change }: Item, now: KubeObject): boolean {
  if (!ourEntry(now)) return false
  if (!live || change === 'replaced') return now.metadata.uid !== live?.metadata.uid
  const fields = fieldsOf(ourEntry(now))
  const isAsPreviewed = isDeepStrictEqual(extract(now, fields), extract(preview ?? object, fields))
  return (
    isAsPreviewed &&
    (ourEntry(now)?.time !== ourEntry(live)?.time || !isDeepStrictEqual(extract(now, fields), extract(live, fields)))
  )
}

export async function write(session: Session, item: Item): Promise<void> {
  const { cluster, signal, journal } = session
  try {
    await (item.change === 'replaced' ? clearAway(session, item) : claimFields(session, item))
    item.written = (
      await cluster.apply(item.type, item.object, { signal, landed: (now) => hasLanded(item, now) })
    ).object
  } catch (error) {
    throw error instanceof ApiError ? await faultOf(session, item, error) : error
  }
  item.needsWrite = false
  if (item.change === 'unchanged') return
  journal.changed = true
  journal.say(`${labelOf(item.object)} ${item.change}`)
}

/** Kruise stages a change only once it has marked the workload, a moment after it sees a new Rollout. */
export async function awaitKruiseMarks(session: Session, written: Item[], all: Item[]): Promise<void> {
  const rollouts = written.filter(
    ({ object, change }) => groupKindOf(object) === KRUISE_ROLLOUT && change === 'created',
  )
  const ids = rollouts.flatMap(({ object }) => workloadOf(object as KruiseRollout) ?? []).map(idOf)
  for (const { type, object, live, needsWrite } of ids.length > 0 ? all : []) {
    if (!live || !needsWrite || !ids.includes(idOf(object))) continue
    const isMarked = async (): Promise<boolean> =>
      isMarkedByKruise((await readLive(session, type, object.metadata)) ?? object)
    await pollUntil(isMarked, budget(KRUISE_MARK_MS, session.signal)).catch((error: unknown) => {
      if (session.signal.aborted || isStatus(error, 403)) throw error
      session.journal.warn('Kruise has not taken it up, so this change is not staged.', object)
    })
  }
}
