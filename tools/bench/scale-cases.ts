import assert from 'node:assert/strict'
import fs from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'
import { eventually } from '../cluster/process.ts'
import { configMap, deployment, secret, template } from '../harness/objects.ts'
import type { Scenario } from '../harness/scenario.ts'
import { FEATURE_CASES } from './feature-cases.ts'
import type { Bench, Measurement } from './measure.ts'
import { OBJECTS_A_SERVICE, times, writeRelease } from './release.ts'
import { median } from './table.ts'

function crashingTemplate(name: string) {
  const { metadata, spec } = template({ name, tag: 'crashes', simulated: true })
  return { metadata: { ...metadata, annotations: { 'simulated/crash': 'true' } }, spec }
}

function pods({ cluster, namespace }: Scenario) {
  const path = `/api/v1/namespaces/${namespace}/pods`
  const list = async (query = '') => JSON.parse(await cluster.api.send('GET', `${path}?${query}`)).items
  const allStarted = async (count: number) => (await list('fieldSelector=status.phase=Running')).length === count
  return {
    path,
    list,
    started: (count: number) => eventually(() => allStarted(count), { seconds: 1800, everyMs: 2000 }),
  }
}

async function lifeCycle({ run, record }: Bench, label: string, write: (tag: string) => void) {
  for (const [step, tag] of Object.entries({ install: 'v1', unchanged: 'v1', update: 'v2' })) {
    write(tag)
    record(`${label}: ${step}`, await run())
  }
}

const objects = (count: number) => (bench: Bench) => {
  const services = bench.sized(count / OBJECTS_A_SERVICE)
  return lifeCycle(bench, `${services * OBJECTS_A_SERVICE} objects`, (tag) =>
    writeRelease(bench.scenario, services, { tag }),
  )
}

function manyPods(bench: Bench) {
  const spec = { replicas: bench.sized(2000) }
  return lifeCycle(bench, `One Deployment of ${spec.replicas} pods`, (tag) =>
    writeRelease(bench.scenario, 1, { tag, spec }),
  )
}

async function crowded(bench: Bench) {
  const { scenario, sized } = bench
  const [replicas, secrets] = [sized(5000), sized(2000)]
  await scenario.apply([deployment({ name: 'other', simulated: true, spec: { replicas } })])
  const path = `/api/v1/namespaces/${scenario.namespace}/secrets`
  await Promise.all(
    times(secrets, (index) =>
      scenario.cluster.api.send('POST', path, secret(`other-${index}`, { key: 'x'.repeat(2000) })),
    ),
  )
  await pods(scenario).started(replicas)
  await lifeCycle(bench, `3 objects beside ${replicas} pods and ${secrets} Secrets`, (tag) =>
    writeRelease(scenario, 1, { tag }),
  )
}

async function commands({ scenario, sized, run, record }: Bench) {
  const services = sized(200)
  const label = `${services * OBJECTS_A_SERVICE} objects`
  const release = { release: 'bench' }
  writeRelease(scenario, services)
  await run(release)
  for (const command of ['wait', 'status']) record(`${label}: ${command}`, await run({ command }))

  writeRelease(scenario, services, { tag: 'v2' })
  // In a phase of its own, so that all the rest is live, and must be restored, when it fails.
  const metadata = { annotations: { 'rollout-gate/phase': '1' } }
  scenario.write({ 'k8s/z.yaml': [deployment({ metadata, spec: { template: crashingTemplate('web') } })] })
  record(`${label}: plan`, await run({ ...release, command: 'plan' }))
  record(
    `${label}: update, fail after 1 s of grace, roll back`,
    await run({ ...release, rollback: true, grace: '1s' }, 1),
  )
  assert.match((await scenario.get('deployment/app-0')).spec.template.spec.containers[0].image, /:v1$/)

  const kept = Math.ceil(services / 2)
  writeRelease(scenario, kept)
  record(`${label}: prune half`, await run({ ...release, prune: true }))
  assert.equal((await scenario.get('services')).items.length, kept)
}

async function failure({ scenario, sized, run, record }: Bench) {
  const replicas = sized(1000)
  writeRelease(scenario, 1, { spec: { replicas, template: crashingTemplate('app-0') } })
  await scenario.kubectl('apply', '--filename', 'k8s')
  await pods(scenario).started(replicas)
  record(`Report on ${replicas} crashed pods, after 1 s of grace`, await run({ command: 'wait', grace: '1s' }, 1))
}

async function bigManifest({ scenario, sized, run, record }: Bench) {
  const data = Object.fromEntries(times(200, (index) => [`SETTING_${index}`, `the value of setting number ${index}`]))
  scenario.write({ 'k8s/all.yaml': times(sized(530), (index) => configMap(`settings-${index}`, data)) })
  const label = `One manifest of ${(fs.statSync(`${scenario.workspace}/k8s/all.yaml`).size / 1e6).toFixed(1)} MB`
  record(`${label}: plan`, await run({ command: 'plan' }))
  for (const step of ['install', 'unchanged']) record(`${label}: ${step}`, await run())
}

/** Holds a pod back until the step is at rest, then gives it a node. Returns when its readiness shows in the API. */
async function releasePod(scenario: Scenario): Promise<number> {
  const { api } = scenario.cluster
  const { path, list } = pods(scenario)
  const { metadata } = await eventually(async () => (await list('fieldSelector=spec.nodeName='))[0] ?? false)
  await delay(1000)
  for await (const { type, object } of api.watch(`${path}?watch=1&fieldSelector=metadata.name=${metadata.name}`)) {
    if (object.status.phase === 'Running') return performance.now()
    const binding = { metadata: { name: metadata.name }, target: { name: 'simulated' } }
    if (type === 'ADDED') void api.send('POST', `${path}/${metadata.name}/binding`, binding)
  }
  throw new Error('The watch ended before the pod was ready.')
}

async function lag({ scenario, sized, run, record }: Bench) {
  const [services, replicas] = [sized(200), sized(2000)]
  const releases = {
    '1 Deployment': () => writeRelease(scenario, 0),
    [`${services * OBJECTS_A_SERVICE} objects`]: () => writeRelease(scenario, services),
    [`${replicas} pods`]: () => writeRelease(scenario, 1, { spec: { replicas } }),
  }
  let held = 0
  for (const [label, write] of Object.entries(releases)) {
    write()
    if (held > 0) await run()
    const samples: Measurement[] = []
    const lags: number[] = []
    while (samples.length < 5) {
      scenario.write({ 'k8s/held.yaml': [deployment({ name: `held-${held++}`, pod: { schedulerName: 'none' } })] })
      const [measurement, readyAt] = await Promise.all([run(), releasePod(scenario)])
      samples.push(measurement)
      lags.push(Math.round(measurement.endedAt - readyAt))
    }
    record(`${label}: ends ${median(lags)} ms after the last pod is ready (at most ${Math.max(...lags)})`, samples[0])
  }
}

export const CASES = {
  'objects-600': objects(600),
  'objects-6000': objects(6000),
  pods: manyPods,
  crowded,
  commands,
  failure,
  manifest: bigManifest,
  lag,
  ...FEATURE_CASES,
}
