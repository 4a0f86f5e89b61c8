// One TCP connection to a pod's port, as a WebSocket through the API server.
//
// client-node's PortForward does not serve: it takes its route and credentials from its own KubeConfig, loads the whole
// generated API, has no backpressure, and never passes on that the pod has closed the connection.
import type { IncomingMessage } from 'node:http'
import { Duplex } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import type { SecureContext } from 'node:tls'
import WebSocket from 'ws'
import { abortable, onAbort, timeLimit } from './abort.js'
import type { Credentials } from './access/credentials.js'
import type { Route } from './access/route.js'
import type { Cluster } from './api.js'
import { objectPath, withQuery } from './paths.js'
import { POD } from './reads.js'
import { cutOff, type Exchange, silence } from './transport/channel.js'
import { openClient } from './transport/client.js'
import { dial, secureContextOf } from './transport/dial.js'
import type { Reply } from './transport/pool.js'

const PROTOCOL = 'v4.channel.k8s.io'
/** Each message begins with its channel, and each channel with the port's number. */
const DATA = 0
const PORT_BYTES = 2
/** Load balancers close a connection that is quiet for a minute. */
const PING_MS = 20_000
const NO_CLOSE_FRAME = 1006

function streamOf(socket: WebSocket): Duplex {
  const opened = new Set<number | undefined>()
  let hasReplied = false
  const pings = setInterval(() => socket.readyState === WebSocket.OPEN && socket.ping(), PING_MS).unref()
  const stream = new Duplex({
    read: () => socket.resume(),
    // What the pod no longer takes is dropped, so that its reply can still be read.
    write: (chunk: Buffer, _, done) => socket.send(Buffer.concat([Buffer.of(DATA), chunk]), () => done()),
    destroy(error, done) {
      socket.terminate()
      done(error)
    },
  })
  socket.on('message', (message: Buffer) => {
    const [channel] = message
    const bytes = message.subarray(opened.has(channel) ? 1 : 1 + PORT_BYTES)
    opened.add(channel)
    if (bytes.length === 0) return
    hasReplied ||= channel === DATA
    if (channel === DATA && !stream.push(bytes)) socket.pause()
    // A server that closes with unread input resets the connection, though its reply is whole.
    if (!hasReplied) stream.destroy(new Error(bytes.toString()))
  })
  socket.on('error', (error) => stream.destroy(error))
  socket.on('close', (code) => {
    clearInterval(pings)
    if (code === NO_CLOSE_FRAME && !hasReplied) stream.destroy(cutOff())
    else stream.push(null)
  })
  // The error may come before the caller listens. It then stays in `errored`.
  return stream.on('error', () => {})
}

/** Resolves to the server's refusal, or to status 101. */
function handshake(socket: WebSocket): Promise<Reply> {
  return new Promise((resolve, reject) => {
    socket.once('open', () => resolve({ status: 101, headers: {}, body: Buffer.alloc(0) }))
    socket.once('error', reject)
    socket.once('unexpected-response', (_, response: IncomingMessage) => {
      const { statusCode: status = 0, headers } = response
      // A gateway that drops the upgrade may answer 200, which is no tunnel.
      if (status < 300) reject(cutOff())
      else buffer(response).then((body) => resolve({ status, headers, body }), reject)
    })
  })
}

export function portForwarder(route: Route, credentials: Credentials, closed: AbortSignal): Cluster['portForward'] {
  const contexts = new Map<string | undefined, SecureContext>()
  const contextOf = ({ certificate }: Exchange): SecureContext => {
    const context = contexts.get(certificate?.cert) ?? secureContextOf(route.authority, certificate)
    contexts.set(certificate?.cert, context)
    return context
  }

  return async (pod, port, until) => {
    const signal = AbortSignal.any([until, closed])
    let stream!: Duplex
    async function send(exchange: Exchange): Promise<Reply> {
      const limit = timeLimit(exchange.idleMs, silence(), signal)
      const connection = await dial(route, () => contextOf(exchange), limit, ['http/1.1'])
      const socket = new WebSocket(route.server.origin + exchange.path, PROTOCOL, {
        headers: exchange.headers as Record<string, string>,
        perMessageDeflate: false,
        createConnection: () => connection,
      })
      stream = streamOf(socket)
      let reply: Reply | undefined
      try {
        return (reply = await abortable(handshake(socket), limit))
      } finally {
        if (reply?.status !== 101) stream.destroy()
      }
    }
    // A client whose connections are WebSockets renews credentials, retries and explains failures like any other.
    const client = openClient(route, credentials, { send, warm: () => Promise.resolve() }, closed)
    const path = withQuery(`${objectPath(POD, pod)}/portforward`, { ports: port })
    await client.call({ path, accept: '*/*', raw: true, brief: true, signal })
    return stream.once(
      'close',
      onAbort(signal, () => stream.destroy()),
    )
  }
}
