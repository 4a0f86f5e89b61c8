import { once } from 'node:events'
import fs from 'node:fs'
import https from 'node:https'
import { testCluster } from '../harness/index.js'

/** Stands before the API server. The first patch arrives, `meanwhile` runs, and then the reply is lost. */
export async function startLossyProxy(meanwhile: () => Promise<unknown>) {
  const cluster = testCluster()
  const ca = fs.readFileSync(cluster.caPath)
  const patches: string[] = []
  const server = https.createServer(
    await cluster.signCertificate('/CN=proxy', 'IP:127.0.0.1'),
    (incoming, outgoing) => {
      const { method, url: path, headers } = incoming
      const isLost = method === 'PATCH' && patches.push(path) === 1
      const onward = https.request({ host: '127.0.0.1', port: cluster.port, method, path, headers, ca }, (reply) => {
        if (isLost) void meanwhile().finally(() => outgoing.destroy())
        else reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers))
      })
      outgoing.on('close', () => onward.destroy())
      incoming.pipe(onward.on('error', () => outgoing.destroy()))
    },
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    patches,
    kubeconfig: cluster.kubeconfigWith({ cluster: { server: `https://127.0.0.1:${server.address().port}` } }),
    close: () => server.close().closeAllConnections(),
  }
}
