// Argo Rollouts' real controller.
import { expect } from '@jest/globals'
import { workload } from '../harness/index.js'
import { scenarioWith } from './real.js'
import { record } from './record.js'

const scenario = scenarioWith({
  'argo-rollouts': ({ run }) =>
    run('argo-rollouts', ['--leader-elect=false', '--qps=500', '--burst=1000']).printed(/Started rollout workers/i),
})

const WEB = { resources: 'rollout.argoproj.io/web' }
const UNTIL_PAUSED = { 'on-pause': 'succeed' }
const PAUSE = [{ setWeight: 50 }, { pause: {} }]
const RECORDED = ['argoproj.io/v1alpha1/rollouts', 'apps/v1/replicasets', 'v1/pods']

const rollout = (tag, strategy, { spec = {}, ...options } = {}) =>
  workload(
    'argoproj.io/v1alpha1',
    'Rollout',
  )({ tag, simulated: true, spec: { replicas: 2, strategy, ...spec }, ...options })
const canary = (tag, steps, options?) => rollout(tag, { canary: { steps } }, options)

scenario('a canary is installed, updated and promoted', async (world) => {
  const { deploy, action } = world
  const { step, save } = record(world, 'argo-rollouts/canary', RECORDED)
  expect((await step('install', () => deploy([canary('v1', PAUSE)]))).outputs.result).toBe('succeeded')
  expect((await step('update', () => deploy([canary('v2', PAUSE)], UNTIL_PAUSED))).outputs.result).toBe('paused')
  expect((await step('promote', () => action({ ...WEB, command: 'promote' }))).outputs.result).toBe('succeeded')
  await save()
})
