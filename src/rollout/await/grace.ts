// When to give up on a problem that might heal.
import { healingOf, isRoutine } from '../../model/causes.js'
import type { Problem } from '../../model/health.js'
import { type Finding, isDone, type Subject } from './subject.js'

/** Where a problem's tries cannot be seen, the next is taken to have happened after this long. */
const UNSEEN_TRY_MS = 15_000
/** A node tries again within this time, even if it has stopped saying so. */
const LONGEST_BACK_OFF_MS = 330_000
/** However long a problem went on unseen, it keeps the rest of its grace. */
const MOST_BACKDATED = 2 / 3
/** These only wait for others. */
const NO_CURE = ['Service', 'Ingress', 'APIService']

interface Timer {
  since: number
  /** How many possible cures had come up when it was last looked at. */
  cures: number
  /** When the latest was noticed, and the problem's try by then. It is owed one more. */
  owed?: { at: number; attempt?: number }
  /** Its time has been up since the latest cure, so its further tries hold nothing back. */
  spent?: boolean
  /** A lookup found that its cure has arrived. */
  mending?: boolean
}

interface Memory {
  steadyPods: number
  progress: number
  done: boolean
  advancedAt: number
  /** They outlast a problem's absence, since a crash loop has its good moments. Only progress clears them. */
  timers: Map<string, Timer>
}

export interface Overdue {
  subject: Subject
  finding: Finding
}

export class GraceTimers {
  private readonly memories = new Map<Subject, Memory>()
  private cures = 0

  constructor(
    private readonly grace: number,
    /** Whether this run has written anything, which may be the cure for what failed before it. */
    private readonly hasChanged: () => boolean,
  ) {}

  private graceOf({ awaited }: Subject): number {
    return awaited.grace ?? this.grace
  }

  /** To be called after each assessment. */
  observe(subject: Subject, now: number): void {
    const { steadyPods, health, findings, object } = subject
    const [progress, done] = [health.progress ?? 0, isDone(subject)]
    const last: Memory = this.memories.get(subject) ?? {
      steadyPods,
      progress,
      done,
      advancedAt: now,
      timers: new Map<string, Timer>(),
    }
    const advanced = steadyPods > last.steadyPods || progress > last.progress || (done && !last.done)
    const memory: Memory = {
      steadyPods: Math.max(last.steadyPods, steadyPods),
      progress: Math.max(last.progress, progress),
      done,
      advancedAt: advanced ? now : last.advancedAt,
      timers: advanced ? new Map<string, Timer>() : last.timers,
    }
    this.memories.set(subject, memory)
    if (advanced && !NO_CURE.includes(object.kind)) this.cures++

    for (const { key, problem } of findings) {
      if (healingOf(problem) !== 'might' || memory.timers.has(key)) continue
      const unseenMs = Math.min(problem.failingMs ?? 0, this.graceOf(subject) * MOST_BACKDATED)
      const missedCure = problem.inherited && this.hasChanged()
      memory.timers.set(key, {
        since: Math.max(memory.advancedAt, now - unseenMs),
        cures: missedCure ? -1 : this.cures,
      })
    }
  }

  /** Gives a problem whose cure has arrived a whole new grace. */
  renew({ subject, finding }: Overdue, now: number): void {
    this.memories.get(subject)?.timers.set(finding.key, { since: now, cures: this.cures, mending: true })
  }

  private isOwedTry(timer: Timer, { attempt, missing, trying = false }: Problem, now: number): boolean {
    if (timer.cures < this.cures) Object.assign(timer, { cures: this.cures, owed: { at: now, attempt }, spent: false })
    // What is missing gets looked up, which is as good as a try.
    if (!timer.owed || missing) return false
    const waited = now - timer.owed.at
    if (attempt === undefined) return waited < UNSEEN_TRY_MS
    const triesSince = attempt - (timer.owed.attempt ?? 0)
    return triesSince > 0 ? triesSince === 1 && trying : waited < LONGEST_BACK_OFF_MS
  }

  private mayCure(subject: Subject): boolean {
    const { health, findings, object } = subject
    if (health.state !== 'progressing' || health.parts?.length || NO_CURE.includes(object.kind)) return false
    const timers = this.memories.get(subject)?.timers ?? new Map<string, Timer>()
    return (
      ![...timers.values()].some(({ spent, cures }) => spent && cures === this.cures) &&
      findings.every(({ key, problem }) => isRoutine(problem) || problem.trying || timers.get(key)?.mending)
    )
  }

  /**
   * The problems whose time is up, unless something may yet cure them: an object that is coming up, or one that is owed a
   * try and may come up then. To be called often, since it notes each problem's try when a cure comes.
   */
  expired(subjects: Subject[], now: number): Overdue[] {
    const overdue: Overdue[] = []
    let held = false
    for (const subject of subjects) {
      for (const finding of subject.findings) {
        const timer = this.memories.get(subject)?.timers.get(finding.key)
        const { trying, doomed } = finding.problem
        if (!timer || healingOf(finding.problem) !== 'might') continue
        if (this.isOwedTry(timer, finding.problem, now)) held = true
        else if ((!trying || doomed) && now - timer.since >= this.graceOf(subject)) {
          timer.spent = true
          overdue.push({ subject, finding })
        }
      }
    }
    return overdue.length === 0 || held || subjects.some((subject) => this.mayCure(subject)) ? [] : overdue
  }
}
