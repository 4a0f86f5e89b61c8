import { once } from 'node:events'
import net, { type Socket } from 'node:net'
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { SecureContext } from 'node:tls'
import { hostOf, portOf, type Route } from '../access/route.js'
import { secure } from './tls.js'

/** Opens one socket to the API server: TCP, the proxy's tunnel if there is one, then TLS. */
export async function dial(route: Route, context: () => SecureContext, signal: AbortSignal): Promise<Socket> {
  const { server, proxy, serverName, verify } = route
  const first = proxy?.url ?? server
  const raw = net.connect({ host: hostOf(first), port: portOf(first), noDelay: true }).on('error', () => {})
  try {
    // The context takes milliseconds to make, so it is made while the first packet travels.
    const making = server.protocol === 'https:' ? nextTurn().then(context) : undefined
    const [secureContext] = await Promise.all([making, once(raw, 'connect', { signal })])
    const socket = proxy ? await (await import('./tunnel.js')).tunnel(raw, proxy, server, signal) : raw
    if (!secureContext) return socket
    const options = { secureContext, rejectUnauthorized: verify, ALPNProtocols: ['h2', 'http/1.1'] }
    return await secure(socket, serverName, options, signal)
  } catch (error) {
    raw.destroy()
    throw signal.aborted ? signal.reason : error
  }
}
