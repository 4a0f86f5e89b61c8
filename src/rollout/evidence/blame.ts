// Which findings a run that is not green rests on, and in what order.
import { unexplained } from '../../diagnosis/stalls.js'
import type { CauseCode } from '../../model/causes.js'
import type { Problem } from '../../model/health.js'
import type { Result } from '../../model/report.js'
import { findingsOf, gravityOf } from '../await/assess.js'
import { type Finding, isComingUp, isDone, type Subject } from '../await/subject.js'
import { cannotHeal } from '../await/verdict.js'

/** Often the result of another object's fault, the later the more so. */
const FOLLOW_UPS: CauseCode[] = [
  'job-failed',
  'crash',
  'liveness-probe',
  'startup-probe',
  'readiness-probe',
  'evicted',
  'old-pod-not-stopping',
  'paused',
  'out-of-sync',
  'not-ready',
  'no-address',
  'progress-deadline',
  'degraded',
]

export interface Blame {
  subject: Subject
  finding: Finding
}

function rootFirst({ finding: { problem: a } }: Blame, { finding: { problem: b } }: Blame): number {
  return FOLLOW_UPS.indexOf(a.code) - FOLLOW_UPS.indexOf(b.code) || gravityOf(b) - gravityOf(a)
}

function findingsOrSymptom({ findings, parts, health }: Subject): Finding[] {
  return findings.length > 0 || !parts.every(isDone) ? findings : findingsOf([unexplained(health)])
}

/**
 * After an early end, what was merely still starting is not to blame. What has been stuck for a whole grace may be: the
 * database that gets no node is why the app crashes.
 */
export function blameFor(subjects: Subject[], result: Result): Blame[] {
  const early = result === 'failed' || result === 'superseded'
  const afterGrace = !subjects.some(cannotHeal)
  const isStuck = (problem: Problem): boolean =>
    !isComingUp(problem) && !['no-address', 'paused'].includes(problem.code)
  const isToBlame = ({ subject, finding: { problem } }: Blame): boolean =>
    problem.healing !== 'usually' || subject.health.state === 'failed' || (afterGrace && isStuck(problem))
  return subjects
    .filter((subject) => !isDone(subject))
    .flatMap((subject) => findingsOrSymptom(subject).map((finding) => ({ subject, finding })))
    .filter((blame) => !early || isToBlame(blame))
    .sort(rootFirst)
}
