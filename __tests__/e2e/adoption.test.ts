// What kubectl, Helm and people leave on an object, and what a later manifest can still do to it.
import { expect } from '@jest/globals'
import { crd, doomed, object, output, scenario, secret, service, web } from './harness/index.js'
import { frontEnd } from './network/front-end.ts'

const podOf = (workload) => workload.spec.template.spec

for (const flags of [[], ['--server-side']]) {
  scenario(`adopts from kubectl apply ${flags} without a restart`, async ({ apply, deploy, get }) => {
    const first = [
      web({ container: { env: [{ name: 'OLD', value: '1' }] } }),
      service('web'),
      secret('db', { KEEP: 'kept-value', DROP: 'dropped-value' }),
    ]
    await apply(first, ...flags)
    expect((await deploy(first, { command: 'plan' })).outputs.changed).toBe('false')
    expect((await deploy(first)).outputs).toMatchObject({ result: 'succeeded', changed: 'false' })
    expect((await get('replicasets')).items).toHaveLength(1)
    await deploy([web(), service('web')])
    expect((await get('deployment/web')).spec.template.spec.containers[0].env).toBeUndefined()
  })
}

scenario('plans and drops, in the first run, what only kubectl had set', async ({ apply, deploy, get }) => {
  const named = (containerPort) => [{ name: 'http', containerPort }]
  await apply([
    web({ container: { ports: named(80), env: [{ name: 'OLD', value: '1' }] } }),
    secret('db', { KEEP: 'kept-value', DROP: 'dropped-value' }),
  ])
  const next = [
    web({ container: { ports: named(8080), readinessProbe: { exec: { command: ['true'] } } } }),
    secret('db', { KEEP: 'newer-value' }),
  ]
  const plan = await deploy(next, { command: 'plan' })
  const paths = plan.report.objects.flatMap(({ diff }) => diff.map(({ path }) => path.replace(/.*\[app\]\./, '')))
  expect(paths.sort()).toEqual([
    'data.DROP',
    'data.KEEP',
    'env',
    'ports[http].containerPort',
    'readinessProbe.exec',
    'readinessProbe.httpGet',
    'readinessProbe.periodSeconds',
  ])
  for (const value of ['kept-value', 'dropped-value', 'newer-value'])
    for (const form of [value, btoa(value)]) expect(plan.published).not.toContain(form)

  expect((await deploy(next)).code).toBe(0)
  const [container] = (await get('deployment/web')).spec.template.spec.containers
  expect([container.env, container.readinessProbe.httpGet, container.ports.length]).toEqual([undefined, undefined, 1])
  expect(Object.keys((await get('secret/db')).data)).toEqual(['KEEP'])
  expect((await deploy(next)).outputs.changed).toBe('false')
})

const rich = [
  web({
    metadata: { labels: { old: 'x' }, annotations: { old: 'x' } },
    mount: { emptyDir: {} },
    pod: { serviceAccountName: 'old' },
    container: {
      env: [{ name: 'OLD', value: '1' }],
      ports: [{ containerPort: 53, protocol: 'UDP' }, { containerPort: 53 }],
      livenessProbe: { tcpSocket: { port: 80 } },
    },
  }),
  service('web', {
    type: 'NodePort',
    ports: [
      { name: 'a', port: 8080 },
      { name: 'b', port: 81 },
    ],
  }),
  secret('db', { KEEP: 'kept-value', DROP: 'dropped-value' }),
  object('policy/v1', 'PodDisruptionBudget', 'web', { spec: { minAvailable: 1 } }),
  object('v1', 'ServiceAccount', 'old'),
]
const lean = [
  web(),
  service('web'),
  secret('db', { KEEP: 'kept-value' }),
  object('policy/v1', 'PodDisruptionBudget', 'web', { spec: { maxUnavailable: 1 } }),
]

async function expectLean({ get, deploy }) {
  const [workload, { spec }, { data }] = (await get('deployment/web', 'service/web', 'secret/db')).items
  expect(JSON.stringify([workload.metadata.labels, workload.metadata.annotations, workload.spec])).not.toMatch(
    /"old"|OLD|53|liveness|emptyDir/,
  )
  expect([spec.type, spec.ports.length, Object.keys(data)]).toEqual(['ClusterIP', 1, ['KEEP']])
  expect((await deploy(lean)).outputs.changed).toBe('false')
}

for (const flags of [[], ['--server-side']]) {
  scenario(`the first run after kubectl apply ${flags} and edits drops what the manifest dropped`, async (world) => {
    const { apply, kubectl, deploy, get } = world
    await apply(rich, ...flags)
    await kubectl('annotate', 'deployment/web', 'actions.github.com/k8s-deploy={}')
    await kubectl('rollout', 'restart', 'deployment/web')
    await kubectl('set', 'env', 'deployment/web', 'OLD=2')
    expect((await deploy(lean)).code).toBe(0)
    await expectLean(world)
    expect(JSON.stringify(await get('deployment/web'))).toMatch(/k8s-deploy.*restartedAt/)
  })
}

const CREATORS = {
  'kubectl create': ({ kubectl }) => kubectl('create', '-f', 'chart/templates/app.yaml'),
  Helm: ({ namespace, workspace, env }) =>
    output('helm', ['install', 'shop', 'chart', '-n', namespace], { cwd: workspace, env }),
}

for (const [creator, create] of Object.entries(CREATORS)) {
  scenario(`after ${creator}, a field that we have applied can be dropped`, async (world) => {
    world.write({ 'chart/Chart.yaml': 'apiVersion: v2\nname: shop\nversion: 1.0.0', 'chart/templates/app.yaml': rich })
    await create(world)
    expect((await world.deploy(rich)).outputs).toMatchObject({ result: 'succeeded', changed: 'false' })
    const warnings = creator === 'Helm' ? [{ message: expect.stringContaining('Helm release `shop` still holds') }] : []
    expect(await world.deploy(lean)).toMatchObject({ code: 0, warnings })
    await expectLean(world)
  })
}

scenario('an edit that does not fit with the manifest is overwritten, and rolled back to', async (world) => {
  const { deploy, kubectl, get } = world
  await deploy([web()])
  const patch = [
    { op: 'add', path: '/spec/template/spec/containers/0/readinessProbe', value: { tcpSocket: { port: 1 } } },
  ]
  await kubectl('patch', 'deployment/web', '--type=json', '-p', JSON.stringify(patch))
  const edited = podOf(await get('deployment/web'))
  const failed = await deploy([doomed({ pod: { serviceAccountName: 'other' } })], {
    rollback: 'true',
    grace: '1s',
  })
  expect([failed.report.rollback.result, podOf(await get('deployment/web'))]).toEqual(['succeeded', edited])

  await kubectl(
    'patch',
    'deployment/web',
    '--type=json',
    '-p',
    JSON.stringify([{ ...patch[0], value: { grpc: { port: 1 } } }]),
  )
  const step = await deploy([web()])
  expect([step.code, step.warnings[0].message]).toEqual([0, expect.stringMatching(/`kubectl-patch` is overwritten/)])
  expect(podOf(await get('deployment/web')).containers[0].readinessProbe).toHaveProperty('httpGet')
})

scenario('a custom resource is adopted, and keeps every digit', async ({ apply, deploy, kubectl, namespace }) => {
  const group = `${namespace}.example.test`
  const widget = (spec) =>
    `{apiVersion: ${group}/v1, kind: Widget, metadata: {name: a, annotations: {rollout-gate/wait: "false"}}, spec: ${spec}}`
  const spec = () => kubectl('get', `widgets.${group}/a`, '-o', 'jsonpath={.spec}')
  await apply([crd(group, 'Widget')])
  await kubectl('wait', '--for=condition=Established', `crd/widgets.${group}`)
  await apply(`---\n${widget('{id: 9007199254740995, old: 1}')}`, '--server-side')
  await deploy(`---\n${widget('{id: 9007199254740995}')}`)
  expect(await spec()).toBe('{"id":9007199254740995}')
  expect((await deploy(`---\n${widget('{id: 9007199254740997}')}`)).outputs.changed).toBe('true')
  expect(await spec()).toBe('{"id":9007199254740997}')
  await kubectl('delete', `crd/widgets.${group}`, '--wait=false')
})

scenario('an unchanged release is tried once, whatever its bookkeeping', async (world) => {
  const release = (KEY) => [secret('db', { KEY }), web({ container: { envFrom: [{ secretRef: { name: 'db' } }] } })]
  for (const value of ['first-value', 'second-value']) await world.deploy(release(value), { release: 'shop' })
  const sent = []
  using proxy = await frontEnd(world, { spoil: ({ method }) => method !== 'GET' && void sent.push(method) })
  const step = await world.deploy(release('second-value'), { release: 'shop', kubeconfig: proxy.kubeconfig() })
  expect([step.outputs.changed, sent]).toEqual(['false', ['PATCH', 'PATCH']])
})
