// How many requests are in flight, and when none may start.
import pLimit from 'p-limit'
import { abortable, sleep } from '../abort.js'

export interface Throttle {
  /** Runs `work` once its lane is under the limit and no pause holds. */
  run<T>(lane: 'reads' | 'writes', work: () => Promise<T>, signal: AbortSignal): Promise<T>
  /** Waits until no pause holds. Watches use this, as they do not count towards the limit. */
  awaitResume(signal: AbortSignal): Promise<void>
  pause(ms: number): void
  /** Pauses, and halves the limit. Each `speedUp` raises it by one. */
  slowDown(ms: number): void
  speedUp(): void
}

/** Of reads, and of writes. More would only queue in the server, or in its webhooks. */
const MOST_IN_FLIGHT = 64
const FEWEST_IN_FLIGHT = 4

/** About 0.1 s after the first failure, doubling up to 2 s. */
export function backOffMs(failures: number): number {
  return Math.min(50 * 2 ** failures, 2000) * (0.75 + Math.random() / 2)
}

export function openThrottle(): Throttle {
  const limits = { reads: pLimit(MOST_IN_FLIGHT), writes: pLimit(MOST_IN_FLIGHT) }
  let pausedUntil = 0

  async function awaitResume(signal: AbortSignal): Promise<void> {
    signal.throwIfAborted()
    for (let leftMs; (leftMs = pausedUntil - performance.now()) > 0;) await sleep(leftMs, signal)
  }

  function pause(ms: number): void {
    pausedUntil = Math.max(pausedUntil, performance.now() + ms)
  }

  function resize(to: (limit: number) => number): void {
    const limit = Math.min(Math.max(to(limits.reads.concurrency), FEWEST_IN_FLIGHT), MOST_IN_FLIGHT)
    if (limit !== limits.reads.concurrency) limits.reads.concurrency = limits.writes.concurrency = limit
  }

  return {
    run: (lane, work, signal) =>
      abortable(
        limits[lane](() => awaitResume(signal).then(work)),
        signal,
      ),
    awaitResume,
    pause,
    slowDown(ms) {
      // The refusals of one burst count once.
      if (performance.now() >= pausedUntil) resize((limit) => limit >> 1)
      pause(ms)
    },
    speedUp: () => resize((limit) => limit + 1),
  }
}
