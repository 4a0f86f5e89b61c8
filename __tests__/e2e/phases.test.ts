// Phases, Jobs and Helm's hooks.
import { expect } from '@jest/globals'
import { configMap, crd, job, object, scenario, secret, unplaceable, web, unpredicted } from './harness/index.js'
import { HOLD, letGo } from './network/gate.ts'

const annotated = (annotations) => ({ annotations })
const first = annotated({ 'rollout-gate/phase': '-1' })
const migration = (script, rest?) => job({ script, spec: { backoffLimit: 0 }, metadata: first, ...rest })
const usesSettings = { envFrom: [{ configMapRef: { name: 'settings' } }] }

scenario.withPods(
  'a failed migration stops the rollout, and runs again with its config in place',
  async ({ deploy, get }) => {
    const release = (MODE) => [
      web(),
      configMap('settings', { MODE }),
      configMap('later', {}),
      migration('[ $MODE = good ]', { container: usesSettings }),
    ]
    const failed = await deploy(release('bad'))
    expect([failed.report.causes[0].code, await get('deployment/web'), await get('configmap/later')]).toEqual([
      'job-failed',
      null,
      null,
    ])
    const fixed = await deploy(release('good'))
    expect([fixed.code, fixed.report.objects[3].change]).toEqual([0, 'replaced'])
    expect((await deploy(release('good'))).outputs.changed).toBe('false')
  },
)

scenario.withPods('a running Job is awaited before its successor replaces it', async (world) => {
  const { deploy, apply, get } = world
  await apply([migration(HOLD)])
  const running = deploy([migration('true')])
  await running.printed(/never killed/)
  expect((await get('job/migrate')).spec.template.spec.containers[0].command).toContain(HOLD)
  await letGo(world, 'job/migrate')
  expect((await running).code).toBe(0)
  expect((await get('events', '--field-selector=reason=Completed')).items).toHaveLength(2)
})

scenario.withPods('a Job that could never start is replaced, and generateName runs anew', async ({ deploy, get }) => {
  expect((await deploy([unpredicted(migration('true', { tag: '${TAG}' }))])).code).toBe(1)
  const generated = { ...job({ script: 'true' }), metadata: { generateName: 'check-' } }
  expect((await deploy([migration('true'), generated])).code).toBe(0)
  expect((await deploy([generated])).code).toBe(0)
  expect((await get('jobs')).items).toHaveLength(3)
})

scenario('a Job that is never placed does not block its successor', async ({ apply, deploy }) => {
  await apply([job({ script: 'true', pod: unplaceable })])
  const successor = job({ script: 'true', simulated: true, metadata: annotated({ 'rollout-gate/wait': 'false' }) })
  const { code, report } = await deploy([successor], { grace: '1s' })
  expect([code, report.objects[0].change]).toEqual([0, 'replaced'])
})

scenario.withPods(
  "a Job starts only once its SealedSecret's Secret is current",
  async ({ deploy, apply, get, kubectl, setStatus }) => {
    await apply([crd('bitnami.com', 'SealedSecret', 'v1alpha1'), secret('db', { PASSWORD: 'stale' })])
    await kubectl('wait', '--for=condition=Established', 'crd/sealedsecrets.bitnami.com')
    const running = deploy([
      migration('[ $PASSWORD = fresh ]', { container: { envFrom: [{ secretRef: { name: 'db' } }] } }),
      object('bitnami.com/v1alpha1', 'SealedSecret', 'db', { spec: {} }),
    ])
    await running.printed(/SealedSecret\/db created/)
    expect(await get('job/migrate')).toBeNull()
    await apply([secret('db', { PASSWORD: 'fresh' })])
    await setStatus('sealedsecret/db', { observedGeneration: 1, conditions: [{ type: 'Synced', status: 'True' }] })
    expect((await running).code).toBe(0)
  },
)

scenario(
  "helm template's hooks become phases, and the wrong ones are left out",
  async ({ deploy, write, action, get }) => {
    const hook = (name, when, weight = '0') =>
      object('v1', 'ConfigMap', name, { metadata: annotated({ 'helm.sh/hook': when, 'helm.sh/hook-weight': weight }) })
    const chart = [
      web(),
      hook('after', 'post-install,post-upgrade'),
      hook('second', 'pre-install', '5'),
      hook('first', 'pre-install', '-5'),
      hook('up', 'pre-upgrade'),
      hook('test', 'test'),
      hook('bye', 'pre-delete'),
    ]
    const created = ({ log }) => [...log.matchAll(/^\w+\/(\S+) created$/gm)].map(([, name]) => name)
    expect(created(await deploy(chart, { release: 'shop', prune: 'true' }))).toEqual([
      'first',
      'second',
      'web',
      'after',
    ])
    expect(created(await deploy(chart, { release: 'shop', prune: 'true' }))).toEqual([])
    write({ 'k8s/app.yaml': [web({ tag: 'v2' }), ...chart.slice(1)] })
    expect(created(await action({ manifests: 'k8s', release: 'shop', prune: 'true' }))).toEqual(['up'])
    expect(await get('configmap/first')).not.toBeNull()
  },
)
