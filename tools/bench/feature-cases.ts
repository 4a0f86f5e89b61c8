// What each feature costs, on a small and a large input.
import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import { exec } from '../cluster/process.ts'
import { configMap, deployment, imageOf, secret, service, web } from '../harness/objects.ts'
import type { Bench } from './measure.ts'
import { OBJECTS_A_SERVICE, times, writeRelease } from './release.ts'
import { median } from './table.ts'

const objects = (services: number) => `${services * OBJECTS_A_SERVICE} objects`
const passwords = (count: number) =>
  Object.fromEntries(times(count, (index) => [`PASSWORD_${index}`, randomBytes(18).toString('base64')]))

async function predictions({ scenario, sized, run, record }: Bench) {
  for (const services of [1, 20, sized(200)]) {
    writeRelease(scenario, services - 1)
    const env = [{ name: 'MODE', valueFrom: { configMapKeyRef: { name: 'web', key: 'mdoe' } } }]
    scenario.write({
      'k8s/web.yaml': [configMap('web', { mode: 'fast' }), service('web'), web({ container: { env } })],
    })
    const measurement = await run({}, 1)
    assert.match(measurement.log, /mdoe/)
    record(`${objects(services)}: red for a missing key`, measurement)
  }
}

async function variables({ scenario, sized, run, record }: Bench) {
  for (const count of [1, sized(600)]) {
    const env = passwords(count)
    const names = Object.keys(env)
    scenario.write({ 'k8s/all.yaml': names.map((name, index) => secret(`s-${index}`, { password: `\${${name}}` })) })
    for (const step of ['install', 'unchanged'])
      record(`Secrets from variables, ${count}: ${step}`, await run({ variables: names.join('\n') }, 0, env))
  }
}

async function history({ scenario, sized, run, record }: Bench) {
  for (const services of [1, sized(200)]) {
    const release = `bench-${services}`
    for (const [step, tag] of Object.entries({ install: 'v1', update: 'v2', unchanged: 'v2' })) {
      writeRelease(scenario, services, { tag })
      record(`${objects(services)}, recorded: ${step}`, await run({ release }))
    }
    for (const command of ['history', 'rollback'])
      record(`${objects(services)}: ${command}`, await run({ command, release, manifests: undefined }))
    assert.match(imageOf(await scenario.get('deployment/app-0')), /:v1$/)
    await run({ command: 'delete', release, manifests: undefined })
  }
}

async function chart({ scenario, access, sized, run, record }: Bench) {
  const { workspace, namespace, cluster } = scenario
  const settings = { cwd: workspace, env: { ...scenario.env, KUBECONFIG: cluster.kubeconfigPath(access) } }
  async function helm(...args: string[]) {
    const { code, log, seconds } = await exec('helm', [...args, '--namespace', namespace], settings)
    assert.equal(code, 0, log)
    return seconds
  }
  let version = 0
  function writeNextVersion(services: number) {
    writeRelease(scenario, services, { tag: `v${++version}` })
    scenario.write({ 'chart/Chart.yaml': [{ apiVersion: 'v2', name: 'app', version: '1.0.0' }] })
    fs.cpSync(`${workspace}/k8s`, `${workspace}/chart/templates`, { recursive: true })
  }
  const deploy = () => run({ chart: 'chart', release: 'app', manifests: undefined })
  for (const services of [1, sized(20)]) {
    writeNextVersion(services)
    await deploy()
    const [ours, renders, upgrades] = [[], [], []] as [Awaited<ReturnType<typeof deploy>>[], number[], number[]]
    while (ours.length < 3) {
      writeNextVersion(services)
      renders.push(await helm('upgrade', 'app', 'chart', '--dry-run=server'))
      upgrades.push(await helm('upgrade', 'app', 'chart', '--wait'))
      writeNextVersion(services)
      ours.push(await deploy())
    }
    const bare = `Helm alone takes ${median(upgrades).toFixed(2)} s, and ${median(renders).toFixed(2)} s to render`
    record(`Chart of ${objects(services)}: update (${bare})`, ours.toSorted((a, b) => a.seconds - b.seconds)[1])
  }
}

async function masking({ scenario, sized, run, record }: Bench) {
  const values = passwords(50)
  scenario.write({ 'k8s/all.yaml': [secret('passwords', values)] })
  await run()
  for (const lines of [100, sized(100_000)]) {
    const line = (index: number) =>
      JSON.stringify({
        path: `/a%20b/${index}`,
        token: index % 100 ? randomBytes(18).toString('base64') : values.PASSWORD_7,
      }).padEnd(99, '.')
    scenario.write({ 'app.log': `${times(lines, line).join('\n')}\n` })
    const measurement = await run({ verify: 'cat app.log' })
    assert.ok(measurement.log.includes(`/a%20b/${lines - 1}"`) && !measurement.log.includes(`"${values.PASSWORD_7}"`))
    record(`Masking 50 values in a log of ${lines / 10_000} MB`, measurement)
  }
}

/** Needs real pods. */
async function verify({ scenario, sized, run, record }: Bench) {
  scenario.write({ 'k8s/all.yaml': [service('web'), deployment({ spec: { replicas: 2 } })] })
  await run()
  for (const count of [1, sized(100)]) {
    const script = `curl -fsS --parallel --parallel-immediate --parallel-max ${count} "$SERVICE_WEB_URL/?[1-${count}]"`
    record(`verify, connections at once: ${count}`, await run({ verify: script }))
  }
}

async function strategies({ scenario, sized, run, record }: Bench) {
  for (const services of [1, sized(20)]) {
    const write = (tag: string) => writeRelease(scenario, services, { tag, spec: { replicas: 4 } })
    write('v1')
    await run()
    for (const strategy of ['rolling', 'canary', 'blue-green']) {
      write(strategy)
      record(`${objects(services)}, 4 pods a Deployment: ${strategy}`, await run({ strategy }))
    }
  }
}

export const FEATURE_CASES = { predictions, variables, history, chart, masking, verify, strategies }
