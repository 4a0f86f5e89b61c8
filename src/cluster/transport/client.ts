// Retries requests by the retry policy, and tracks whether the cluster answers.
import { sleep } from '../abort.js'
import type { Credentials } from '../access/credentials.js'
import type { Route } from '../access/route.js'
import { ApiError, isStatus } from '../api.js'
import { type Answer, attempt, type Attempt, type Request } from './attempt.js'
import { networkError } from './channel.js'
import { shouldRetry, type Streak } from './retry-policy.js'
import type { Pool } from './pool.js'
import { type RequestFailure, failureOfError } from './failures.js'
import { backOffMs, openThrottle } from './throttle.js'

export interface Call<T = unknown> extends Request {
  /** See `RetryContext`. */
  brief?: boolean
  /** Called before each retry. It may throw to end the call. */
  onRetry?: (error: Error) => void
  /** For a write that may have arrived: its result, if it did. */
  recover?: () => Promise<T | undefined>
}

export interface Client {
  call<T>(call: Call<T>): Promise<Answer<T>>
  now(): number
  lastError(): Error | undefined
}

const OUTAGE_PAUSE_MS = 100
const THROTTLED_MS = 1000

export function openClient(route: Route, credentials: Credentials, pool: Pool, closed: AbortSignal): Client {
  const throttle = openThrottle()
  const retrying = new Map<Call, Error>()
  /** The last error of a call that its signal ended. It is kept until the cluster answers again. */
  let lastAbortedError: Error | undefined
  /** Why first contact failed. Calls that are still queued need not each find out. */
  let firstContactError: Error | undefined
  let hasAnswered = false
  let backAt = -Infinity
  let clock: { date: string; at: number } | undefined

  function onDate(date: string | undefined): void {
    if (date && date !== clock?.date) clock = { date, at: performance.now() }
  }

  function markAnswered(): void {
    hasAnswered = true
    lastAbortedError = undefined
    if (backAt === Infinity) backAt = performance.now()
  }

  /** Runs inside the throttle, so that a pause already holds for the next request in the queue. */
  async function tryOnce(call: Call, failures: number): Promise<Attempt> {
    closed.throwIfAborted()
    if (firstContactError) throw firstContactError
    const tried = await attempt({ route, pool, credentials, onDate }, call, failures)
    if ('answer' in tried) {
      markAnswered()
      throttle.speedUp()
      return tried
    }
    const { kind, error, waitMs } = tried.failure
    if (error instanceof ApiError) markAnswered()
    if (kind === 'throttled') throttle.slowDown(waitMs ?? THROTTLED_MS)
    if (kind === 'unreachable' && !tried.sent) throttle.pause(OUTAGE_PAUSE_MS)
    if (kind === 'unreachable' && hasAnswered) backAt = Infinity
    return tried
  }

  async function retry<T>(call: Call<T>): Promise<Answer<T>> {
    const streaks: Partial<Record<RequestFailure['kind'], Streak & { since: number }>> = {}
    const lane = call.method ? 'writes' : 'reads'
    let mayHaveArrived = false
    for (let failures = 0; ; failures++) {
      const work = (): Promise<Attempt> => tryOnce(call, failures)
      const tried = await (call.onOpen
        ? throttle.awaitResume(call.signal).then(work)
        : throttle.run(lane, work, call.signal))
      if ('answer' in tried) return tried.answer as Answer<T>

      const { kind, error, waitMs = 0, timedOut } = tried.failure
      const now = performance.now()
      const streak = (streaks[kind] ??= { failures: 0, timeouts: 0, lastedMs: 0, since: now })
      streak.failures++
      if (timedOut) streak.timeouts++
      streak.lastedMs = now - streak.since
      // After an outage the server gets its full time again.
      if (kind === 'unreachable') streaks.server = streaks.webhook = undefined
      mayHaveArrived ||= tried.sent && (kind === 'unreachable' || kind === 'server')
      const goOn = shouldRetry(tried.failure, streak, { hasAnswered, backForMs: now - backAt, brief: call.brief })
      if (goOn) {
        retrying.set(call, error)
        call.onRetry?.(error)
        await sleep(Math.max(waitMs, backOffMs(failures + 1)), call.signal)
      }
      // A conflict may be with our own earlier try, which arrived late.
      const value = mayHaveArrived && (goOn || isStatus(error, 409, 422)) ? await call.recover?.() : undefined
      if (value) return { value, warnings: [] }
      if (goOn) continue
      if (!hasAnswered) firstContactError = error
      throw error
    }
  }

  return {
    async call(call) {
      const own = { ...call }
      // A watch has succeeded once it opens, long before it ends.
      own.onOpen &&= () => {
        markAnswered()
        retrying.delete(own)
        return call.onOpen!()
      }
      try {
        return await retry(own)
      } finally {
        if (call.signal.aborted) lastAbortedError = retrying.get(own) ?? lastAbortedError
        retrying.delete(own)
      }
    },
    now: () => (clock && Date.parse(clock.date) + Math.floor(performance.now() - clock.at)) || Date.now(),
    lastError() {
      const latest = [...retrying.values()].at(-1) ?? lastAbortedError
      return latest ?? (hasAnswered ? undefined : failureOfError(networkError('ETIMEDOUT', ''), route).error)
    },
  }
}
