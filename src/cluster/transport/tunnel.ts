// Asks a proxy for a tunnel to the API server.
import { once } from 'node:events'
import http, { type IncomingMessage } from 'node:http'
import type { Socket } from 'node:net'
import { abortable } from '../abort.js'
import { hostOf, portOf, type Proxy } from '../access/route.js'
import { networkError } from './channel.js'
import { secure, secureContextOf } from './tls.js'

async function throughHttp(raw: Socket, proxy: Proxy, server: URL, signal: AbortSignal): Promise<Socket> {
  const { url, username, password } = proxy
  const socket =
    url.protocol === 'https:'
      ? await secure(raw, hostOf(url), { secureContext: secureContextOf(undefined) }, signal)
      : raw
  const host = `${server.hostname}:${portOf(server)}`
  const login = username && {
    'proxy-authorization': `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`,
  }
  const request = http.request({
    createConnection: () => socket,
    method: 'CONNECT',
    path: host,
    headers: { host, ...login },
  })
  request.on('error', () => {}).end()
  const [{ statusCode }] = (await once(request, 'connect', { signal })) as [IncomingMessage]
  if (statusCode === 200) return socket
  throw networkError(statusCode === 407 ? 'EPROXYAUTH' : 'EPROXY', `the proxy answered HTTP ${statusCode}`)
}

async function throughSocks(raw: Socket, proxy: Proxy, server: URL, signal: AbortSignal): Promise<Socket> {
  const { SocksClient } = await import('socks')
  const { url, username, password } = proxy
  const connecting = SocksClient.createConnection({
    existing_socket: raw,
    command: 'connect',
    proxy: { type: 5, host: hostOf(url), port: portOf(url), userId: username, password },
    destination: { host: hostOf(server), port: portOf(server) },
  }).catch(({ message }: Error) => {
    // The library's own error carries the proxy's password.
    throw networkError(/auth/i.test(message) ? 'EPROXYAUTH' : 'EPROXY', message)
  })
  return (await abortable(connecting, signal)).socket
}

/** `raw` is connected to the proxy. */
export function tunnel(raw: Socket, proxy: Proxy, server: URL, signal: AbortSignal): Promise<Socket> {
  return (proxy.url.protocol.startsWith('socks') ? throughSocks : throughHttp)(raw, proxy, server, signal)
}
