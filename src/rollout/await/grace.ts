// When to give up on a fault that might heal. `docs/verdicts.md` states the five rules.
import { healingOf, isRoutine } from '../../model/causes.js'
import { API_SERVICE, INGRESS } from '../../model/group-kinds.js'
import type { Problem } from '../../model/health.js'
import type { Service } from '../../model/kinds.js'
import { matchesLabels } from '../../model/labels.js'
import { groupKindOf, idOf } from '../../model/object.js'
import { templateOf } from '../../model/pods.js'
import { linkedAs } from '../../plan/links.js'
import { type Finding, isDone, type Subject } from './subject.js'

/** How long rule 4 waits for a retry that leaves no trace, such as the kubelet's next look for a Secret. */
const UNSEEN_TRY_MS = 15_000
/** The kubelet backs off for up to five minutes. To give up sooner would fail a release that its next restart heals. */
const LONGEST_BACK_OFF_MS = 330_000

/** How late a busy node's event may be. */
const LATE_EVENT_MS = 10_000

interface Timer {
  since: number
  /** `cured`: a lookup found what was missing. `expired`: its grace is over, so its retries delay no other verdict. */
  state?: 'cured' | 'expired'
}

export interface Overdue {
  subject: Subject
  finding: Finding
}

/** An object that itself waits for the failing workload cannot cure it: an Ingress, an autoscaler, its load balancer. */
function canCure({ object }: Subject, { subject, finding }: Overdue): boolean {
  if (object === subject.object || [INGRESS, API_SERVICE].includes(groupKindOf(object))) return false
  if (linkedAs(object, 'target').some((target) => idOf(target) === idOf(subject.object))) return false
  if (groupKindOf(object) !== 'Service') return true
  const { labels } = (templateOf(subject.object) ?? subject.object).metadata ?? {}
  return finding.problem.exited === true && !matchesLabels((object as Service).spec?.selector, labels)
}

export class GraceTimers {
  /** Only progress clears a timer: a pod in a crash loop looks well between its crashes. */
  private readonly bySubject = new Map<Subject, { progress: number; since: number; timers: Map<string, Timer> }>()

  constructor(
    private readonly grace: number,
    private readonly clusterNow: () => number,
  ) {}

  private graceOf({ awaited }: Subject): number {
    return awaited.grace ?? this.grace
  }

  private timerOf({ subject, finding }: Overdue): Timer | undefined {
    return healingOf(finding.problem) === 'might' ? this.bySubject.get(subject)?.timers.get(finding.key) : undefined
  }

  /** To be called after each assessment. */
  observe(subject: Subject, now: number): void {
    const progress = subject.stablePods + (subject.health.progress ?? 0)
    let state = this.bySubject.get(subject)
    if (!state || progress > state.progress || isDone(subject)) state = { progress, since: now, timers: new Map() }
    this.bySubject.set(subject, state)
    for (const { key, problem } of subject.findings) {
      if (healingOf(problem) !== 'might' || state.timers.has(key)) continue
      const unseenMs = Math.min(problem.failingMs ?? 0, (this.graceOf(subject) * 2) / 3)
      state.timers.set(key, { since: Math.max(state.since, now - unseenMs) })
    }
  }

  /** Gives a fault whose cure has arrived a whole new grace. */
  renew({ subject, finding }: Overdue, now: number): void {
    this.bySubject.get(subject)?.timers.set(finding.key, { since: now, state: 'cured' })
  }

  /** Rule 4: whether the fault has not been retried since this run wrote something, or since another object came up. */
  private awaitsRetry(fault: Overdue, subjects: Subject[]): boolean {
    const { writtenAt, startedMs } = fault.subject
    let curedAt = 0
    for (const other of subjects) {
      // An object that was ready before we wrote the failing one, as in an earlier phase, cannot have cured it since.
      if (writtenAt && (other.readyMs ?? Infinity) <= startedMs) continue
      const upAt = other.upAt && canCure(other, fault) ? other.upAt : 0
      curedAt = Math.max(curedAt, writtenAt || other.writtenAt, upAt)
    }
    const tries = fault.finding.problems.flatMap(({ triedAt }) => triedAt ?? [])
    const limit = tries.length > 0 ? LONGEST_BACK_OFF_MS : Math.min(UNSEEN_TRY_MS, this.graceOf(fault.subject))
    return this.clusterNow() - curedAt < limit && tries.every((triedAt) => triedAt < curedAt)
  }

  /** Rule 3. A database that waits for a node or a disk may cure a crash or a missing object, but not a wrong image. */
  private isComingUp(subject: Subject, { exited, missing }: Problem): boolean {
    const { health, findings, upAt } = subject
    if (health.state !== 'progressing' || health.parts?.length || upAt !== undefined) return false
    return findings.every((finding) => {
      const { problem } = finding
      const timer = this.timerOf({ subject, finding })
      if (timer) return timer.state === 'cured' || (problem.trying && timer.state !== 'expired')
      return isRoutine(problem) || (healingOf(problem) === 'usually' && !problem.stuck && (exited ?? missing))
    })
  }

  /** The faults whose grace is over, and that nothing is about to cure. */
  expired(subjects: Subject[], now: number): Overdue[] {
    const faults = subjects
      .flatMap((subject) => subject.findings.map((finding) => ({ subject, finding })))
      .filter((fault) => this.timerOf(fault))
    const late = faults.filter((fault) => {
      const timer = this.timerOf(fault)
      const { trying, unexplainedAt = 0 } = fault.finding.problem
      if (!timer || trying || now - timer.since < this.graceOf(fault.subject)) return false
      if (Math.abs(this.clusterNow() - unexplainedAt) < LATE_EVENT_MS) return false
      timer.state = 'expired'
      return true
    })
    // One object's next try may cure the others, so all wait for it.
    if (late.length === 0 || faults.some((fault) => this.awaitsRetry(fault, subjects))) return []
    return late.filter(
      (fault) => !subjects.some((other) => canCure(other, fault) && this.isComingUp(other, fault.finding.problem)),
    )
  }
}
