// Prune, `delete` and rollback remove only what is the release's alone, and unneeded.
import { expect } from '@jest/globals'
import { install } from './custom/controller.js'
import {
  annotated,
  claim,
  codes,
  configMap,
  crd,
  cronJob,
  doomed,
  eventually,
  image,
  imageOf,
  job,
  limitedTo,
  object,
  rule,
  scenario,
  secret,
  service,
  unawaited,
  verdictOf,
  web,
  withChange,
} from './harness/index.js'
import { frontEnd, isWrite } from './network/front-end.ts'
import { gate, HOLD, openGate } from './network/gate.ts'

const PRUNE = { release: 'shop', prune: 'true' }
const anchor = configMap('anchor', {})
const usesDb = { envFrom: [{ secretRef: { name: 'db' } }] }
const inside = (namespace, manifest) => ({ ...manifest, metadata: { ...manifest.metadata, namespace } })
const isRunning = ({ get }) =>
  eventually(async () => (await get('pods')).items.some(({ status }) => status.phase === 'Running'))

scenario(
  "a Secret stays for another release's CronJob, and what Helm or a GitOps tool took is left",
  async ({ deploy, apply, get }) => {
    await deploy(
      [
        anchor,
        secret('db', {}),
        ...['helm', 'kustomize-controller', 'an-operator'].map((name) => configMap(name, { A: '1' })),
      ],
      PRUNE,
    )
    await deploy([cronJob({ name: 'backup', container: usesDb })], { release: 'other' })
    for (const name of ['helm', 'kustomize-controller', 'an-operator'])
      await apply([configMap(name, { B: '2' })], '--server-side', `--field-manager=${name}`)
    const step = await deploy([anchor], PRUNE)
    expect([withChange(step, 'deleted'), withChange(step, 'kept')]).toEqual([['an-operator'], ['db']])
    expect((await get('configmap/helm', 'configmap/kustomize-controller')).items).toHaveLength(2)
  },
)

scenario(
  'a rollback leaves the Secret that a new producer adopted',
  async ({ deploy, apply, get, kubectl, namespace }) => {
    const group = `${namespace}.example.test`
    await deploy([crd(group, 'Sealed')])
    await deploy([secret('db', { A: 'was-there-before' })])
    const running = deploy([unawaited(object(`${group}/v1`, 'Sealed', 'db')), gate], { rollback: 'true' })
    await running.printed(/gate: /)
    const {
      apiVersion,
      kind,
      metadata: { name, uid },
    } = await get(`sealeds.${group}/db`)
    await apply(
      [object('v1', 'Secret', 'db', { metadata: { ownerReferences: [{ apiVersion, kind, name, uid }] } })],
      '--server-side',
      '--field-manager=sealer',
    )
    await kubectl('delete', 'service/gate')
    expect((await running).report.rollback.result).toBe('succeeded')
    expect([await get(`sealeds.${group}/db`), (await get('secret/db')).metadata.ownerReferences]).toEqual([
      null,
      undefined,
    ])
    await kubectl('delete', `crd/sealeds.${group}`, '--wait=false')
  },
)

scenario.withPods('`delete` spares a CronJob whose Job runs, and its Secret', async (world) => {
  await world.deploy([secret('db', {}), cronJob({ name: 'backup', script: HOLD, container: usesDb }), anchor], PRUNE)
  await world.kubectl('create', 'job', 'now', '--from=cronjob/backup')
  await isRunning(world)
  expect(withChange(await world.action({ release: 'shop', command: 'delete' }), 'kept')).toEqual(['backup', 'db'])
})

scenario(
  "a preview takes neither a ClusterRole that it found, nor another release's objects",
  async ({ deploy, action, kubectl, namespace }) => {
    const role = object('rbac.authorization.k8s.io/v1', 'ClusterRole', namespace)
    const preview = { release: 'pr', namespace: `${namespace}-pr` }
    await deploy([role])
    await deploy([role, anchor], preview)
    await deploy(
      [
        inside(preview.namespace, annotated(service('guest'), { 'rollout-gate/prune': 'true' })),
        inside(namespace, anchor),
        inside(namespace, service('web')),
      ],
      { release: 'other', namespace: undefined },
    )
    const step = await action({ ...preview, command: 'delete' })
    expect([withChange(step, 'deleted'), withChange(step, 'kept')]).toEqual([['anchor'], [preview.namespace]])
    await kubectl('delete', '--wait=false', `clusterrole/${namespace}`, `namespace/${preview.namespace}`)
  },
)

scenario(
  "staging does not adopt production's record, and lines name their namespace",
  async ({ deploy, apply, get, kubectl, namespace }) => {
    const staging = `${namespace}-staging`
    const inputs = { ...PRUNE, namespace: undefined }
    await apply([object('v1', 'Namespace', staging)])
    const app = (where) => [service('web'), service('api')].map((each) => inside(where, each))
    await deploy(app(namespace), inputs)
    expect((await deploy([...app(staging), inside(namespace, anchor)], inputs)).log).toContain(
      `Service/web in ${staging} created`,
    )
    expect(withChange(await deploy([app(staging)[0], inside(namespace, anchor)], inputs), 'deleted')).toEqual(['api'])
    expect((await get('services')).items).toHaveLength(2)
    await kubectl('delete', '--wait=false', `namespace/${staging}`)
  },
)

scenario('a file that was left empty prunes nothing', async ({ write, action, get }) => {
  write({ 'k8s/a.yaml': [anchor], 'k8s/rendered.yaml': [service('web')] })
  await action({ ...PRUNE, manifests: 'k8s' })
  write({ 'k8s/rendered.yaml': '' })
  for (const manifests of ['k8s/a.yaml,k8s/rendered.yaml', 'k8s'])
    expect((await action({ ...PRUNE, manifests })).report.causes[0].title).toContain('rendered.yaml')
  expect(await get('service/web')).not.toBeNull()
})

scenario('a rollback spares what a newer run has declared live', async ({ deploy, kubectl, get }) => {
  const older = deploy([service('web'), gate], { release: 'shop', rollback: 'true' })
  await older.printed(/gate: /)
  expect((await deploy([service('web')], { release: 'shop' })).outputs.changed).toBe('false')
  await kubectl('delete', 'service/gate')
  expect([(await older).report.rollback.result, (await get('service/web')).kind]).toEqual(['superseded', 'Service'])
})

scenario(
  'a generated password outlives a rollback with its claim, and is not replaced',
  async ({ deploy, get, kubectl }) => {
    const rendered = (password) => `# Source: db/templates/secret.yaml\n${JSON.stringify(secret('db', { password }))}`
    const database = [
      doomed({ container: usesDb, mount: { persistentVolumeClaim: { claimName: 'data' } } }),
      unawaited(claim('data', 'none')),
    ]
    const first = await deploy(
      [rendered('q7Rk2VbN9xLp4TzE'), ...database.map((each) => JSON.stringify(each))].join('\n---\n'),
      { rollback: 'true' },
    )
    expect(
      first.report.rollback.objects
        .filter(({ change }) => change === 'kept')
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['data', 'db'])
    expect(codes(await deploy(rendered('Wm3Yd8HcA5sJu6Gf')))).toEqual(['generated-secret'])
    await kubectl('annotate', 'secret/db', 'rollout-gate/rotate=true')
    await deploy(rendered('Wm3Yd8HcA5sJu6Gf'))
    expect(atob((await get('secret/db')).data.password)).toBe('Wm3Yd8HcA5sJu6Gf')
  },
)

scenario('a rollback restores a write whose reply was cut off, and a custom kind called Job', async (world) => {
  const { deploy, get, kubectl, namespace } = world
  const group = `${namespace}.example.test`
  const release = (value) => [unawaited(object(`${group}/v1`, 'Job', 'a', { spec: { value } })), web({ tag: value })]
  await deploy([crd(group, 'Job'), ...release('v1')])
  let sent = 0
  using proxy = await frontEnd(world, {
    spoil: (request) => isWrite(request) && request.path.endsWith('/web') && sent++ === 0 && 'no-reply',
  })
  const step = await deploy(release('v2'), { rollback: 'true', timeout: '8s', kubeconfig: proxy.kubeconfig() })
  expect([step.outputs.result, step.report.rollback.result]).toEqual(['timed-out', 'succeeded'])
  expect([imageOf(await get('deployment/web')), (await get(`jobs.${group}/a`)).spec.value]).toEqual([
    expect.stringContaining('v1'),
    'v1',
  ])
  await kubectl('delete', `crd/jobs.${group}`, '--wait=false')
})

scenario.withPods('a rollback leaves config under a Job that still runs', async (world) => {
  const { deploy, get, kubectl } = world
  await deploy([configMap('settings', { MODE: 'old' })])
  const running = deploy(
    [configMap('settings', { MODE: 'new' }), job({ script: HOLD, mount: { configMap: { name: 'settings' } } }), gate],
    { rollback: 'true' },
  )
  await isRunning(world)
  await kubectl('delete', 'service/gate')
  const { summary, report } = await running
  expect([report.rollback.result, (await get('configmap/settings')).data.MODE]).toEqual(['failed', 'new'])
  expect(summary).toMatch(/It still runs/)
})

scenario.withPods(
  '`command: rollback` restores all but the config of a Job that has just begun, and that after its end',
  async (world) => {
    const { deploy, action, apply, get, kubectl } = world
    const release = (tag) => [configMap('settings', { MODE: tag }), configMap('other', { MODE: tag }), web({ tag })]
    for (const tag of ['v1', 'v2']) await deploy(release(tag), PRUNE)
    await apply([job({ script: HOLD, mount: { configMap: { name: 'settings' } } })])
    const back = async () => {
      const step = await action({ command: 'rollback', release: 'shop' })
      const { items } = await get('configmap/settings', 'configmap/other')
      return [...verdictOf(step), ...items.map(({ data }) => data.MODE), imageOf(await get('deployment/web'))]
    }
    expect(await back()).toEqual(['failed', 'operation-refused', 'v2', 'v1', image('v1')])
    await kubectl('delete', 'job/migrate')
    expect(await back()).toEqual(['succeeded', 'v1', 'v1', image('v1')])
  },
)

scenario('a Service stays for a route in another namespace', async ({ deploy, kubectl, cluster, namespace }) => {
  await install(crd('traefik.io', 'IngressRoute', 'v1alpha1'))
  await deploy([anchor, service('web'), service('unused')], PRUNE)
  const routes = '/apis/traefik.io/v1alpha1/namespaces/default/ingressroutes'
  const spec = { routes: [{ services: [{ name: 'web', namespace }] }] }
  await cluster.api.send('POST', routes, object('traefik.io/v1alpha1', 'IngressRoute', namespace, { spec }))
  const step = await deploy([anchor], PRUNE)
  expect([withChange(step, 'deleted'), withChange(step, 'kept')]).toEqual([['unused'], ['web']])
  await kubectl('delete', 'crd/ingressroutes.traefik.io')
})

scenario('an account stays for a workload that the first roles cannot list', async (world) => {
  await world.deploy([...['used', 'unused'].map((name) => object('v1', 'ServiceAccount', name)), service('web')], PRUNE)
  await world.deploy([web({ pod: { serviceAccountName: 'used' } })])
  const inputs = await limitedTo(
    world,
    rule('', ['configmaps', 'serviceaccounts', 'services'], ['get', 'delete', 'patch']),
    rule('apps', ['deployments'], ['get']),
    rule('apps', ['replicasets'], ['list']),
  )
  const step = await world.action({ ...inputs, command: 'delete', release: 'shop' })
  expect([withChange(step, 'deleted').sort(), withChange(step, 'kept')]).toEqual([['unused', 'web'], ['used']])
})

scenario("a pruned autoscaler's replicas end with it, in a later phase too", async (world) => {
  const { deploy, kubectl, get } = world
  const spec = {
    scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' },
    minReplicas: 3,
    maxReplicas: 3,
  }
  await deploy(
    [web(), object('autoscaling/v2', 'HorizontalPodAutoscaler', 'web', { spec: { ...spec, minReplicas: 1 } })],
    PRUNE,
  )
  await kubectl('scale', 'deployment/web', '--replicas=3')
  const running = deploy([annotated(gate, { 'rollout-gate/phase': '-1' }), web({ spec: { replicas: 2 } })], PRUNE)
  await running.printed(/gate: /)
  await openGate(world)
  expect([(await running).code, (await get('deployment/web')).spec.replicas]).toEqual([0, 2])
})
