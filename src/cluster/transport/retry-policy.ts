// How long each kind of failure is retried.
import { isStatus } from '../api.js'
import type { RequestFailure } from './failures.js'

/** One call's failures of one kind. */
export interface Streak {
  failures: number
  /** How many of them were timeouts. */
  timeouts: number
  /** Since the first of them. */
  lastedMs: number
}

export interface RetryContext {
  /** Whether the API server has ever answered us, which proves the address, its certificate and our credential. */
  hasAnswered: boolean
  /** The time since the server came back from its latest outage. */
  backForMs: number
  /** Whether to give up early on a 5xx, which rarely passes for a log or for discovery, and which a prediction can do without. */
  brief?: boolean
}

const WEBHOOK_MS = 45_000
const SERVER_MS = 30_000
const BRIEF_SERVER_MS = 6000
const BACKEND_MS = 500
/** The API server is well, but cannot reach the aggregated API or the kubelet behind it. */
const BACKEND_DOWN =
  /^service unavailable$|^error trying to reach service|^Get "https?:|^no preferred addresses|^Authorization error|error dialing backend/
const CREDENTIAL_MS = 10_000
/** An API server that has just started refuses everything until it has read its roles. */
const WARM_UP_MS = 3000

export function shouldRetry(
  { kind, error }: RequestFailure,
  { failures, timeouts, lastedMs }: Streak,
  now: RetryContext,
): boolean {
  switch (kind) {
    case 'refused':
      return isStatus(error, 403) && now.backForMs < WARM_UP_MS
    case 'unreachable':
      // First contact gets six quick tries, which take 3 s, or two slow ones.
      return now.hasAnswered || failures + 2 * timeouts < 6
    case 'misconfigured':
      return now.hasAnswered
    case 'no-credential':
      return now.hasAnswered && (failures < 2 || lastedMs < CREDENTIAL_MS)
    case 'unauthenticated':
      return failures < 2 || (now.hasAnswered && lastedMs < CREDENTIAL_MS)
    case 'webhook':
      return !now.brief && lastedMs < WEBHOOK_MS
    case 'server':
      if (!now.brief) return failures < 2 || lastedMs < SERVER_MS
      return lastedMs < (BACKEND_DOWN.test(error.message) ? BACKEND_MS : BRIEF_SERVER_MS)
    case 'busy':
      return lastedMs < SERVER_MS
    case 'throttled':
      return true
  }
}
