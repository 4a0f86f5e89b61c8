// What the other tests take for granted about the test cluster.
import { expect } from '@jest/globals'
import {
  answersWithTag,
  deployment,
  eventually,
  job,
  scenario,
  sendRequests,
  servedIngress,
  service,
  tally,
} from './harness/index.js'

scenario('a pod on the simulated node turns ready', async ({ apply, kubectl }) => {
  await apply([deployment({ simulated: true })])
  expect(await kubectl('rollout', 'status', 'deployment/web')).toContain('successfully rolled out')
})

scenario('the API server knows a user by a signed certificate', async ({ cluster, kubectl, write }) => {
  const { cert, key } = await cluster.signCertificate('/CN=deployer')
  write({ cert, key, config: cluster.kubeconfigWith({ user: { 'client-certificate': 'cert', 'client-key': 'key' } }) })
  await expect(kubectl('--kubeconfig=config', 'get', 'secrets')).rejects.toThrow('User "deployer" cannot list')
})

scenario.withPods('an image behaves as its tag says', async ({ apply, get, kubectl }) => {
  await apply([
    job({ name: 'nonroot', tag: 'nonroot', script: 'id -u' }),
    deployment({ name: 'platform', tag: 'wrong-platform' }),
    deployment({ name: 'binary', tag: 'wrong-binary' }),
  ])
  await eventually(async () => {
    expect(await kubectl('logs', 'job/nonroot')).toBe('65532\n')
    expect(await kubectl('logs', 'deployment/binary')).toContain('exec format error')
    expect(JSON.stringify(await get('events'))).toContain('no match for platform')
  })
})

scenario.withPods('a Service and an Ingress carry requests to the pods', async (world) => {
  const host = `${world.namespace}.test`
  await world.apply([deployment({ container: answersWithTag }), service('web'), servedIngress('web', host)])
  for (const target of [{ service: 'web' }, { host }]) {
    using requests = await sendRequests(world, target)
    expect(tally(await requests.next(5))).toEqual({ v1: 5 })
  }
  await eventually(async () => expect((await world.get('ingress/web')).status.loadBalancer.ingress).toHaveLength(1))
})
