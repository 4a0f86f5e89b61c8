// `npm run cluster`: a cluster that outlives one test run.
import { openCluster, startCluster } from './cluster.ts'
import { clientPrograms } from './tools.mjs'

const [verb] = process.argv.slice(2)
const running = process.env.TEST_CLUSTER

if (verb === 'up') {
  const cluster = await startCluster('lasting')
  console.log(
    `export TEST_CLUSTER='${cluster.folder}' KUBECONFIG='${cluster.kubeconfigPath()}' PATH='${clientPrograms()}':"$PATH"`,
  )
} else if (verb === 'down' && running) {
  await openCluster(running).stop()
} else {
  console.error('Start: eval "$(npm run --silent cluster up)"\nStop, in the same shell: npm run cluster down')
  process.exitCode = 2
}
