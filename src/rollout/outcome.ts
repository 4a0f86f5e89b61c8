// What a command found, and what an error means for it.
import { ApiError } from '../cluster/api.js'
import { missingRight } from '../diagnosis/rights.js'
import { ACCESS_CODES } from '../model/causes.js'
import { formatDuration } from '../model/duration.js'
import { Fault, TimedOut } from '../model/fault.js'
import type { Options } from '../model/options.js'
import type { Cause, Report, Result } from '../model/report.js'
import type { Session } from './session.js'

export type Outcome = Pick<Report, 'result'> &
  Partial<
    Pick<
      Report,
      'causes' | 'failedPods' | 'unboundPvcs' | 'objects' | 'urls' | 'rollback' | 'history' | 'trials' | 'jobLogs'
    >
  >

export function causesOfError(error: unknown): Cause[] {
  if (error instanceof Fault) return error.causes
  const unreachable = {
    code: 'cluster-unreachable',
    remedy: 'Check the cluster, then run the step again. This says nothing about the release.',
  } as const
  if (error instanceof ApiError) {
    const { code } = error.status
    if (code === 429 || code >= 500)
      return [{ ...unreachable, title: `The API server keeps answering ${code}.`, detail: error.message }]
    return [
      missingRight(error.message) ?? {
        code: 'rejected',
        title: 'The server refused a request.',
        detail: error.message,
        remedy: "Correct what the server's message names.",
      },
    ]
  }
  if (error instanceof Error && error.name === 'AbortError')
    return [{ ...unreachable, title: 'The API server did not answer in time.' }]
  const detail = error instanceof Error ? (error.stack ?? error.message) : String(error)
  return [
    {
      code: 'internal-error',
      title: 'Rollout Gate itself failed.',
      detail,
      remedy: 'Please report this. It says nothing about the release.',
    },
  ]
}

export function isPass(result: Result, { onPause }: Options): boolean {
  return result === 'succeeded' || (result === 'paused' && onPause === 'succeed')
}

export function couldNotObserve({ causes = [] }: Outcome): boolean {
  return causes.some(({ code }) => ACCESS_CODES.includes(code))
}

export function outcomeOfError({ host, signal, cluster, journal, options }: Session, error: unknown): Outcome {
  if (host.cancelled.aborted) return { result: 'cancelled' }
  if (error instanceof TimedOut) return { result: 'timed-out', causes: error.causes }
  if (!signal.aborted || error instanceof Fault) return { result: 'failed', causes: causesOfError(error) }
  const lastError = cluster.lastError()
  const title = `The timeout of ${formatDuration(options.timeout)} passed at this step: ${journal.activity()}.`
  const remedy = 'Raise `timeout`, or check that the cluster answers.'
  return { result: 'timed-out', causes: lastError ? causesOfError(lastError) : [{ code: 'not-ready', title, remedy }] }
}
