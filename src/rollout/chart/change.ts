// What an install, an upgrade and a rollback have in common: Helm makes a new revision, and we judge it.
import { fieldsOf, isOurs, union } from '../../model/managed-fields.js'
import type { KubeObject } from '../../model/object.js'
import type { Previewed } from '../../plan/item.js'
import { managersOf } from '../../plan/managers.js'
import { hookEventsOf } from '../../projects/helm/annotations.js'
import { isGood, type Lock } from '../../projects/helm/labels.js'
import type { Revision } from '../../projects/helm/storage.js'
import { retryOnConflict } from '../conflicts.js'
import { type Execution, Executor } from '../execute/executor.js'
import type { Plan } from '../execute/plan.js'
import { RunState } from '../execute/state.js'
import { suspendAbandonedJobs } from '../execute/suspend.js'
import { causesOfError, couldNotObserve } from '../outcome.js'
import { readLive } from '../reads.js'
import type { Session } from '../session.js'
import { budget } from '../timing.js'
import { markKept } from './data.js'
import { clearLeftHooks } from './hooks.js'
import { closeRevision } from './revisions.js'
import type { HelmRun } from './step.js'

/** For the last note on a revision, which may come after the deadline. */
export function closing(session: Session): Session {
  return { ...session, signal: budget(session.host.cancelled.aborted ? 1500 : 10_000) }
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

/** Whether Helm was seen to get past its pre hooks: it changed a workload, or started a hook that only comes last. */
function hasWritten({ applied }: RunState): boolean {
  return applied.values().some(({ item: { object, live }, reply }) => {
    const events = hookEventsOf(object)
    if (events.length > 0) return events.every((event) => !event.startsWith('pre-'))
    return reply?.metadata.generation !== live?.metadata.generation
  })
}

/** Runs the plan, and notes its verdict on the revision. */
export async function runChange(session: Session, executor: Executor, plan: Plan, lock: Lock): Promise<Execution> {
  const { journal } = session
  const execution = await executor.run(plan)
  const { outcome, state } = execution
  // A cluster that could not be observed says nothing about the release.
  const result = couldNotObserve(outcome) ? 'cancelled' : outcome.result
  await closeRevision(closing(session), lock, result, hasWritten(state)).catch((error: unknown) => {
    const [cause] = causesOfError(error)
    journal.warn(`The verdict could not be noted on revision ${lock.number}. ${cause?.title} ${cause?.remedy}`)
  })
  if (state.waited && outcome.result !== 'succeeded' && outcome.result !== 'paused') {
    // Only a hook may be suspended: Helm would never run another Job again.
    const subjects = state.waited.subjects.filter(({ object }) => hookEventsOf(object).length > 0)
    await suspendAbandonedJobs(session, { ...state.waited, subjects })
  }
  return execution
}
