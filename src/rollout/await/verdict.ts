import { healingOf } from '../../model/causes.js'
import type { Options } from '../../model/options.js'
import type { Result } from '../../model/report.js'
import { type Assessment, isDone, isOver } from './subject.js'

export function cannotHeal({ health, findings }: Assessment): boolean {
  return health.state === 'failed' || findings.some(({ problem }) => healingOf(problem) === 'never')
}

/** The result that needs no more waiting, if there is one. Problems that might heal are for `GraceTimers`. */
export function verdictOf(
  subjects: Assessment[],
  { failFast, onPause }: Pick<Options, 'failFast' | 'onPause'>,
): Result | undefined {
  const open = subjects.filter((subject) => !isDone(subject))
  if (open.length === 0) return 'succeeded'
  if (open.some(({ health }) => health.state === 'superseded')) return 'superseded'
  const atRest = open.every((subject) => isOver(subject) || subject.health.state === 'paused')
  if ((failFast || atRest) && open.some(cannotHeal)) return 'failed'
  return atRest && onPause !== 'wait' ? 'paused' : undefined
}

/** For `status`, which judges once and gives no grace. */
export function snapshotVerdict(subjects: Assessment[]): Result {
  const pastDeadline = subjects.some(({ findings }) =>
    findings.some(({ problem }) => problem.code === 'progress-deadline'),
  )
  return verdictOf(subjects, { failFast: true, onPause: 'fail' }) ?? (pastDeadline ? 'failed' : 'progressing')
}
