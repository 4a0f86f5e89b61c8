import { execFileSync } from 'node:child_process'
import { describe, expect, test } from '@jest/globals'
import { describedApi } from './github/openapi.js'
import { githubScenario, HEAD_SHA, healthy, pullRequest, rejected, RUN_URL, SHA } from './github/scenario.js'
import { statesOf } from './github/stand-in.js'
import { configMap, deployment, eventually, service, stuck } from './harness/index.js'

const gate = { 'commit-status': 'rollout', environment: 'staging' }

test.each([
  ['an unknown state', 'statuses/abc', {}, { state: 'green' }],
  ['an unknown field', 'statuses/abc', {}, { state: 'success', url: 'https://example.com' }],
  ['an unknown parameter', 'statuses/abc', { force: 'true' }, { state: 'success' }],
  ['an unknown path', 'status/abc', {}, { state: 'success' }],
])('the stand-in refuses %s', (_, path, query, body) => {
  expect(() => describedApi('api.github.com')('POST', `/repos/example/shop/${path}`, query, body)).toThrow()
})

describe('commit-status', () => {
  githubScenario('goes from pending to success, with a link to the run', async ({ deploy, github }) => {
    const step = await deploy(healthy, { 'commit-status': 'rollout' })
    expect(step).toMatchObject({ code: 0, warnings: [] })
    const status = { sha: SHA, context: 'rollout', target_url: RUN_URL }
    expect(github.statuses).toMatchObject([
      { ...status, state: 'pending' },
      { ...status, state: 'success' },
    ])
    expect(await step.post()).toMatchObject({ code: 0, log: '' })
    expect(github.requests).toHaveLength(2)
  })

  githubScenario("fails a pull request's head with the first cause", async ({ deploy, github }) => {
    const step = await deploy(rejected, gate, pullRequest())
    expect(step.code).toBe(1)
    expect(github.statuses.at(-1)).toMatchObject({ sha: HEAD_SHA, state: 'failure' })
    expect(github.statuses.at(-1).description).toContain('replicaz')
    expect(github.deployments).toMatchObject([{ sha: HEAD_SHA }])
    expect(statesOf(github.deployments[0].statuses)).toEqual(['in_progress', 'failure'])
  })

  githubScenario("is set on a merge group's commit", async ({ deploy, github }) => {
    const sha = '3'.repeat(40)
    const queued = {
      env: { GITHUB_EVENT_NAME: 'merge_group', GITHUB_SHA: sha },
      event: { merge_group: { head_sha: sha } },
    }
    await deploy(healthy, { 'commit-status': 'rollout', comment: true }, queued)
    expect(github.statuses.at(-1)).toMatchObject({ sha, state: 'success' })
    expect(github.comments).toEqual([])
  })

  githubScenario('is set on the commit that the run before it built', async ({ deploy, github }) => {
    const event = { workflow_run: { event: 'push', head_sha: HEAD_SHA } }
    await deploy(healthy, gate, { env: { GITHUB_EVENT_NAME: 'workflow_run' }, event })
    expect([...github.statuses, ...github.deployments].map(({ sha }) => sha)).toEqual(Array(3).fill(HEAD_SHA))
  })

  githubScenario("is set on a commented pull request's head, but not a newer one", async (world) => {
    const { deploy, github, workspace } = world
    const commented = { env: { GITHUB_EVENT_NAME: 'issue_comment' }, event: { issue: { number: 7, pull_request: {} } } }
    const git = (line) => execFileSync('git', line.split(' '), { cwd: workspace, encoding: 'utf8' }).trim()
    const statusGoesOn = async (pull) => {
      github.pull = { head: { sha: HEAD_SHA }, ...pull }
      await deploy(healthy, { 'commit-status': 'rollout' }, commented)
      return [...new Set(github.statuses.splice(0).map(({ sha }) => sha))]
    }
    expect(await statusGoesOn({})).toEqual([HEAD_SHA])
    git('init -q')
    git('-c user.name=a -c user.email=a@example.com commit -q --allow-empty -m a')
    const checkedOut = git('rev-parse HEAD')
    expect(await statusGoesOn({ merge_commit_sha: checkedOut })).toEqual([HEAD_SHA])
    expect(await statusGoesOn({})).toEqual([checkedOut])
  })

  githubScenario('fails on bad input, so that an earlier success does not stand', async ({ deploy, github }) => {
    await deploy(healthy, { 'commit-status': 'rollout', kubeconfig: '' })
    expect(github.statuses.at(-1)).toMatchObject({ state: 'failure', description: expect.stringContaining('empty') })
  })
})

describe('environment', () => {
  githubScenario('gets the address found in the cluster', async ({ deploy, github, get, setStatus }) => {
    const running = deploy([service('web', { type: 'LoadBalancer', ports: [{ port: 80 }] })], gate)
    await eventually(async () => (await get('service/web')) !== null)
    await setStatus('service/web', { loadBalancer: { ingress: [{ hostname: 'shop.example.com' }] } })
    await running
    expect(github.deployments).toMatchObject([{ environment: 'staging', ref: SHA }])
    expect(github.deployments[0].statuses).toMatchObject([
      { state: 'in_progress', log_url: RUN_URL },
      { state: 'success', environment_url: expect.stringContaining('//shop.example.com') },
    ])
  })

  githubScenario('is closed even if environment-url is no address', async ({ deploy, github }) => {
    const step = await deploy(healthy, { ...gate, 'environment-url': 'shop.example.com' })
    expect(step.warnings).toMatchObject([{ message: expect.stringContaining('environment-url') }])
    expect(github.deployments[0].statuses.at(-1).state).toBe('success')
  })

  githubScenario("replaces its release's earlier success, in production too", async ({ deploy, github }) => {
    const to = (release) => ({ environment: 'production', release })
    await deploy(healthy, to('shop'))
    await deploy([configMap('other', {})], to('other'))
    await deploy(rejected, to('shop'))
    const states = () => github.deployments.map(({ statuses }) => statuses.at(-1).state)
    expect(states()).toEqual(['success', 'success', 'failure'])
    await deploy(healthy, to('shop'))
    expect(states()).toEqual(['inactive', 'success', 'failure', 'success'])
  })

  githubScenario('is transient for a preview', async ({ deploy, github }) => {
    for (const environment of ['pr-7', 'staging']) await deploy(healthy, { environment }, pullRequest())
    expect(github.deployments.map((each) => each.transient_environment)).toEqual([true, false])
  })

  githubScenario('gets no deployment from a plan', async ({ deploy, github }) => {
    await deploy(healthy, { ...gate, command: 'plan' })
    expect(github.deployments).toEqual([])
    expect(github.statuses.at(-1)).toMatchObject({ state: 'success', description: expect.stringMatching(/plan/i) })
  })

  githubScenario('is made inactive by delete, behind a failure too', async ({ deploy, action, github }) => {
    await deploy(healthy, { environment: 'staging', release: 'shop' })
    await deploy([], { environment: 'staging', release: 'other' })
    await deploy(rejected, { environment: 'staging', release: 'shop' })
    const step = await action({ environment: 'staging', release: 'shop', command: 'delete' })
    expect(step.code).toBe(0)
    expect(github.deployments.map(({ statuses }) => statuses.at(-1).state)).toEqual(['inactive', 'failure', 'inactive'])
  })
})

githubScenario('a pause stays pending until a later step sees it through', async ({ deploy, github, kubectl }) => {
  const paused = [deployment({ simulated: true, spec: { paused: true } })]
  const step = await deploy(paused, { ...gate, 'on-pause': 'succeed' })
  await step.post()
  expect(step).toMatchObject({ code: 0, outputs: { result: 'paused' } })
  expect(statesOf(github.statuses)).toEqual(['pending', 'pending'])

  await kubectl('rollout', 'resume', 'deployment/web')
  await deploy([deployment({ simulated: true })], { ...gate, command: 'wait' })
  expect(github.statuses.at(-1).state).toBe('success')
  expect(github.deployments.map(({ statuses }) => statesOf(statuses))).toEqual([
    ['in_progress', 'pending', 'in_progress', 'success'],
  ])
})

describe('nothing stays pending', () => {
  const interrupt = async ({ deploy, github, get }, signal) => {
    const running = deploy([stuck()], gate)
    await eventually(async () => github.deployments[0]?.statuses.length > 0 && (await get('deployment/web')) !== null)
    running.child.kill(signal)
    return running
  }

  for (const signal of ['SIGINT', 'SIGTERM']) {
    githubScenario(`after ${signal}`, async (world) => {
      const step = await interrupt(world, signal)
      await step.post()
      expect(step).toMatchObject({ code: 1, outputs: { result: 'cancelled' } })
      expect(statesOf(world.github.statuses)).toEqual(['pending', 'error'])
      expect(statesOf(world.github.deployments[0].statuses)).toEqual(['in_progress', 'error'])
    })
  }

  githubScenario('in a container job, where no signal arrives and the post step stops the run', async (world) => {
    const { deploy, github, get } = world
    const running = deploy([stuck()], gate)
    await eventually(async () => github.deployments[0]?.statuses.length > 0 && (await get('deployment/web')) !== null)
    // The runner reads the state as the cancel finds it, and stops reading the log.
    running.child.stdout.destroy()
    const post = await running.post()
    expect((await running).outputs.result).toBe('cancelled')
    expect(post).toMatchObject({ code: 0, summary: expect.stringContaining('Deploy cancelled') })
    expect(post.log).toContain('Deployment/web')
    expect(statesOf(github.statuses)).toEqual(['pending', 'error'])
    expect(github.deployments[0].statuses.at(-1).description).toContain('cancelled')
  })

  githubScenario('after a kill', async (world) => {
    const step = await interrupt(world, 'SIGKILL')
    expect((await step.post()).code).toBe(0)
    expect(statesOf(world.github.statuses)).toEqual(['pending', 'error'])
    expect(statesOf(world.github.deployments[0].statuses)).toEqual(['in_progress', 'error'])
  })

  githubScenario("and a later step's verdict stands", async (world) => {
    const killed = await interrupt(world, 'SIGKILL')
    await world.deploy(healthy, gate)
    await killed.post()
    expect(statesOf(world.github.statuses)).toEqual(['pending', 'pending', 'success'])
  })
})

githubScenario(
  'GitHub Enterprise Server gets a status, a deployment and a comment',
  async ({ deploy, github }) => {
    const inputs = { ...gate, comment: true, 'environment-url': 'https://shop.example.com' }
    expect(await deploy(healthy, inputs, pullRequest())).toMatchObject({ code: 0, warnings: [] })
    const link = 'https://git.example.com/example/shop/actions/runs/1'
    expect(github.statuses.at(-1)).toMatchObject({ state: 'success', target_url: link })
    expect(github.deployments[0].statuses.at(-1)).toMatchObject({ environment_url: 'https://shop.example.com' })
    expect(github.comments).toMatchObject([{ body: expect.stringContaining(link) }])
  },
  { enterprise: true },
)
