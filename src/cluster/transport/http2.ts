import http2 from 'node:http2'
import type { Socket } from 'node:net'
import { ASSUMED_STREAMS, type Channel, cutOff, silence } from './channel.js'

const PING_MS = 3000
const MISSED_PINGS = 3
// The flow-control windows are wide, so that a large reply never waits a round trip for a window update.
const STREAM_WINDOW = 16 << 20
const SESSION_WINDOW = 64 << 20

export function openHttp2(server: URL, socket: Socket): Channel {
  const session = http2.connect(server.origin, {
    createConnection: () => socket,
    settings: { enablePush: false, initialWindowSize: STREAM_WINDOW },
    peerMaxConcurrentStreams: ASSUMED_STREAMS,
    // In megabytes. The default of 10 refuses a burst of large objects.
    maxSessionMemory: 1024,
  })
  let capacity = ASSUMED_STREAMS
  let streams = 0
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
  session.on(
    'remoteSettings',
    ({ maxConcurrentStreams }: http2.Settings) => (capacity = maxConcurrentStreams || capacity),
  )
  session.on('error', (error: Error) => (failure = error))
  session.on('close', () => clearInterval(heartbeat))

  return {
    isOpen,
    hasCapacity: () => streams < capacity,
    close,
    send({ method, path, headers, body, idleMs }, receiver) {
      const stream = session.request({ ':method': method, ':path': path, ...headers }, { endStream: !body })
      let answered = false
      streams++
      stream.setTimeout(idleMs, () => receiver.onEnd(silence()))
      stream.on('response', (head) => {
        answered = true
        receiver.onHead(Number(head[':status']), head)
      })
      stream.on('data', (chunk: Buffer) => receiver.onData(chunk))
      stream.on('end', () => answered && !stream.rstCode && receiver.onEnd())
      stream.on('error', (error: Error) => receiver.onEnd(failure ?? error))
      stream.on('close', () => {
        streams--
        receiver.onEnd(failure ?? cutOff())
      })
      if (body) stream.end(body)
      return () => stream.close(http2.constants.NGHTTP2_CANCEL)
    },
  }
}
