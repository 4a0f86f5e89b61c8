// What the runner gets from a step.
import fs from 'node:fs'
import { describe, expect } from '@jest/globals'
import { githubScenario, healthy } from './github/scenario.js'
import { bundleFolder, scenario, stuck, temporaryFolder } from './harness/index.js'
import { plugin } from './network/plugin.ts'

scenario('bad input gets an annotation, every output, a report and a summary', async ({ deploy }) => {
  const step = await deploy(healthy, { command: 'plan', timeout: '5\n::warning::injected' })
  expect(step).toMatchObject({
    code: 1,
    warnings: [],
    errors: [{ message: expect.stringContaining('not a duration') }],
    outputs: { result: 'failed', changed: 'false', 'failed-pods': '[]', 'unbound-pvcs': '[]', urls: '[]' },
    report: { command: 'plan', causes: [{ code: 'invalid-input' }] },
    summary: expect.stringContaining('not a duration'),
  })
})

scenario('each phase is a closed group, and each step has a report of its own', async ({ deploy }) => {
  const [first, second] = [await deploy(healthy), await deploy(healthy)]
  expect(first.stdout.match(/^::(end)?group::/gm).join('')).toMatch(/^(::group::::endgroup::)+$/)
  expect([first.outputs.changed, second.outputs.changed]).toEqual(['true', 'false'])
  expect(second.outputs.report).not.toBe(first.outputs.report)
})

scenario('a summary that cannot be written costs only a warning', async ({ deploy, workspace }) => {
  const step = await deploy(healthy, {}, { env: { GITHUB_STEP_SUMMARY: workspace } })
  expect(step).toMatchObject({ code: 0, outputs: { result: 'succeeded' } })
  expect(step.warnings).toMatchObject([{ message: expect.stringContaining('summary') }])
})

scenario('an error that nothing catches still gets a report', async ({ deploy, write, workspace }) => {
  write({ 'fault.cjs': "process.on('SIGUSR2', () => { throw new Error('stray') })" })
  const running = deploy([stuck()], {}, { env: { NODE_OPTIONS: `--require ${workspace}/fault.cjs` } })
  await running.printed(/::group::/)
  running.child.kill('SIGUSR2')
  expect(await running).toMatchObject({ code: 1, report: { result: 'failed', causes: [{ code: 'internal-error' }] } })
})

scenario('a credential plugin sees no input, and its token is masked', async (world) => {
  const { deploy, cluster, workspace } = world
  // Not `env`: a shell may hide names with a hyphen, such as INPUT_GITHUB-TOKEN.
  const user = plugin(world, `cat /proc/$$/environ > env; issue '{"token":"${cluster.adminToken}"}'`)
  const kubeconfig = cluster.kubeconfigWith({ user })
  const step = await deploy(healthy, { kubeconfig, 'github-token': 'ghs_token' })
  expect(step).toMatchObject({ code: 0, masks: [cluster.adminToken] })
  expect(fs.readFileSync(`${workspace}/env`, 'utf8')).not.toContain('INPUT_')
})

githubScenario(
  'without a GitHub feature, neither step loads the client or sends anything',
  async ({ deploy, github }) => {
    const dist = temporaryFolder('dist')
    fs.cpSync(bundleFolder(), dist, { recursive: true })
    fs.rmSync(`${dist}/octokit`, { recursive: true })
    const step = await deploy(healthy, {}, { dist })
    expect(step).toMatchObject({ code: 0, warnings: [] })
    expect([Object.keys(step.state), step.exported, github.requests]).toEqual([['main', 'reported'], {}, []])
    expect(await step.post()).toMatchObject({ code: 0, log: '' })
  },
)

describe('job-timeout', () => {
  scenario('cuts a step short, and leaves the next nothing', async ({ deploy, get }) => {
    const first = await deploy([stuck()], { 'job-timeout': '3s' })
    expect(first).toMatchObject({ code: 1, outputs: { result: 'timed-out' } })
    expect(first.summary).toContain('job-timeout')

    const second = await deploy(healthy, {}, { env: first.exported })
    expect(second).toMatchObject({ code: 1, outputs: { result: 'timed-out' } })
    expect(second.errors).toMatchObject([{ message: expect.stringContaining('is spent') }])
    expect(await get('configmap/settings')).toBeNull()

    const cleanUp = await deploy(healthy, { 'job-timeout': '5m' }, { env: first.exported })
    expect([cleanUp.code, cleanUp.exported]).toEqual([0, {}])
  })

  scenario('never raises timeout', async ({ deploy }) => {
    const step = await deploy([stuck()], { 'job-timeout': '1h', timeout: '2s' })
    expect(step.outputs.result).toBe('timed-out')
    expect(step.summary).not.toContain('job-timeout')
  })
})
