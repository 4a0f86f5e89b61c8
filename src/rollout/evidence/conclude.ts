// From a wait that has ended to its outcome.
import type { Cause } from '../../model/report.js'
import type { WaitResult } from '../await/awaiter.js'
import { causesOfError, isPass, type Outcome } from '../outcome.js'
import type { Session } from '../session.js'
import { budget } from '../timing.js'
import { type Blame, blameFor } from './blame.js'
import { causeId, Evidence } from './evidence.js'
import { recordNotices } from './notices.js'
import { failedPodRow, objectRow, unboundClaimRows } from './tables.js'
import { urlsOf } from './urls.js'

const EVIDENCE_MS = 5000
const EVIDENCE_CANCELLED_MS = 1500
/** Causes past these get no log or events: nobody reads that far, and the time is short. */
const FULL_CAUSES = 25

export async function conclude(run: Session, evidence: Evidence, waited: WaitResult): Promise<Outcome> {
  const { result, roots, subjects, view, readError, error } = waited
  if (error) return { result, objects: roots.map((subject) => objectRow(subject, new Set())) }
  const passed = isPass(result, run.options)
  // If the cluster is out of reach, what we last saw may be stale, so the release is not blamed.
  const unreachable = readError !== undefined && result !== 'cancelled'
  const blames = passed || unreachable ? [] : blameFor(subjects, result)
  const blamed = new Set(
    result === 'failed' || result === 'timed-out'
      ? blames.flatMap(({ subject, finding }) => (finding.problem.code === 'paused' ? [] : [subject]))
      : [],
  )
  for (const subject of subjects) recordNotices(run, subject, view)
  const outcome: Outcome = {
    result,
    causes: unreachable ? causesOfError(readError) : [],
    objects: roots.map((subject) => objectRow(subject, blamed)),
    urls: [...new Set(subjects.flatMap(({ object }) => urlsOf(object)))],
    unboundPvcs: passed || unreachable ? [] : unboundClaimRows(subjects, view),
  }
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
