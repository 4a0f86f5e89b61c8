// Manifests that are refused before anything is written.
import { expect } from '@jest/globals'
import { configMap, object, scenario, service, web } from './harness/index.js'

scenario('reports every bad field on its line, and writes nothing', async ({ deploy, get }) => {
  const step = await deploy([
    configMap('settings', { A: 'b' }),
    web({
      container: { imagePullPolice: 'Always', env: [{ name: 'PORT', value: 8080 }] },
      spec: { replicaz: 2 },
    }),
    web({ name: 'api', container: { resources: { limits: { memory: '1GB' } } } }),
    service('web', { ports: [{ port: 70000 }] }),
  ])
  const lines = step.errors.map(({ text }) => text.trim())
  expect(lines).toEqual(['imagePullPolice: Always', 'value: 8080', 'replicaz: 2', 'memory: 1GB', '- port: 70000'])
  expect(await get('configmap/settings')).toBeNull()
})

for (const [name, manifests, says] of [
  [
    'an API that only older clusters serve',
    [object('flowcontrol.apiserver.k8s.io/v1beta2', 'FlowSchema', 'a')],
    /was removed from .* in Kubernetes 1.29/,
  ],
  [
    'an object in another namespace',
    [object('v1', 'ConfigMap', 'a', { metadata: { namespace: 'default' } })],
    /names namespace `default`/,
  ],
  ['an object given twice', [configMap('a', {}), configMap('a', {})], /given twice: also at `k8s\/app.yaml:2`/],
  ['an unknown kind', [object('apps/v1', 'deployment', 'a')], /Did you mean `Deployment`/],
  ['a bad annotation', [web({ metadata: { annotations: { 'rollout-gate/grace': '10' } } })], /has no unit/],
]) {
  scenario(`refuses ${name}`, async ({ deploy }) => {
    const { code, errors } = await deploy(manifests)
    expect([code, errors[0].file]).toEqual([1, 'k8s/app.yaml'])
    expect(errors[0].message).toMatch(says)
  })
}
