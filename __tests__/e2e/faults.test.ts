// Each fault of the network or the API server, one at a time.
import { expect } from '@jest/globals'
import { configMap, deployment, eventually, job, object, scenario, verdictOf, web } from './harness/index.js'
import { atFirst, frontEnd, isWatch, isWrite } from './network/front-end.ts'
import { gate, openGate, untilGateIsWatched } from './network/gate.ts'

/** Out of reach, so that the fresh read at the deadline cannot be what passes. */
const NO_DEADLINE = { timeout: '1h' }
const settings = configMap('settings', { a: '1' })

for (const protocol of ['h2', 'http1'] as const) {
  scenario(`${protocol}: a watch that goes silent is replaced long before the deadline`, async (world) => {
    using front = await frontEnd(world, { protocol })
    const running = world.deploy([gate], { ...NO_DEADLINE, kubeconfig: front.kubeconfig() })
    await untilGateIsWatched(front)
    const { connections } = front.server
    front.server.freeze()
    await openGate(world)
    const step = await running
    expect(verdictOf(step)).toEqual(['succeeded'])
    expect(front.server.connections).toBeGreaterThan(connections)
  })
}

scenario('a cluster that stays out of reach is blamed, and not the release', async (world) => {
  using front = await frontEnd(world)
  const running = world.deploy([gate], { kubeconfig: front.kubeconfig(), timeout: '8s' })
  await untilGateIsWatched(front)
  front.server.turnAway = () => true
  front.server.reset()
  const step = await running
  expect(verdictOf(step)).toEqual(['timed-out', 'cluster-unreachable'])
  expect(step.report.objects.map(({ state }) => state)).not.toContain('failed')
})

scenario('an API server that keeps failing is blamed, and not the manifests', async (world) => {
  using front = await frontEnd(world, { spoil: () => '503' })
  const step = await world.deploy([web()], { kubeconfig: front.kubeconfig(), timeout: '4s' })
  expect(verdictOf(step)).toEqual(['timed-out', 'cluster-unreachable'])
  expect(step.summary).toContain('leader changed')
})

scenario('a timeout is declared only after a fresh read', async (world) => {
  using front = await frontEnd(world, { spoil: (request) => isWatch(request) && new Promise(() => {}) })
  const running = world.deploy([gate], { kubeconfig: front.kubeconfig(), timeout: '10s' })
  await untilGateIsWatched(front)
  await openGate(world)
  expect(verdictOf(await running)).toEqual(['succeeded'])
})

scenario('a reset of the first connection is survived', async (world) => {
  using front = await frontEnd(world)
  front.server.turnAway = (connection) => connection <= 2
  expect(verdictOf(await world.deploy([web()], { kubeconfig: front.kubeconfig() }))).toEqual(['succeeded'])
})

scenario('a watch whose version has expired is listed again', async (world) => {
  let opened: Promise<unknown> | undefined
  using front = await frontEnd(world, {
    spoil: (request) =>
      isWatch(request) && front.writes.length > 0 && (opened ??= openGate(world)).then(() => '410' as const),
  })
  const running = world.deploy([gate], { ...NO_DEADLINE, kubeconfig: front.kubeconfig() })
  await untilGateIsWatched(front)
  front.server.reset()
  const step = await running
  expect([verdictOf(step), front.injected[0]]).toEqual([['succeeded'], '410'])
})

for (const fault of ['reset', '429', '500', '502-page', 'lost-reply', 'cut-reply', '504-late'] as const) {
  scenario(`${fault} on the first try of every write: green, and nothing is written twice`, async (world) => {
    const tried = new Set<string>()
    using front = await frontEnd(world, {
      spoil: (request) =>
        isWrite(request) && !tried.has(request.url + request.body) && tried.add(request.url + request.body) && fault,
    })
    const step = await world.deploy([settings, web()], { kubeconfig: front.kubeconfig(), release: 'shop' })
    expect([verdictOf(step), front.repeatedWrites()]).toEqual([['succeeded'], []])
    expect(step.report.objects.map(({ change }) => change)).toEqual(['created', 'created'])
    expect(front.injected.length).toBeGreaterThanOrEqual(2)
  })
}

scenario.withPods('a Job whose creation lost its reply runs once', async (world) => {
  using front = await frontEnd(world, { spoil: atFirst('lost-reply', isWrite) })
  const step = await world.deploy([job({ script: 'true' })], { kubeconfig: front.kubeconfig() })
  expect([verdictOf(step), front.writes.length]).toEqual([['succeeded'], 1])
  expect((await world.get('pods')).items).toHaveLength(1)
})

for (const hours of [-2, 2]) {
  scenario(`a runner whose clock is off by ${hours} h still waits out \`stable-for\` and the grace`, async (world) => {
    world.write({ 'skew.cjs': `const { now } = Date; Date.now = () => now() + ${hours * 3_600_000}` })
    const options = { env: { NODE_OPTIONS: `--require ${world.workspace}/skew.cjs` } }
    const healthy = await world.deploy([web()], { 'stable-for': '2s' }, options)
    expect(verdictOf(healthy)).toEqual(['succeeded'])
    expect(healthy.report.durationMs).toBeGreaterThan(2000)
    const orphan = deployment({ name: 'orphan', pod: { serviceAccountName: 'nobody' } })
    const broken = await world.deploy([orphan], { grace: '2s' }, options)
    expect(verdictOf(broken)).toEqual(['failed', 'missing-service-account'])
    expect(broken.report.durationMs).toBeGreaterThan(2000)
  })
}

scenario('a webhook that is not yet listening is waited for', async (world) => {
  const { namespace, kubectl, apply } = world
  const webhook = (failurePolicy: string) =>
    object('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', namespace, {
      webhooks: [
        {
          name: 'late.webhook.test',
          failurePolicy,
          sideEffects: 'None',
          admissionReviewVersions: ['v1'],
          clientConfig: { service: { namespace, name: 'not-yet' } },
          namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': namespace } },
          rules: [{ apiGroups: [''], apiVersions: ['v1'], resources: ['configmaps'], operations: ['CREATE'] }],
        },
      ],
    })
  await apply([webhook('Fail')])
  try {
    await eventually(() => expect(apply([settings], '--dry-run=server')).rejects.toThrow('failed calling webhook'))
    using front = await frontEnd(world)
    const running = world.deploy([settings], { kubeconfig: front.kubeconfig() })
    await eventually(() => front.server.requests.filter(({ method }) => method !== 'GET').length >= 3)
    await apply([webhook('Ignore')])
    expect(verdictOf(await running)).toEqual(['succeeded'])
  } finally {
    await kubectl('delete', 'validatingwebhookconfiguration', namespace)
  }
})

scenario('a broken aggregated API harms only what needs it', async ({ namespace, apply, kubectl, deploy, action }) => {
  const group = `${namespace}.test`
  const spec = {
    group,
    version: 'v1',
    groupPriorityMinimum: 1,
    versionPriority: 1,
    insecureSkipTLSVerify: true,
    service: { namespace, name: 'gone' },
  }
  await apply([object('apiregistration.k8s.io/v1', 'APIService', `v1.${group}`, { spec })])
  try {
    await eventually(() => expect(kubectl('get', '--raw', `/apis/${group}/v1`)).rejects.toThrow('ServiceUnavailable'))
    const labelled = web({ metadata: { labels: { app: 'web' } } })
    expect(verdictOf(await deploy([settings, labelled]))).toEqual(['succeeded'])
    const [selected, needy] = await Promise.all([
      action({ command: 'wait', selector: 'app=web' }),
      deploy([object(`${group}/v1`, 'Thing', 'one')]),
    ])
    expect(verdictOf(selected)).toEqual(['succeeded'])
    expect(needy.outputs.result).toBe('failed')
    expect(needy.summary).toContain(group)
  } finally {
    await kubectl('delete', 'apiservice', `v1.${group}`)
  }
})
