import { expect, test } from '@jest/globals'
import { json } from './loopback.ts'
import { scripted, signal } from './scripted.ts'

const resource = (kind: string, more = {}) => ({
  kind,
  name: `${kind.toLowerCase()}s`,
  namespaced: true,
  verbs: ['list'],
  ...more,
})
const group = (name: string, ...versions: string[]) => ({
  name,
  versions: versions.map((version) => ({ groupVersion: `${name}/${version}` })),
})
const groups = [group('argoproj.io', 'v2', 'v1'), group('kruise.io', 'v1'), group('metrics.k8s.io', 'v1')]

async function open() {
  const paths = {
    '/api/v1': {
      resources: [resource('Pod'), resource('Binding', { verbs: ['create'] }), resource('Node', { namespaced: false })],
    },
    '/apis': { groups },
    '/apis/argoproj.io': groups[0],
    '/apis/argoproj.io/v2': { resources: [resource('Rollout', { shortNames: ['ro'] }), { name: 'rollouts/status' }] },
    '/apis/argoproj.io/v1': { resources: [resource('Rollout'), resource('Experiment')] },
    '/apis/kruise.io/v1': { resources: [resource('Rollout'), resource('StatefulSet')] },
  }
  const { cluster, server } = await scripted(({ path }, response) => {
    if (paths[path]) return json(response, 200, { kind: 'Discovery', ...paths[path] })
    const [code, text] = path.includes('metrics') ? [503, 'service unavailable'] : [404, '404 page not found']
    return response.writeHead(code, { 'content-type': 'text/plain', 'audit-id': '1' }).end(`${text}\n`)
  })
  return { discovery: cluster.discovery, requests: server.requests, paths }
}

test.concurrent('asks nothing for a built-in kind, once for another, and again after a miss', async () => {
  const { discovery, requests, paths } = await open()
  expect(await discovery.resolve('networking.k8s.io/v1', 'Ingress', signal)).toMatchObject({ plural: 'ingresses' })
  const rollout = () => discovery.resolve('argoproj.io/v2', 'Rollout', signal)
  await Promise.all([rollout(), rollout()])
  expect(await rollout()).toMatchObject({ plural: 'rollouts', hasStatus: true })
  expect(requests).toHaveLength(1)
  expect(await discovery.resolve('new.test/v1', 'Thing', signal)).toBeUndefined()
  paths['/apis/new.test/v1'] = { resources: [resource('Thing')] }
  expect(await discovery.resolve('new.test/v1', 'Thing', signal)).toMatchObject({ hasStatus: false })
})

test.concurrent('prefers the first version that has the kind', async () => {
  const { discovery } = await open()
  const found = ['Rollout.argoproj.io', 'Experiment.argoproj.io', 'Thing.new.test'].map((kind) =>
    discovery.preferred(kind, signal),
  )
  expect((await Promise.all(found)).map((type) => type?.apiVersion)).toEqual([
    'argoproj.io/v2',
    'argoproj.io/v1',
    undefined,
  ])
})

test.concurrent('knows the names that kubectl does, and works round a broken group', async () => {
  const { discovery } = await open()
  const expected = {
    sts: ['apps/v1'],
    StatefulSets: ['apps/v1'],
    'deployment.v1.apps': ['apps/v1'],
    'statefulset.kruise.io': ['kruise.io/v1'],
    rollout: ['argoproj.io/v2', 'kruise.io/v1'],
    'ro.argoproj': ['argoproj.io/v2'],
    'rollouts.v1.argoproj.io': ['argoproj.io/v1'],
    nothing: [],
  }
  const named = Object.keys(expected).map(async (name) => [
    name,
    (await discovery.named(name, signal)).map((type) => type.apiVersion),
  ])
  const [found, all] = await Promise.all([
    Promise.all(named),
    discovery.namespaced(signal),
    expect(discovery.named('pods.metrics.k8s.io', signal)).rejects.toThrow('service unavailable'),
  ])
  expect(Object.fromEntries(found)).toEqual(expected)
  expect(all.types.map(({ kind }) => kind)).toEqual(['Pod', 'Rollout', 'Experiment', 'Rollout', 'StatefulSet'])
  expect(all.unavailable).toEqual(['metrics.k8s.io'])
})
