import http2 from 'node:http2'
import type { Socket } from 'node:net'
import { type Channel, cutOff, networkError, type Receiver, silence } from './channel.js'

const PING_MS = 3000
const MISSED_PINGS = 3
// The flow-control windows are wide, so that a large reply never waits a round trip for a window update.
const STREAM_WINDOW = 16 << 20
const SESSION_WINDOW = 64 << 20

const tooMany = (): Error => networkError('ESTREAMS', 'too many streams on one connection')

/** How many streams the server takes on a connection. The connections to one server share what each learns. */
export interface StreamLimit {
  streams: number
}

export function openHttp2(server: URL, socket: Socket, limit: StreamLimit): Channel {
  const session = http2.connect(server.origin, {
    createConnection: () => socket,
    settings: { enablePush: false, initialWindowSize: STREAM_WINDOW },
    peerMaxConcurrentStreams: limit.streams,
    // In megabytes. The default of 10 refuses a burst of large objects.
    maxSessionMemory: 1024,
  })
  /** Oldest first. */
  const open = new Set<Receiver>()
  let missed = 0
  let bytesRead = 0
  let failure: Error | undefined
  const isOpen = (): boolean => !session.closed && !session.destroyed
  const close = (error?: Error): void => {
    session.destroy(error)
    socket.destroy()
  }

  // A server that waits for a slow webhook still answers pings; a dead connection does not.
  const heartbeat = setInterval(() => {
    missed = socket.bytesRead === bytesRead ? missed + 1 : 0
    bytesRead = socket.bytesRead
    if (missed >= MISSED_PINGS) close(silence())
    else if (isOpen()) session.ping(() => {})
  }, PING_MS).unref()

  session.on('connect', () => session.destroyed || session.setLocalWindowSize(SESSION_WINDOW))
  session.on('remoteSettings', ({ maxConcurrentStreams }: http2.Settings) => {
    limit.streams = Math.min(limit.streams, maxConcurrentStreams || Infinity)
    // Node would queue these until a stream ends, and a watch may not end for a long time.
    for (const receiver of [...open].slice(maxConcurrentStreams || Infinity)) receiver.onEnd(tooMany())
  })
  session.on('error', (error: Error) => (failure = error))
  session.on('close', () => clearInterval(heartbeat))

  return {
    isOpen,
    hasCapacity: () => open.size < limit.streams,
    close,
    send({ method, path, headers, body, idleMs }, receiver) {
      const stream = session.request({ ':method': method, ':path': path, ...headers }, { endStream: !body })
      let answered = false
      let complete = false
      let cancelled = false
      const older = open.size
      open.add(receiver)
      // A gateway may reset the streams past its limit without announcing it. Those before this one show what it takes.
      const end = (error: Error): void => {
        const isOverLimit = older > 0 && !answered && !cancelled && isOpen() && !socket.destroyed
        if (isOverLimit) limit.streams = Math.min(limit.streams, older)
        receiver.onEnd(isOverLimit ? tooMany() : (failure ?? error))
      }
      stream.setTimeout(idleMs, () => receiver.onEnd(silence()))
      stream.on('response', (head) => {
        answered = true
        receiver.onHead(Number(head[':status']), head)
      })
      stream.on('data', (chunk: Buffer) => receiver.onData(chunk))
      stream.on('end', () => {
        complete = answered && !stream.rstCode
        if (complete) receiver.onEnd()
      })
      stream.on('error', end)
      stream.on('close', () => {
        open.delete(receiver)
        if (!complete) end(cutOff())
      })
      if (body) stream.end(body)
      return () => {
        cancelled = true
        stream.close(http2.constants.NGHTTP2_CANCEL)
      }
    },
  }
}
