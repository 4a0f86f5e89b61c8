import { once } from 'node:events'
import net, { type Socket } from 'node:net'
import tls from 'node:tls'
import type { ClientCertificate } from '../access/credentials.js'
import { badKubeconfig } from '../access/documents.js'

/** The machine's store, which kubectl trusts, beside Node's own. Node 20 cannot list it and keeps to its own. */
function machineAuthorities(): string[] | undefined {
  const { getCACertificates: list } = tls as { getCACertificates?: (store: string) => string[] }
  return list && [...list('default'), ...list('system')]
}

export function secureContextOf(authority: Buffer | undefined, certificate?: ClientCertificate): tls.SecureContext {
  // Go, unlike OpenSSL, takes an intermediate certificate as an authority.
  const options = { ca: authority ?? machineAuthorities(), allowPartialTrustChain: true, ...certificate }
  try {
    return tls.createSecureContext(options)
  } catch (error) {
    throw badKubeconfig(`The client certificate and key cannot be used (${(error as NodeJS.ErrnoException).code}).`)
  }
}

export async function secure(
  socket: Socket,
  name: string,
  options: tls.ConnectionOptions,
  signal: AbortSignal,
): Promise<Socket> {
  const secured = tls.connect({ ...options, socket, host: name, servername: net.isIP(name) ? undefined : name })
  // Whoever uses the socket hears of its errors; between users, one must not end the process.
  secured.on('error', () => {})
  await once(secured, 'secureConnect', { signal })
  return secured
}
