// Requests that are tried until they succeed or it is no use, and what they show of the cluster as a whole.
import { sleep } from '../abort.js'
import type { Credentials } from '../access/credentials.js'
import type { Route } from '../access/route.js'
import { ApiError, isStatus } from '../api.js'
import { type Answer, attempt, type Link, type Outcome, type Request } from './attempt.js'
import { networkError } from './channel.js'
import { isWorthRetrying, type Streak } from './patience.js'
import type { Pool } from './pool.js'
import { type Setback, setbackOfError } from './setbacks.js'
import { backOffMs, openThrottle } from './throttle.js'

export interface Call<T = unknown> extends Request {
  /** See `Circumstances`. */
  brief?: boolean
  /** Called before each retry. It may throw to end the call. */
  onRetry?: (trouble: Error) => void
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
  /** The trouble of a call that its signal ended, kept until the cluster is heard again. */
  let unresolved: Error | undefined
  /** Why first contact failed. Calls that are still queued need not each find out. */
  let hopeless: Error | undefined
  let known = false
  let backAt = -Infinity
  let clock: { date: string; at: number } | undefined

  const link: Link = {
    route,
    pool,
    credentials,
    onHead({ date }) {
      if (date && date !== clock?.date) clock = { date, at: performance.now() }
    },
  }

  function heard(): void {
    known = true
    unresolved = undefined
    if (backAt === Infinity) backAt = performance.now()
  }

  /** Runs before the request gives up its place, so that the next one already meets the pause. */
  async function tryOnce(call: Call, failures: number): Promise<Outcome> {
    closed.throwIfAborted()
    if (hopeless) throw hopeless
    const outcome = await attempt(link, call, failures)
    if ('answer' in outcome) {
      heard()
      throttle.speedUp()
      return outcome
    }
    const { kind, error, waitMs } = outcome.setback
    if (error instanceof ApiError) heard()
    if (kind === 'throttled') throttle.slowDown(waitMs ?? THROTTLED_MS)
    if (kind === 'unreachable' && !outcome.sent) throttle.pause(OUTAGE_PAUSE_MS)
    if (kind === 'unreachable' && known) backAt = Infinity
    return outcome
  }

  async function persist<T>(call: Call<T>): Promise<Answer<T>> {
    const streaks: Partial<Record<Setback['kind'], Streak & { since: number }>> = {}
    const lane = call.method ? 'writes' : 'reads'
    let mayHaveArrived = false
    for (let failures = 0; ; failures++) {
      const work = (): Promise<Outcome> => tryOnce(call, failures)
      const outcome = await (call.onOpen
        ? throttle.rest(call.signal).then(work)
        : throttle.run(lane, work, call.signal))
      if ('answer' in outcome) return outcome.answer as Answer<T>

      const { kind, error, waitMs = 0, timedOut } = outcome.setback
      const now = performance.now()
      const streak = (streaks[kind] ??= { failures: 0, timeouts: 0, lastedMs: 0, since: now })
      streak.failures++
      if (timedOut) streak.timeouts++
      streak.lastedMs = now - streak.since
      // After an outage the server gets its full time again.
      if (kind === 'unreachable') streaks.server = streaks.webhook = undefined
      mayHaveArrived ||= outcome.sent && (kind === 'unreachable' || kind === 'server')
      const goOn = isWorthRetrying(outcome.setback, streak, {
        known,
        backForMs: now - backAt,
        brief: call.brief ?? false,
      })
      if (goOn) {
        retrying.set(call, error)
        call.onRetry?.(error)
        await sleep(Math.max(waitMs, backOffMs(failures + 1)), call.signal)
      }
      // A conflict may be with our own earlier try, which arrived late.
      const value = mayHaveArrived && (goOn || isStatus(error, 409, 422)) ? await call.recover?.() : undefined
      if (value) return { value, warnings: [] }
      if (goOn) continue
      if (!known) hopeless = error
      throw error
    }
  }

  return {
    async call(call) {
      const { onOpen } = call
      // A watch has succeeded once it opens, long before it ends.
      const own: typeof call = {
        ...call,
        onOpen:
          onOpen &&
          (() => {
            heard()
            retrying.delete(own)
            return onOpen()
          }),
      }
      try {
        return await persist(own)
      } finally {
        if (call.signal.aborted) unresolved = retrying.get(own) ?? unresolved
        retrying.delete(own)
      }
    },
    now: () => (clock && Date.parse(clock.date) + Math.floor(performance.now() - clock.at)) || Date.now(),
    lastError() {
      const latest = [...retrying.values()].at(-1) ?? unresolved
      return latest ?? (known ? undefined : setbackOfError(networkError('ETIMEDOUT', ''), route).error)
    },
  }
}
