// Objects that others have written to, and what `plan` and `images` make of a release.
import { expect } from '@jest/globals'
import {
  configMap,
  crd,
  eventually,
  image,
  imageOf,
  object,
  scenario,
  secret,
  service,
  statefulSet,
  web,
} from './harness/index.js'
import { gate, openGate } from './network/gate.ts'

const changes = (step) =>
  Object.fromEntries(step.report.objects.map(({ kind, name, change }) => [`${kind}/${name}`, change]))
const warnings = (step) => step.warnings.map(({ message }) => message).join('\n')
const autoscaler = object('autoscaling/v2', 'HorizontalPodAutoscaler', 'web', {
  spec: { scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' }, minReplicas: 4, maxReplicas: 6 },
})

scenario('overwrites a manual edit, naming its manager', async ({ deploy, kubectl, get }) => {
  await deploy([web()])
  await kubectl('set', 'image', 'deployment/web', `app=${image('hotfix')}`)
  const step = await deploy([web()])
  expect(warnings(step)).toMatch(/An edit by `kubectl-set` is overwritten: .*image/)
  expect(imageOf(await get('deployment/web'))).toBe(image('v1'))
})

scenario("leaves an autoscaler's replicas, whether the manifest sets them or stops", async ({ deploy, get }) => {
  await deploy([web({ spec: { replicas: 2 } }), autoscaler])
  await eventually(async () => (await get('deployment/web')).spec.replicas === 4)
  const step = await deploy([web({ tag: 'v2', spec: { replicas: 2 } })])
  expect(warnings(step)).toMatch(/left at 4/)
  await deploy([web({ tag: 'v3' })])
  expect((await get('deployment/web')).metadata.generation).toBe(4)
})

scenario('does not shrink a workload whose autoscaler has not acted yet', async ({ apply, deploy, get }) => {
  await apply([web({ spec: { replicas: 5 } })])
  await deploy([web(), autoscaler])
  expect((await get('deployment/web')).spec.replicas).toBe(5)
})

scenario('replicas take the place of an autoscaler that is pruned', async ({ deploy, get }) => {
  const inputs = { release: 'shop', prune: 'true' }
  await deploy([web({ spec: { replicas: 5 } }), autoscaler], inputs)
  await deploy([web({ spec: { replicas: 4 } })], inputs)
  expect([(await get('deployment/web')).spec.replicas, await get('hpa/web')]).toEqual([4, null])
})

scenario('leaves replicas that an autoscaler set during an earlier phase', async (world) => {
  const { deploy, kubectl, get } = world
  await deploy([web({ spec: { replicas: 4 } }), autoscaler])
  const first = { ...gate, metadata: { ...gate.metadata, annotations: { 'rollout-gate/phase': '-1' } } }
  const running = deploy([first, web({ tag: 'v2', spec: { replicas: 4 } }), autoscaler])
  await running.printed(/gate: /)
  await kubectl('scale', 'deployment/web', '--replicas=5')
  await openGate(world)
  expect([(await running).code, (await get('deployment/web')).spec.replicas]).toEqual([0, 5])
})

scenario('changes to Recreate and OnDelete, and back', async ({ deploy, get }) => {
  const db = (spec?) => statefulSet({ name: 'db', simulated: true, spec })
  await deploy([web(), db()])
  expect(
    (await deploy([web({ spec: { strategy: { type: 'Recreate' } } }), db({ updateStrategy: { type: 'OnDelete' } })]))
      .code,
  ).toBe(0)
  expect([(await get('deployment/web')).spec.strategy, (await get('statefulset/db')).spec.updateStrategy]).toEqual([
    { type: 'Recreate' },
    { type: 'OnDelete' },
  ])
  expect((await deploy([web(), db()])).code).toBe(0)
  expect((await get('deployment/web')).spec.strategy.type).toBe('RollingUpdate')
})

scenario('says what to do about an immutable field', async ({ deploy }) => {
  await deploy([web()])
  const moved = web()
  moved.spec.selector.matchLabels.app = moved.spec.template.metadata.labels.app = 'other'
  const { errors, report } = await deploy([moved])
  expect([report.causes[0].code, errors[0].text.trim()]).toEqual(['immutable-field', 'selector:'])
  expect(errors[0].message).toMatch(/kubectl -n \S+ delete deployment\/web/)
})

scenario(
  'plan shows what would be created, changed, restarted and pruned, and writes nothing',
  async ({ deploy, get }) => {
    const user = web({ container: { envFrom: [{ configMapRef: { name: 'settings' } }] } })
    const inputs = { release: 'shop', prune: 'true' }
    await deploy([user, configMap('settings', { MODE: 'good' }), service('old')], inputs)
    const versions = async () =>
      (await get('configmaps,services')).items.map(({ metadata }) => metadata.resourceVersion)
    const before = await versions()
    const step = await deploy([user, configMap('settings', { MODE: 'fast' }), service('web')], {
      ...inputs,
      command: 'plan',
    })
    expect(changes(step)).toEqual({
      'Deployment/web': 'restarted',
      'ConfigMap/settings': 'changed',
      'Service/web': 'created',
      'Service/old': 'deleted',
    })
    expect(step.report.objects[1].diff).toEqual([{ path: 'data.MODE', before: 'good', after: 'fast' }])
    expect([step.outputs.changed, await versions()]).toEqual(['true', before])
  },
)

scenario(
  'sets images in custom resources too, and says when a tag did not move',
  async ({ deploy, get, kubectl, namespace }) => {
    const { template } = web().spec
    const worker = object(`${namespace}.example.test/v1`, 'Worker', 'first', {
      metadata: { annotations: { 'rollout-gate/wait': 'false' } },
      spec: { pools: [{ template }] },
    })
    const manifests = [crd(`${namespace}.example.test`, 'Worker'), worker, web({ tag: '${TAG}' })]
    expect((await deploy(manifests, { images: image('v7') })).code).toBe(0)
    expect((await get(`workers.${namespace}.example.test/first`)).spec.pools[0].template.spec.containers[0].image).toBe(
      image('v7'),
    )
    expect((await deploy(manifests, { images: image('v7') })).summary).toMatch(/Nothing rolled/)
    expect((await deploy(manifests, { images: 'registry.test/ap:v8' })).report.causes[0].code).toBe('image-mismatch')
    await kubectl('delete', `crd/workers.${namespace}.example.test`, '--wait=false')
  },
)

scenario('a config change rolls its users once, sparing those that would go down', async ({ deploy, get }) => {
  const container = { envFrom: [{ secretRef: { name: 'db' } }] }
  const release = (KEY) => [
    secret('db', { KEY }),
    web({ container }),
    web({ name: 'other' }),
    statefulSet({ name: 'db', simulated: true, container }),
  ]
  await deploy(release('first-value'))
  const step = await deploy(release('second-value'))
  expect(changes(step)).toEqual({
    'Secret/db': 'changed',
    'Deployment/web': 'restarted',
    'Deployment/other': 'unchanged',
    'StatefulSet/db': 'unchanged',
  })
  expect(warnings(step)).toMatch(/StatefulSet\/db: Secret\/db changed, not restarted/)
  expect(warnings(await deploy(release('second-value')))).toMatch(/StatefulSet\/db: Secret\/db changed, not restarted/)
  const ask = async () =>
    (await deploy(release('second-value'), { 'restart-on-config-change': 'true' })).outputs.changed
  expect([await ask(), await ask()]).toEqual(['true', 'false'])
  await deploy(release('third-value'), { 'restart-on-config-change': 'false' })
  expect((await get('replicasets', '-l', 'app=web')).items).toHaveLength(2)
})
