// Commands on an Argo Rollout, where timing matters. controllers/argo-rollouts.test.ts has the real controller.
import { beforeAll, expect } from '@jest/globals'
import { pausedAt, PROMOTED, rollout, rolloutKind, WEB } from './argo/rollout-states.js'
import { install } from './custom/controller.js'
import { eventually, scenario } from './harness/index.js'
import { frontEnd, isWrite } from './network/front-end.ts'

const PROMOTE = { command: 'promote', resources: WEB, 'on-pause': 'succeed' }

beforeAll(() => install(rolloutKind))

scenario('a promote whose reply is lost does not pass the next pause too', async (world) => {
  const { apply, action, get, setStatus } = world
  await apply([rollout])
  await setStatus(WEB, pausedAt(0))
  let patches = 0
  let atNextPause: Promise<unknown> | undefined
  const goOn = async () => {
    await eventually(async () => (await get(WEB)).status.pauseConditions === undefined)
    await setStatus(WEB, pausedAt(1))
  }
  // What follows the lost reply is held back until the Rollout is at its next pause.
  using proxy = await frontEnd(world, {
    spoil: async (request) => {
      if (isWrite(request) && ++patches === 1) return 'lost-reply'
      if (patches > 0) await (atNextPause ??= goOn())
      return false
    },
  })
  const step = await action({ ...PROMOTE, kubeconfig: proxy.kubeconfig() })
  expect([step.outputs.result, patches]).toEqual(['paused', 1])
  expect((await get(WEB)).status).toMatchObject({ currentStepIndex: 1, pauseConditions: [expect.anything()] })
})

scenario('an operation gives the controller a moment to see the latest change', async (world) => {
  const { apply, action, setStatus } = world
  await apply([rollout])
  let reads = 0
  using proxy = await frontEnd(world, {
    spoil: async ({ path }) => {
      if (path.endsWith('/rollouts/web') && ++reads === 2) await setStatus(WEB, PROMOTED)
      return false
    },
  })
  expect((await action({ ...PROMOTE, kubeconfig: proxy.kubeconfig() })).log).toContain('already promoted')
})
