// Each command does its whole job with the example roles alone.
import fs from 'node:fs'
import { beforeAll, expect } from '@jest/globals'
import { application, createRepository, startArgoCd } from './argo/argo-cd.js'
import { ABORTED, pausedAt, PROMOTED, rollout, rolloutKind, WEB } from './argo/rollout-states.js'
import { hook, withHelm } from './chart/world.ts'
import { install } from './custom/controller.js'
import { configMap, daemonSet, deployment, doomed, eventually, job, ROOT, scenario } from './harness/index.js'
import { secret, service, sh, statefulSet } from './harness/index.js'

/** Returns the action as the example's account runs it. It checks that no right was missed. */
async function actionWith({ apply, kubectl, cluster, namespace, action, write }, ...roles) {
  const files = ['account', ...roles].map((name) => fs.readFileSync(`${ROOT}/examples/rbac/${name}.yaml`, 'utf8'))
  await apply(files.join('---\n').replaceAll('namespace: shop', `namespace: ${namespace}`))
  const token = (await kubectl('create', 'token', 'rollout-gate')).trim()
  const kubeconfig = cluster.kubeconfigWith({ user: { token } })
  return async (inputs, manifests?) => {
    if (manifests) write({ 'k8s/app.yaml': manifests })
    const step = await action({ kubeconfig, manifests: manifests && 'k8s', ...inputs })
    expect(JSON.stringify([step.report.warnings, step.report.notes])).not.toMatch(/forbidden|could not/i)
    return step
  }
}

const resultOf = async (step) => (await step).outputs.result
const web = (tag) => deployment({ tag, simulated: true })
const crashing = (name) => deployment({ name, container: sh('echo no database; exit 3') })
const labelled = { simulated: true, metadata: { labels: { part: 'shop' } } }
const shop = (tag) => [
  configMap('settings', { tag }),
  secret('keys', { key: `secret-${tag}` }),
  service('web'),
  deployment({ tag, ...labelled }),
  statefulSet({ name: 'db', tag, ...labelled }),
  daemonSet({ name: 'agent', tag, simulated: true }),
]

scenario.withPods('wait.yaml: waits and diagnoses, and cannot deploy', async (world) => {
  const run = await actionWith(world, 'wait')
  await world.apply(shop('v1'))
  expect(await resultOf(run({ command: 'wait' }, shop('v1')))).toBe('succeeded')
  expect(await resultOf(run({ command: 'status', selector: 'part=shop' }))).toBe('succeeded')
  expect((await run({}, [web('v2')])).report.causes[0].code).toBe('forbidden')

  await world.apply([crashing('api')])
  const { report } = await run({ command: 'wait', resources: 'deployment/api', grace: '1s' })
  expect(report.causes[0]).toMatchObject({ code: 'crash', log: { text: expect.stringContaining('no database') } })
})

scenario('deploy.yaml alone: plans', async (world) => {
  const run = await actionWith(world, 'deploy')
  await world.apply(shop('v1').slice(0, -2))
  const step = await run({ command: 'plan', release: 'shop' }, shop('v2'))
  expect(step.outputs).toMatchObject({ result: 'succeeded', changed: 'true' })
})

scenario.withPods('deploy.yaml: deploys, runs a Job again, and cannot prune', async (world) => {
  const run = await actionWith(world, 'wait', 'deploy')
  for (const tag of ['v1', 'v2']) {
    expect(await resultOf(run({ release: 'shop' }, [...shop(tag), job({ tag, script: 'true' })]))).toBe('succeeded')
  }
  expect((await run({ release: 'shop', prune: true }, [web('v2')])).report.causes[0].code).toBe('forbidden')
})

scenario.withPods('delete.yaml beside deploy.yaml: prunes and rolls back', async (world) => {
  const run = await actionWith(world, 'wait', 'deploy', 'delete')
  const inputs = { release: 'shop', prune: true, rollback: true, grace: '1s' }
  await run(inputs, shop('v1'))
  expect(await resultOf(run({ release: 'shop', prune: true, command: 'plan' }, [web('v1')]))).toBe('succeeded')
  expect(await resultOf(run(inputs, [web('v1')]))).toBe('succeeded')
  expect(await world.get('configmap/settings', 'secret/keys', 'statefulset/db')).toBeNull()
  expect((await run(inputs, [crashing('web'), service('new')])).report.rollback.result).toBe('succeeded')
  expect(await world.get('service/new')).toBeNull()
})

scenario('delete.yaml alone: deletes a release', async (world) => {
  await world.deploy(shop('v1').slice(0, -1), { release: 'shop' })
  const run = await actionWith(world, 'delete')
  const { report } = await run({ command: 'delete', release: 'shop' })
  expect(report).toMatchObject({ result: 'succeeded', objects: Array(5).fill({ change: 'deleted' }) })
})

scenario('rollback.yaml: returns workloads to their previous revision', async (world) => {
  const run = await actionWith(world, 'wait', 'rollback')
  for (const tag of ['v1', 'v2']) await world.deploy(shop(tag).slice(0, -1))
  const step = await run({ command: 'rollback', resources: 'deployment/web, statefulset/db' })
  expect(step.outputs).toMatchObject({ result: 'succeeded', changed: 'true' })
})

scenario.withPods('rollback.yaml: frees a StatefulSet from its broken pod', async (world) => {
  const run = await actionWith(world, 'wait', 'rollback')
  for (const tag of ['v1', 'missing']) await world.deploy([statefulSet({ tag })], { grace: '1s' })
  expect(await resultOf(run({ command: 'rollback', resources: 'statefulset/web' }))).toBe('succeeded')
})

scenario('preview.yaml: creates a namespace and deletes it', async (world) => {
  const run = await actionWith(world, 'preview')
  const inputs = { namespace: `${world.namespace}-preview`, release: 'preview', prune: true }
  expect(await resultOf(run(inputs, shop('v1').slice(0, -1)))).toBe('succeeded')
  expect(await resultOf(run({ ...inputs, command: 'delete' }))).toBe('succeeded')
  expect(await world.get(`namespace/${inputs.namespace}`)).toBeNull()
  await world.kubectl('delete', 'clusterrole,clusterrolebinding', 'rollout-gate-preview')
})

scenario.withPods('chart.yaml: installs, goes back and deletes a chart, with its hooks', async (world) => {
  const run = await actionWith(world, 'wait', 'deploy', 'chart')
  const { writeChart } = withHelm(world)
  const inputs = { release: 'shop', chart: 'shop', values: 'prod.yaml', rollback: true }
  const task = hook(job({ script: 'true' }), 'post-install,pre-rollback,pre-delete', 'hook-succeeded')
  const ranTask = expect.objectContaining({ name: 'migrate', state: 'ready' })
  writeChart({ 'all.yaml': [...shop('v1').slice(0, -1), task] })
  expect(await resultOf(run(inputs))).toBe('succeeded')
  writeChart({ 'all.yaml': [doomed()] })
  expect((await run(inputs)).report.rollback).toMatchObject({
    result: 'succeeded',
    objects: expect.arrayContaining([ranTask]),
  })
  const { report } = await run({ command: 'delete', release: 'shop' })
  expect(report).toMatchObject({ result: 'succeeded', objects: expect.arrayContaining([ranTask]) })
})

beforeAll(() => install(rolloutKind))

scenario('promote.yaml: aborts, retries and promotes', async (world) => {
  const run = await actionWith(world, 'wait', 'promote')
  await world.apply([rollout])
  await world.setStatus(WEB, pausedAt(0))
  const version = async () => (await world.get(WEB)).metadata.resourceVersion
  async function command(name, answer, verify?) {
    const before = await version()
    const running = run({ command: name, resources: WEB, 'on-pause': 'succeed', verify })
    await eventually(async () => (await version()) !== before)
    await world.setStatus(WEB, answer)
    return resultOf(running)
  }
  expect(await command('abort', ABORTED)).toBe('succeeded')
  expect(await command('retry', pausedAt(0))).toBe('paused')
  expect(await command('promote', PROMOTED, 'touch verified')).toBe('succeeded')
  expect(fs.existsSync(`${world.workspace}/verified`)).toBe(true)
})

scenario.withPods('verify.yaml: reaches the pods', async (world) => {
  const run = await actionWith(world, 'wait', 'verify')
  await world.apply([deployment(), service('web')])
  const verify = 'curl -fsS "$SERVICE_WEB_URL"'
  expect(await resultOf(run({ command: 'wait', resources: 'deployment/web', verify }))).toBe('succeeded')
})

scenario.withPods('sync.yaml: syncs an Application', async ({ namespace }) => {
  const { home, stop } = await startArgoCd()
  try {
    const repository = await createRepository()
    await repository.commit([configMap('settings', { mode: 'fast' })])
    await home.apply([application('shop', namespace, repository)])
    const run = await actionWith(home, 'sync')
    const step = await run({ command: 'sync', resources: 'application.argoproj.io/shop' })
    expect(step.outputs).toMatchObject({ result: 'succeeded', changed: 'true' })
  } finally {
    await stop()
  }
})
