// Waiting under a signal that thousands of calls share. An EventTarget searches its listeners on each change and
// warns past ten, so a signal gets one listener, which serves a set.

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

export async function sleep(ms: number, signal: AbortSignal): Promise<void> {
  let timer: NodeJS.Timeout | undefined
  try {
    await abortable(new Promise((resolve) => (timer = setTimeout(resolve, ms))), signal)
  } finally {
    clearTimeout(timer)
  }
}
