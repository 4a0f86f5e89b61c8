// Objects that cannot be checked until another object of their release is there.
import { expect } from '@jest/globals'
import { crd, doomed, eventually, image, object, rule, scenario, service, web } from './harness/index.js'

const RBAC = 'rbac.authorization.k8s.io'

scenario(
  'checks what needs a new Namespace, CRD or ServiceAccount once that exists',
  async ({ deploy, kubectl, namespace }) => {
    const metadata = { namespace: `${namespace}-new`, annotations: { 'rollout-gate/wait': 'false' } }
    const pod = {
      spec: { serviceAccountName: 'runner', nodeName: 'simulated', containers: [{ name: 'app', image: image('v1') }] },
      metadata,
    }
    const manifests = [
      object(`${namespace}.example.test/v1`, 'Widget', 'first', { metadata }),
      object('v1', 'Pod', 'solo', pod),
      object('v1', 'ServiceAccount', 'runner', { metadata }),
      crd(`${namespace}.example.test`, 'Widget'),
      object('v1', 'Namespace', metadata.namespace),
    ]
    const step = await deploy(manifests, { namespace: undefined })
    expect(step.report.objects.map(({ change }) => change)).toEqual(Array(5).fill('created'))
    expect(step.code).toBe(0)
    await kubectl('delete', '--wait=false', `namespace/${metadata.namespace}`, `crd/widgets.${namespace}.example.test`)
  },
)

scenario('bad values in a release whose namespace is new write nothing', async ({ deploy, get, namespace }) => {
  const inputs = { namespace: `${namespace}-pr`, release: 'pr' }
  const step = await deploy([web({ spec: { replicas: -1 } }), service('web', { ports: [{ port: 70000 }] })], inputs)
  expect(new Set(step.errors.map(({ text }) => text.trim()))).toEqual(new Set(['replicas: -1', '- port: 70000']))
  expect(await get(`namespace/${inputs.namespace}`)).toBeNull()
})

for (const [lacking, rules] of Object.entries({
  services: { configmaps: ['get', 'create', 'patch'], services: ['get', 'patch'] },
  configmaps: { configmaps: ['get'], services: ['get', 'create', 'patch'] },
})) {
  scenario(`a missing right on ${lacking} is found before the namespace is created`, async (world) => {
    const { apply, kubectl, deploy, get, cluster, namespace } = world
    const all = Object.entries({ ...rules, namespaces: ['get', 'create', 'patch'] })
    await apply([
      object(`${RBAC}/v1`, 'ClusterRole', namespace, {
        rules: all.map(([resource, verbs]) => rule('', [resource], verbs)),
      }),
      object(`${RBAC}/v1`, 'ClusterRoleBinding', namespace, {
        roleRef: { apiGroup: RBAC, kind: 'ClusterRole', name: namespace },
        subjects: [{ kind: 'ServiceAccount', name: 'default', namespace }],
      }),
    ])
    await eventually(() =>
      kubectl('auth', 'can-i', 'create', 'namespaces', `--as=system:serviceaccount:${namespace}:default`),
    )
    const kubeconfig = cluster.kubeconfigWith({ user: { token: (await kubectl('create', 'token', 'default')).trim() } })
    const step = await deploy([service('web')], { kubeconfig, namespace: `${namespace}-pr`, release: 'pr' })
    await kubectl('delete', 'clusterrole,clusterrolebinding', namespace)
    expect(step.report.causes).toMatchObject([{ code: 'forbidden', remedy: expect.stringContaining(`"${lacking}"`) }])
    expect(await get(`namespace/${namespace}-pr`)).toBeNull()
  })
}

scenario('an object that moves to a new version of its CRD is not new to a rollback', async (world) => {
  const { deploy, get, kubectl, namespace } = world
  const group = `${namespace}.example.test`
  const widget = (version) =>
    object(`${group}/${version}`, 'Widget', 'a', { metadata: { annotations: { 'rollout-gate/wait': 'false' } } })
  const definition = crd(group, 'Widget')
  await deploy([definition, widget('v1')])
  definition.spec.versions.push({ ...definition.spec.versions[0], name: 'v2', storage: false })
  const step = await deploy([definition, widget('v2'), doomed()], { rollback: 'true' })
  expect(step.report.rollback.result).toBe('succeeded')
  expect(await get(`widgets.v1.${group}/a`)).not.toBeNull()
  await kubectl('delete', `crd/widgets.${group}`, '--wait=false')
})

scenario('a quota is raised for a new Service, and a node port is freed by the prune', async ({ deploy, get }) => {
  const release = (services, ...rest) => [
    object('v1', 'ResourceQuota', 'team', { spec: { hard: { services } } }),
    ...rest,
  ]
  const inputs = { release: 'shop', prune: 'true' }
  await deploy([service('old', { type: 'NodePort' })], inputs)
  await deploy(release('1', service('old', { type: 'NodePort' })), inputs)
  await eventually(async () => (await get('quota/team')).status.used?.services === '1')
  const { ports } = (await get('service/old')).spec
  expect((await deploy(release('2', service('old', { type: 'NodePort' }), service('b')), inputs)).code).toBe(0)
  expect((await deploy(release('2', service('new', { type: 'NodePort', ports }), service('b')), inputs)).code).toBe(0)
  expect((await get('service/new')).spec.ports).toEqual(ports)
})

scenario(
  "another manager's entry at an old API version does not block an apply",
  async ({ deploy, kubectl, namespace }) => {
    const group = `${namespace}.example.test`
    const version = (name, storage, more?) => ({
      name,
      served: true,
      storage,
      schema: {
        openAPIV3Schema: {
          type: 'object',
          properties: { spec: { type: 'object', properties: { size: { type: 'integer' }, ...more } } },
        },
      },
    })
    const release = (versions, size) => {
      const definition = crd(group, 'Gate')
      return [
        { ...definition, spec: { ...definition.spec, versions } },
        object(`${group}/${versions.at(-1).name}`, 'Gate', 'one', { spec: { size } }),
      ]
    }
    await deploy(release([version('v1', true)], 1))
    await kubectl('annotate', `gates.v1.${group}`, 'one', 'seen=yes', '--field-manager=gate-operator')
    const both = [version('v1', false), version('v2', true, { policy: { type: 'string', default: 'closed' } })]
    for (const size of [1, 2]) expect((await deploy(release(both, size))).code).toBe(0)
    await kubectl('delete', `crd/gates.${group}`, '--wait=false')
  },
)
