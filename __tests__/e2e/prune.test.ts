// `release`, `prune` and `delete`.
import { expect } from '@jest/globals'
import {
  claim,
  configMap,
  crd,
  eventually,
  object,
  scenario,
  service,
  statefulSet,
  stuck,
  web,
  withChange,
} from './harness/index.js'

const PRUNE = { release: 'shop', prune: 'true' }
const marked = (manifest, annotations) => ({ ...manifest, metadata: { ...manifest.metadata, annotations } })
const unawaited = (manifest, annotations?) => marked(manifest, { 'rollout-gate/wait': 'false', ...annotations })
const anchor = configMap('anchor', {})

scenario('prunes only what it recorded, by UID, and still owns', async ({ deploy, apply, kubectl, get }) => {
  await apply([configMap('neighbour', {})])
  await deploy([anchor, configMap('dropped', {}), configMap('recreated', {}), configMap('moved', {})], PRUNE)
  const copy = await get('configmap/recreated')
  await kubectl('delete', 'configmap/recreated')
  await apply([marked(configMap('recreated', {}), copy.metadata.annotations)])
  await deploy([configMap('moved', {})], { release: 'other' })
  expect(withChange(await deploy([anchor], PRUNE), 'deleted')).toEqual(['dropped'])
  const names = (await get('configmaps')).items.map(({ metadata }) => metadata.name)
  expect(names).toEqual(expect.arrayContaining(['anchor', 'moved', 'neighbour', 'recreated']))
  expect(names).not.toContain('dropped')
})

scenario(
  'prunes nothing after a failure, at a pause, or from empty input, and forgets nothing',
  async ({ deploy, get }) => {
    await deploy([web(), service('old')], PRUNE)
    expect(
      (await deploy([web({ tag: 'v2', spec: { paused: true } })], { ...PRUNE, 'on-pause': 'succeed' })).outputs.result,
    ).toBe('paused')
    expect((await deploy([stuck()], { ...PRUNE, timeout: '2s' })).code).toBe(1)
    expect((await deploy('# nothing\n', PRUNE)).code).toBe(1)
    expect((await deploy([web()], { release: 'shop' })).code).toBe(0)
    expect(await get('service/old')).not.toBeNull()
    expect(withChange(await deploy([web()], PRUNE), 'deleted')).toEqual(['old'])
  },
)

scenario('keeps whatever holds data, unless it is annotated', async ({ deploy, apply, get, kubectl, namespace }) => {
  const group = `${namespace}.example.test`
  const widget = (name, metadata?) =>
    object(`${group}/v1`, 'Widget', name, { metadata: { annotations: { 'rollout-gate/wait': 'false' }, ...metadata } })
  await deploy(
    [
      anchor,
      unawaited(claim('data', 'none')),
      unawaited(claim('scratch', 'none'), { 'rollout-gate/prune': 'true' }),
      marked(configMap('helm-keeps', {}), { 'helm.sh/resource-policy': 'keep' }),
      statefulSet({
        name: 'deletes-claims',
        simulated: true,
        spec: { persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Delete' } },
      }),
      statefulSet({ name: 'retains-claims', simulated: true }),
      crd(group, 'Widget'),
      widget('plain'),
      widget('finalized', { finalizers: ['example.test/cleanup'] }),
      widget('database'),
    ],
    PRUNE,
  )
  const ownedBy = ({ apiVersion, kind, metadata: { name, uid } }, child) => ({
    ...child,
    metadata: { ...child.metadata, ownerReferences: [{ apiVersion, kind, name, uid }] },
  })
  await apply([ownedBy(await get(`widgets.${group}/database`), configMap('middle', {}))])
  await apply([ownedBy(await get('configmap/middle'), claim('owned', 'none'))])
  const step = await deploy([anchor], PRUNE)
  expect(withChange(step, 'deleted')).toEqual(['plain', 'retains-claims', 'scratch'])
  expect(withChange(step, 'kept')).toEqual([
    'data',
    'database',
    'deletes-claims',
    'finalized',
    'helm-keeps',
    `widgets.${group}`,
  ])
  await kubectl('patch', `widgets.${group}/finalized`, '--type=merge', '-p', '{"metadata":{"finalizers":null}}')
  await kubectl('delete', `crd/widgets.${group}`, '--wait=false')
})

scenario('keeps config until the last revision that uses it is gone', async ({ deploy, get }) => {
  const release = (name) => [
    configMap(name, {}),
    web({ container: { envFrom: [{ configMapRef: { name } }] }, spec: { revisionHistoryLimit: 1 } }),
  ]
  await deploy(release('settings-1'), PRUNE)
  expect(withChange(await deploy(release('settings-2'), PRUNE), 'kept')).toEqual(['settings-1'])
  await deploy(release('settings-3'), PRUNE)
  await eventually(async () => (await get('replicasets')).items.length === 2)
  await deploy(release('settings-3'), PRUNE)
  expect([await get('configmap/settings-1'), (await get('configmap/settings-2')).kind]).toEqual([null, 'ConfigMap'])
})

scenario(
  'prunes in a namespace that has left the manifests, even the one with the record',
  async ({ deploy, apply, kubectl, namespace }) => {
    const other = `${namespace}-b`
    await apply([object('v1', 'Namespace', other)])
    const inside = (where) => object('v1', 'ConfigMap', 'settings', { metadata: { namespace: where } })
    await deploy([inside(namespace), inside(other)], { ...PRUNE, namespace: undefined })
    const { report } = await deploy([inside(other)], { ...PRUNE, namespace: undefined })
    expect(report.objects.filter(({ change }) => change === 'deleted')).toMatchObject([{ namespace }])
    await kubectl('delete', `namespace/${other}`, '--wait=false')
  },
)

scenario(
  'opens a record of format 1, and refuses a later one before any write',
  async ({ deploy, apply, get, namespace }) => {
    await apply(
      [marked(service('old'), { 'rollout-gate/release': `${namespace}/shop` })],
      '--server-side',
      '--field-manager=rollout-gate',
    )
    const { uid } = (await get('service/old')).metadata
    const record = (text) => apply([configMap('rollout-gate.shop', { 'record.json': text })])
    await record('{"format":2}')
    expect([(await deploy([anchor], PRUNE)).report.causes[0].code, await get('configmap/anchor')]).toEqual([
      'release-record',
      null,
    ])
    await record(`{"format":1,"objects":[{"kind":"Service","namespace":"${namespace}","uids":{"old":"${uid}"}}]}`)
    expect(withChange(await deploy([anchor], PRUNE), 'deleted')).toEqual(['old'])
  },
)

scenario(
  'delete removes the namespace that it created, once nothing in it must stay',
  async ({ deploy, action, get, kubectl, namespace }) => {
    const preview = { release: 'pr-7', namespace: `${namespace}-pr` }
    expect((await deploy([web(), service('web'), unawaited(claim('data', 'none'))], preview)).code).toBe(0)
    const first = await action({ ...preview, command: 'delete' })
    expect([withChange(first, 'deleted'), withChange(first, 'kept')]).toEqual([
      ['web', 'web'],
      ['data', preview.namespace].sort(),
    ])
    await kubectl('delete', 'pvc/data', '-n', preview.namespace)
    expect(withChange(await action({ ...preview, command: 'delete' }), 'deleted')).toEqual([preview.namespace])
    expect(await get(`namespace/${preview.namespace}`)).toBeNull()
    expect((await action({ ...preview, command: 'delete' })).outputs).toMatchObject({
      result: 'succeeded',
      changed: 'false',
    })
  },
)

scenario('delete leaves a namespace that it did not create', async ({ deploy, action, get, namespace }) => {
  await deploy([web({ container: { envFrom: [{ configMapRef: { name: 'anchor' } }] } }), anchor], { release: 'shop' })
  expect(withChange(await action({ release: 'shop', command: 'delete' }), 'deleted')).toEqual(['anchor', 'web'])
  expect([await get('configmap/rollout-gate.shop'), (await get(`namespace/${namespace}`)).status.phase]).toEqual([
    null,
    'Active',
  ])
})
