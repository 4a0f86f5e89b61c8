// A server in the cluster's network, for the metrics and webhooks that an analysis calls. It answers with the files
// in the scenarios' workspaces, and with 404 where there is none.
import { once } from 'node:events'
import path from 'node:path'
import { type Scenario, testCluster } from '../harness/index.js'
import type { Installation } from './real.js'

let origin: string

const SERVER = `
  require('http')
    .createServer(({ url }, response) =>
      require('fs').readFile('.' + url.split('?')[0], (error, text) => response.writeHead(error ? 404 : 200).end(text)))
    .listen(0, '127.0.0.1', function () { console.log(this.address().port) })`

/** Returns its URL. */
export async function serveAnswers({ onEnd }: Installation) {
  const server = testCluster().execInside(process.execPath, ['-e', SERVER], { cwd: process.env.TEST_TEMP })
  onEnd(() => (server.child.kill(), server))
  const [port] = await once(server.child.stdout!, 'data')
  return (origin = `http://127.0.0.1:${parseInt(port)}`)
}

/** Where the workspace's file of that name is served. */
export const urlOf = ({ workspace }: Scenario, file: string) => `${origin}/${path.basename(workspace)}/${file}`
