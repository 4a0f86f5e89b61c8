import { getEventListeners } from 'node:events'
import { setTimeout as delay } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from '@jest/globals'
import { shouldRetry } from '../../src/cluster/transport/retry-policy.js'
import { eventually } from '../../tools/cluster/process.ts'
import { causeOf } from '../model/fault.js'
import { errorPage, type Handler } from './loopback.ts'
import {
  base64,
  CONFIG_MAP,
  configMap,
  fail,
  inTurn,
  ok,
  scripted,
  selfSigned,
  signal,
  target,
  TOKEN,
} from './scripted.ts'

const page =
  (code: number): Handler =>
  (_, response) =>
    errorPage(response, code)

// First, so that the other tests run while these wait.
test.concurrent('a connection that goes silent under a write is given up, and a slow webhook is not', async () => {
  const slow = await scripted((request, response) => delay(10_500).then(() => ok(request, response)))
  const dead = await scripted(inTurn(() => dead.server.freeze(), ok))
  await Promise.all(
    [slow, dead].map(({ cluster }) => cluster.apply(CONFIG_MAP, configMap(), { signal: AbortSignal.timeout(20_000) })),
  )
  expect([slow.server.requests.length, dead.server.connections]).toEqual([1, 2])
})

for (const protocol of ['h2', 'http1', 'plain'] as const) {
  test.concurrent(`${protocol}: 300 reads share one listener, and at most 64 are in flight`, async () => {
    let [inFlight, most] = [0, 0]
    const { get, server } = await scripted(
      async (request, response) => {
        most = Math.max(most, ++inFlight)
        await delay(5)
        inFlight--
        ok(request, response)
      },
      { protocol },
    )
    const { signal } = new AbortController()
    const calls = Array.from({ length: 300 }, () => get(signal))
    expect(getEventListeners(signal, 'abort')).toHaveLength(1)
    await Promise.all(calls)
    expect(most).toBeLessThanOrEqual(64)
    expect(server.connections).toBeLessThan(protocol === 'h2' ? 2 : 100)
    expect(server.requests).toHaveLength(300)
  })

  test.concurrent(`${protocol}: a reply that is cut off is not taken for a whole one`, async () => {
    const { cluster, server } = await scripted(
      inTurn(
        (_, response) => response.write('half a li', () => setTimeout(server.reset, 50)),
        (_, response) => response.end('whole\n'),
      ),
      { protocol },
    )
    expect(await cluster.log(target, 'app', false, signal)).toBe('whole\n')
  })
}

describe('first contact', () => {
  const other = { 'certificate-authority-data': base64(selfSigned().cert) }
  const mismatched = {
    'client-certificate-data': base64(selfSigned().cert),
    'client-key-data': base64(selfSigned().key),
  }
  const cases: [string, RegExp, Handler, object?][] = [
    ['cluster-unreachable', /connection is refused/, ok, { cluster: { server: 'https://127.0.0.1:0' } }],
    ['cluster-unreachable', /other than a Kubernetes API server.*502/, page(502)],
    ['cluster-unreachable', /other than a Kubernetes API server.*404/, page(404)],
    ['cluster-unreachable', /other than a Kubernetes API server.*403/, page(403)],
    ['cluster-unreachable', /other than a Kubernetes API server.*200/, page(200)],
    ['untrusted-certificate', /cannot be trusted.*certificate-authority-data/, ok, { cluster: other }],
    [
      'untrusted-certificate',
      /cannot be trusted.*tls-server-name/,
      ok,
      { cluster: { 'tls-server-name': 'other.test' } },
    ],
    [
      'cluster-unreachable',
      /no Kubernetes API under/,
      (_, response) => response.writeHead(404, { 'content-type': 'text/plain' }).end('404 page not found\n'),
    ],
    ['invalid-kubeconfig', /certificate and key cannot be used/, ok, { user: mismatched }],
    ['unauthenticated', /does not accept/, fail(401)],
    ['unauthenticated', /got no credential/, fail(403, 'User "system:anonymous" cannot get')],
    ['unauthenticated', /wants a client certificate/, ok, { server: { requestCert: true } }],
  ]
  for (const [code, words, handler, setup] of cases) {
    test.concurrent(`is told apart: ${words.source}`, async () => {
      const cause = await causeOf((await scripted(handler, setup)).get)
      expect([cause.code, cause.title + cause.remedy]).toEqual([code, expect.stringMatching(words)])
      expect(JSON.stringify(cause)).not.toMatch(new RegExp(`${TOKEN}|gateway says`))
    })
  }

  test.concurrent('fails once for all the calls that are queued', async () => {
    const { get, server } = await scripted(fail(401))
    await Promise.allSettled(Array.from({ length: 3000 }, () => get()))
    const before = server.requests.length
    expect((await causeOf(get)).code).toBe('unauthenticated')
    expect(server.requests).toHaveLength(before)
  })
})

test.concurrent('a cluster that has answered is retried until the signal, and is then what to blame', async () => {
  const { get, server, cluster } = await scripted(ok)
  await get()
  server.turnAway = () => true
  server.reset()
  await expect(get(AbortSignal.timeout(4500))).rejects.toMatchObject({ name: 'TimeoutError' })
  expect(cluster.lastError()?.message).toMatch(/cannot be reached/)
  server.turnAway = () => false
  await get()
  expect(cluster.lastError()).toBeUndefined()
})

test.concurrent('a log that the kubelet cannot serve ends as an ApiError', async () => {
  const { cluster } = await scripted(fail(500, 'Get "https://node:10250/containerLogs": no route to host'))
  await expect(cluster.log(target, 'app', false, signal)).rejects.toMatchObject({ status: { code: 500 } })
})

test.concurrent.each([
  ['no preferred addresses found; known addresses: []', false],
  ['Authorization error (user=kube-apiserver, verb=get, resource=nodes, subresource=proxy)', false],
  ['error dialing backend: No agent available', false],
  ['etcdserver: leader changed', true],
])('whether a log is asked for again after a second of "%s" is %s', async (message, expected) => {
  const failure = { kind: 'server', error: new Error(message) }
  const streak = { failures: 4, timeouts: 0, lastedMs: 1000 }
  expect(shouldRetry(failure, streak, { hasAnswered: true, backForMs: Infinity, brief: true })).toBe(expected)
})

test.concurrent('60 reads and 60 writes are in flight at once, on two connections', async () => {
  const all = Promise.withResolvers()
  const { get, cluster, server } = await scripted(
    async (request, response) => {
      if (server.requests.length === 120) all.resolve()
      await all.promise
      ok(request, response)
    },
    { server: { settings: { maxConcurrentStreams: 100 } } },
  )
  const both = () => [get(), cluster.apply(CONFIG_MAP, configMap(), { signal })]
  await Promise.all(Array.from({ length: 60 }, both).flat())
  expect([server.requests.length, server.connections]).toEqual([120, 2])
})

test.concurrent('transient failures are retried', async () => {
  const webhook = fail(500, 'failed calling webhook "a": connection refused')
  const { get } = await scripted(inTurn(fail(503), page(502), fail(403), fail(401), webhook, ok))
  expect(await get()).toEqual(configMap())
})

for (const message of [
  'failed to create typed patch object',
  'failed to convert new object',
  'admission webhook "a" denied the request',
]) {
  test.concurrent(`a 500 that says "${message}" is final`, async () => {
    const { cluster, server } = await scripted(fail(500, message))
    await expect(cluster.apply(CONFIG_MAP, configMap(), { signal })).rejects.toMatchObject({
      status: { code: 500, message },
    })
    expect(server.requests).toHaveLength(1)
  })
}

test.concurrent.each([
  ['resourcequotas "team"', CONFIG_MAP, 2],
  ['clusterresourcequotas.quota.openshift.io "team"', CONFIG_MAP, 2],
  ['resourcequotas "team"', { ...CONFIG_MAP, plural: 'resourcequotas' }, 2],
  ['resourcequotas "a"', CONFIG_MAP, 2],
  ['resourcequotas "a"', { ...CONFIG_MAP, plural: 'resourcequotas' }, 1],
  ['configmaps "a"', CONFIG_MAP, 1],
])('case %#: a conflict on %s is retried only if quota admission met it', async (what, type, tries) => {
  const conflict = fail(409, `Operation cannot be fulfilled on ${what}: the object has been modified`)
  const { cluster, server } = await scripted(inTurn(conflict, ok))
  const [{ status }] = await Promise.allSettled([cluster.apply(type, configMap(), { signal })])
  expect([status, server.requests.length]).toEqual([tries === 1 ? 'rejected' : 'fulfilled', tries])
})

test.concurrent('Retry-After holds back every request, not only the one that got it', async () => {
  const { get, server, cluster } = await scripted(inTurn(ok, fail(429, 'slow down', { 'retry-after': '2' }), ok))
  await get()
  const refused = get()
  await eventually(() => cluster.lastError() !== undefined, { everyMs: 10 })
  await Promise.all([refused, get()])
  const [, first, ...later] = server.requests
  for (const { at } of later) expect(at - first.at).toBeGreaterThan(1990)
})

// Not concurrent: jest refuses the `import()` of zlib once any other test has ended.
test('a compressed reply, its warnings and its date are read', async () => {
  const date = 'Mon, 01 Jan 2001 00:00:00 GMT'
  const warning = ['299 - "one, \\"quoted\\""', '299 - "two"']
  const { cluster } = await scripted((_, response) =>
    response.writeHead(200, { 'content-encoding': 'gzip', warning, date }).end(gzipSync(JSON.stringify(configMap()))),
  )
  expect(await cluster.apply(CONFIG_MAP, configMap(), { signal })).toEqual({
    object: configMap(),
    warnings: ['one, "quoted"', 'two'],
  })
  expect(new Date(cluster.now()).toISOString()).toMatch(/^2001-01-01T00:00/)
})

for (const [kind, lastedMs, brief, expected] of [
  ['webhook', 44_000, false, true],
  ['webhook', 46_000, false, false],
  ['webhook', 0, true, false],
  ['server', 29_000, false, true],
  ['server', 31_000, false, false],
  ['server', 5000, true, true],
  ['server', 7000, true, false],
  ['unauthenticated', 11_000, false, false],
  ['unreachable', 3_600_000, true, true],
  ['throttled', 3_600_000, false, true],
] as const) {
  test.concurrent(`a ${kind} failure of ${lastedMs} ms is ${expected ? 'retried' : 'given up'}`, async () => {
    const now = { hasAnswered: true, backForMs: Infinity, brief }
    expect(shouldRetry({ kind, error: new Error() }, { failures: 9, timeouts: 0, lastedMs }, now)).toBe(expected)
  })
}
