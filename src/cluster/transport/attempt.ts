// One try of one request, from its credential to its parsed reply.
import { promisify } from 'node:util'
import { FIELD_MANAGER } from '../../model/annotations.js'
import { Fault } from '../../model/fault.js'
import { isRecord } from '../../model/field.js'
import { abortable } from '../abort.js'
import type { Credential, Credentials } from '../access/credentials.js'
import { isLoopback, type Route } from '../access/route.js'
import type { Exchange } from './channel.js'
import type { Listener, Pool, Reply } from './pool.js'
import { type Setback, setbackOfError, setbackOfReply, setbackOfStranger } from './setbacks.js'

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
export type Outcome = { answer: Answer } | { setback: Setback; sent: boolean }

export interface Link {
  route: Route
  pool: Pool
  credentials: Credentials
  /** Called as each reply begins. */
  onHead(headers: Reply['headers']): void
}

/** The server ends each watch after this long, so that a quiet one can be told from a dead one. */
export const WATCH_SECONDS = 15
const READ_IDLE_MS = (WATCH_SECONDS + 3) * 1000
/** The server itself gives up on a write, and its webhooks, after 34 s. */
const WRITE_IDLE_MS = 40_000
/** The server's own limit for a read is 60 s. */
const SLOW_READ_IDLE_MS = 65_000

function exchangeOf(request: Request, credential: Credential, route: Route, failures: number): Exchange {
  const { method = 'GET', body, accept = 'application/json', onOpen } = request
  const headers: Exchange['headers'] = { ...credential.headers, accept, 'user-agent': FIELD_MANAGER }
  if (body)
    Object.assign(headers, { 'content-type': body.type, 'content-length': String(Buffer.byteLength(body.text)) })
  // The server compresses only large replies. On one machine even that costs more than it saves.
  if (!onOpen && !isLoopback(route.server)) headers['accept-encoding'] = 'gzip'
  const readIdleMs = onOpen || failures < 2 ? READ_IDLE_MS : SLOW_READ_IDLE_MS
  const path = route.prefix + request.path
  return { method, path, headers, body: body?.text, idleMs: body ? WRITE_IDLE_MS : readIdleMs }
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
    return isRecord(value) && 'kind' in value ? value : undefined
  } catch {
    return undefined
  }
}

/** Rejects only with the signal's reason. `failures` counts the call's earlier tries. */
export async function attempt(link: Link, request: Request, failures: number): Promise<Outcome> {
  const { route, pool, credentials } = link
  const { signal } = request
  let credential: Credential | undefined
  let sent = false
  const listener: Listener = {
    onSent: () => (sent = true),
    onHead(status, headers) {
      link.onHead(headers)
      return status === 200 ? request.onOpen?.() : undefined
    },
  }
  let setback: Setback
  try {
    credential = await abortable(credentials.get(), signal)
    const reply = await pool.send(
      exchangeOf(request, credential, route, failures),
      credential.certificate,
      listener,
      signal,
    )
    if (reply.headers['content-encoding'] === 'gzip')
      reply.body = await promisify((await import('node:zlib')).gunzip)(reply.body)
    const succeeded = reply.status < 300
    const value = succeeded ? valueOf(request, reply) : undefined
    if (value) return { answer: { value, warnings: warningsOf(reply) } }
    setback = succeeded ? setbackOfStranger(reply, route) : setbackOfReply(reply, route, request.path)
  } catch (error) {
    signal.throwIfAborted()
    const noCredential = !credential && error instanceof Fault
    setback = noCredential ? { kind: 'no-credential', error } : setbackOfError(error as Error, route)
  }
  if (credential && setback.kind === 'unauthenticated') credentials.reject(credential)
  return { setback, sent }
}
