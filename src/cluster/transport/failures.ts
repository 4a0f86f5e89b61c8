// Sorts a failed request into a kind, which decides on retries, and gives the error that the user sees.
import { STATUS_CODES } from 'node:http'
import type { CauseCode } from '../../model/causes.js'
import { Fault } from '../../model/fault.js'
import { isRecord } from '../../model/field.js'
import type { Status } from '../../model/status.js'
import type { Route } from '../access/route.js'
import { ApiError } from '../api.js'
import type { Reply } from './pool.js'

type Kind =
  | 'refused' // The server's final answer.
  | 'unreachable' // The API server did not answer.
  | 'misconfigured' // The same, for a reason that waiting will not cure.
  | 'no-credential' // No credential could be had.
  | 'unauthenticated' // The server does not accept the credential.
  | 'throttled' // All our requests must slow down.
  | 'busy' // Only this request must wait.
  | 'webhook' // A webhook did not answer.
  | 'server' // The server itself failed.

export interface RequestFailure {
  kind: Kind
  error: Error
  /** What `Retry-After` asks for. */
  waitMs?: number
  timedOut?: boolean
}

const WEBHOOK = /failed calling webhook|conversion webhook for .* failed/
/** Faults of the object itself, for which the server nonetheless answers 500. */
const OBJECT_AT_FAULT =
  /failed to (?:create typed|convert|prune fields|create manager)|field not declared in schema|denied the request|request is too large|larger than max/
const QUOTA_CONFLICT = /Operation cannot be fulfilled on (\w*resourcequotas)\S* "([^"]+)"/
/** For these paths, such an answer shows a wrong address rather than a missing object. */
const ALWAYS_SERVED = /^\/(?:api|apis\/apps|apis\/batch)\/v1\//
const NO_SUCH_PATH = /^404 page not found$|^the server could not find the requested resource$|cannot \w+ path "/
const UNTRUSTED = /CERT|UNABLE_TO_(?:VERIFY|GET_ISSUER)|INVALID_(?:CA|PURPOSE)/
const CLIENT_CERTIFICATE = /ALERT_(?:BAD_CERTIFICATE|CERTIFICATE_|UNKNOWN_CA)/
const MAX_WAIT_MS = 60_000

const CHECK_SERVER = "Check the kubeconfig's `server`."
const CHECK_NETWORK =
  "Check the kubeconfig's `server`, that the cluster is up, and that the runner may reach it: a private cluster needs a runner in its network, or `proxy-url`."
const CHECK_GATEWAY = `${CHECK_SERVER} If it is right, look at the load balancer or gateway before the cluster.`
const RENEW = 'It may have expired, or belong to another cluster. Issue a new one, and update the kubeconfig.'
const HOW_IT_FAILED: Record<string, string> = {
  ENOTFOUND: 'its name is not found',
  EAI_AGAIN: 'its name could not be looked up',
  ECONNREFUSED: 'the connection is refused',
  ETIMEDOUT: 'it does not answer',
  EHOSTUNREACH: 'there is no route to it',
  ENETUNREACH: 'there is no route to it',
  EPROXY: 'the proxy does not connect to it',
}

function failure(kind: Kind, code: CauseCode, title: string, remedy: string, detail?: string): RequestFailure {
  return { kind, error: new Fault({ code, title, remedy, detail }) }
}

/** Never the whole URL, which may hold a password. */
function placeOf({ server, proxy }: Route): string {
  return `The cluster at \`${server.host}\`${proxy ? `, behind the proxy \`${proxy.url.host}\`,` : ''}`
}

function certificateRemedy(code: string): string {
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') return 'Set `server` or `tls-server-name` to a name that it bears.'
  if (/EXPIRED|NOT_YET_VALID/.test(code)) return "Renew it, or correct the runner's clock."
  return "Put this cluster's `certificate-authority-data` in the kubeconfig. A cluster that was made again has a new one."
}

export function failureOfError(error: NodeJS.ErrnoException, route: Route): RequestFailure {
  if (error instanceof Fault) return { kind: 'misconfigured', error }
  const { code = '', message } = error
  const place = placeOf(route)
  if (CLIENT_CERTIFICATE.test(code)) {
    return failure('unauthenticated', 'unauthenticated', `${place} wants a client certificate that it trusts.`, RENEW)
  }
  if (UNTRUSTED.test(code)) {
    const title = `${place} shows a certificate that cannot be trusted.`
    return failure('misconfigured', 'untrusted-certificate', title, certificateRemedy(code), message)
  }
  if (code === 'EPROXYAUTH') {
    const title = `The proxy \`${route.proxy?.url.host}\` does not accept our user name and password.`
    return failure('misconfigured', 'cluster-unreachable', title, 'Put them in its URL, percent-encoded.')
  }
  if (code === 'ESTREAMS') {
    return failure('server', 'cluster-unreachable', `${place} resets our requests.`, CHECK_GATEWAY, message)
  }
  if (/WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG/.test(code + message)) {
    return failure('misconfigured', 'cluster-unreachable', `${place} does not speak TLS on that port.`, CHECK_SERVER)
  }
  const title = `${place} cannot be reached: ${HOW_IT_FAILED[code] ?? 'the connection is cut'}.`
  const unreachable = failure('unreachable', 'cluster-unreachable', title, CHECK_NETWORK, message || undefined)
  return { ...unreachable, timedOut: code === 'ETIMEDOUT' }
}

/** The reply came from something else, such as a load balancer or a login page. Its body is never shown. */
export function failureOfForeignReply({ status }: Reply, route: Route): RequestFailure {
  const passing = status >= 500 || status === 408 || status === 200
  const title = `${placeOf(route)} cannot be reached: something other than a Kubernetes API server answers, with HTTP ${status}.`
  return failure(passing ? 'unreachable' : 'refused', 'cluster-unreachable', title, CHECK_GATEWAY)
}

/** Undefined unless the API server wrote the reply. It answers in plain text for a group that is missing or broken. */
function statusOf({ status: code, headers, body }: Reply): Status | undefined {
  const text = body.toString()
  try {
    const parsed: unknown = JSON.parse(text)
    if (isRecord(parsed) && parsed.kind === 'Status') return { ...parsed, code }
  } catch {
    // Then its headers must tell.
  }
  const isOurs = 'audit-id' in headers || text === '404 page not found\n'
  if (!isOurs) return undefined
  const isPlain = headers['content-type']?.startsWith('text/plain')
  return { code, message: (isPlain && text.trim().slice(0, 500)) || STATUS_CODES[code] }
}

/** Quota admission counts a write in the quota's status. If it loses that race, the write gets the quota's conflict. */
function isQuotaConflict(message: string, path: string): boolean {
  const [, plural, name] = QUOTA_CONFLICT.exec(message) ?? []
  return name !== undefined && !path.replace(/\?|$/, '/').includes(`/${plural}/${name}/`)
}

export function failureOfReply(reply: Reply, route: Route, path: string): RequestFailure {
  const code = reply.status
  const status = statusOf(reply)
  const message = status?.message ?? ''
  if (code === 401) {
    const title = `${placeOf(route)} does not accept the kubeconfig's credential.`
    return failure('unauthenticated', 'unauthenticated', title, RENEW)
  }
  if (code === 403 && message.includes('User "system:anonymous"')) {
    const remedy = "Give the context's user a token, a client certificate or an `exec` plugin, and use `https://`."
    return failure('refused', 'unauthenticated', `${placeOf(route)} got no credential from the kubeconfig.`, remedy)
  }
  if (ALWAYS_SERVED.test(path) && NO_SUCH_PATH.test(message) && (route.prefix || !('audit-id' in reply.headers))) {
    const title = `${placeOf(route)} has no Kubernetes API under the path \`${route.prefix || '/'}\`.`
    return failure('refused', 'cluster-unreachable', title, CHECK_SERVER)
  }
  const waitMs = Math.min(Number(reply.headers['retry-after']) * 1000, MAX_WAIT_MS) || undefined
  if (!status && code !== 429 && code !== 413) return { ...failureOfForeignReply(reply, route), waitMs }
  const error = new ApiError(status ?? { code, message: STATUS_CODES[code] })
  if (code >= 500 && WEBHOOK.test(message)) return { kind: 'webhook', error }
  if (OBJECT_AT_FAULT.test(message)) return { kind: 'refused', error }
  if (code === 409 && isQuotaConflict(message, path)) return { kind: 'busy', error }
  // A new CRD's cache fills in milliseconds, though the server names a whole second.
  if (code === 429)
    return message.includes('initializing') ? { kind: 'busy', error } : { kind: 'throttled', error, waitMs }
  return { kind: code >= 500 ? 'server' : 'refused', error, waitMs }
}
