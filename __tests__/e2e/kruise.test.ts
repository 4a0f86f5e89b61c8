// OpenKruise on the real API server, with real pods, a scripted webhook and a scripted controller.
import fs from 'node:fs'
import { afterAll, beforeAll, expect } from '@jest/globals'
import { install, ownedBy, scenarioUnder } from './custom/controller.js'
import { crd, deployment, eventually, image, imageOf, object, ROOT, testCluster, workload } from './harness/index.js'
import { mark, reconcileKruise } from './kruise/controller.js'

const cluster = testCluster()
const scenario = scenarioUnder(reconcileKruise)
const HOOKS = '/apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations'
/** In the cluster's own network, where nothing else listens. */
const PORT = '9876'
const UNTIL_PAUSED = { 'on-pause': 'succeed' }
const steps = [{ replicas: 1 }, { replicas: 2 }]

const release = (strategy) =>
  object('rollouts.kruise.io/v1beta1', 'Rollout', 'release', {
    spec: { workloadRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' }, strategy },
  })
const strategy = { type: 'RollingUpdate', rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } }
const web = (tag, simulated = true) => deployment({ tag, simulated, spec: { replicas: 3, paused: false, strategy } })

let webhook

beforeAll(async () => {
  await install(crd('rollouts.kruise.io', 'Rollout', 'v1beta1'), crd('apps.kruise.io', 'CloneSet', 'v1alpha1'))
  if (!cluster.hasRealPods) return
  const { cert, key } = await cluster.signCertificate('/CN=webhook', 'IP:127.0.0.1')
  const env = { CERT: cert, KEY: key, PORT }
  webhook = cluster.execInside(process.execPath, [`${ROOT}/__tests__/e2e/kruise/webhook.mjs`], { env })
  await webhook.printed(/listening/)
  const hook = {
    name: 'deployments.rollouts.kruise.io',
    clientConfig: { url: `https://127.0.0.1:${PORT}`, caBundle: fs.readFileSync(cluster.caPath, 'base64') },
    rules: [{ apiGroups: ['apps'], apiVersions: ['v1'], resources: ['deployments'], operations: ['UPDATE'] }],
    objectSelector: { matchLabels: { [mark('workload-type')]: 'deployment' } },
    admissionReviewVersions: ['v1'],
    sideEffects: 'None',
  }
  await cluster.api.send('POST', HOOKS, { metadata: { name: 'kruise' }, webhooks: [hook] })
})

afterAll(async () => {
  if (!webhook) return
  webhook.child.kill()
  await cluster.api.send('DELETE', `${HOOKS}/kruise`)
})

for (const [style, plan] of Object.entries({
  partition: { canary: { steps } },
  canary: { canary: { steps, enableExtraWorkloadForCanary: true } },
  'blue-green': { blueGreen: { steps } },
})) {
  scenario(
    `in the ${style} style, a release pauses, is left alone, and is promoted`,
    async ({ deploy, action, get }) => {
      expect((await deploy([web('v1'), release(plan)])).outputs.result).toBe('succeeded')
      const paused = await deploy([web('v2'), release(plan)], UNTIL_PAUSED)
      expect(paused.outputs.result).toBe('paused')
      expect(paused.log).toContain('step 1/2, paused until promoted, 1/1 new pods ready, 3 old')

      const held = (await get('deployment/web')).spec
      expect((await deploy([web('v2')], UNTIL_PAUSED)).outputs.result).toBe('paused')
      expect((await get('deployment/web')).spec).toEqual(held)

      const promote = (resources, tag, inputs = {}) =>
        action({ command: 'promote', resources, images: image(tag), ...inputs })
      expect((await promote('deployment/web', 'v3')).report.causes[0].code).toBe('image-mismatch')
      expect((await promote('deployment/web', 'v2', UNTIL_PAUSED)).log).toContain(
        'step 2/2, paused until promoted, 2/2 new',
      )
      expect((await promote('rollout.rollouts.kruise.io/release', 'v2')).outputs.result).toBe('succeeded')
      expect((await get('deployment/web')).status).toMatchObject({
        replicas: 3,
        updatedReplicas: 3,
        availableReplicas: 3,
      })
    },
  )
}

scenario(
  'with the Rollout outside the manifests, a bad image is red, and abort restores',
  async ({ deploy, apply, action, get }) => {
    await apply([release({ canary: { steps } })])
    await deploy([web('v1')])
    await eventually(async () => (await get('rollout.rollouts.kruise.io/release')).status.phase === 'Healthy')
    const step = await deploy([web('missing', false)], { grace: '1s' })
    expect(step.report.causes[0].code).toBe('image-not-found')
    expect(step.errors[0].text).toContain('image:')
    expect((await action({ command: 'abort', resources: 'deployment/web' })).outputs.result).toBe('succeeded')
    expect(imageOf(await get('deployment/web'))).toBe(image('v1'))
  },
)

scenario("a CloneSet's new pods are diagnosed", async ({ deploy, get, apply, setStatus }) => {
  const running = deploy([workload('apps.kruise.io/v1alpha1', 'CloneSet')({ tag: 'missing' })], { grace: '1s' })
  const set = await eventually(async () => (await get('cloneset/web')) ?? false)
  const labels = { app: 'web', 'controller-revision-hash': 'web-abc' }
  await apply([object('v1', 'Pod', 'web-1', { metadata: { labels, ...ownedBy(set) }, spec: set.spec.template.spec })])
  await setStatus('cloneset/web', { observedGeneration: 1, replicas: 1, updatedReplicas: 1, updateRevision: 'web-abc' })
  const step = await running
  expect(step.report.causes[0]).toMatchObject({ code: 'image-not-found', object: 'CloneSet/web' })
  expect(step.errors[0].text).toContain('image:')
})
