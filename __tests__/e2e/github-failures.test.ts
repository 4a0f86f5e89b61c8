// Whatever GitHub does, the verdict stands, and a warning names the remedy.
import fs from 'node:fs'
import { expect } from '@jest/globals'
import { githubScenario, healthy, pullRequest, rejected } from './github/scenario.js'
import { FORBIDDEN, NEVER, OUTAGE, statesOf } from './github/stand-in.js'
import { eventually, stuck } from './harness/index.js'

const gate = { 'commit-status': 'rollout', environment: 'staging' }
const everything = { ...gate, comment: true }
const messagesOf = (step) => step.warnings.map(({ message }) => message)
const thrice = (pattern) => Array(3).fill(expect.stringMatching(pattern))
const rateLimit = (headers) => ({ status: 403, headers, body: { message: 'API rate limit exceeded' } })

githubScenario('a GitHub that never answers gets a bounded wait, after the summary is written', async (world) => {
  const summary = `${world.workspace}/summary.md`
  const wasWritten = []
  world.github.intercept = () => {
    wasWritten.push(fs.existsSync(summary))
    return NEVER
  }
  const step = await world.deploy(
    healthy,
    { comment: true },
    { ...pullRequest(), env: { GITHUB_STEP_SUMMARY: summary } },
  )
  expect(step).toMatchObject({ code: 0, outputs: { result: 'succeeded' } })
  expect(messagesOf(step)).toEqual([expect.stringContaining('did not answer')])
  expect(wasWritten[0]).toBe(true)
})

githubScenario('a cancelled step ends before it is killed, though GitHub never answers', async (world) => {
  const { deploy, github, get } = world
  github.intercept = () => NEVER
  const running = deploy([stuck()], gate)
  await eventually(async () => (await get('deployment/web')) !== null)
  running.child.kill('SIGINT')
  const kill = setTimeout(() => running.child.kill('SIGKILL'), 10_000)
  const step = await running
  clearTimeout(kill)
  expect(step).toMatchObject({ code: 1, outputs: { result: 'cancelled' } })

  github.intercept = (_, perform) => perform()
  await step.post()
  expect(statesOf(github.statuses)).toEqual(['error'])
})

githubScenario('each missing permission is named once', async ({ deploy, github }) => {
  github.intercept = () => FORBIDDEN
  const step = await deploy(healthy, everything, pullRequest())
  expect(step.code).toBe(0)
  const permissions = messagesOf(step).map((message) => /`(\S+): write`/.exec(message)?.[1])
  expect(permissions.sort()).toEqual(['deployments', 'pull-requests', 'statuses'])
  expect((await step.post()).log).toBe('')
})

githubScenario("a fork's missing secret and read-only token are explained", async ({ deploy, github }) => {
  github.intercept = () => FORBIDDEN
  const step = await deploy(healthy, { ...everything, kubeconfig: '' }, pullRequest('someone/shop'))
  expect(step).toMatchObject({ code: 1, errors: [{ message: expect.stringContaining('forks') }] })
  expect(messagesOf(step)).toEqual(thrice(/fork.*read-only token/))
})

for (const [name, token] of Object.entries({ 'an empty': '', 'a wrong': 'expired' })) {
  githubScenario(`${name} token is explained`, async ({ deploy }) => {
    const step = await deploy(healthy, { ...everything, 'github-token': token }, pullRequest())
    expect(step.code).toBe(0)
    expect(messagesOf(step)).toEqual(thrice(/`github-token`/))
  })
}

githubScenario('a short rate limit is waited out', async ({ deploy, github }) => {
  github.intercept = (_, perform) => (github.requests.length <= 2 ? rateLimit({ 'retry-after': '1' }) : perform())
  expect(await deploy(healthy, { 'commit-status': 'rollout' })).toMatchObject({ code: 0, warnings: [] })
  expect(statesOf(github.statuses)).toEqual(['success'])
})

githubScenario('a long rate limit is not', async ({ deploy, github }) => {
  const reset = String(Math.round(Date.now() / 1000) + 1800)
  github.intercept = () => rateLimit({ 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset })
  const step = await deploy(healthy, everything, pullRequest())
  expect(step.code).toBe(0)
  expect(messagesOf(step)).toEqual(thrice(/rate limit.*Re-run the job in \d+ min/))
})

githubScenario('the post step delivers a verdict that an outage lost', async ({ deploy, github }) => {
  github.intercept = () => OUTAGE
  const step = await deploy(healthy, everything, pullRequest())
  expect(step).toMatchObject({ code: 0, outputs: { result: 'succeeded' } })
  expect(messagesOf(step)).toEqual(thrice(/503.*re-run/))
  expect((await step.post()).code).toBe(0)

  github.intercept = (_, perform) => perform()
  await step.post()
  expect(statesOf(github.statuses)).toEqual(['success'])
  expect(github.deployments.map(({ statuses }) => statesOf(statuses))).toEqual([['success']])
})

githubScenario("a lost failure replaces an earlier step's success", async ({ deploy, github }) => {
  await deploy(healthy, { 'commit-status': 'rollout' })
  github.intercept = () => OUTAGE
  const step = await deploy(rejected, { 'commit-status': 'rollout' })
  github.intercept = (_, perform) => perform()
  await step.post()
  expect(github.statuses.at(-1).state).toBe('failure')
})

githubScenario('a creation whose answer is lost is not repeated', async ({ deploy, github }) => {
  github.intercept = (operation, perform) => {
    const answer = perform()
    return ['repos/create-deployment', 'issues/create-comment'].includes(operation) ? OUTAGE : answer
  }
  expect(await deploy(healthy, everything, pullRequest())).toMatchObject({ code: 0, warnings: [] })
  expect(github.deployments.map(({ statuses }) => statesOf(statuses))).toEqual([['success']])
  expect(github.comments).toHaveLength(1)
})
