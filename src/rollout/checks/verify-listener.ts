// A port on the runner's loopback that leads to pods, each in turn.
import { once } from 'node:events'
import net, { type AddressInfo, type Socket } from 'node:net'
import type { Duplex } from 'node:stream'
import type { Cluster } from '../../cluster/api.js'
import { displayName } from '../../model/object.js'
import type { Endpoint, ServicePort } from './verify-services.js'

export const LOOPBACK = '127.0.0.1'
/** The tunnel cannot pass on that the client has stopped sending, so a reply may stay quiet this long after that. */
const HALF_CLOSED_MS = 5000
/** A pod may be evicted or scaled away while the script runs. */
const TRIES = 3

export interface ListenerHandlers {
  onConnect: (endpoint: Endpoint) => void
  /** A connection failed for a reason that the script cannot see. */
  onFailure: (text: string) => void
}

function failureAt({ pod, port }: Endpoint, { message }: Error): string {
  const place = `port ${port} of pod ${pod.metadata.name}`
  return message.includes('connection refused')
    ? `Nothing listens on ${place}, at the pod's loopback address.`
    : `The connection to ${place} failed: ${message}`
}

/** Resolves to the port's number. It listens until the signal aborts. */
export async function listen(
  cluster: Cluster,
  { service, endpoints }: ServicePort,
  { onConnect, onFailure }: ListenerHandlers,
  signal: AbortSignal,
): Promise<number> {
  const sockets = new Set<Socket>()
  let turn = 0

  function join(socket: Socket, tunnel: Duplex, endpoint: Endpoint): void {
    const fail = (error: Error): void => {
      onFailure(failureAt(endpoint, error))
      socket.resetAndDestroy()
    }
    onConnect(endpoint)
    if (socket.destroyed) return void tunnel.destroy()
    if (tunnel.errored) return fail(tunnel.errored)
    tunnel.on('error', fail)
    socket.on('close', () => tunnel.destroy())
    socket.on('end', () => socket.setTimeout(HALF_CLOSED_MS, () => socket.destroy()))
    socket.pipe(tunnel).pipe(socket)
  }

  async function forward(socket: Socket): Promise<void> {
    const first = turn++ % endpoints.length
    for (const endpoint of [...endpoints.slice(first), ...endpoints.slice(0, first)].slice(0, TRIES)) {
      try {
        return join(socket, await cluster.portForward(endpoint.pod.metadata, endpoint.port, signal), endpoint)
      } catch (error) {
        if (signal.aborted) return
        onFailure(failureAt(endpoint, error as Error))
      }
    }
    if (endpoints.length === 0) onFailure(`${displayName(service)} has no new pod that is ready and has this port.`)
    socket.resetAndDestroy()
  }

  const server = net.createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    sockets.add(socket)
    socket.on('error', () => {}).on('close', () => sockets.delete(socket))
    void forward(socket)
  })
  signal.addEventListener('abort', () => sockets.forEach((socket) => socket.destroy()))
  await once(server.listen({ host: LOOPBACK, port: 0, signal }), 'listening', { signal })
  return (server.address() as AddressInfo).port
}
