// The connections to one server. Over HTTP/2 there is one, until it is full; over HTTP/1.1, one a request.
import type { IncomingHttpHeaders } from 'node:http'
import type { SecureContext, TLSSocket } from 'node:tls'
import { abortable, onAbort, timeLimit } from '../abort.js'
import type { ClientCertificate } from '../access/stored.js'
import type { Route } from '../access/route.js'
import { type Channel, cutOff, type Exchange, networkError } from './channel.js'
import { dial, secureContextOf } from './dial.js'
import { openHttp1 } from './http1.js'
import { openHttp2 } from './http2.js'

export interface Reply {
  status: number
  headers: IncomingHttpHeaders
  body: Buffer
}

export interface Pool {
  /** Opens a connection ahead of its use. */
  warm(certificate: ClientCertificate | undefined): Promise<void>
  /** One try. */
  send(exchange: Exchange, signal: AbortSignal): Promise<Reply>
}

/** The connections that present one client certificate, or none. */
interface Group {
  channels: Channel[]
  context?: SecureContext
  /** The latest that is being opened, and how many requests wait for it. */
  opening?: { done: Promise<void>; waiting: number }
}

/** The first try is short, so that a wrong address is reported soon; later ones allow for a slow network. */
const FIRST_DIAL_MS = 4000
const DIAL_MS = 8000
/** What an API server takes on one HTTP/2 connection. Waiting for it to say so would cost a round trip. */
const ASSUMED_STREAMS = 100

function exchangeOn(channel: Channel, exchange: Exchange, signal: AbortSignal): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = []
    let head: Omit<Reply, 'body'> | undefined
    let onData = (chunk: Buffer): void => void chunks.push(chunk)
    let ended = false
    const onEnd = (error?: Error): void => {
      if (ended) return
      ended = true
      forget()
      if (head && !error) return resolve({ ...head, body: Buffer.concat(chunks) })
      cancel()
      reject(error ?? cutOff())
    }
    const cancel = channel.send(exchange, {
      onHead(status, headers) {
        head = { status, headers }
        if (!ended) onData = exchange.onHead(status, headers) ?? onData
      },
      onData: (chunk) => ended || onData(chunk),
      onEnd,
    })
    const forget = onAbort(signal, () => onEnd(signal.reason as Error))
    exchange.onSent()
  })
}

export function openPool(route: Route, closed: AbortSignal): Pool {
  const groups = new Map<string | undefined, Group>()
  const limit = { streams: ASSUMED_STREAMS }
  let multiplexed = true
  let dialMs = FIRST_DIAL_MS
  onAbort(closed, () => groups.forEach(({ channels }) => channels.forEach((channel) => channel.close())))

  function groupOf(certificate: ClientCertificate | undefined): Group {
    const group = groups.get(certificate?.cert) ?? { channels: [] }
    groups.set(certificate?.cert, group)
    return group
  }

  async function open(group: Group, certificate: ClientCertificate | undefined): Promise<void> {
    closed.throwIfAborted()
    const signal = timeLimit(dialMs, networkError('ETIMEDOUT', 'connecting timed out'), closed)
    dialMs = DIAL_MS
    const socket = await dial(route, () => (group.context ??= secureContextOf(route.authority, certificate)), signal)
    multiplexed = (socket as TLSSocket).alpnProtocol === 'h2'
    const channel = multiplexed ? openHttp2(route.server, socket, limit) : openHttp1(route.server, socket)
    if (closed.aborted) channel.close()
    group.channels = [...group.channels.filter((other) => other.isOpen()), channel]
  }

  function grow(certificate: ClientCertificate | undefined): Promise<void> {
    const group = groupOf(certificate)
    if (!multiplexed) return open(group, certificate)
    if (!group.opening || group.opening.waiting >= limit.streams) {
      const done: Promise<void> = open(group, certificate).finally(
        () => group.opening?.done === done && (group.opening = undefined),
      )
      group.opening = { done, waiting: 0 }
    }
    group.opening.waiting++
    return group.opening.done
  }

  return {
    warm: grow,
    async send(exchange, signal) {
      for (;;) {
        signal.throwIfAborted()
        const channel = groupOf(exchange.certificate).channels.find((one) => one.isOpen() && one.hasCapacity())
        if (channel) return exchangeOn(channel, exchange, signal)
        await abortable(grow(exchange.certificate), signal)
      }
    },
  }
}
