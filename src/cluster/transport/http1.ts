import http from 'node:http'
import type { Socket } from 'node:net'
import { type Channel, silence } from './channel.js'

/** Nothing shows whether an unused connection is still alive, so it is not kept for long. */
const UNUSED_MS = 5000

export function openHttp1(server: URL, socket: Socket): Channel {
  const agent = Object.assign(new http.Agent({ keepAlive: true, maxSockets: 1, timeout: UNUSED_MS }), {
    createConnection: () => socket,
  })
  const close = (): void => void socket.destroy()
  let busy = false
  socket.setTimeout(UNUSED_MS).on('timeout', () => busy || close())
  // Reading is the only way to learn that the other end has closed.
  socket.on('end', close)

  return {
    isOpen: () => socket.writable,
    hasCapacity: () => !busy,
    close,
    send({ method, path, headers, body, idleMs }, receiver) {
      const request = http.request({ agent, method, path, headers: { ...headers, host: server.host }, timeout: idleMs })
      busy = true
      request.on('timeout', () => receiver.onEnd(silence()))
      request.on('error', (error) => receiver.onEnd(error))
      request.on('close', () => (busy = false))
      request.on('response', (response) => {
        receiver.onHead(response.statusCode ?? 0, response.headers)
        response.on('data', (chunk: Buffer) => receiver.onData(chunk))
        response.on('end', () => receiver.onEnd())
        response.on('error', (error) => receiver.onEnd(error))
      })
      request.end(body)
      return close
    },
  }
}
