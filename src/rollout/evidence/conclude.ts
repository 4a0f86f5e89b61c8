// From a wait that has ended to its outcome.
import { unexplained } from '../../diagnosis/stalls.js'
import { isDeleting } from '../../model/object.js'
import { restartsOf } from '../../model/pods.js'
import type { Cause, Result } from '../../model/report.js'
import { count } from '../../model/words.js'
import { findingsOf, gravityOf } from '../await/assess.js'
import type { Awaiter } from '../await/awaiter.js'
import { type Finding, isDone, type Subject } from '../await/subject.js'
import { causesOfError, type Outcome } from '../outcome.js'
import { budget, type Session } from '../session.js'
import { causeId } from './evidence.js'
import { failedPodRow, objectRow, unboundClaimRows, urlsOf } from './tables.js'

const EVIDENCE_MS = 5000
const EVIDENCE_CANCELLED_MS = 1500
/** Causes past these get no log or events: nobody reads that far, and the time is short. */
const FULL_CAUSES = 25
/** Often the result of another object's fault. */
const FOLLOW_UPS = [
  'crash',
  'liveness-probe',
  'startup-probe',
  'readiness-probe',
  'not-ready',
  'no-address',
  'progress-deadline',
  'degraded',
]

interface Charge {
  subject: Subject
  finding: Finding
}

const isGrave = ({ problem }: Finding): boolean => problem.healing !== 'usually'

function rankOf({ finding: { problem } }: Charge): number {
  const late = FOLLOW_UPS.indexOf(problem.code)
  return late >= FOLLOW_UPS.indexOf('progress-deadline') ? late + 100 : late + 1 - gravityOf(problem) * 20
}

/** Root causes first. After an early end, what was merely still starting is not to blame. */
function chargesOf(subjects: Subject[], result: Result): Charge[] {
  const early = result === 'failed' || result === 'superseded'
  return subjects
    .filter(
      (subject) => !isDone(subject) && (!early || subject.health.state === 'failed' || subject.findings.some(isGrave)),
    )
    .flatMap((subject) => {
      const explained = subject.findings.length > 0 || subject.parts.some((part) => !isDone(part))
      return (explained ? subject.findings : findingsOf([unexplained(subject.health)])).map((finding) => ({
        subject,
        finding,
      }))
    })
    .sort((a, b) => rankOf(a) - rankOf(b))
}

function keepNotices({ journal }: Session, awaiter: Awaiter, subject: Subject): void {
  const { object, health, target } = subject
  for (const text of health.notes ?? []) journal.note(text, object)
  for (const text of health.warnings ?? []) journal.warn(text, object, target.manifests?.[0]?.locate([]))
  if (health.state !== 'ready') return
  const view = awaiter.roster.store.view()
  const pods = (isNew: boolean): ReturnType<typeof view.departed> =>
    (health.groups ?? []).flatMap((group) => (group.isNew === isNew ? group.pods : []))
  const restarts = pods(true).reduce(
    (sum, pod) => sum + restartsOf(pod) - restartsOf(view.initial(pod) ?? { ...pod, status: {} }),
    0,
  )
  if (restarts > 0)
    journal.warn(
      `Its containers restarted ${count(restarts, 'time')} on the way.`,
      object,
      target.manifests?.[0]?.locate([]),
    )
  // An ordinary stop is no news.
  const slow = pods(false).filter((pod) => isDeleting(pod) && (pod.metadata.deletionGracePeriodSeconds ?? 0) > 30)
  if (slow.length > 0)
    journal.note(
      `${count(slow.length, 'old pod')} still terminating, for up to ${slow[0]?.metadata.deletionGracePeriodSeconds} s.`,
      object,
    )
}

export async function conclude(run: Session, awaiter: Awaiter, result: Result): Promise<Outcome> {
  const { roster, evidence, blindness } = awaiter
  const subjects = roster.active()
  const passed = result === 'succeeded' || (result === 'paused' && run.options.onPause === 'succeed')
  // What was last seen of a cluster that is out of reach is no ground to blame the release.
  const blind = blindness !== undefined && result !== 'cancelled'
  const charges = passed || blind ? [] : chargesOf(subjects, result)
  const blamed = new Set(
    result === 'failed' || result === 'timed-out'
      ? charges.flatMap(({ subject, finding }) => (finding.problem.code === 'paused' ? [] : [subject]))
      : [],
  )
  for (const subject of subjects) keepNotices(run, awaiter, subject)
  const outcome: Outcome = {
    result,
    causes: blind ? causesOfError(blindness) : [],
    objects: roster.roots.map((subject) => objectRow(subject, blamed)),
    urls: [...new Set(subjects.flatMap(({ object }) => urlsOf(object)))],
    unboundPvcs: passed || blind ? [] : unboundClaimRows(subjects, roster.store.view()),
  }
  awaiter.stop()
  if (charges.length === 0) return outcome

  const { cancelled } = run.host
  const session = { ...run, signal: cancelled.aborted ? budget(EVIDENCE_CANCELLED_MS) : budget(EVIDENCE_MS, cancelled) }
  // A claim's fault is found through the claim and through each workload that needs it.
  const distinct = new Map<string, Charge>()
  for (const charge of charges) {
    const id = causeId(charge.subject, charge.finding)
    if (!distinct.get(id)?.finding.problem.pod) distinct.set(id, charge)
  }
  const causes = new Map<string, Cause>(
    await Promise.all(
      [...distinct].map(
        async ([id, { subject, finding }], index) =>
          [id, await evidence.causeOf(session, subject, finding, index < FULL_CAUSES ? 'full' : 'brief')] as const,
      ),
    ),
  )
  const failedPods = charges.flatMap(({ subject, finding }) =>
    finding.problems.flatMap((problem) =>
      failedPodRow(subject, problem, causes.get(causeId(subject, finding))?.detail),
    ),
  )
  return { ...outcome, causes: [...causes.values()], failedPods }
}
