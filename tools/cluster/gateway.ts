import net from 'node:net'

function relay(from: net.Socket, to: net.Socket, delayMs: number) {
  const later = (act: () => void) => (delayMs ? setTimeout(act, delayMs) : act())
  from.setNoDelay(true)
  from.on('data', (chunk) => later(() => to.write(chunk)))
  from.on('close', () => later(() => to.end()))
  from.on('error', () => later(() => to.destroy()))
}

/** Carries a server's connections to a port, adding a round trip's delay, to the TCP handshake too. */
export function forward(server: net.Server, port: number, roundTripMs: number, onDownload?: (bytes: number) => void) {
  server.on('connection', (client) => {
    const connect = () => {
      if (client.destroyed) return
      const upstream = net.connect(port, '127.0.0.1')
      upstream.on('data', (chunk) => onDownload?.(chunk.length))
      relay(client, upstream, roundTripMs / 2)
      relay(upstream, client, roundTripMs / 2)
    }
    client.on('error', () => {})
    if (roundTripMs) setTimeout(connect, roundTripMs)
    else connect()
  })
}
