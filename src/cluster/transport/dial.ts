// Opens one socket to the API server: TCP, the proxy's tunnel if there is one, then TLS.
import { once } from 'node:events'
import http, { type IncomingMessage } from 'node:http'
import net, { type Socket } from 'node:net'
import { setImmediate as nextTurn } from 'node:timers/promises'
import tls, { type SecureContext } from 'node:tls'
import { abortable } from '../abort.js'
import { badKubeconfig } from '../access/documents.js'
import { hostOf, portOf, type Proxy, type Route } from '../access/route.js'
import type { ClientCertificate } from '../access/stored.js'
import { networkError } from './channel.js'

/** The machine's store, which kubectl trusts, beside Node's own. */
function machineAuthorities(): string[] {
  return [...tls.getCACertificates('default'), ...tls.getCACertificates('system')]
}

export function secureContextOf(authority: Buffer | undefined, certificate?: ClientCertificate): SecureContext {
  // Go, unlike OpenSSL, takes an intermediate certificate as an authority.
  const options = { ca: authority ?? machineAuthorities(), allowPartialTrustChain: true, ...certificate }
  try {
    return tls.createSecureContext(options)
  } catch (error) {
    throw badKubeconfig(`The client certificate and key cannot be used (${(error as NodeJS.ErrnoException).code}).`)
  }
}

async function secure(socket: Socket, name: string, how: tls.ConnectionOptions, signal: AbortSignal): Promise<Socket> {
  const secured = tls.connect({ ...how, socket, host: name, servername: net.isIP(name) ? undefined : name })
  // Whoever uses the socket hears of its errors; between users, one must not end the process.
  secured.on('error', () => {})
  await once(secured, 'secureConnect', { signal })
  return secured
}

async function throughHttp(raw: Socket, proxy: Proxy, server: URL, signal: AbortSignal): Promise<Socket> {
  const { url, username, password } = proxy
  const isTls = url.protocol === 'https:'
  const socket = isTls ? await secure(raw, hostOf(url), { secureContext: secureContextOf(undefined) }, signal) : raw
  const host = `${server.hostname}:${portOf(server)}`
  const login = `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`
  const headers = username ? { host, 'proxy-authorization': login } : { host }
  const request = http.request({ createConnection: () => socket, method: 'CONNECT', path: host, headers })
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

export async function dial(
  route: Route,
  context: () => SecureContext,
  signal: AbortSignal,
  protocols = ['h2', 'http/1.1'],
): Promise<Socket> {
  const { server, proxy, serverName, verify } = route
  const first = proxy?.url ?? server
  const raw = net.connect({ host: hostOf(first), port: portOf(first), noDelay: true }).on('error', () => {})
  try {
    // The context takes milliseconds to make, so it is made while the first packet travels.
    const making = server.protocol === 'https:' ? nextTurn().then(context) : undefined
    const [secureContext] = await Promise.all([making, once(raw, 'connect', { signal })])
    const tunnel = proxy?.url.protocol.startsWith('socks') ? throughSocks : throughHttp
    const socket = proxy ? await tunnel(raw, proxy, server, signal) : raw
    if (!secureContext) return socket
    const options = { secureContext, rejectUnauthorized: verify, ALPNProtocols: protocols }
    return await secure(socket, serverName, options, signal)
  } catch (error) {
    raw.destroy()
    throw signal.aborted ? signal.reason : error
  }
}
