// An HTTP server on loopback whose connections can be cut, frozen or turned away.
import { once } from 'node:events'
import http from 'node:http'
import http2 from 'node:http2'
import https from 'node:https'
import net from 'node:net'
import { text } from 'node:stream/consumers'
import type { TlsOptions } from 'node:tls'

export type Protocol = 'h2' | 'http1' | 'plain'

export interface Seen {
  method: string
  url: string
  path: string
  query: Record<string, string>
  headers: http.IncomingHttpHeaders
  body: string
  at: number
}

export type Handler = (request: Seen, response: http.ServerResponse) => unknown

/** Listens on a free loopback port. `close` also ends the connections. */
export async function listen(server: net.Server) {
  const sockets = new Set<net.Socket>()
  server.on('connection', (socket) =>
    sockets.add(socket.on('error', () => {}).on('close', () => sockets.delete(socket))),
  )
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const { port } = server.address() as net.AddressInfo
  const close = () => {
    server.close()
    sockets.forEach((socket) => socket.destroy())
  }
  return { port, sockets, close }
}

/** Joins a socket to a loopback port. */
export function relay(socket: net.Socket, port: number) {
  const other = net.connect({ port, host: '127.0.0.1', noDelay: true })
  other.on('error', () => {}).on('close', () => socket.destroy())
  socket.on('error', () => {}).on('close', () => other.destroy())
  return socket.pipe(other).pipe(socket) && other
}

export function json(response: http.ServerResponse, code: number, body: object, headers = {}) {
  response.writeHead(code, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body))
}

export function status(response: http.ServerResponse, code: number, message = 'injected', headers = {}) {
  json(response, code, { kind: 'Status', apiVersion: 'v1', status: 'Failure', code, message }, headers)
}

export function errorPage(response: http.ServerResponse, code: number) {
  response.writeHead(code, { 'content-type': 'text/html' }).end('<html><h1>The gateway says no</h1></html>')
}

export async function serve(protocol: Protocol, tls: TlsOptions & http2.ServerOptions, handle: Handler) {
  const requests: Seen[] = []
  const onRequest = async (request, response) => {
    response.on('error', () => {})
    const body = await text(request).catch(() => undefined)
    if (body === undefined) return
    const { pathname, searchParams } = new URL(request.url, 'https://loopback')
    const { method, url, headers } = request
    const seen = {
      method,
      url,
      path: pathname,
      query: Object.fromEntries(searchParams),
      headers,
      body,
      at: performance.now(),
    }
    requests.push(seen)
    await handle(seen, response)
  }
  const create = { h2: http2.createSecureServer, http1: https.createServer, plain: http.createServer }[protocol]
  const server = create({ ...tls, noDelay: true }, onRequest)
  const inner = await listen(server)
  const links = new Map<net.Socket, net.Socket>()
  const state = { connections: 0, turnAway: (_connection: number) => false }
  const outer = await listen(
    net.createServer({ noDelay: true }, (socket) => {
      if (state.turnAway(++state.connections)) socket.resetAndDestroy()
      else links.set(socket, relay(socket, inner.port))
    }),
  )
  return Object.assign(state, {
    port: outer.port,
    url: `${protocol === 'plain' ? 'http' : 'https'}://127.0.0.1:${outer.port}`,
    requests,
    onUpgrade: (upgrade: (request: http.IncomingMessage, socket: net.Socket) => void) => server.on('upgrade', upgrade),
    // Resetting a socket that is shutting down leaks its handle, and Node then spins at exit.
    reset: () =>
      outer.sockets.forEach((socket) => (socket.writableEnded ? socket.destroy() : socket.resetAndDestroy())),
    /** The open connections carry nothing more, but stay open. New ones work. */
    freeze() {
      for (const [socket, other] of links) {
        socket.unpipe().resume()
        other.unpipe().removeAllListeners('close').resume()
      }
    },
    close() {
      outer.close()
      inner.close()
    },
  })
}
