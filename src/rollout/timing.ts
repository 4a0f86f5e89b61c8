import { sleep, timeLimit } from '../cluster/abort.js'

/** Aborts after that time, or with any of the others. */
export function budget(ms: number, ...others: AbortSignal[]): AbortSignal {
  return timeLimit(ms, undefined, ...others)
}

/** Asks, less and less often, until the answer is yes. Rejects when the signal aborts. */
export async function pollUntil(isDone: () => Promise<boolean>, signal: AbortSignal): Promise<void> {
  for (let pause = 20; !(await isDone()); pause = Math.min(pause * 2, 1000)) await sleep(pause, signal)
}
