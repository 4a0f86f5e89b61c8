import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'

/** Aborts after that time or with any of the others. `AbortSignal.timeout` alone may be collected while awaited. */
export function budget(ms: number, ...others: AbortSignal[]): AbortSignal {
  const controller = new AbortController()
  setMaxListeners(0, controller.signal)
  const abort = (): void => controller.abort()
  setTimeout(abort, ms).unref()
  for (const other of others) {
    if (other.aborted) abort()
    else other.addEventListener('abort', abort, { once: true })
  }
  return controller.signal
}

/** Asks, less and less often, until the answer is yes. Rejects when the signal aborts. */
export async function pollUntil(isDone: () => Promise<boolean>, signal: AbortSignal): Promise<void> {
  for (let pause = 20; !(await isDone()); pause = Math.min(pause * 2, 1000)) await sleep(pause, undefined, { signal })
}
