// Argo Rollouts' real controller.
import { expect } from '@jest/globals'
import { crd, deployment, eventually, image, imageOf, object, service, sh, workload } from '../harness/index.js'
import { serveAnswers, urlOf } from './answers.js'
import { scenarioWith } from './real.js'
import { script } from './script.js'

const scenario = scenarioWith({
  async 'argo-rollouts'(installation) {
    await serveAnswers(installation)
    await installation.addKinds(
      crd('networking.istio.io', 'VirtualService', 'v1alpha3'),
      crd('networking.istio.io', 'DestinationRule', 'v1alpha3'),
    )
    const flags = ['--leader-elect=false', '--qps=500', '--burst=1000']
    await installation.run('argo-rollouts', flags).printed(/Started rollout workers/i)
  },
})

const API = 'argoproj.io/v1alpha1'
const WEB = 'rollout.argoproj.io/web'
const HASH = 'rollouts-pod-template-hash'
const PAUSE = [{ setWeight: 50 }, { pause: {} }]
const CRASHING = { simulated: false, container: sh('echo no database; exit 3') }
const CHECK = { templates: [{ templateName: 'check' }] }

const recorded = (name: string, ...more: string[]) => ({
  name: `argo-rollouts/${name}`,
  resources: [`${API}/rollouts`, 'apps/v1/replicasets', 'v1/pods', ...more],
})

const rollout = (tag, strategy, { spec = {}, ...options } = {}) =>
  workload(
    API,
    'Rollout',
  )({
    tag,
    simulated: true,
    // Argo writes these back as `500m` and `1536Mi`.
    container: { resources: { limits: { cpu: 0.5, memory: '1.5Gi' } } },
    spec: { replicas: 2, strategy, ...spec },
    ...options,
  })
const canary = (tag, steps, options?) => rollout(tag, { canary: { steps } }, options)

/** It reads the file `latency`: below 1 passes, above 2 fails, and between them is inconclusive. */
function check(world) {
  const provider = { web: { url: urlOf(world, 'latency'), jsonPath: '{$.seconds}' } }
  const metrics = [{ name: 'latency', successCondition: 'result < 1', failureCondition: 'result > 2', provider }]
  return object(API, 'AnalysisTemplate', 'check', { spec: { metrics } })
}
const measure = ({ write }, seconds: number) => write({ latency: JSON.stringify({ seconds }) })

scenario('a canary is installed, paused, promoted, aborted and retried', async (world) => {
  const { deploy, command, repeat, save } = script(world, WEB, recorded('canary'))
  const release = (tag) => [canary(tag, [...PAUSE, { pause: { duration: 1 } }, { pause: {} }])]
  await deploy('install', release('v1'), 'succeeded')
  await repeat('unchanged', release('v1'), 'succeeded')

  const paused = await deploy('update', release('v2'), 'paused')
  expect(paused.log).toContain('step 2/4, weight 50%, paused until promoted, 1/1 new pods ready, 1 old')
  expect(paused.log).not.toMatch(/overwr/i)
  await command('promote another build', 'failed image-mismatch', { images: image('v3') })
  await command('promote once', 'paused', { images: image('v2') })
  expect((await world.get(WEB)).status.currentStepIndex).toBe(3)

  await command('abort', 'succeeded')
  await deploy('the aborted revision again', release('v2'), 'failed rollout-aborted')
  await command('retry', 'paused')
  await command('promote after the retry', 'paused')
  await command('promote to the end', 'succeeded')
  await save()
})

scenario('a broken canary is diagnosed, and both a fix and the stable revision follow an abort', async (world) => {
  const { deploy, command, save } = script(world, WEB, recorded('broken'))
  await deploy('install', [canary('v1', PAUSE)], 'succeeded')
  const broken = await deploy('broken', [canary('v2', PAUSE, CRASHING)], 'failed crash')
  expect(broken.report.causes[0].log.text).toContain('no database')
  await command('abort', 'succeeded')
  await deploy('fix', [canary('v3', PAUSE)], 'paused')
  await command('abort the fix', 'succeeded')
  await deploy('back to stable', [canary('v1', PAUSE)], 'succeeded')
  await save()
})

scenario('a revision whose ReplicaSet is refused is red, though the phase stays Healthy', async (world) => {
  const { deploy, command, save } = script(world, WEB, recorded('refused'))
  const quota = (sets) => object('v1', 'ResourceQuota', 'sets', { spec: { hard: { 'count/replicasets.apps': sets } } })
  await deploy('install', [canary('v1', PAUSE)], 'succeeded')
  await world.apply([quota('1')])
  await eventually(async () => expect((await world.get('quota/sets')).status.used).toBeDefined())
  const refused = await deploy('refused', [canary('v2', PAUSE)], 'failed invalid-spec')
  expect(refused.report.causes[0].detail).toContain('exceeded quota')
  expect((await world.get(WEB)).status.phase).toBe('Healthy')
  await command('wait', 'failed invalid-spec')
  await command('promote', 'failed operation-refused')
  await deploy('back to stable', [canary('v1', PAUSE)], 'succeeded')
  await save()
})

scenario('blue-green keeps its Services, and so skips no approval', async (world) => {
  const { deploy, command, repeat, save } = script(world, WEB, recorded('blue-green'))
  const blueGreen = {
    activeService: 'web',
    previewService: 'preview',
    autoPromotionEnabled: false,
    previewReplicaCount: 1,
  }
  const release = (tag, options?) => [
    service('web', { ports: [{ port: 8080, name: tag }] }),
    service('preview', { selector: { app: 'web' } }),
    rollout(tag, { blueGreen }, options),
  ]
  const active = async () => (await world.get('service/web')).spec.selector[HASH]
  await deploy('install', release('v1'), 'succeeded')
  const first = await active()
  await repeat('unchanged', release('v1'), 'succeeded')
  expect((await deploy('update', release('v2'), 'paused')).log).toContain('preview, paused until promoted, 1/1 new')
  await repeat('unchanged at the pause', release('v2'), 'paused')
  await command('abort', 'succeeded')
  await command('retry', 'paused')
  await deploy('broken', release('v3', CRASHING), 'failed crash')
  await deploy('fix', release('v4'), 'paused')
  expect(await active()).toBe(first)
  await command('promote', 'succeeded')
  expect(await active()).toBe((await world.get(WEB)).status.currentPodHash)
  await save()
})

scenario('an analysis step fails by its metric, and is passed when inconclusive', async (world) => {
  const { deploy, command, save } = script(world, WEB, recorded('analysis', `${API}/analysisruns`))
  const release = (tag) => [check(world), canary(tag, [{ setWeight: 50 }, { analysis: CHECK }])]
  await deploy('install', release('v1'), 'succeeded')
  measure(world, 2.5)
  const failed = await deploy('slow', release('v2'), 'failed analysis-failed')
  expect(failed.report.causes[0].detail).toContain('metric latency: Failed, measured 2.5')
  measure(world, 1.5)
  await command('retry', 'paused')
  await command('promote', 'succeeded')
  await save()
})

for (const [name, strategy] of Object.entries({
  'pre-promotion': { blueGreen: { activeService: 'web', prePromotionAnalysis: CHECK } },
  background: {
    canary: { analysis: CHECK, steps: [{ setWeight: 50 }, { pause: { duration: 60 } }, { pause: { duration: 10 } }] },
  },
})) {
  scenario(`promote runs an inconclusive ${name} analysis again`, async (world) => {
    const { deploy, command } = script(world, WEB)
    const release = (tag) => [check(world), service('web'), rollout(tag, strategy)]
    await deploy('install', release('v1'), 'succeeded')
    measure(world, 1.5)
    expect((await deploy('unsure', release('v2'), 'paused')).log).toContain('inconclusive')
    measure(world, 2.5)
    await command('promote', 'failed analysis-failed')
    expect((await world.get('analysisruns')).items).toHaveLength(2)
  })
}

scenario('promote skips no running experiment', async (world) => {
  const { deploy, command } = script(world, WEB)
  const experiment = { duration: '1h', templates: [{ name: 'trial', specRef: 'canary' }] }
  const release = (tag) => [check(world), rollout(tag, { canary: { analysis: CHECK, steps: [{ experiment }] } })]
  await deploy('install', release('v1'), 'succeeded')
  measure(world, 1.5)
  await deploy('unsure in the background', release('v2'), 'paused')
  await command('promote', 'paused')
  expect((await world.get(WEB)).status.currentStepIndex).toBe(0)
})

scenario("a workloadRef's Deployment rolls, rolls back, and stays scaled down", async (world) => {
  const { deploy, command, repeat, save } = script(world, WEB, recorded('workload-ref', 'apps/v1/deployments'))
  const workloadRef = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web', scaleDown: 'onsuccess' }
  const release = (tag) => [
    deployment({ tag, simulated: true, spec: { replicas: 2 } }),
    canary(tag, PAUSE, { spec: { workloadRef, template: undefined } }),
  ]
  const replicas = async () => (await world.get('deployment/web')).spec.replicas
  await deploy('install', release('v1'), 'succeeded')
  await eventually(async () => (await replicas()) === 0)
  await repeat('unchanged', release('v1'), 'succeeded')
  await deploy('update', release('v2'), 'paused')
  expect(await replicas()).toBe(0)
  await command('promote', 'succeeded', { images: image('v2') })
  await save()
  await command('rollback', 'paused')
  expect(imageOf(await world.get('deployment/web'))).toBe(image('v1'))
})

scenario('a failed release is rolled back, though Argo has rewritten its template', async (world) => {
  const { deploy } = script(world, WEB)
  const release = (tag, options?) => [
    service('web', { ports: [{ port: 8080, name: tag }] }),
    rollout(tag, { canary: { stableService: 'web', steps: PAUSE } }, options),
  ]
  await deploy('install', release('v1'), 'succeeded')
  const { report } = await deploy('broken', release('v2', CRASHING), 'failed crash', { rollback: true })
  expect(report.rollback.result).toBe('succeeded')
  expect(imageOf(await world.get(WEB))).toBe(image('v1'))
  expect((await world.get('service/web')).spec).toMatchObject({
    ports: [{ name: 'v1' }],
    selector: { [HASH]: expect.any(String) },
  })
})

scenario("a route keeps Argo's weights, subsets and header route, and takes the manifest's change", async (world) => {
  const { deploy, command, repeat } = script(world, WEB)
  const ISTIO = 'networking.istio.io/v1alpha3'
  const istio = {
    virtualService: { name: 'site', routes: ['main'] },
    destinationRule: { name: 'site', stableSubsetName: 'stable', canarySubsetName: 'canary' },
  }
  const setHeaderRoute = { name: 'testers', match: [{ headerName: 'tester', headerValue: { exact: 'yes' } }] }
  const steps = [{ setWeight: 30 }, { setHeaderRoute }, { pause: {} }]
  const route = (stable, next) =>
    Object.entries({ stable, canary: next }).map(([subset, weight]) => ({
      destination: { host: 'web', subset },
      weight,
    }))
  const release = (tag, timeout) => [
    service('web'),
    object(ISTIO, 'DestinationRule', 'site', {
      spec: { host: 'web', subsets: ['stable', 'canary'].map((name) => ({ name, labels: { app: 'web' } })) },
    }),
    object(ISTIO, 'VirtualService', 'site', {
      spec: { hosts: ['web'], http: [{ name: 'main', timeout, route: route(100, 0) }] },
    }),
    rollout(tag, { canary: { steps, trafficRouting: { istio, managedRoutes: [{ name: 'testers' }] } } }),
  ]
  await deploy('install', release('v1', '1s'), 'succeeded')
  await repeat('unchanged', release('v1', '1s'), 'succeeded')
  await deploy('update', release('v2', '1s'), 'paused')
  await repeat('unchanged at the pause', release('v2', '1s'), 'paused')
  const before = await world.get('virtualservice/site')
  await deploy('another timeout', release('v2', '2s'), 'paused')
  const after = await world.get('virtualservice/site')
  expect(after.spec.http).toMatchObject([{ name: 'testers' }, { timeout: '2s', route: route(70, 30) }])
  // Argo had nothing to put right.
  expect(after.metadata.generation).toBe(before.metadata.generation + 1)
  await command('promote', 'succeeded')
})
