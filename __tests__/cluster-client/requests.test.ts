import { describe, expect, test } from '@jest/globals'
import { type Handler, json, status } from './loopback.ts'
import { CONFIG_MAP, configMap, inTurn, scripted, signal, target } from './scripted.ts'

const ok: Handler = (_, response) => json(response, 200, configMap())
const fail =
  (code: number, message?: string): Handler =>
  (_, response) =>
    status(response, code, message)
const lose: Handler = (_, response) => response.destroy()

describe('a write', () => {
  for (const [what, script, methods] of [
    ['arrived is not sent again', [lose, ok], 'POST GET'],
    ['arrived behind a 504 is not sent again', [fail(504), ok], 'POST GET'],
    ['did not arrive is sent again', [lose, fail(404), ok], 'POST GET POST'],
    ['arrived late does not conflict with itself', [lose, fail(404), fail(409), ok], 'POST GET POST GET'],
    ['may have arrived, but cannot be read, is sent again', [fail(504), fail(403), ok], 'POST GET POST'],
    ['was throttled is sent again unasked', [fail(429), ok], 'POST POST'],
  ] as const) {
    test.concurrent(`that ${what}`, async () => {
      const { cluster, server } = await scripted(inTurn(...script))
      expect((await cluster.create(CONFIG_MAP, configMap(), { signal, landed: () => true })).object).toEqual(
        configMap(),
      )
      expect(server.requests.map(({ method }) => method).join(' ')).toBe(methods)
    })
  }

  test.concurrent('is strict, with its name and the line breaks of YAML escaped', async () => {
    const { cluster, server } = await scripted(ok)
    await cluster.apply(CONFIG_MAP, { ...configMap('My:Role ?#'), spec: '\x85\u2028' }, { signal, dryRun: true })
    expect(server.requests[0]).toMatchObject({
      path: '/api/v1/namespaces/shop/configmaps/My%3ARole%20%3F%23',
      query: { fieldManager: 'rollout-gate', fieldValidation: 'Strict', force: 'true', dryRun: 'All' },
      body: expect.stringContaining('\\u0085\\u2028'),
    })
  })

  test.concurrent('never goes to another path than its object', async () => {
    const { cluster, server } = await scripted(ok)
    for (const name of ['', '..', 'a/status', 'a%2Fb']) {
      await expect(cluster.remove(CONFIG_MAP, { ...target, name, uid: 'u' }, { signal })).rejects.toMatchObject({
        status: { code: 422 },
      })
      expect(await cluster.get(CONFIG_MAP, { ...target, name }, signal)).toBeUndefined()
    }
    expect(server.requests).toEqual([])
  })

  test.concurrent('that deletes names the UID, and is done once that UID is gone', async () => {
    const replaced = fail(409, 'the UID in the precondition (u) does not match the UID in record (v)')
    const { cluster, server } = await scripted(inTurn(lose, fail(404), replaced, fail(409, 'something else')))
    const remove = () => cluster.remove(CONFIG_MAP, { ...target, uid: 'u' }, { signal })
    await remove()
    await remove()
    await expect(remove()).rejects.toThrow('something else')
    expect(JSON.parse(server.requests[1].body)).toMatchObject({
      preconditions: { uid: 'u' },
      propagationPolicy: 'Background',
    })
  })
})

describe('a list', () => {
  const page =
    (names: string[], next?: string): Handler =>
    (_, response) =>
      json(response, 200, {
        kind: 'List',
        metadata: { continue: next },
        items: names.map((name) => ({ metadata: { name } })),
      })

  for (const [what, script] of [
    ['joins its pages', [page(['a'], 'more'), page(['b'])]],
    ['starts again if its snapshot expires', [page(['stale'], 'more'), fail(410), page(['a', 'b'])]],
  ] as const) {
    test.concurrent(what, async () => {
      const { cluster, server } = await scripted(inTurn(...script))
      const items = await cluster.list(CONFIG_MAP, { namespace: 'shop', labelSelector: 'a in (b)' }, signal)
      expect(items).toEqual(['a', 'b'].map((name) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name } })))
      expect(server.requests[1].query).toMatchObject({ continue: 'more', labelSelector: 'a in (b)' })
    })
  }
})

describe('a log', () => {
  const line = `${'x'.repeat(99_999)}\n`
  for (const [what, sent, kept] of [
    ['keeps a last line without a break', 'a\nb', 'a\nb'],
    ['keeps its end, in whole lines', `${line.repeat(5)}end\n`, `${line.repeat(2)}end\n`],
    ['drops a line that the server cut', line.repeat(50).slice(0, 4 << 20), line.repeat(2)],
  ]) {
    test.concurrent(what, async () => {
      const { cluster } = await scripted((_, response) => response.end(sent))
      expect((await cluster.log(target, 'app', true, signal)) === kept).toBe(true)
    })
  }
})

describe('discovery', () => {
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
        resources: [
          resource('Pod'),
          resource('Binding', { verbs: ['create'] }),
          resource('Node', { namespaced: false }),
        ],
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
})
