// Thousands of calls share one signal. An EventTarget is slow with many listeners, so each signal gets only one.
import { setMaxListeners } from 'node:events'

const waiting = new WeakMap<AbortSignal, Set<() => void>>()

/** Calls `listener` when a signal that is not yet aborted aborts. Returns the way to stop listening. */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  const listeners = waiting.get(signal) ?? new Set()
  if (!waiting.has(signal)) {
    waiting.set(signal, listeners)
    signal.addEventListener('abort', () => listeners.forEach((call) => call()), { once: true })
  }
  listeners.add(listener)
  return () => listeners.delete(listener)
}

/** Stops waiting for `work`, which goes on. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason as Error)
    if (signal.aborted) abort()
    void work.then(resolve, reject).finally(onAbort(signal, abort))
  })
}

export function sleep(ms: number, signal: AbortSignal): Promise<void> {
  let timer: NodeJS.Timeout | undefined
  const elapsed = new Promise<void>((resolve) => (timer = setTimeout(resolve, ms)))
  return abortable(elapsed, signal).finally(() => clearTimeout(timer))
}

/** Aborts with `reason` after `ms`, or earlier with any of the others. `AbortSignal.timeout` may be collected while awaited. */
export function timeLimit(ms: number, reason: Error | undefined, ...others: AbortSignal[]): AbortSignal {
  const limit = new AbortController()
  setMaxListeners(0, limit.signal)
  setTimeout(() => limit.abort(reason), ms).unref()
  for (const other of others) {
    if (other.aborted) limit.abort(other.reason)
    else
      onAbort(
        limit.signal,
        onAbort(other, () => limit.abort(other.reason)),
      )
  }
  return limit.signal
}
