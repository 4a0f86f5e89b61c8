// Flagger's real controller, with webhooks as its checks and gates.
import fs from 'node:fs'
import { expect } from '@jest/globals'
import { configMap, crd, daemonSet, deployment, image, imageOf, object, secret, service, sh } from '../harness/index.js'
import { serveAnswers, urlOf } from './answers.js'
import { scenarioWith } from './real.js'
import { script } from './script.js'

const scenario = scenarioWith({
  async flagger(installation) {
    const answers = await serveAnswers(installation)
    const route = crd('gateway.networking.k8s.io', 'HTTPRoute')
    const annotations = { 'api-approved.kubernetes.io': 'unapproved, for a test' }
    await installation.addKinds({ ...route, metadata: { ...route.metadata, annotations } })
    const flags = ['-kubeconfig=kubeconfig-inside', '-mesh-provider=kubernetes', '-control-loop-interval=1s']
    await installation.run('flagger', [...flags, `-metrics-server=${answers}`]).printed(/Started operator workers/)
  },
})

const WEB = 'deployment/web'
const recorded = (name: string) => ({
  name: `flagger/${name}`,
  resources: ['flagger.app/v1beta1/canaries', 'apps/v1/deployments', 'apps/v1/replicasets'],
})

/** Its check passes while the file `healthy` exists, and its promotion waits for the file `approved`. */
function canary(world, { kind = 'Deployment', analysis = { iterations: 1 }, ...spec } = {}) {
  world.write({ healthy: '', approved: '' })
  const webhooks = [
    { name: 'check', type: 'pre-rollout', url: urlOf(world, 'healthy') },
    { name: 'gate', type: 'confirm-promotion', url: urlOf(world, 'approved') },
  ]
  return object('flagger.app/v1beta1', 'Canary', 'web', {
    spec: {
      targetRef: { apiVersion: 'apps/v1', kind, name: 'web' },
      service: { port: 8080 },
      analysis: { interval: '10s', threshold: 1, webhooks, ...analysis },
      ...spec,
    },
  })
}
const remove = ({ workspace }, file: string) => fs.rmSync(`${workspace}/${file}`)
const web = (tag, options = {}) => deployment({ tag, simulated: true, spec: { replicas: 2 }, ...options })
const served = async ({ get }, kind = 'deployment') => imageOf(await get(`${kind}/web-primary`))

scenario('a release is green once promoted, and what Flagger has set stays', async (world) => {
  const { deploy, repeat, save } = script(world, WEB, recorded('promoted'))
  const rest = [service('web'), canary(world)]
  await deploy('install', [web('v1'), ...rest], 'succeeded')
  await repeat('unchanged', [web('v1'), ...rest], 'succeeded')
  await deploy('update', [web('v2'), ...rest], 'succeeded')
  expect(await served(world)).toBe(image('v2'))
  expect((await world.get('service/web')).spec.selector).toEqual({ app: 'web-primary' })
  await save()
})

scenario('a failed canary is red, a revert green, and its fix green once promoted', async (world) => {
  const { deploy, repeat, save } = script(world, WEB, recorded('failed'))
  const rest = [canary(world)]
  await deploy('install', [web('v1'), ...rest], 'succeeded')
  remove(world, 'healthy')
  await deploy('failing', [web('v2'), ...rest], 'failed analysis-failed')
  await deploy('the failed revision again', [web('v2'), ...rest], 'failed analysis-failed')
  await deploy('revert', [web('v1'), ...rest], 'succeeded')
  await repeat('unchanged after the revert', [web('v1'), ...rest], 'succeeded')
  world.write({ healthy: '' })
  await deploy('fix', [web('v3'), ...rest], 'succeeded')
  expect(await served(world)).toBe(image('v3'))
  await save()
})

scenario("a Canary outside the manifests decides, and the last release's pause does not count", async (world) => {
  const { deploy, command, save } = script(world, WEB, recorded('approval'))
  await world.apply([web('v1'), canary(world)])
  await command('wait for the install', 'succeeded', { resources: 'canary/web' })
  remove(world, 'approved')
  await deploy('update', [web('v2')], 'paused')
  const { lastAppliedSpec } = (await world.get('canary/web')).status
  await deploy('another update', [web('v3')], 'paused')
  expect((await world.get('canary/web')).status.lastAppliedSpec).not.toBe(lastAppliedSpec)
  expect(await served(world)).toBe(image('v1'))
  world.write({ approved: '' })
  await command('wait for the promotion', 'succeeded', { 'on-pause': 'wait' })
  expect(await served(world)).toBe(image('v3'))
  await save()
})

scenario('a crashing canary is diagnosed, and its fix may bring other replicas', async (world) => {
  const { deploy } = script(world, WEB)
  const rest = [canary(world)]
  await deploy('install', [web('v1'), ...rest], 'succeeded')
  await deploy('broken', [web('v2', { simulated: false, container: sh('exit 3') }), ...rest], 'failed crash')
  await deploy('fix', [web('v3', { spec: { replicas: 3 } }), ...rest], 'succeeded')
  expect((await world.get('deployment/web-primary')).spec.replicas).toBe(3)
})

scenario('a change of config alone is awaited', async (world) => {
  const { deploy } = script(world, WEB)
  const rest = [web('v1', { container: { envFrom: [{ configMapRef: { name: 'settings' } }] } }), canary(world)]
  await deploy('install', [configMap('settings', { MODE: 'a' }), ...rest], 'succeeded')
  await deploy('update', [configMap('settings', { MODE: 'b' }), ...rest], 'succeeded', {
    'restart-on-config-change': false,
  })
  expect((await world.get('configmap/settings-primary')).data).toEqual({ MODE: 'b' })
})

scenario('a change of a Secret alone is awaited, and stays red once it has failed', async (world) => {
  const { deploy } = script(world, WEB)
  const rest = [web('v1', { container: { envFrom: [{ secretRef: { name: 'keys' } }] } }), canary(world)]
  const release = (KEY) => [secret('keys', { KEY, 10: 'ten', 9: 'nine' }), ...rest]
  const inputs = { 'restart-on-config-change': false }
  await deploy('install', release('first'), 'succeeded')
  remove(world, 'healthy')
  for (const label of ['failing', 'again']) await deploy(label, release('second'), 'failed analysis-failed', inputs)
  world.write({ healthy: '' })
  await deploy('fix', release('third'), 'succeeded', inputs)
  expect(atob((await world.get('secret/keys-primary')).data.KEY)).toBe('third')
})

scenario("Flagger's node selector does not supersede a DaemonSet", async (world) => {
  const { deploy, repeat } = script(world, 'daemonset/web')
  const pod = { nodeSelector: { 'kubernetes.io/os': 'linux' } }
  const rest = [canary(world, { kind: 'DaemonSet' })]
  await deploy('install', [daemonSet({ pod }), ...rest], 'succeeded')
  await repeat('unchanged', [daemonSet({ pod }), ...rest], 'succeeded')
  await deploy('update', [daemonSet({ tag: 'v2', pod }), ...rest], 'succeeded')
  expect(await served(world, 'daemonset')).toBe(image('v2'))
})

scenario("a route keeps Flagger's backends and weights", async (world) => {
  const { deploy } = script(world, WEB)
  const parentRefs = [{ group: 'gateway.networking.k8s.io', kind: 'Gateway', name: 'gateway' }]
  const rest = [
    canary(world, {
      provider: 'gatewayapi:v1',
      service: { port: 8080, gatewayRefs: parentRefs },
      analysis: { stepWeights: [30] },
    }),
    object('gateway.networking.k8s.io/v1', 'HTTPRoute', 'web', {
      spec: {
        parentRefs,
        rules: [
          { matches: [{ path: { type: 'PathPrefix', value: '/' } }], backendRefs: [{ name: 'web', port: 8080 }] },
        ],
      },
    }),
  ]
  await deploy('install', [web('v1'), ...rest], 'succeeded')
  remove(world, 'approved')
  await deploy('update', [web('v2'), ...rest], 'paused')
  expect((await deploy('unchanged at the pause', [web('v2'), ...rest], 'paused')).outputs.changed).toBe('false')
  const { rules } = (await world.get('httproute/web')).spec
  expect(rules[0].backendRefs).toMatchObject([
    { name: 'web-primary', weight: 70 },
    { name: 'web-canary', weight: 30 },
  ])
})

scenario('a failed canary names its check, and is rolled back', async (world) => {
  const { deploy } = script(world, WEB)
  const rest = [service('web'), canary(world)]
  await deploy('install', [web('v1'), ...rest], 'succeeded')
  remove(world, 'healthy')
  const { report, log } = await deploy('failing', [web('v2'), ...rest], 'failed analysis-failed', { rollback: true })
  expect(log).toContain('pre-rollout check check failed')
  expect(report.rollback.result).toBe('succeeded')
  expect((await world.get(WEB)).spec.replicas).toBe(0)
  expect(imageOf(await world.get(WEB))).toBe(image('v1'))
})

scenario('with the Canary pruned, the manifests apply in full', async (world) => {
  const { deploy } = script(world, WEB)
  const inputs = { release: 'shop', prune: true }
  await deploy('install', [web('v1'), service('web'), canary(world)], 'succeeded', inputs)
  // Its pods are slow enough for Flagger to point the Service at the primary once more before the prune.
  const slow = web('v1', { spec: { replicas: 2, minReadySeconds: 12 } })
  await deploy('without Flagger', [slow, service('web')], 'succeeded', inputs)
  expect((await world.get(WEB)).status.readyReplicas).toBe(2)
  expect((await world.get('service/web')).spec.selector).toEqual({ app: 'web' })
})
