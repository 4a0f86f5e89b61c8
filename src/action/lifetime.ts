// How the process ends. The runner sends SIGINT, and kills 10 s later.
import { listenForPostStep } from './main-process.js'

const REPORT_DUE_MS = 3800
const EXIT_DUE_MS = 4600

export interface Lifetime {
  cancelled: AbortSignal
  /** Resolves when a cancelled run should have returned its report. */
  overdue: Promise<void>
  /** Resolves with an error that nothing caught, which also cancels the run. */
  crashed: Promise<unknown>
  /** Aborted when a cancelled step has no time left for GitHub. */
  closing: AbortSignal
}

export function watchLifetime(reportFile: string): Lifetime {
  const [cancel, close] = [new AbortController(), new AbortController()]
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGBREAK'] as const) process.on(signal, () => cancel.abort())
  listenForPostStep(reportFile, () => cancel.abort())
  // A run whose log has lost its reader must still end in order.
  process.stdout.on('error', () => {})
  const afterCancel = (ms: number, act: () => void): void => {
    cancel.signal.addEventListener('abort', () => setTimeout(act, ms))
  }
  afterCancel(EXIT_DUE_MS, () => close.abort())
  const crashed = new Promise((resolve) => process.on('uncaughtException', resolve))
  void crashed.then(() => cancel.abort())
  return {
    cancelled: cancel.signal,
    overdue: new Promise((resolve) => afterCancel(REPORT_DUE_MS, resolve)),
    crashed,
    closing: close.signal,
  }
}

/** Open connections and timers must not hold the job up, and a pipe may not have taken the log yet. */
export async function flushAndExit(code: number): Promise<never> {
  await new Promise((resolve) => process.stdout.write('', resolve))
  process.exit(code)
}
