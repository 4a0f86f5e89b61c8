// What an install, an upgrade and a rollback have in common: Helm makes a new revision, and we judge it.
import { valueAt } from '../../model/field.js'
import { CLAIM } from '../../model/group-kinds.js'
import type { Job, Pod } from '../../model/kinds.js'
import { fieldsOf, isOurs, union } from '../../model/managed-fields.js'
import { groupKindOf, idOf, isJob, type KubeObject } from '../../model/object.js'
import type { Previewed } from '../../plan/item.js'
import { isAtWork } from '../../plan/jobs.js'
import { linkedAs } from '../../plan/links.js'
import { managersOf } from '../../plan/managers.js'
import { hookEventsOf, isDeletedOnlyAfterwards } from '../../projects/helm/annotations.js'
import { deadlineOf, isGood, type Lock } from '../../projects/helm/labels.js'
import type { Revision } from '../../projects/helm/storage.js'
import { retryOnConflict } from '../conflicts.js'
import { type Execution, Executor } from '../execute/executor.js'
import type { Plan } from '../execute/plan.js'
import { leaveJobsSafely } from '../execute/suspend.js'
import { causesOfError, couldNotObserve } from '../outcome.js'
import { podsOfJob, readLive } from '../reads.js'
import type { Session } from '../session.js'
import { budget, pollUntil } from '../timing.js'
import { judgeDropped, markKept } from './data.js'
import { hooksFor, isTask } from './items.js'
import { closeRevision } from './revisions.js'
import type { HelmRun } from './step.js'

/** For the note on the revision, which may come after the deadline. */
const CLOSE_MS = { usual: 10_000, cancelled: 1500 }

/**
 * We do the waiting, so Helm's `--wait` is only for a hook that should follow ready pods. Helm would wait for ever for
 * a claim that nothing mounts, a paused Deployment, or whatever we are told not to await.
 */
export function shouldWait({ ordinary, hooks, action }: Pick<HelmRun, 'ordinary' | 'hooks' | 'action'>): boolean {
  const after = hooksFor(hooks, action, ['post']).filter(isTask)
  if (after.length === 0 || after.some(({ settings }) => settings.phase !== undefined)) return false
  const users = ordinary.filter(({ object }) => object.kind !== 'CronJob')
  const mounted = new Set(users.flatMap(({ object }) => linkedAs(object, 'claim')).map(idOf))
  const isIdleClaim = ({ object, live }: Previewed): boolean =>
    groupKindOf(object) === CLAIM && !mounted.has(idOf(object)) && valueAt(live, ['status', 'phase']) !== 'Bound'
  return !ordinary.some((item) => !item.settings.wait || isIdleClaim(item) || valueAt(item.object, ['spec', 'paused']))
}

export interface Method {
  major: number
  waits: boolean
  isServerSide: boolean
}

export function flagsFor(session: Session, [latest]: Revision[], { major, waits, isServerSide }: Method): string[] {
  return [
    // Helm 4's own wait misjudges some custom resources.
    ...(waits ? [major > 3 ? '--wait=legacy' : '--wait'] : []),
    // The chart wins over an edit by hand, as it does in Helm 3.
    ...(major > 3 && isServerSide ? ['--force-conflicts'] : []),
    // Ten failures must not take the way back.
    ...(latest && !isGood(latest, session.cluster.now()) ? ['--history-max=0'] : []),
  ]
}

/** Where we stopped Helm, it could not follow the hooks' delete policies. The hooks would then block this run. */
async function clearLeftHooks(session: Session, hooks: Previewed[], revisions: Revision[]): Promise<void> {
  const { cluster, signal, journal } = session
  if (!revisions.some((each) => deadlineOf(each) !== undefined && !isGood(each, cluster.now()))) return
  const left = hooks.filter(({ object, live }) => live && isDeletedOnlyAfterwards(object))
  const { going } = await judgeDropped(session, left, [])
  const isRunning = async (live: KubeObject): Promise<boolean> =>
    isJob(live)
      ? isAtWork(live as Job, await podsOfJob(session, live as Job), true)
      : live.kind === 'Pod' && (live as Pod).status?.phase === 'Running'
  await Promise.all(
    going.map(async ({ type, object }) => {
      journal.activity = () => `waiting for the hook ${object.metadata.name} of an earlier run to end`
      await pollUntil(async () => {
        const live = await readLive(session, type, object.metadata)
        if (live?.metadata.uid !== object.metadata.uid) return true
        if (live && !(await isRunning(live))) await cluster.remove(type, object.metadata, { signal })
        return false
      }, signal)
      journal.say(`${journal.nameOf(object)} deleted: an earlier run left this hook behind`)
    }),
  )
}

/** A field that `manifests` once applied would stay for ever, though the chart drops it. So Helm gets our fields. */
async function handOver(session: Session, { type, object, live }: Previewed): Promise<void> {
  const give = async (now: KubeObject | undefined): Promise<void> => {
    const all = now ? managersOf(now) : []
    if (!now || !all.some(isOurs)) return
    const merged = all.filter((entry) => isOurs(entry) || (entry.manager === 'helm' && entry.operation === 'Apply'))
    const entry = { ...merged[0], manager: 'helm', fieldsV1: union(...merged.map(fieldsOf)) }
    const managedFields = [entry, ...all.filter((each) => !merged.includes(each))]
    const body = { metadata: { resourceVersion: now.metadata.resourceVersion, managedFields } }
    await session.cluster.patch(type, now.metadata, { format: 'merge', body }, { signal: session.signal })
  }
  await retryOnConflict(live, give, () => readLive(session, type, object.metadata))
}

/** The writes that must come before Helm's. */
export async function makeWay(session: Session, run: HelmRun, revisions: Revision[]): Promise<void> {
  await Promise.all([
    markKept(session, run.removal),
    clearLeftHooks(session, run.hooks, revisions),
    ...run.ordinary.map((item) => handOver(session, item)),
  ])
}

/** Runs the plan, and notes its verdict on the revision. */
export async function runChange(session: Session, executor: Executor, plan: Plan, lock: Lock): Promise<Execution> {
  const { host, journal } = session
  const execution = await executor.run(plan)
  const { outcome, state } = execution
  const signal = budget(host.cancelled.aborted ? CLOSE_MS.cancelled : CLOSE_MS.usual)
  // A cluster that could not be observed says nothing about the release.
  await closeRevision({ ...session, signal }, lock, couldNotObserve(outcome) ? 'cancelled' : outcome.result).catch(
    (error: unknown) => {
      const [cause] = causesOfError(error)
      journal.warn(`The verdict could not be noted on revision ${lock.number}. ${cause?.title} ${cause?.remedy}`)
    },
  )
  if (state.waited && outcome.result !== 'succeeded' && outcome.result !== 'paused') {
    // Only a hook may be suspended: Helm would never run another Job again.
    const subjects = state.waited.subjects.filter(({ object }) => hookEventsOf(object).length > 0)
    await leaveJobsSafely(session, { ...state.waited, subjects })
  }
  return execution
}
