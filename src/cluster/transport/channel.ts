// One connection, whichever version of HTTP it speaks.
import type { IncomingHttpHeaders } from 'node:http'
import type { ClientCertificate } from '../access/stored.js'

export interface Message {
  method: string
  path: string
  headers: Record<string, string | string[]>
  body?: string
  certificate?: ClientCertificate
  /** How long the reply may stay silent. */
  idleMs: number
}

export interface Exchange extends Message {
  /** From here on, the server may have the request. */
  onSent(): void
  /** Returns where the body is to go as it comes, if it is not to be collected. */
  onHead(status: number, headers: IncomingHttpHeaders): ((chunk: Buffer) => void) | undefined
}

export interface Receiver {
  onHead(status: number, headers: IncomingHttpHeaders): void
  onData(chunk: Buffer): void
  /** Only the first call counts. Without an error, the reply is whole. */
  onEnd(error?: Error): void
}

export interface Channel {
  isOpen(): boolean
  hasCapacity(): boolean
  /** Returns the way to cancel it. */
  send(message: Message, receiver: Receiver): () => void
  close(): void
}

type Code = 'ETIMEDOUT' | 'ECONNRESET' | 'EPROXY' | 'EPROXYAUTH' | 'ESTREAMS'

/** An error of ours that is told apart by its code, like those of Node's sockets. */
export function networkError(code: Code, message: string): Error {
  return Object.assign(new Error(message), { code })
}

export function silence(): Error {
  return networkError('ETIMEDOUT', 'the connection went silent')
}

export function cutOff(): Error {
  return networkError('ECONNRESET', 'the connection closed before the reply was complete')
}
