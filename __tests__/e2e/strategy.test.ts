// Strategies on simulated pods, which run nothing.
import fs from 'node:fs'
import { expect } from '@jest/globals'
import { annotated, claim, configMap, eventually, image, imageOf, job, limitedTo, ROOT, rule } from './harness/index.js'
import { type Scenario, scenario, secret, service, statefulSet, verdictOf, web, withChange } from './harness/index.js'
import { githubScenario } from './github/scenario.ts'
import { statesOf } from './github/stand-in.ts'
import { expectPlainState, leftBehind, readsSettings, STRATEGIES } from './harness/trials.ts'
import { frontEnd, isWrite } from './network/front-end.ts'

const PAUSING = { strategy: 'canary', steps: '50%, pause', 'on-pause': 'succeed' }
const EARLIER = { 'rollout-gate/phase': '-1' }
const app = (tag: string, MODE = '', options = {}) => [
  configMap('settings', { MODE }),
  service('web'),
  web({ tag, container: readsSettings, ...options }),
]
const trialSets = async ({ get }: Scenario) => (await get('replicasets', '-l', 'rollout-gate/trial'))?.items ?? []
const liveImage = async ({ get }: Scenario, name = 'deployment/web') => imageOf(await get(name))
const sharesOf = ({ report }) =>
  report.trials.at(-1).steps.map(({ text, state, shares }) => [text, state, ...shares.map(({ percent }) => percent)])

// These take longest, so they start first.
for (const [strategy, first] of STRATEGIES.flatMap((each) => [1, 2].map((first) => [each, first] as const))) {
  scenario(
    `${strategy}: after a kill at write ${first}, ${first + 2} and so on, ${first === 1 ? 'our next run' : "kubectl's apply"} mends the Service`,
    async (world) => {
      await world.apply(app('v0', '0'))
      await world.kubectl('rollout', 'status', 'deployment/web')
      for (let allowed = first; ; allowed += 2) {
        let sent = 0
        const manifests = app(`v${allowed}`, String(allowed))
        using proxy = await frontEnd(world, {
          spoil(request) {
            if (!isWrite(request) || request.query.dryRun || ++sent <= allowed) return undefined
            running.child.kill('SIGKILL')
            return new Promise(() => {})
          },
        })
        const running = world.deploy(manifests, { strategy, kubeconfig: proxy.kubeconfig() })
        if ((await running).code === 0) return expect(allowed).toBeGreaterThan(7)
        expect(sent).toBeGreaterThan(allowed)
        expect(await podsBehind(world, 'web')).not.toEqual([])
        if ((await leftBehind(world)).includes('Service/web') && first === 2) {
          await world.apply(manifests)
          expect((await world.get('service/web')).spec.selector).toEqual({ app: 'web' })
        }
        expect((await world.deploy(manifests)).code).toBe(0)
        expect(await leftBehind(world)).toEqual([])
        expect(await liveImage(world)).toBe(image(`v${allowed}`))
      }
    },
    280_000,
  )
}

scenario(
  'a pause shows in plan and status, is replaced by a deploy, and is promoted with its own manifests only',
  async (world) => {
    const { deploy, get, kubectl } = world
    const inputs = { ...PAUSING, steps: '0%, 25%, pause, 50%', release: 'shop', prune: true, rollback: true }
    const keys = { envFrom: [{ secretRef: { name: 'keys' } }] }
    const release = (tag, key = 'first-key') => [secret('keys', { key }), service('web'), web({ tag, container: keys })]
    const first = [...release('v1'), configMap('leaving', {})]
    expect((await deploy(first, inputs)).summary).toContain('first install')
    expect(verdictOf(await deploy(first, { ...inputs, command: 'promote' }))).toEqual(['succeeded'])
    await kubectl('scale', 'deployment/web', '--replicas=2')
    await deploy(release('v2'), inputs)
    const untried = await deploy(release('v2', 'second-key'), { ...inputs, command: 'promote' })
    expect(verdictOf(untried)).toEqual(['failed', 'operation-refused'])

    const paused = await deploy(release('v3', 'second-key'), inputs)
    const steps = [
      ['0%', 'succeeded', 0],
      ['25%', 'succeeded', 33],
      ['pause', 'paused', 33],
      ['50%', 'skipped'],
      ['roll out', 'skipped'],
    ]
    expect([paused.code, sharesOf(paused)]).toEqual([0, steps])
    expect((await trialSets(world)).map(imageOf)).toEqual([image('v3')])
    expect(atob((await get('secret/keys')).data.key)).toBe('first-key')
    const status = await deploy(release('v3'), { command: 'status' })
    expect([verdictOf(status), sharesOf(status)]).toEqual([['paused', 'paused'], steps])
    expect((await deploy(release('v4'), { ...inputs, command: 'plan' })).log).toMatch(/trial under way[^]*trial to run/)

    for (const other of [release('v2', 'second-key'), release('v3', 'third-key')])
      expect(verdictOf(await deploy(other, { ...inputs, command: 'promote' }))).toEqual(['failed', 'operation-refused'])
    await kubectl('scale', 'deployment/web', '--replicas=3')
    const promoted = await deploy(release('v3', 'second-key'), { ...inputs, command: 'promote' })
    expect(promoted.report.trials![0].steps[3].shares).toEqual([{ name: 'web', pods: 3, percent: 50 }])
    expect(withChange(promoted, 'deleted')).toEqual(['leaving'])
    await expectPlainState(world, release('v3', 'second-key'), { release: 'shop', prune: true })
    const { history } = (await world.action({ command: 'history', release: 'shop' })).report
    expect(history!.map(({ result }) => result)).toEqual(['succeeded', 'paused', 'paused', 'succeeded'])
    expect((await get('configmap/rollout-gate.shop')).data['record.json']).not.toContain('trial')
  },
)

scenario('promote refuses a new value in any Secret, but takes a new password for the registry', async (world) => {
  const inputs = { ...PAUSING, 'pull-secrets': 'registry.test ci LOGIN' }
  const run = (command, tag, key, LOGIN) =>
    world.deploy([...app(tag), secret('unread', { key })], { ...inputs, command }, { env: { LOGIN } })
  await run('deploy', 'v1', 'first-key', 'first-login')
  expect(verdictOf(await run('promote', 'v1', 'first-key', 'second-login'))).toEqual(['succeeded'])
  expect(verdictOf(await run('deploy', 'v1', 'first-key', 'third-login'))).toEqual(['succeeded'])

  expect(verdictOf(await run('deploy', 'v2', 'second-key', 'fourth-login'))).toEqual(['paused'])
  expect(verdictOf(await run('promote', 'v2', 'third-key', 'fourth-login'))).toEqual(['failed', 'operation-refused'])
  expect(verdictOf(await run('promote', 'v2', 'second-key', 'fifth-login'))).toEqual(['succeeded'])
  expect(await leftBehind(world)).toEqual([])
})

githubScenario(
  'each phase has a trial of its own, and GitHub stays pending until the last has passed',
  async (world) => {
    const { deploy, github } = world
    const release = (tag) => [...app(tag, tag), service('api'), annotated(web({ tag, name: 'api' }), EARLIER)]
    const images = () => Promise.all(['api', 'web'].map((name) => liveImage(world, `deployment/${name}`)))
    const inputs = { ...PAUSING, 'commit-status': 'rollout', environment: 'production' }
    await deploy(release('v1'))
    for (const [command, result, state, ...tags] of [
      ['deploy', 'paused', 'pending', 'v1', 'v1'],
      ['promote', 'paused', 'pending', 'v2', 'v1'],
      ['promote', 'succeeded', 'success', 'v2', 'v2'],
    ]) {
      const step = await deploy(release('v2'), { ...inputs, command })
      await step.post()
      expect([verdictOf(step), await images()]).toEqual([[result], tags.map(image)])
      expect((await world.get('configmap/settings')).data.MODE).toBe(tags[1])
      expect(
        [github.statuses, ...github.deployments.map(({ statuses }) => statuses)].map((all) => statesOf(all).at(-1)),
      ).toEqual([state, state])
    }
    await expectPlainState(world, release('v2'))

    const failing = await deploy(release('v3'), { strategy: 'blue-green', verify: 'test ! -e once; touch once' })
    expect([verdictOf(failing), await images()]).toEqual([['failed', 'verify-failed'], ['v3', 'v2'].map(image)])
    expect(failing.summary).toContain('of an earlier phase have passed')
    expect(await leftBehind(world)).toEqual([])
  },
)

scenario('a run that waits at a pause follows a promotion, and is superseded by an abort', async (world) => {
  await world.deploy(app('v1'))
  for (const [tag, command, result] of [
    ['v2', 'promote', 'succeeded'],
    ['v3', 'abort', 'superseded'],
  ]) {
    const waiting = world.deploy(app(tag), { ...PAUSING, 'on-pause': 'wait' })
    await waiting.printed(/waiting to be promoted/)
    expect((await world.action({ manifests: 'k8s', command })).code).toBe(0)
    expect((await waiting).outputs.result).toBe(result)
    await expectPlainState(world, app('v2'))
  }
  const late = await world.deploy(app('v3'), { ...PAUSING, command: 'promote' })
  expect(verdictOf(late)).toEqual(['failed', 'operation-refused'])
})

scenario('a crash, a cancel, new images and `delete` each remove the trial', async (world) => {
  const inputs = { release: 'shop', grace: '1s' }
  await world.deploy(app('v1'), inputs)
  const crashing = app('v2', 'new')
  crashing[2].spec.template.metadata.annotations = { 'simulated/crash': 'true' }
  const failed = await world.deploy(crashing, { ...inputs, strategy: 'blue-green' })
  expect(failed.report.causes[0]).toMatchObject({
    code: 'crash',
    object: 'Deployment/web',
    location: { file: 'k8s/app.yaml' },
  })
  await expectPlainState(world, app('v1'), inputs)

  const running = world.deploy(app('v2'), { ...inputs, strategy: 'canary', steps: '1m' })
  await running.printed(/waiting for 60 s/)
  running.child.kill('SIGINT')
  expect((await running).outputs.result).toBe('cancelled')
  await eventually(async () => expect(await leftBehind(world)).toEqual([]))

  await world.deploy(app('v2'), { ...inputs, ...PAUSING })
  await world.action({ resources: 'deployment/web', images: image('v3') })
  expect(await leftBehind(world)).toEqual([])

  await world.deploy(app('v2', 'new'), { ...inputs, ...PAUSING })
  expect(withChange(await world.action({ command: 'delete', release: 'shop' }), 'deleted')).toEqual([
    'settings',
    'web',
    'web',
  ])
  expect(await leftBehind(world)).toEqual([])
})

scenario.withPods(
  'a migration runs once, first, on its copy of the config; what gets no trial rolls last',
  async (world) => {
    const { deploy, get, kubectl } = world
    const release = (tag) => [
      ...app(tag, tag),
      annotated(job({ tag, script: 'echo $MODE', container: readsSettings }), EARLIER),
      ...['api', 'single', 'disk'].map((name) => service(name)),
      web({ tag, name: 'api' }),
      web({ tag, name: 'worker' }),
      web({ tag, name: 'single', spec: { strategy: { type: 'Recreate' } } }),
      annotated(claim('data', 'none'), { 'rollout-gate/wait': 'false' }),
      web({ tag, name: 'disk', mount: { persistentVolumeClaim: { claimName: 'data' } } }),
      statefulSet({ tag, name: 'db', simulated: true }),
    ]
    const inputs = { 'fail-fast': false }
    await deploy(release('v1'), inputs)
    const paused = await deploy(release('v2'), { ...PAUSING, ...inputs })
    expect(sharesOf(paused)[1]).toEqual(['pause', 'paused', 50, 50])
    expect(paused.log).toMatch(/worker: .*no Service[^]*single: .*Recreate[^]*disk: .*ReadWriteOnce/)
    expect(await kubectl('logs', 'job/migrate')).toBe('v2\n')
    expect((await get('configmap/settings')).data.MODE).toBe('v1')
    expect(new Set((await get('deployments,statefulsets')).items.map(imageOf))).toEqual(new Set([image('v1')]))

    const { uid } = (await get('job/migrate')).metadata
    expect((await deploy(release('v2'), { command: 'promote', ...inputs })).code).toBe(0)
    await expectPlainState(world, release('v2'), inputs)
    expect((await deploy(release('v2'), inputs)).outputs.changed).toBe('false')
    expect((await get('job/migrate')).metadata.uid).toBe(uid)

    // A Job's template cannot change, so kubectl cannot give it the config's own name. It applies all else.
    await expect(world.apply([release('v2')[3], web({ tag: 'v3', name: 'api' })])).rejects.toThrow('immutable')
    expect(await liveImage(world, 'deployment/api')).toBe(image('v3'))
  },
)

scenario('a Service that publishes unready pods is kept from the trial at 0%', async (world) => {
  const peers = service('peers', { selector: { app: 'web' }, publishNotReadyAddresses: true })
  const inputs = { ...PAUSING, steps: 'pause' }
  await world.deploy([...app('v1'), peers])
  expect(verdictOf(await world.deploy(app('v2'), inputs))).toEqual(['failed', 'operation-refused'])
  await world.deploy([...app('v2'), peers], inputs)
  expect(await podsBehind(world, 'peers')).toEqual([image('v1')])
  await world.deploy([...app('v2'), peers], { command: 'promote' })
  await expectPlainState(world, [...app('v2'), peers])
})

scenario("a load balancer's Service is kept from the trial at 0%, and is not switched", async (world) => {
  const release = (tag) => [annotated(service('web'), { 'alb.ingress.kubernetes.io/target-type': 'ip' }), web({ tag })]
  const inputs = { ...PAUSING, strategy: 'blue-green', steps: 'pause' }
  await world.deploy(release('v1'))
  const plan = await world.deploy(release('v2'), { ...inputs, command: 'plan' })
  expect(plan.report.warnings).toMatchObject([{ text: expect.stringContaining('both versions') }])
  await world.deploy(release('v2'), inputs)
  expect(await podsBehind(world, 'web')).toEqual([image('v1')])
  // The Service would not follow the restarted pods.
  expect((await world.action({ command: 'restart', resources: 'deployment/web' })).code).toBe(0)
  expect(await leftBehind(world)).toEqual([])
  expect(verdictOf(await world.deploy(release('v2'), { strategy: 'blue-green' }))).toEqual(['succeeded'])
  await expectPlainState(world, release('v2'))
})

scenario('a missing right is found before the first write, and the example roles are enough', async (world) => {
  await world.deploy(app('v1'))
  const verbs = ['get', 'list', 'watch', 'create', 'patch', 'delete']
  const rules = [
    rule('apps', ['deployments', 'replicasets'], verbs),
    rule('', ['pods', 'services', 'configmaps'], verbs),
  ]
  const refused = await world.deploy(app('v2'), { ...(await limitedTo(world, ...rules)), ...PAUSING, release: 'shop' })
  expect(refused.report).toMatchObject({ changed: false, causes: [{ title: expect.stringContaining('pods/status') }] })
  expect(await world.get('configmap/rollout-gate.shop')).toBeNull()

  const roles = ['account', 'wait', 'deploy', 'strategy'].map((name) =>
    fs.readFileSync(`${ROOT}/examples/rbac/${name}.yaml`, 'utf8'),
  )
  await world.apply(roles.join('---\n').replaceAll('namespace: shop', `namespace: ${world.namespace}`))
  const token = (await world.kubectl('create', 'token', 'rollout-gate')).trim()
  const kubeconfig = world.cluster.kubeconfigWith({ user: { token } })
  expect(verdictOf(await world.deploy(app('v2', 'new'), { kubeconfig, strategy: 'blue-green' }))).toEqual(['succeeded'])
})

/** The images of the pods that a Service selects. */
async function podsBehind({ get }: Scenario, name: string) {
  const selector = Object.entries((await get(`service/${name}`)).spec.selector).map((term) => term.join('='))
  const pods = (await get('pods', '-l', selector.join()))?.items ?? []
  return pods.flatMap(({ metadata, spec }) => (metadata.deletionTimestamp ? [] : [spec.containers[0].image]))
}
