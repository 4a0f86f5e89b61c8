// How many requests are in flight, and when none may start.
import pLimit from 'p-limit'
import { abortable, sleep } from '../abort.js'

export interface Throttle {
  /** Runs `work` once there is room for it, and no pause. */
  run<T>(work: () => Promise<T>, signal: AbortSignal): Promise<T>
  /** Waits out a pause, for work that takes no room. */
  rest(signal: AbortSignal): Promise<void>
  pause(ms: number): void
  /** Pauses, and halves the room. Each `speedUp` gives one place back. */
  slowDown(ms: number): void
  speedUp(): void
}

/** With up to 36 watches, this fits the 100 streams that an API server allows on one connection. */
const MOST_IN_FLIGHT = 64
const FEWEST_IN_FLIGHT = 4

/** About 0.1 s after the first failure, doubling up to 2 s. */
export function backOffMs(failures: number): number {
  return Math.min(50 * 2 ** failures, 2000) * (0.75 + Math.random() / 2)
}

export function openThrottle(): Throttle {
  const limit = pLimit(MOST_IN_FLIGHT)
  let pausedUntil = 0

  async function rest(signal: AbortSignal): Promise<void> {
    signal.throwIfAborted()
    while (performance.now() < pausedUntil) await sleep(pausedUntil - performance.now(), signal)
  }

  function pause(ms: number): void {
    pausedUntil = Math.max(pausedUntil, performance.now() + ms)
  }

  return {
    run: (work, signal) =>
      abortable(
        limit(() => rest(signal).then(work)),
        signal,
      ),
    rest,
    pause,
    slowDown(ms) {
      // The refusals of one burst count once.
      if (performance.now() >= pausedUntil) limit.concurrency = Math.max(limit.concurrency >> 1, FEWEST_IN_FLIGHT)
      pause(ms)
    },
    speedUp() {
      if (limit.concurrency < MOST_IN_FLIGHT) limit.concurrency++
    },
  }
}
