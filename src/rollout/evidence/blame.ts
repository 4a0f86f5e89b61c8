// Which findings are reported as the causes of a failed run, and in what order.
import { unexplained } from '../../diagnosis/stalls.js'
import { healingOf, isRoutine, rankOf } from '../../model/causes.js'
import type { Result } from '../../model/report.js'
import { findingsOf, severityOf } from '../await/assess.js'
import { type Finding, isDone, type Subject } from '../await/subject.js'
import { cannotHeal } from '../await/verdict.js'

export interface Blame {
  subject: Subject
  finding: Finding
}

function rootFirst({ finding: { problem: a } }: Blame, { finding: { problem: b } }: Blame): number {
  return rankOf(a) - rankOf(b) || severityOf(b) - severityOf(a)
}

function findingsOrUnexplained({ findings, parts, health }: Subject): Finding[] {
  return findings.length > 0 || !parts.every(isDone) ? findings : findingsOf([unexplained(health)])
}

/**
 * After an early end, an object that was only starting is left out. One that was stuck for a whole grace is listed: a
 * database that gets no node may be why the app crashes.
 */
export function blameFor(subjects: Subject[], result: Result): Blame[] {
  const early = result === 'failed' || result === 'superseded'
  const afterGrace = !subjects.some(cannotHeal)
  const isToBlame = ({ subject, finding: { problem } }: Blame): boolean =>
    healingOf(problem) !== 'usually' || subject.health.state === 'failed' || (afterGrace && !isRoutine(problem))
  return subjects
    .filter((subject) => !isDone(subject))
    .flatMap((subject) => findingsOrUnexplained(subject).map((finding) => ({ subject, finding })))
    .filter((blame) => !early || isToBlame(blame))
    .sort(rootFirst)
}
