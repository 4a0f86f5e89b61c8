// One try of one request, from its credential to its parsed reply.
import { promisify } from 'node:util'
import { FIELD_MANAGER } from '../../model/annotations.js'
import { Fault } from '../../model/fault.js'
import { isRecord } from '../../model/field.js'
import { abortable } from '../abort.js'
import type { Credential, Credentials } from '../access/credentials.js'
import { isLoopback, type Route } from '../access/route.js'
import type { Exchange, Message } from './channel.js'
import type { Pool, Reply } from './pool.js'
import { type RequestFailure, failureOfError, failureOfReply, failureOfForeignReply } from './failures.js'

export interface Request {
  method?: 'POST' | 'PATCH' | 'DELETE'
  path: string
  body?: { type: string; text: string }
  accept?: string
  /** The reply is bytes, not JSON. */
  raw?: boolean
  /** The reply is a watch: this is called as it opens, and returns where its bytes go. */
  onOpen?: () => (chunk: Buffer) => void
  signal: AbortSignal
}

export interface Answer<T = unknown> {
  value: T
  warnings: string[]
}

/** `sent`: whether the server may have got the request. */
export type Attempt = { answer: Answer } | { failure: RequestFailure; sent: boolean }

export interface Transport {
  route: Route
  pool: Pool
  credentials: Credentials
  /** Called with the `Date` header as each reply begins. */
  onDate: (date: string | undefined) => void
}

/** The server ends each watch after this long, so that a quiet one can be told from a dead one. */
export const WATCH_SECONDS = 15
const READ_IDLE_MS = (WATCH_SECONDS + 3) * 1000
/** The server itself gives up on a write, and its webhooks, after 34 s. */
const WRITE_IDLE_MS = 40_000
/** The server's own limit for a read is 60 s. */
const SLOW_READ_IDLE_MS = 65_000

function messageOf(request: Request, credential: Credential, route: Route, failures: number): Message {
  const { method = 'GET', body, accept = 'application/json', onOpen } = request
  const headers: Message['headers'] = { ...credential.headers, accept, 'user-agent': FIELD_MANAGER }
  if (body)
    Object.assign(headers, { 'content-type': body.type, 'content-length': String(Buffer.byteLength(body.text)) })
  // The server compresses only large replies. On one machine even that costs more than it saves.
  if (!onOpen && !isLoopback(route.server)) headers['accept-encoding'] = 'gzip'
  const readIdleMs = onOpen || failures < 2 ? READ_IDLE_MS : SLOW_READ_IDLE_MS
  const path = route.prefix + request.path
  const idleMs = body ? WRITE_IDLE_MS : readIdleMs
  return { method, path, headers, body: body?.text, certificate: credential.certificate, idleMs }
}

function warningsOf({ headers }: Reply): string[] {
  const quoted = Buffer.from(headers.warning ?? '', 'latin1')
    .toString()
    .matchAll(/299 \S+ "((?:[^"\\]|\\.)*)"/g)
  return Array.from(quoted, ([, text = '']) => text.replace(/\\(.)/g, '$1'))
}

function valueOf({ raw, onOpen }: Request, { body }: Reply): unknown {
  if (raw || onOpen) return body
  try {
    const value: unknown = JSON.parse(body.toString())
    return isRecord(value) && ['kind', 'openapi', 'gitVersion'].some((key) => key in value) ? value : undefined
  } catch {
    return undefined
  }
}

/** Rejects only with the signal's reason. `failures` counts the call's earlier tries. */
export async function attempt(transport: Transport, request: Request, failures: number): Promise<Attempt> {
  const { route, pool, credentials, onDate } = transport
  const { signal } = request
  let credential: Credential | undefined
  let sent = false
  let failure: RequestFailure
  try {
    credential = await abortable(credentials.get(), signal)
    const exchange: Exchange = {
      ...messageOf(request, credential, route, failures),
      onSent: () => (sent = true),
      onHead(status, { date }) {
        onDate(date)
        return status === 200 ? request.onOpen?.() : undefined
      },
    }
    const reply = await pool.send(exchange, signal)
    if (reply.headers['content-encoding'] === 'gzip')
      reply.body = await promisify((await import('node:zlib')).gunzip)(reply.body)
    const succeeded = reply.status < 300
    const value = succeeded ? valueOf(request, reply) : undefined
    if (value) return { answer: { value, warnings: warningsOf(reply) } }
    failure = succeeded ? failureOfForeignReply(reply, route) : failureOfReply(reply, route, request.path)
  } catch (error) {
    signal.throwIfAborted()
    const noCredential = !credential && error instanceof Fault
    failure = noCredential ? { kind: 'no-credential', error } : failureOfError(error as Error, route)
  }
  if (credential && failure.kind === 'unauthenticated') credentials.reject(credential)
  return { failure, sent }
}
