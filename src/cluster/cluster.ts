import { openCredentials } from './access/credentials.js'
import { readKubeconfig } from './access/kubeconfig.js'
import { routeOf } from './access/route.js'
import type { Cluster, ClusterSettings } from './api.js'
import { openDiscovery } from './discovery.js'
import { readsOf } from './reads.js'
import { openClient } from './transport/client.js'
import { openPool } from './transport/pool.js'
import { watch } from './watch.js'
import { writesOf } from './writes.js'

/** Rejects for a kubeconfig that cannot be used. It does not wait for the connection, which opens while the caller works. */
export async function openCluster(settings: ClusterSettings): Promise<Cluster> {
  const kubeconfig = readKubeconfig(settings)
  const route = routeOf(kubeconfig, settings)
  const lifetime = new AbortController()
  const credentials = await openCredentials(kubeconfig, settings, lifetime.signal)
  const pool = openPool(route, lifetime.signal)
  const client = openClient(route, credentials, pool, lifetime.signal)
  const reads = readsOf(client)
  let forwarder: Promise<Cluster['portForward']> | undefined
  // The first request meets any failure of these again, and reports it.
  void Promise.allSettled([pool.warm(credentials.storedCertificate), credentials.get()])
  // Node sends the first packet on a later tick, which the caller's work would hold up.
  await new Promise(setImmediate)

  return {
    context: kubeconfig.context,
    server: route.server.origin + route.prefix,
    namespace: kubeconfig.namespace,
    discovery: openDiscovery(client, lifetime.signal),
    now: () => client.now(),
    lastError: () => client.lastError(),
    ...reads,
    ...writesOf(client, reads.get),
    async portForward(pod, port, signal) {
      forwarder ??= import('./port-forward.js').then(({ portForwarder }) =>
        portForwarder(route, credentials, lifetime.signal),
      )
      return (await forwarder)(pod, port, signal)
    },
    probePort: async (pod, port, signal) =>
      (await import('./port-probe.js')).probePort({ route, pool, credentials }, pod, port, signal),
    watch: (type, scope, handlers, signal) =>
      watch(client, type, scope, handlers, AbortSignal.any([signal, lifetime.signal])),
    close: () => lifetime.abort(new Error('The connection to the cluster is closed.')),
  }
}
