// Argo Rollouts on the real API server, with real pods and a scripted controller.
import { beforeAll, expect } from '@jest/globals'
import { reconcileRollouts } from './argo/rollouts-controller.js'
import { install, scenarioUnder } from './custom/controller.js'
import {
  crd,
  deployment,
  eventually,
  image,
  imageOf,
  scenario as withoutController,
  sh,
  workload,
} from './harness/index.js'
import { frontEnd, isWrite } from './network/front-end.ts'

const scenario = scenarioUnder(reconcileRollouts)
const WEB = { resources: 'rollout.argoproj.io/web' }
const UNTIL_PAUSED = { 'on-pause': 'succeed' }
const PAUSE = [{ setWeight: 50 }, { pause: {} }]

const rollout = (tag, strategy, { spec = {}, ...options } = {}) =>
  workload(
    'argoproj.io/v1alpha1',
    'Rollout',
  )({ tag, simulated: true, spec: { replicas: 2, strategy, ...spec }, ...options })
const canary = (tag, steps, options?) => rollout(tag, { canary: { steps } }, options)

beforeAll(() => {
  const runs = crd('argoproj.io', 'AnalysisRun', 'v1alpha1')
  runs.spec.versions[0].subresources = {}
  return install(crd('argoproj.io', 'Rollout', 'v1alpha1'), runs)
})

scenario('a canary stops at each pause, and each promote passes one', async ({ deploy, action, get }) => {
  const steps = [...PAUSE, { pause: { duration: 1 } }, { pause: {} }]
  const real = { simulated: false }
  expect((await deploy([canary('v1', steps, real)])).outputs.result).toBe('succeeded')

  const paused = await deploy([canary('v2', steps, real)], UNTIL_PAUSED)
  expect([paused.code, paused.outputs.result]).toEqual([0, 'paused'])
  expect(paused.log).toContain('step 2/4, weight 50%, paused until promoted, 1/1 new pods ready, 2 old')
  expect(paused.report.objects[0].revisions.map(({ isNew, pods }) => [isNew, pods.length])).toEqual([
    [true, 1],
    [false, 2],
  ])

  const other = await action({ ...WEB, command: 'promote', images: image('v3') })
  expect(other.report.causes[0].code).toBe('image-mismatch')
  expect((await get('rollout.argoproj.io/web')).status).toMatchObject({ currentStepIndex: 1, phase: 'Paused' })

  const once = await action({ ...WEB, command: 'promote', images: image('v2'), ...UNTIL_PAUSED })
  expect(once.outputs).toMatchObject({ result: 'paused', changed: 'true' })
  expect((await get('rollout.argoproj.io/web')).status.currentStepIndex).toBe(3)
  expect((await action({ ...WEB, command: 'promote' })).outputs.result).toBe('succeeded')
  expect((await action({ ...WEB, command: 'promote' })).outputs).toMatchObject({
    result: 'succeeded',
    changed: 'false',
  })
})

scenario('a crashing canary is diagnosed down to its log, and an abort is green', async ({ deploy, action }) => {
  await deploy([canary('v1', PAUSE)])
  const crashing = { simulated: false, container: sh('echo no database; exit 3') }
  const step = await deploy([canary('v2', PAUSE, crashing)], { grace: '1s' })
  expect(step.report.causes[0]).toMatchObject({ code: 'crash', log: { text: expect.stringContaining('no database') } })
  expect((await action({ ...WEB, command: 'abort' })).outputs.result).toBe('succeeded')
})

scenario('an aborted rollout stays red until it is retried', async ({ deploy, action }) => {
  await deploy([canary('v1', PAUSE)])
  expect((await action({ ...WEB, command: 'abort' })).report.causes[0].code).toBe('operation-refused')
  expect((await deploy([canary('v2', PAUSE)], { 'on-pause': 'fail' })).code).toBe(1)
  expect((await action({ ...WEB, command: 'abort' })).outputs.result).toBe('succeeded')
  expect((await deploy([canary('v2', PAUSE)])).report.causes[0].code).toBe('rollout-aborted')
  expect((await action({ ...WEB, command: 'retry', ...UNTIL_PAUSED })).outputs.result).toBe('paused')
})

scenario('a failed analysis names its metric, and a running one is not skipped', async ({ deploy, action, get }) => {
  const steps = [{ setWeight: 50 }, { analysis: {} }]
  await deploy([canary('v1', steps)])
  const failed = await deploy([canary('slow', steps)])
  expect(failed.report.causes[0]).toMatchObject({
    code: 'analysis-failed',
    detail: expect.stringContaining('measured [2.5]'),
  })

  const running = deploy([canary('endless', steps)])
  await eventually(async () => (await get('rollout.argoproj.io/web')).status.canary !== undefined)
  const refused = await action({ ...WEB, command: 'promote' })
  expect(refused.report.causes[0]).toMatchObject({
    code: 'operation-refused',
    title: expect.stringContaining('analysis'),
  })
  expect((await get('rollout.argoproj.io/web')).status.currentStepIndex).toBe(1)
  await action({ ...WEB, command: 'abort' })
  expect((await running).report.causes[0].code).toBe('rollout-aborted')
})

scenario('blue-green awaits its preview, then all pods', async ({ deploy, action }) => {
  const strategy = { blueGreen: { autoPromotionEnabled: false, previewReplicaCount: 1 } }
  await deploy([rollout('v1', strategy)])
  expect((await deploy([rollout('v2', strategy)], UNTIL_PAUSED)).log).toContain(
    'preview, paused until promoted, 1/1 new',
  )
  const promoted = await action({ ...WEB, command: 'promote' })
  expect(promoted.report.objects[0]).toMatchObject({ state: 'ready', message: expect.stringContaining('2/2 new') })
})

scenario(
  'with a workloadRef, a change to the Deployment is what rolls, and rolls back',
  async ({ deploy, action, get }) => {
    const workloadRef = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' }
    const both = (tag) => [
      deployment({ tag, simulated: true, spec: { replicas: 0 } }),
      canary(tag, PAUSE, { spec: { workloadRef, template: undefined } }),
    ]
    await deploy(both('v1'))
    expect((await deploy(both('v2'), UNTIL_PAUSED)).outputs.result).toBe('paused')
    expect((await action({ ...WEB, command: 'promote', images: image('v2') })).outputs.result).toBe('succeeded')
    expect((await action({ ...WEB, command: 'rollback', ...UNTIL_PAUSED })).outputs.result).toBe('paused')
    expect(imageOf(await get('deployment/web'))).toBe(image('v1'))
  },
)

scenario('a promote whose reply is lost does not pass the next pause too', async (world) => {
  const { deploy, action, get } = world
  const steps = [...PAUSE, { pause: {} }]
  await deploy([canary('v1', steps)])
  await deploy([canary('v2', steps)], UNTIL_PAUSED)
  const atNextPause = { currentStepIndex: 2, phase: 'Paused' }
  const isAtNextPause = async () => expect((await get('rollout.argoproj.io/web')).status).toMatchObject(atNextPause)
  let patches = 0
  // What follows the lost reply is held back until the controller has gone on to the next pause.
  using proxy = await frontEnd(world, {
    spoil: async (request) => {
      if (isWrite(request) && ++patches === 1) return 'lost-reply'
      if (patches > 0) await eventually(isAtNextPause)
      return false
    },
  })
  const step = await action({ ...WEB, command: 'promote', kubeconfig: proxy.kubeconfig(), ...UNTIL_PAUSED })
  expect([step.outputs.result, patches]).toEqual(['paused', 1])
  await isAtNextPause()
})

withoutController('an operation gives the controller a moment to see the latest change', async (world) => {
  const { apply, action, setStatus } = world
  await apply([canary('v1', PAUSE)])
  const healthy = { observedGeneration: '1', phase: 'Healthy', currentPodHash: 'a', stableRS: 'a' }
  let reads = 0
  using proxy = await frontEnd(world, {
    spoil: async ({ path }) => {
      if (path.endsWith('/rollouts/web') && ++reads === 2) await setStatus('rollout.argoproj.io/web', healthy)
      return false
    },
  })
  const step = await action({ ...WEB, command: 'promote', kubeconfig: proxy.kubeconfig() })
  expect(step.log).toContain('already promoted')
})
