// Prune and delete where a release is not alone, or lacks a right.
import { expect } from '@jest/globals'
import { configMap, crd, limitedTo, object, rule, scenario, service, web, withChange } from './harness/index.js'

const PRUNE = { release: 'shop', prune: 'true' }
const anchor = configMap('anchor', {})

scenario(
  'what previews share goes only with its creator, and if that is the last',
  async ({ deploy, action, get, namespace }) => {
    const shared = object('rbac.authorization.k8s.io/v1', 'ClusterRole', namespace)
    for (const release of ['pr-1', 'pr-2', 'pr-3']) await deploy([shared], { release })
    for (const release of ['pr-3', 'pr-2']) await action({ release, command: 'delete' })
    expect(await get(`clusterrole/${namespace}`)).not.toBeNull()
    expect(withChange(await action({ release: 'pr-1', command: 'delete' }), 'deleted')).toEqual([namespace])
  },
)

scenario("an object that two environments share does not lead to the other's record", async (world) => {
  const { deploy, apply, get, kubectl, namespace } = world
  const [production, common] = [`${namespace}-b`, `${namespace}-c`]
  await apply([production, common].map((name) => object('v1', 'Namespace', name)))
  const inside = (where, name) => object('v1', 'ConfigMap', name, { metadata: { namespace: where } })
  for (const home of [namespace, production])
    await deploy([inside(home, 'a'), inside(home, 'b'), inside(common, 'c')], { ...PRUNE, namespace: undefined })
  await kubectl('delete', 'namespace', production, common, '--wait=false')
  expect(await get('configmap/a')).not.toBeNull()
})

scenario('delete removes the namespace of a run that was killed before its record', async (world) => {
  const preview = { release: 'pr-8', namespace: `${world.namespace}-pr` }
  await world.deploy([anchor], preview)
  await world.kubectl('delete', '-n', preview.namespace, 'configmap/anchor', 'configmap/rollout-gate.pr-8')
  expect(withChange(await world.action({ ...preview, command: 'delete' }), 'deleted')).toEqual([preview.namespace])
})

scenario('a missing right on the record is found before anything is pruned or deleted', async (world) => {
  const { deploy, action, get } = world
  await deploy([service('web'), service('old')], PRUNE)
  const limited = await limitedTo(world, rule('', ['services'], ['*']), rule('', ['configmaps'], ['get', 'delete']))
  const inputs = { ...PRUNE, ...limited }
  for (const step of [await deploy([service('web')], inputs), await action({ ...inputs, command: 'delete' })])
    expect(step.report.causes).toMatchObject([{ code: 'forbidden', remedy: expect.stringContaining('"configmaps"') }])
  expect((await get('services')).items).toHaveLength(2)
})

scenario('a right that only a rollback needs is a warning', async (world) => {
  const limited = await limitedTo(world, rule('', ['configmaps'], ['get', 'create', 'patch']))
  const { code, summary } = await world.deploy([anchor], { ...limited, rollback: 'true' })
  expect([code, summary]).toEqual([0, expect.stringMatching(/A rollback could not remove.*verbs: .*delete/)])
})

scenario('a finalizer is served before its controller goes', async ({ deploy, get, kubectl, namespace }) => {
  const group = `${namespace}.example.test`
  const annotations = { 'rollout-gate/wait': 'false', 'rollout-gate/prune': 'true' }
  const widget = object(`${group}/v1`, 'Widget', 'a', {
    metadata: { finalizers: ['example.test/cleanup'], annotations },
  })
  await deploy([anchor, web(), crd(group, 'Widget'), widget], PRUNE)
  const running = deploy([anchor], PRUNE)
  await running.printed(/Widget\/a deleted/)
  expect(await get('deployment/web')).not.toBeNull()
  await kubectl('patch', `widgets.${group}/a`, '--type=merge', '-p', '{"metadata":{"finalizers":null}}')
  expect(withChange(await running, 'deleted')).toEqual(['a', 'web'])
  await kubectl('delete', `crd/widgets.${group}`, '--wait=false')
})
