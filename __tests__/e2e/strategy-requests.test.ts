// Real pods under steady requests, through kube-proxy and through Traefik. None may be lost.
import { expect } from '@jest/globals'
import {
  eventually,
  object,
  type Scenario,
  scenario,
  sendRequests,
  servedIngress,
  service,
  tally,
  verdictOf,
} from './harness/index.js'
import { expectPlainState, leftBehind, lost, shop, STRATEGIES } from './harness/trials.ts'

const LONG_MS = 280_000
const verify = 'curl -fsS --noproxy "*" "$SERVICE_WEB_URL/"'
/** Its pods stop the moment they are deleted, so they must have left the Service before. */
const abrupt = shop('v2', '', { container: { lifecycle: undefined } })

async function underRequests(world: Scenario) {
  const host = `${world.namespace}.test`
  await Promise.all([world.apply([servedIngress('web', host)]), world.deploy(shop('v1'))])
  const both = await Promise.all(
    [{ service: 'web' }, { host }].map((to) => sendRequests(world, { ...to, everyMs: 100 })),
  )
  return {
    both,
    answers: () => both.flatMap((each) => each.answers()),
    next: async (count: number) => (await Promise.all(both.map((each) => each.next(count)))).flat(),
    [Symbol.dispose]: () => both.forEach((each) => each[Symbol.dispose]()),
  }
}

for (const strategy of STRATEGIES) {
  scenario.withPods(
    `${strategy}: a bad image, bad config, an abort and a good release cost no request`,
    async (world) => {
      const { deploy, get, apply } = world
      using requests = await underRequests(world)
      const inputs = { strategy, verify, steps: strategy === 'canary' ? '0%, 50%' : undefined }
      const { metadata } = await get('deployment/web')

      for (const bad of [shop('bad'), shop('v1', 'bad')]) {
        const step = await deploy(bad, inputs)
        expect(verdictOf(step)).toEqual(['failed', 'verify-failed'])
        expect(step.summary).toContain('No user met the new version.')
        expect(await leftBehind(world)).toEqual([])
      }

      const spec = { minAvailable: 1, selector: { matchLabels: { app: 'web' } } }
      await apply([object('policy/v1', 'PodDisruptionBudget', 'web', { spec })])
      const pausing = { ...inputs, steps: strategy === 'canary' ? '50%, pause' : 'pause', 'on-pause': 'succeed' }
      expect(verdictOf(await deploy(abrupt, { ...pausing, steps: 'pause' }))).toEqual(['paused'])
      await eventually(async () =>
        expect((await get('pdb/web')).status).toMatchObject({ currentHealthy: 1, expectedPods: 2 }),
      )
      expect(Object.keys(tally(requests.answers()))).toEqual(['v1'])
      if (strategy === 'canary') {
        expect(verdictOf(await deploy(abrupt, pausing))).toEqual(['paused'])
        await eventually(() => requests.both.every((each) => tally(each.answers()).v2))
      }
      expect(verdictOf(await deploy(abrupt, { command: 'abort' }))).toEqual(['succeeded'])
      expect((await get('deployment/web')).metadata.generation).toBe(metadata.generation)
      await expectPlainState(world, shop('v1'))

      expect(verdictOf(await deploy(shop('v3', 'new'), inputs))).toEqual(['succeeded'])
      await eventually(async () => expect(tally(await requests.next(5))).toEqual({ v3new: 10 }))
      await expectPlainState(world, shop('v3', 'new'))
      expect(lost(requests.answers())).toEqual([])
      if (strategy === 'canary') return
      // The requests go one after another, so an old answer never follows a new one.
      const bodies = requests.both[0].answers().map(({ body }) => body)
      expect(bodies.lastIndexOf('v1')).toBe(bodies.indexOf('v3new') - 1)
    },
    LONG_MS,
  )
}

scenario.withPods('no user meets a failed trial through a Service that publishes unready pods', async (world) => {
  const peers = service('peers', { selector: { app: 'web' }, publishNotReadyAddresses: true })
  await world.deploy([...shop('v1'), peers])
  using requests = await sendRequests(world, { service: 'peers' })
  const step = await world.deploy([...shop('bad'), peers], { strategy: 'canary', verify })
  expect(verdictOf(step)).toEqual(['failed', 'verify-failed'])
  await requests.next(20)
  expect(lost(requests.answers())).toEqual([])
  expect(await leftBehind(world)).toEqual([])
})

/** The line after which the run is killed, at each step. */
const STEPS = {
  canary: [/trial pod in no Service/, /trial pod behind/, /The trial has passed/, /Deployment\/web changed/],
  'blue-green': [/trial pod in no Service/, /trial pod to take/, /Apply and wait/, /Deployment\/web changed/],
}

for (const strategy of STRATEGIES) {
  scenario.withPods(
    `${strategy}: after a kill at each step requests are served, and the next run clears up`,
    async (world) => {
      using requests = await underRequests(world)
      for (const line of STEPS[strategy]) {
        const running = world.deploy(shop('v2'), { strategy })
        await running.printed(line)
        running.child.kill('SIGKILL')
        expect((await running).code).not.toBe(0)
        expect(await leftBehind(world)).not.toEqual([])
        expect(lost(await requests.next(10))).toEqual([])

        expect(verdictOf(await world.deploy(shop('v1')))).toEqual(['succeeded'])
        await expectPlainState(world, shop('v1'))
      }
      expect(lost(requests.answers())).toEqual([])
    },
    LONG_MS,
  )
}
