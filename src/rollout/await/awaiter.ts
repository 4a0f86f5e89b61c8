// The wait itself: judge, decide, sleep until something happens.
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import type { View } from '../../model/health.js'
import { idOf, type KubeObject } from '../../model/object.js'
import type { Result } from '../../model/report.js'
import { listSome } from '../../model/words.js'
import { isHealing } from '../evidence/lookups.js'
import type { Session } from '../session.js'
import { budget } from '../timing.js'
import { GraceTimers, type Overdue } from './grace.js'
import { StateLog } from './state-log.js'
import { type Awaited, isDone, type Subject } from './subject.js'
import { Tracker } from './tracker.js'
import { snapshotVerdict, verdictOf } from './verdict.js'

const TICK_MS = 250
/** Each verdict looks at every object, so the more there are, the fewer verdicts are made. */
const GATHER_MS_PER_OBJECT = 0.02
const GATHER_MS_MOST = 50
const SHORTEST_SLEEP_MS = 4
const REREAD_MS = 1000
/** A rollout that is done by then costs no watch on events. */
const DIAGNOSE_AFTER_MS = 1000
/** The time for the fresh read that confirms a timeout. A cancelled job has far less. */
const LAST_READ_MS = 10_000
const LAST_READ_CANCELLED_MS = 1000

export interface WaitResult {
  result: Result
  /** `roots` are the objects awaited so far, in order. `subjects` adds their parts. */
  roots: Subject[]
  subjects: Subject[]
  view: View
  /** Why the cluster could not be observed at the end, if it could not. */
  readError?: unknown
  /** What ended the wait without a verdict, if anything did. */
  error?: Error
}

export interface WaitOptions {
  /** Judges once, without waiting. */
  once?: boolean
  /** The next call does not wait for these again. */
  transient?: boolean
  /** Versions that the run has seen, oldest first, so that a lagging list cannot show a pause that the run has ended. */
  known?: KubeObject[]
}

export class Awaiter {
  private readonly tracker: Tracker
  private readError?: unknown
  private readonly graceTimers: GraceTimers
  private readonly stateLog: StateLog
  private failure?: { error: unknown }
  private transients: Subject[] = []
  private wake?: () => void
  /** While another program writes, more objects may come. */
  private writer?: 'running' | 'ended'

  /** `onJudged` is called for each object that has been judged anew. */
  constructor(
    private readonly session: Session,
    private readonly onJudged: (subject: Subject) => void,
  ) {
    this.graceTimers = new GraceTimers(session.options.grace, () => session.cluster.now())
    this.stateLog = new StateLog(session)
    this.tracker = new Tracker(session, {
      onDirty: () => this.wake?.(),
      onJudged: (subject) => this.judged(subject),
      onFailed: (error) => {
        if (!session.signal.aborted) this.failure ??= { error }
        this.wake?.()
      },
    })
    session.signal.addEventListener('abort', () => this.wake?.(), { once: true })
  }

  private judged(subject: Subject): void {
    this.graceTimers.observe(subject, this.session.elapsed())
    this.stateLog.print(subject)
    this.onJudged(subject)
  }

  private async sleepUntilWoken(ms: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined
    await new Promise<void>((resolve) => {
      this.wake = resolve
      timer = setTimeout(resolve, ms)
    })
    clearTimeout(timer)
    this.wake = undefined
  }

  private judgeTouched(): number {
    if (this.failure) throw this.failure.error
    return this.tracker.judgeTouched()
  }

  /** Judges with all that a diagnosis reads, waiting for its lists until the signal aborts. */
  private async judgeInFull(signal: AbortSignal): Promise<void> {
    this.tracker.startDiagnosing()
    for (this.judgeTouched(); this.tracker.watches.isListing() && !signal.aborted; this.judgeTouched())
      await this.sleepUntilWoken(50)
  }

  /** Reads everything again and judges it. Returns the error if that fails. */
  private async reread(signal: AbortSignal): Promise<unknown> {
    const { tracker, session } = this
    try {
      await Promise.all([tracker.watches.refresh(signal), tracker.rereadUnwatched(signal)])
      await this.judgeInFull(signal)
      return undefined
    } catch (error) {
      this.judgeTouched()
      return (signal.aborted && (session.cluster.lastError() ?? tracker.watches.lastError())) || error
    }
  }

  /** Whether a problem has outlasted its grace, on a fresh read and with no cure on its way. */
  private async hasGraceExpired(): Promise<boolean> {
    const { elapsed, signal } = this.session
    const expired = (): Overdue[] => this.graceTimers.expired(this.tracker.active(), elapsed())
    if (expired().length === 0 || (await this.reread(signal))) return false
    const overdue = expired()
    const healing = await Promise.all(
      overdue.map(({ subject, finding }) => isHealing(this.session, subject.object, finding.problem)),
    )
    for (const each of overdue.filter((_, index) => healing[index])) this.graceTimers.renew(each, elapsed())
    return expired().length > 0
  }

  private async decide(): Promise<Result | undefined> {
    const { options, signal } = this.session
    if (this.writer === 'ended') return 'succeeded'
    const current = (): Result | undefined => {
      const result = verdictOf(this.tracker.active(), options)
      return this.writer && result !== 'failed' ? undefined : result
    }
    const verdict = current()
    if (!verdict) return options.failFast && (await this.hasGraceExpired()) ? 'failed' : undefined
    if (verdict === 'failed' || verdict === 'superseded') await this.judgeInFull(budget(2000, signal))
    else if (this.tracker.stability.hasWaited && (await this.reread(signal))) return undefined
    return current()
  }

  /** For a run whose time is up, or that is cancelled. */
  private async finalVerdict(): Promise<Result> {
    const { host, options } = this.session
    const cancelled = host.cancelled.aborted
    this.readError = await this.reread(
      cancelled ? budget(LAST_READ_CANCELLED_MS) : budget(LAST_READ_MS, host.cancelled),
    )
    if (host.cancelled.aborted) return 'cancelled'
    return (
      (this.readError ? undefined : verdictOf(this.tracker.active(), { ...options, failFast: false })) ?? 'timed-out'
    )
  }

  /** Waits until every object is done, or it is clear that one will not be. */
  private async waitForVerdict(): Promise<Result> {
    const { signal, elapsed, journal } = this.session
    const began = elapsed()
    let lastReread = began
    const { activity } = journal
    journal.activity = () => {
      const open = this.tracker.active().filter((each) => !isDone(each))
      const names = open.map(({ object, health }) => `${object.metadata.name} (${health.message})`)
      return open.length > 0 ? `waiting for ${listSome(names)}` : activity()
    }
    while (!signal.aborted) {
      const start = elapsed()
      if (start - began >= DIAGNOSE_AFTER_MS) this.tracker.startDiagnosing()
      const nextRecheck = this.judgeTouched()
      const cost = elapsed() - start
      this.stateLog.flush()
      const changed = this.sleepUntilWoken(Math.min(TICK_MS, nextRecheck - elapsed()))
      try {
        const result = await this.decide()
        if (result) return result
        if (elapsed() - lastReread >= REREAD_MS) {
          await this.tracker.rereadUnwatched(signal)
          lastReread = elapsed()
        }
      } catch (error) {
        if (!(signal.aborted as boolean)) throw error
      }
      await changed
      // Events gather meanwhile, so that a large rollout is judged in batches.
      const gatherMs = Math.min(cost * 4 + this.tracker.roots.length * GATHER_MS_PER_OBJECT, GATHER_MS_MOST)
      const leftMs = start + cost + gatherMs - elapsed()
      await (leftMs < SHORTEST_SLEEP_MS ? nextTurn() : sleep(leftMs))
    }
    return this.finalVerdict()
  }

  /** Judges once. */
  private async judgeOnce(): Promise<Result> {
    await this.judgeInFull(this.session.signal)
    return this.session.signal.aborted ? this.finalVerdict() : snapshotVerdict(this.tracker.active())
  }

  /** Opens the watches that these will need. */
  watch(objects: Pick<Awaited, 'object' | 'type' | 'rule'>[]): void {
    this.tracker.prepare(objects)
  }

  /** Waits for these, and for all that earlier calls gave. Never rejects. */
  async wait(awaited: Awaited[], { once, transient, known = [] }: WaitOptions = {}): Promise<WaitResult> {
    const { tracker } = this
    for (const object of known) tracker.store.put(object, true)
    tracker.drop((subject) => this.transients.includes(subject))
    const added = awaited.map((each) => tracker.add(each))
    this.transients = transient ? added : []
    const ending = await (once ? this.judgeOnce() : this.waitForVerdict()).then(
      (result) => ({ result }),
      (error: Error) => ({ result: 'failed' as const, error }),
    )
    const { roots, store } = tracker
    return {
      ...ending,
      roots: [...roots],
      subjects: [...tracker.active()],
      view: store.view(),
      readError: this.readError,
    }
  }

  /** Awaits an object that the writer of `waitDuring` has written, in place of an earlier one of its name. */
  follow(awaited: Awaited): void {
    this.tracker.drop(({ object }) => idOf(object) === idOf(awaited.object))
    this.tracker.add({ ...awaited, isFollowed: true })
  }

  /** Forgets the followed objects, except the tasks that have completed. */
  unfollow(): void {
    this.tracker.drop((subject) => Boolean(subject.awaited.isFollowed) && !(subject.health.ended && isDone(subject)))
  }

  /** Waits until another program has ended, which counts as success, or until something that it wrote has failed. */
  async waitDuring(ended: Promise<unknown>): Promise<WaitResult> {
    this.writer = 'running'
    void Promise.allSettled([ended]).then(() => {
      this.writer &&= 'ended'
      this.wake?.()
    })
    return this.wait([]).finally(() => (this.writer = undefined))
  }

  close(): void {
    this.tracker.watches.stop()
  }
}
