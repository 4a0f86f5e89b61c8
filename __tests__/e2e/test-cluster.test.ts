// What the other tests take for granted about the test cluster.
import { expect } from '@jest/globals'
import { deployment, eventually, job, scenario } from './harness/index.js'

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
