// The real controllers and webhooks of Kruise and Kruise Rollouts.
import { expect } from '@jest/globals'
import {
  deployment,
  eventually,
  image,
  imageOf,
  object,
  temporaryFolder,
  verdictOf,
  workload,
} from '../harness/index.js'
import { type Installation, kubectl, scenarioWith } from './real.js'
import { record } from './record.js'

/** Each controller gives its own webhooks an address and a certificate. Both are in the cluster's closed network. */
async function start({ folder, run, onEnd }: Installation, program: string, port: number, args: string[]) {
  const webhooks = ['--filename', `${folder}/webhooks.yaml`]
  await kubectl(['create', ...webhooks])
  onEnd(() => kubectl(['delete', ...webhooks]))
  const env = {
    WEBHOOK_HOST: '127.0.0.1',
    WEBHOOK_PORT: `${port}`,
    WEBHOOK_CERT_DIR: temporaryFolder('certificates'),
    POD_NAMESPACE: 'default',
  }
  const running = run(program, args, env)
  await running.printed(/Starting workers/)
}

const scenario = scenarioWith({
  kruise: (installation) =>
    start(installation, 'kruise', 9876, [
      ...['--enable-leader-election=false', '--enable-pprof=false', '--metrics-addr=0', '--health-probe-addr=0'],
      '--feature-gates=KruiseDaemon=false',
    ]),
  'kruise-rollouts': (installation) =>
    start(installation, 'kruise-rollouts', 9877, [
      ...['--metrics-bind-address=0', '--health-probe-bind-address=0'],
      '--feature-gates=AdvancedDeployment=true',
    ]),
})

const KRUISE = 'apps.kruise.io/v1alpha1'
const ROLLOUTS = 'rollouts.kruise.io/v1beta1/rollouts'
const INPUTS = { 'on-pause': 'succeed', timeout: '100s' }
/** The scenarios that projects/kruise/replay.test.ts replays. */
const REPLAYED = [
  ...['partition', 'canary', 'blue-green', 'clone-set-partition', 'stateful-set-partition'].map(
    (name) => `${name}-promoted`,
  ),
  ...['partition-aborted', 'blue-green-aborted', 'daemon-set', 'clone-set-refused', 'clone-set-deadline'],
]
const LONG_MS = 280_000
const [SUCCEEDED, PAUSED, CRASHED] = ['succeeded', 'paused', 'failed crash']

/** The tag `broken` crashes. */
function build(make, tag, spec) {
  const built = make({ tag, simulated: true, spec })
  if (tag === 'broken') built.spec.template.metadata.annotations = { 'simulated/crash': 'true' }
  return built
}
const rollingUpdate = { maxSurge: 1, maxUnavailable: 0 }
const web = (tag) => build(deployment, tag, { replicas: 3, strategy: { type: 'RollingUpdate', rollingUpdate } })
const cloneSet = (tag, spec?) => build(workload(KRUISE, 'CloneSet'), tag, { replicas: 3, ...spec })
const statefulSet = (tag) =>
  build(workload('apps.kruise.io/v1beta1', 'StatefulSet'), tag, { replicas: 3, podManagementPolicy: 'Parallel' })
/** One pod on each of the two nodes. */
const daemonSet = (tag, pacing?) =>
  workload(
    KRUISE,
    'DaemonSet',
  )({
    tag,
    pod: { tolerations: [{ key: 'simulated', operator: 'Exists' }] },
    spec: { updateStrategy: { type: 'RollingUpdate', rollingUpdate: { maxUnavailable: 1, ...pacing } } },
  })

/** Runs steps and checks each one's result and causes. */
function storyOf(world, name, make, strategy?) {
  const { apiVersion, kind } = make('v1')
  const plural = `${kind.toLowerCase()}s`
  const resources = `${plural}.${apiVersion.split('/')[0]}/web`
  const children = kind === 'Deployment' ? ['apps/v1/replicasets'] : []
  const isReplayed = REPLAYED.includes(name)
  const recorded = isReplayed ? [`${apiVersion}/${plural}`, ROLLOUTS, ...children, 'v1/pods'] : []
  const { step, save } = record(world, `kruise/${name}`, recorded)
  const spec = { workloadRef: { apiVersion, kind, name: 'web' }, strategy }
  const rollout = strategy ? [object('rollouts.kruise.io/v1beta1', 'Rollout', 'release', { spec })] : []
  async function play(label, wanted, run) {
    const ended = await step(label, run)
    expect(
      `${label}: ${verdictOf(ended)
        .filter((word, index) => index === 0 || word !== 'paused')
        .join(' ')}`,
    ).toBe(`${label}: ${wanted}`)
    return ended
  }
  return {
    save: async () => isReplayed && save(),
    live: () => world.get(resources),
    deploy: (label, wanted, tag, ...more) =>
      play(label, wanted, () =>
        world.deploy([make(tag, ...more), ...rollout], {
          ...INPUTS,
          grace: wanted.startsWith('failed') ? '3s' : undefined,
        }),
      ),
    command: (label, wanted, command, inputs = {}) =>
      play(label, wanted, () => world.action({ ...INPUTS, command, resources, ...inputs })),
    /** How many pods run that tag. */
    async pods(tag) {
      const { items } = await world.get('pods')
      return items.filter(
        ({ metadata, spec }) => !metadata.deletionTimestamp && spec.containers[0].image === image(tag),
      ).length
    },
  }
}

const steps = [{ replicas: 1 }, { replicas: 2 }]
const WHOLE_STEPS = { blueGreen: { steps: [{ replicas: '100%' }, { replicas: '100%' }] } }
const BLUE_GREEN = { blueGreen: { steps: [{ replicas: 1 }, { replicas: '100%' }] } }

for (const [name, make, strategy] of [
  ['partition', web, { canary: { steps } }],
  ['canary', web, { canary: { steps, enableExtraWorkloadForCanary: true } }],
  ['blue-green', web, BLUE_GREEN],
  ['clone-set-partition', cloneSet, { canary: { steps } }],
  ['clone-set-blue-green', cloneSet, BLUE_GREEN],
  ['stateful-set-partition', statefulSet, { canary: { steps } }],
]) {
  // Kruise never gets a CloneSet from a smaller blue-green step to 100%.
  const isWhole = name === 'clone-set-blue-green'
  const first = isWhole ? 3 : 1
  scenario(
    `${name}: a release pauses at each step until it is promoted`,
    async (world) => {
      const { deploy, command, pods, live, save } = storyOf(
        world,
        `${name}-promoted`,
        make,
        isWhole ? WHOLE_STEPS : strategy,
      )
      await deploy('install', SUCCEEDED, 'v1')
      const { log } = await deploy('update', PAUSED, 'v2')
      expect(log).not.toContain('is overwritten')
      expect(log).toContain(`step 1/2, paused until promoted, ${first}/${first} new pods ready`)
      // Kruise's webhook drops `paused: false`.
      const specOf = async () =>
        JSON.stringify((await live()).spec, (key, value) => (value === false ? undefined : value))
      const spec = await specOf()
      await deploy('same again', PAUSED, 'v2')
      expect([await specOf(), await pods('v2')]).toEqual([spec, first])
      await command('promote another build', 'failed image-mismatch', 'promote', { images: image('v3') })
      expect((await command('promote', PAUSED, 'promote', { images: image('v2') })).log).toContain('step 2/2, paused')
      await command('finish', SUCCEEDED, 'promote', { resources: 'rollout.rollouts.kruise.io/release' })
      expect([await pods('v1'), await pods('v2')]).toEqual([0, 3])
      await save()
    },
    LONG_MS,
  )

  scenario(
    `${name}: a broken build is red, its fix awaits approval, and abort restores`,
    async (world) => {
      const { deploy, command, pods, live, save } = storyOf(world, `${name}-aborted`, make, strategy)
      await deploy('install', SUCCEEDED, 'v1')
      await deploy('broken', CRASHED, 'broken')
      if (strategy.blueGreen) {
        await deploy('fix too soon', 'failed release-blocked', 'v2')
        await command('abort the broken build', SUCCEEDED, 'abort')
      }
      await deploy('fix', PAUSED, 'v2')
      expect(await pods('v2')).toBe(1)
      await command('abort', SUCCEEDED, 'abort')
      expect([imageOf(await live()), await pods('v1'), await pods('v2')]).toEqual([image('v1'), 3, 0])
      await save()
    },
    LONG_MS,
  )
}

scenario(
  'an Advanced DaemonSet is aborted, and then promoted',
  async (world) => {
    const { deploy, command, pods, save } = storyOf(world, 'daemon-set', daemonSet, { canary: { steps } })
    await deploy('install', SUCCEEDED, 'v1')
    await deploy('update', PAUSED, 'v2')
    await command('abort', SUCCEEDED, 'abort')
    expect([await pods('v1'), await pods('v2')]).toEqual([2, 0])
    await deploy('update again', PAUSED, 'v2')
    expect(await pods('v2')).toBe(1)
    await command('promote', PAUSED, 'promote')
    await command('finish', SUCCEEDED, 'promote')
    expect(await pods('v2')).toBe(2)
    await save()
  },
  LONG_MS,
)

scenario("a CloneSet's old refusal does not fail the next revision", async (world) => {
  const make = (tag, pod) => ({
    ...cloneSet(tag),
    ...workload(KRUISE, 'CloneSet')({ tag, simulated: true, pod, spec: { minReadySeconds: 6 } }),
  })
  const { deploy, save } = storyOf(world, 'clone-set-refused', make)
  await deploy('refused', 'failed pod-creation-failed', 'v1', { priorityClassName: 'missing' })
  await deploy('fix', SUCCEEDED, 'v2')
  await save()
})

scenario("a CloneSet's old deadline does not fail the next revision", async (world) => {
  const { deploy, live, save } = storyOf(world, 'clone-set-deadline', (tag) =>
    cloneSet(tag, { progressDeadlineSeconds: 8 }),
  )
  await deploy('broken', CRASHED, 'broken')
  await eventually(async () =>
    (await live()).status.conditions.some(({ reason }) => reason === 'ProgressDeadlineExceeded'),
  )
  await deploy('fix', SUCCEEDED, 'v2')
  await save()
})

scenario(
  'a Rollout stages the image that it arrives with, and the next one without being in the manifests',
  async (world) => {
    await world.deploy([web('v1')])
    const { deploy, pods } = storyOf(world, undefined, web, { canary: { steps } })
    await deploy('add', PAUSED, 'v2')
    expect(await pods('v2')).toBe(1)
    await storyOf(world, undefined, web).deploy('alone', PAUSED, 'v3')
    expect(await pods('v3')).toBe(1)
  },
)

scenario('abort restores a CloneSet whose every pod is new', async (world) => {
  const { deploy, command, pods } = storyOf(world, undefined, cloneSet, { canary: { steps: [{ replicas: 3 }] } })
  await deploy('install', SUCCEEDED, 'v1')
  await deploy('update', PAUSED, 'v2')
  await command('abort', SUCCEEDED, 'abort')
  expect([await pods('v1'), await pods('v2')]).toEqual([3, 0])
})

scenario(
  'abort ends a blocked blue-green release of a CloneSet at 100%',
  async (world) => {
    const { deploy, command, pods } = storyOf(world, undefined, cloneSet, WHOLE_STEPS)
    await deploy('install', SUCCEEDED, 'v1')
    await deploy('broken', CRASHED, 'broken')
    await deploy('fix too soon', 'failed release-blocked', 'v2')
    await command('abort', SUCCEEDED, 'abort')
    expect([await pods('v1'), await pods('broken'), await pods('v2')]).toEqual([3, 0, 0])
    await deploy('fix', PAUSED, 'v2')
  },
  LONG_MS,
)

scenario('an Advanced DaemonSet is done once the nodes of its selector are', async (world) => {
  const selector = { matchLabels: { 'kubernetes.io/os': 'linux' } }
  const make = (tag) => daemonSet(tag, { selector })
  const { deploy, pods } = storyOf(world, undefined, make)
  await deploy('install', SUCCEEDED, 'v1')
  await deploy('update', SUCCEEDED, 'v2')
  expect([await pods('v1'), await pods('v2')]).toEqual([1, 1])
})

scenario("abort deletes the broken pod that blocks a StatefulSet's way back", async (world) => {
  const make = (tag) => build(workload('apps/v1', 'StatefulSet'), tag, { replicas: 3 })
  const { deploy, command, pods } = storyOf(world, undefined, make, { canary: { steps } })
  await deploy('install', SUCCEEDED, 'v1')
  await deploy('broken', CRASHED, 'broken')
  await command('abort', SUCCEEDED, 'abort')
  expect(await pods('v1')).toBe(3)
})
