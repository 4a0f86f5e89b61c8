// What a run asks of the API server, counted. The benchmark has the times.
import { expect } from '@jest/globals'
import { configMap, scenario, secret, service, statefulSet, web, withChange } from './harness/index.js'
import { frontEnd, isWatch, isWrite } from './network/front-end.js'

const times = (count, make) => Array.from({ length: count }, (_, index) => make(`app-${index}`)).flat()
const kindOf = ({ path }) => path.split('/namespaces/')[1].split('/')[1]

async function requestsOf(context, manifests) {
  const seen = []
  using front = await frontEnd(context, { spoil: (request) => void seen.push(request) })
  expect((await context.deploy(manifests, { kubeconfig: front.kubeconfig() })).code).toBe(0)
  return seen
}

scenario('watches each kind once, however many objects there are', async (context) => {
  const release = times(40, (name) => [configMap(name, {}), service(name), web({ name })])
  const watches = (await requestsOf(context, release)).filter(isWatch)
  // One that is resumed is the same watch. Events are watched only if the rollout is slow.
  const scopes = new Set(
    watches.map((each) => `${kindOf(each)} ${each.query.labelSelector} ${each.query.fieldSelector}`),
  )
  const kinds = [...scopes].map((scope) => scope.split(' ')[0]).filter((kind) => kind !== 'events')
  expect(kinds.sort()).toEqual(['deployments', 'pods', 'replicasets'])
})

scenario('reads each unchanged object once, and writes nothing', async (context) => {
  const release = times(10, (name) => [configMap(name, {}), service(name), web({ name })])
  await requestsOf(context, release)
  const seen = await requestsOf(context, release)
  expect(seen.filter(({ path }) => /\/app-\d+$/.test(path))).toHaveLength(release.length)
  expect(seen.filter(isWrite)).toEqual([])
})

scenario("downloads none of the namespace's other pods and Secrets", async (context) => {
  const { apply, kubectl, cluster } = context
  await apply([web({ name: 'other', spec: { replicas: 5 } }), secret('other', { key: 'value' })])
  await kubectl('rollout', 'status', 'deployment/other')
  const container = { envFrom: [{ secretRef: { name: 'own' } }] }
  const release = [secret('own', { key: 'value' }), web({ container }), statefulSet({ name: 'db', simulated: true })]
  // To learn that a Service selects something, one of the pods is enough.
  const seen = await requestsOf(context, [...release, service('other')])

  const reads = seen.filter((each) => each.method === 'GET' && !isWatch(each) && /^(pods|secrets)$/.test(kindOf(each)))
  const replies = await Promise.all(reads.map(async ({ url }) => JSON.parse(await cluster.api.send('GET', url))))
  const names = replies.flatMap((reply) => reply.items ?? [reply]).map(({ metadata }) => metadata.name)
  expect(names).toContain('db-0')
  expect(names.filter((name) => name.startsWith('other'))).toEqual([expect.stringMatching(/^other-/)])
})

scenario('a large unchanged release is listed, not dry-run, and a hand edit is still seen', async (world) => {
  const release = [
    web(),
    service('web'),
    ...Array.from({ length: 70 }, (_, index) => configMap(`c${index}`, { A: '1' })),
  ]
  await world.deploy(release)
  await world.kubectl('patch', 'configmap/c7', '-p', '{"data":{"A":"2"}}')
  using proxy = await frontEnd(world)
  expect(withChange(await world.deploy(release, { kubeconfig: proxy.kubeconfig() }), 'changed')).toEqual(['c7'])
  const touched = proxy.server.requests.filter(({ method, path }) => method !== 'GET' || path.includes('/configmaps/'))
  expect(new Set(touched.map(({ path }) => path.split('/').at(-1)))).toEqual(new Set(['c7']))
})
