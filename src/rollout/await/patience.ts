// When to give up on a problem that might heal.
import type { Finding, Subject } from './subject.js'

/** Where a problem's tries cannot be seen, the next is taken to have happened after this long. */
const UNSEEN_TRY_MS = 15_000
/** A probe that has not passed yet is how coming up looks. */
const STARTING = ['readiness-probe', 'startup-probe']
/** An address cures nothing. */
const NO_CURE = ['Service', 'Ingress']

interface Timer {
  since: number
  /** When a possible cure was last seen coming up, and the problem's try by then. */
  held?: { at: number; attempt?: number }
}

interface Memory {
  steadyPods: number
  progress: number
  /** They outlast a problem's absence, since a crash loop has its good moments. Only progress clears them. */
  timers: Map<string, Timer>
}

export class Patience {
  private readonly memories = new Map<Subject, Memory>()

  constructor(private readonly grace: number) {}

  /** To be called after each assessment. */
  observe(subject: Subject, now: number): void {
    const { steadyPods, health, findings } = subject
    const progress = health.progress ?? 0
    const memory = this.memories.get(subject) ?? { steadyPods, progress, timers: new Map<string, Timer>() }
    this.memories.set(subject, memory)
    if (steadyPods > memory.steadyPods || progress > memory.progress || health.state === 'ready') memory.timers.clear()
    memory.steadyPods = Math.max(memory.steadyPods, steadyPods)
    memory.progress = Math.max(memory.progress, progress)
    for (const { key, problem } of findings) {
      if (problem.healing === 'might' && !memory.timers.has(key)) memory.timers.set(key, { since: now })
    }
  }

  /** Gives the problem a whole new grace. */
  renew(subject: Subject, { key }: Finding, now: number): void {
    this.memories.get(subject)?.timers.set(key, { since: now })
  }

  private mayCure(subject: Subject): boolean {
    const { health, findings, object, parts } = subject
    if (health.state !== 'progressing' || parts.length > 0 || health.parts?.length || NO_CURE.includes(object.kind))
      return false
    return (
      !this.memories.get(subject)?.timers.size &&
      findings.every(({ problem }) => problem.healing === 'usually' && STARTING.includes(problem.code))
    )
  }

  /** The problems whose time is up. To be called often, since it also notes what holds them. */
  expired(subjects: Subject[], now: number): { subject: Subject; finding: Finding }[] {
    const troubled = subjects.filter(({ findings }) => findings.some(({ problem }) => problem.healing === 'might'))
    const held = troubled.length > 0 && subjects.some((subject) => this.mayCure(subject))
    return troubled.flatMap((subject) =>
      subject.findings.flatMap((finding) => {
        const timer = this.memories.get(subject)?.timers.get(finding.key)
        const { healing, attempt, trying, missing } = finding.problem
        if (!timer || healing !== 'might') return []
        if (held) timer.held = { at: now, attempt }
        if (held || trying || now - timer.since < (subject.target.grace ?? this.grace)) return []
        // What is missing gets looked up, which is as good as a try.
        const tried =
          !timer.held ||
          missing ||
          (attempt === undefined ? now - timer.held.at >= UNSEEN_TRY_MS : attempt > (timer.held.attempt ?? 0))
        return tried ? [{ subject, finding }] : []
      }),
    )
  }
}
