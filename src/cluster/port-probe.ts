// Whether anything listens on a pod's port. The API server's proxy connects to the pod's address, as a Service would.
import { timeLimit } from './abort.js'
import { ApiError, type ObjectName, type PortProbe } from './api.js'
import { objectPath } from './paths.js'
import { POD } from './reads.js'
import { attempt, type Transport } from './transport/attempt.js'
import type { RequestFailure } from './transport/failures.js'

const PROBE_MS = 3000
/** The connection was made, but the server does not speak HTTP. */
const NOT_HTTP = /^error trying to reach service: .*(malformed HTTP|EOF|connection reset|server closed idle)/

export function readProbeFailure({ kind, error }: RequestFailure, port: number): PortProbe {
  // The API server has just accepted our credential, so a 401 is the pod's own.
  if (kind === 'unauthenticated') return { state: 'open' }
  const detail = error.message
  if (!(error instanceof ApiError)) return { state: 'unknown', detail }
  // The API server's own errors are Status objects.
  if (!('kind' in error.status)) return { state: 'open' }
  // A refusal at any other port comes from a tunnel on the way.
  if (new RegExp(`dial tcp \\S+:${port}: connect: connection refused`).test(detail)) return { state: 'closed', detail }
  if (NOT_HTTP.test(detail) && !/dial/.test(detail)) return { state: 'open' }
  return { state: 'unknown', detail }
}

/** One try. The reply is the pod's, so it must not set our clock, slow us down or end our credential. */
export async function probePort(
  { route, pool, credentials }: Omit<Transport, 'onDate'>,
  { namespace, name }: ObjectName,
  port: number,
  until: AbortSignal,
): Promise<PortProbe> {
  const opened = new AbortController()
  const transport = { route, pool, credentials: { ...credentials, reject: () => undefined }, onDate: () => undefined }
  const request = {
    path: `${objectPath(POD, { namespace, name })}:${port}/proxy/`,
    accept: '*/*',
    signal: timeLimit(PROBE_MS, undefined, until, opened.signal),
    // The body may never end, and is not needed.
    onOpen: () => (setImmediate(() => opened.abort()), () => undefined),
  }
  const tried = await attempt(transport, request, 0).catch(() => until.throwIfAborted())
  if (tried) return 'answer' in tried ? { state: 'open' } : readProbeFailure(tried.failure, port)
  return opened.signal.aborted ? { state: 'open' } : { state: 'unknown', detail: `no answer in ${PROBE_MS / 1000} s` }
}
