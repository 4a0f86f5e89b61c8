// From a wait that has ended to its outcome.
import { idOf } from '../../model/object.js'
import type { Cause, ObjectReport, Result } from '../../model/report.js'
import type { Item } from '../../plan/item.js'
import { Awaiter } from '../await/awaiter.js'
import { causesOfError, isPass, type Outcome, outcomeOfError } from '../outcome.js'
import type { Session } from '../session.js'
import { budget } from '../timing.js'
import { type Blame, blameFor } from './blame.js'
import { causeId } from './evidence.js'
import { keepNotices } from './notices.js'
import { failedPodRow, identityOf, objectRow, unboundClaimRows } from './tables.js'
import { urlsOf } from './urls.js'

const EVIDENCE_MS = 5000
const EVIDENCE_CANCELLED_MS = 1500
/** Causes past these get no log or events: nobody reads that far, and the time is short. */
const FULL_CAUSES = 25

async function conclude(run: Session, awaiter: Awaiter, result: Result): Promise<Outcome> {
  const { tracker, evidence, blindness } = awaiter
  const subjects = tracker.active()
  const passed = isPass(result, run.options)
  // What was last seen of a cluster that is out of reach is no ground to blame the release.
  const blind = blindness !== undefined && result !== 'cancelled'
  const blames = passed || blind ? [] : blameFor(subjects, result)
  const blamed = new Set(
    result === 'failed' || result === 'timed-out'
      ? blames.flatMap(({ subject, finding }) => (finding.problem.code === 'paused' ? [] : [subject]))
      : [],
  )
  for (const subject of subjects) keepNotices(run, subject, tracker.store.view())
  const outcome: Outcome = {
    result,
    causes: blind ? causesOfError(blindness) : [],
    objects: tracker.roots.map((subject) => objectRow(subject, blamed)),
    urls: [...new Set(subjects.flatMap(({ object }) => urlsOf(object)))],
    unboundPvcs: passed || blind ? [] : unboundClaimRows(subjects, tracker.store.view()),
  }
  awaiter.stop()
  if (blames.length === 0) return outcome

  const { cancelled } = run.host
  const session = { ...run, signal: cancelled.aborted ? budget(EVIDENCE_CANCELLED_MS) : budget(EVIDENCE_MS, cancelled) }
  // A claim's fault is found through the claim and through each workload that needs it.
  const distinct = new Map<string, Blame>()
  for (const blame of blames) {
    const id = causeId(blame.subject, blame.finding)
    if (!distinct.get(id)?.finding.problem.pod) distinct.set(id, blame)
  }
  const causes = new Map<string, Cause>(
    await Promise.all(
      [...distinct].map(
        async ([id, { subject, finding }], index) =>
          [id, await evidence.causeOf(session, subject, finding, index < FULL_CAUSES ? 'full' : 'brief')] as const,
      ),
    ),
  )
  const failedPods = blames.flatMap(({ subject, finding }) =>
    finding.problems.flatMap((problem) =>
      failedPodRow(subject, problem, causes.get(causeId(subject, finding))?.detail),
    ),
  )
  return { ...outcome, causes: [...causes.values()], failedPods }
}

/** Ends a rollout on every path, with a row for each item, whether or not its turn came. */
export async function outcomeOf(
  session: Session,
  awaiter: Awaiter,
  items: Item[],
  rolling: Promise<Result>,
): Promise<Outcome> {
  let outcome: Outcome
  try {
    outcome = await conclude(session, awaiter, await rolling)
  } catch (error) {
    awaiter.stop()
    outcome = {
      ...outcomeOfError(session, error),
      objects: awaiter.tracker.roots.map((subject) => objectRow(subject, new Set())),
    }
  }
  const rows = new Map(awaiter.tracker.roots.map(({ object }, index) => [idOf(object), outcome.objects?.[index]]))
  const objects = items.map(({ object, change, diff, needsWrite, written }): ObjectReport => {
    const row = rows.get(idOf(object)) ?? { ...identityOf(object), state: written ? 'applied' : 'skipped' }
    return needsWrite && change !== 'unchanged' ? row : { ...row, change, diff }
  })
  return { ...outcome, objects }
}
