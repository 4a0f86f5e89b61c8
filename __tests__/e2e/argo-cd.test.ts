// Applications under a real Argo CD.
import { afterAll, beforeAll, expect } from '@jest/globals'
import { application, createRepository, startArgoCd } from './argo/argo-cd.js'
import { configMap, deployment, eventually, image, imageOf, job, scenario, sh, testCluster } from './harness/index.js'

let argo
beforeAll(async () => {
  if (testCluster().hasRealPods) argo = await startArgoCd()
}, 300_000)
afterAll(() => argo?.stop())

const web = (tag) => deployment({ tag, simulated: true })

/** An Application named after the scenario's namespace, which it deploys to. */
async function setUp({ namespace, action, get }, manifests, automated?) {
  const repository = await createRepository()
  const first = await repository.commit(manifests)
  await argo.home.apply([application(namespace, namespace, repository, automated)])
  return {
    first,
    commit: repository.commit,
    run: (command, inputs = {}) =>
      action({ command, namespace: argo.home.namespace, resources: `application.argoproj.io/${namespace}`, ...inputs }),
    liveImage: async () => imageOf(await get('deployment/web')),
  }
}

scenario.withPods('wait follows a moved branch, and is superseded once it moves on', async (world) => {
  const { first, commit, run, liveImage } = await setUp(world, [web('v1')], {})
  const healthy = await run('wait', { revision: first })
  expect(healthy.outputs.result).toBe('succeeded')
  expect(healthy.report.objects[0].parts).toMatchObject([
    { kind: 'Deployment', revisions: [{ pods: [{ ready: true }] }] },
  ])

  await commit([web('v2')])
  expect((await run('wait')).outputs.result).toBe('succeeded')
  expect(await liveImage()).toBe(image('v2'))
  expect((await run('wait', { revision: first })).outputs.result).toBe('superseded')
  expect((await run('rollback')).report.causes[0].code).toBe('operation-refused')
})

scenario.withPods(
  'a broken child of an app of apps is diagnosed down to its log line',
  async ({ namespace, deploy }) => {
    const [children, workloads] = [await createRepository(), await createRepository()]
    await workloads.commit([deployment({ container: sh('echo no database; exit 3') })])
    await children.commit([application(`${namespace}-child`, namespace, workloads, {})])
    const parent = application(namespace, argo.home.namespace, children, {})
    const step = await deploy([parent], { namespace: argo.home.namespace, grace: '2s' })
    expect(step.outputs.result).toBe('failed')
    expect(step.report.causes[0]).toMatchObject({
      code: 'crash',
      log: { text: expect.stringContaining('no database') },
    })
  },
)

scenario.withPods('sync deploys a revision, and rollback the one before', async (world) => {
  const { first, commit, run, liveImage } = await setUp(world, [web('v1')])
  expect((await run('wait', { 'on-pause': 'succeed' })).outputs.result).toBe('paused')
  await commit([web('v2')])
  expect((await run('sync', { revision: first })).outputs.result).toBe('succeeded')
  expect(await liveImage()).toBe(image('v1'))
  expect((await run('sync')).outputs).toMatchObject({ result: 'succeeded', changed: 'true' })
  expect(await liveImage()).toBe(image('v2'))
  expect((await run('rollback')).outputs.result).toBe('succeeded')
  expect(await liveImage()).toBe(image('v1'))
})

scenario.withPods('a sync that the server refuses is red, and one that hangs can be aborted', async (world) => {
  const { commit, run } = await setUp(world, [deployment({ spec: { replicas: -1 } })])
  const refused = await run('sync')
  expect(refused.report.causes[0]).toMatchObject({
    code: 'sync-failed',
    detail: expect.stringContaining('spec.replicas'),
  })

  const metadata = { annotations: { 'argocd.argoproj.io/hook': 'PreSync' } }
  await commit([web('v1'), job({ script: 'sleep 600', simulated: true, metadata })])
  const hanging = run('sync')
  await eventually(async () => (await world.get('job/migrate')) ?? false)
  expect((await run('sync')).report.causes[0].code).toBe('operation-refused')
  expect((await run('abort')).outputs.result).toBe('succeeded')
  expect((await hanging).report.causes[0].code).toBe('sync-failed')
})

scenario.withPods('manifests that Argo CD cannot read are red', async (world) => {
  const { run } = await setUp(world, 'apiVersion: v1\nkind: ConfigMap\nmetadata: [', {})
  expect((await run('wait', { grace: '2s' })).report.causes[0].code).toBe('application-error')
})

scenario.withPods('sync prunes what left git, but never everything', async (world) => {
  const { commit, run } = await setUp(world, [web('v1'), configMap('old', {})], { prune: true, enabled: false })
  expect((await run('sync')).outputs.result).toBe('succeeded')
  await commit([web('v1')])
  expect((await run('sync')).outputs.result).toBe('succeeded')
  expect(await world.get('configmap/old')).toBeNull()

  await commit('# Nothing is left.')
  expect((await run('sync')).report.causes[0]).toMatchObject({
    code: 'operation-refused',
    title: expect.stringContaining('would delete all'),
  })
  expect(await world.get('deployment/web')).not.toBeNull()
})

scenario.withPods('with auto-sync on, sync takes a commit that Argo CD has not seen yet', async (world) => {
  const { commit, run, liveImage } = await setUp(world, [web('v1')], { prune: true })
  expect((await run('wait')).outputs.result).toBe('succeeded')
  expect((await run('sync', { revision: await commit([web('v2')]) })).outputs.result).toBe('succeeded')
  await commit('# Nothing is left.')
  expect((await run('sync')).report.causes[0].code).toBe('operation-refused')
  expect(await liveImage()).toBe(image('v2'))
})
