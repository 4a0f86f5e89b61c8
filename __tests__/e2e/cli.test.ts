import fs from 'node:fs'
import path from 'node:path'
import { expect } from '@jest/globals'
import { configMap, deployment, scenario, stuck } from './harness/index.js'

const savedReport = (workspace) => JSON.parse(fs.readFileSync(path.join(workspace, 'out/report.json'), 'utf8'))

scenario('the CLI helps, and passes only if it was asked to', async ({ cli }) => {
  const [asked, bare] = await Promise.all([cli(['deploy', '--help']), cli([])])
  expect([asked.code, bare.code]).toEqual([0, 1])
  expect(asked.stdout).toMatch(/^Usage: rollout-gate COMMAND.*--manifests/s)
  expect(bare.stdout).toBe(asked.stdout)
})

scenario('the CLI explains bad options and bad manifests', async ({ cli, write, workspace }) => {
  write({ 'a.yaml': 'apiVersion: batch/v1beta1\nkind: CronJob\nmetadata: {name: a}\n' })
  const runs = await Promise.all([
    cli(['plan', '--manifest', 'a.yaml']),
    cli(['deploy', '--manifests', 'a.yaml', '--timeout', '10']),
    cli(['deploy', '--manifests', 'a.yaml', '--report', 'out/report.json']),
  ])
  expect(runs).toMatchObject([
    { code: 1, stdout: expect.stringMatching(/Did you mean `--manifests`.*Plan failed/s) },
    { code: 1, stdout: expect.stringContaining('has no unit') },
    { code: 1, stdout: expect.stringContaining('a.yaml:1') },
  ])
  expect(savedReport(workspace).causes).toMatchObject([{ code: 'removed-api' }])
})

scenario('the CLI deploys, saves its report, and plans', async ({ cli, write, workspace, namespace, get }) => {
  const args = ['--namespace', namespace, '--manifests', 'web.yaml', '--manifests', 'settings.yaml']
  write({ 'web.yaml': [deployment({ simulated: true })], 'settings.yaml': [configMap('settings', { MODE: 'good' })] })
  const deployed = await cli([
    'deploy',
    ...args,
    '--release',
    'shop',
    '--prune',
    '--report',
    'out/report.json',
    '--stable-for',
    '0',
  ])
  expect(deployed).toMatchObject({ code: 0, stdout: expect.stringMatching(/Deploy succeeded.*\n$/) })
  expect(deployed.stdout).not.toMatch(/^::|\p{Cc}(?<!\n)/mu)
  expect(savedReport(workspace)).toMatchObject({ result: 'succeeded', release: 'shop' })

  write({ 'settings.yaml': [configMap('settings', { MODE: 'fast' })] })
  const planned = await cli(['plan', ...args])
  expect(planned).toMatchObject({ code: 0, stdout: expect.stringMatching(/- data.MODE: good\n.*\+ data.MODE: fast/) })
  expect((await get('configmap/settings')).data.MODE).toBe('good')
})

scenario('the CLI builds a kustomization, with a kubeconfig named by its path', async (given) => {
  const { cli, write, cluster, namespace, get } = given
  write({ 'k/kustomization.yaml': 'namePrefix: x-\nresources: [a.yaml]\n', 'k/a.yaml': [configMap('a', {})] })
  const args = ['deploy', '--manifests', 'k*', '--namespace', namespace, '--kubeconfig', cluster.kubeconfigPath()]
  expect((await cli(args, { env: { KUBECONFIG: undefined } })).code).toBe(0)
  expect(await get('configmap/x-a')).not.toBeNull()
})

scenario('the CLI prints all of a long report before it exits', async ({ cli, write }) => {
  write({ 'a.yaml': 'a: b: c\n---\n'.repeat(1000) })
  const { stdout } = await cli(['deploy', '--manifests', 'a.yaml'])
  expect(stdout.match(/^Cause: /gm)).toHaveLength(1000)
  expect(stdout).toMatch(/Deploy failed.*\n$/)
})

for (const signal of ['SIGINT', 'SIGTERM']) {
  scenario(`the CLI reports on ${signal}`, async ({ cli, write, workspace, namespace }) => {
    write({ 'a.yaml': [stuck()] })
    const running = cli(['deploy', '--manifests', 'a.yaml', '--namespace', namespace, '--report', 'out/report.json'])
    await running.printed(/Problem: /)
    running.child.kill(signal)
    expect(await running).toMatchObject({ code: 1, stdout: expect.stringContaining('Deploy cancelled') })
    expect(savedReport(workspace).result).toBe('cancelled')
  })
}
