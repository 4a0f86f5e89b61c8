// Phases, Jobs, Helm's hooks and rollback.
import { expect } from '@jest/globals'
import {
  claim,
  configMap,
  crd,
  deployment,
  eventually,
  image,
  job,
  object,
  scenario,
  secret,
  serve,
  service,
  sh,
  statefulSet,
  volume,
} from './harness/index.js'
import { gate } from './network/gate.ts'

const web = (options = {}) => deployment({ simulated: true, ...options })
const annotated = (annotations) => ({ annotations })
const first = annotated({ 'rollout-gate/phase': '-1' })
const migration = (script, rest?) => job({ script, spec: { backoffLimit: 0 }, metadata: first, ...rest })
const imageOf = (workload) => workload.spec.template.spec.containers[0].image
const usesSettings = { envFrom: [{ configMapRef: { name: 'settings' } }] }
/** Red at once, and without a kubelet. */
const doomed = { pod: { nodeName: undefined, nodeSelector: { never: 'here' } }, spec: { progressDeadlineSeconds: 1 } }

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

scenario.withPods('a running Job is awaited before its successor replaces it', async ({ deploy, apply, get }) => {
  await apply([migration('sleep 6')])
  const running = deploy([migration('true')])
  await running.printed(/never killed/)
  expect((await get('job/migrate')).spec.template.spec.containers[0].command).toContain('sleep 6')
  expect((await running).code).toBe(0)
  expect((await get('events', '--field-selector=reason=Completed')).items).toHaveLength(2)
})

scenario.withPods('a Job that could never start is replaced, and generateName runs anew', async ({ deploy, get }) => {
  expect((await deploy([migration('true', { tag: '${TAG}' })])).code).toBe(1)
  const generated = { ...job({ script: 'true' }), metadata: { generateName: 'check-' } }
  expect((await deploy([migration('true'), generated])).code).toBe(0)
  expect((await deploy([generated])).code).toBe(0)
  expect((await get('jobs')).items).toHaveLength(3)
})

scenario('a Job that is never placed does not block its successor', async ({ apply, deploy }) => {
  await apply([job({ script: 'true', pod: doomed.pod })])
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
    write({ 'k8s/app.yaml': chart })
    expect(created(await action({ manifests: 'k8s', release: 'shop', prune: 'true' }))).toEqual(['up'])
    expect(await get('configmap/first')).not.toBeNull()
  },
)

scenario(
  'rollback restores what changed, removes what was created, and keeps data',
  async ({ deploy, apply, get, namespace, kubectl }) => {
    await apply([
      web({ container: usesSettings }),
      configMap('settings', { MODE: 'good', OLD: 'x' }),
      volume(namespace, namespace),
    ])
    const next = [
      web({ tag: 'v2', container: usesSettings, ...doomed }),
      configMap('settings', { MODE: 'fast', NEW: 'y' }),
      service('web'),
      claim('data', namespace),
    ]
    const step = await deploy(next, { rollback: 'true', release: 'shop' })
    expect([step.code, step.outputs.result, step.report.rollback.result]).toEqual([1, 'failed', 'succeeded'])
    expect((await get('configmap/settings')).data).toEqual({ MODE: 'good', OLD: 'x' })
    expect((await get('replicasets')).items.map((set) => [imageOf(set), set.spec.replicas]).sort()).toEqual([
      [image('v1'), 1],
      [image('v2'), 0],
    ])
    expect([await get('service/web'), (await get('pvc/data')).kind]).toEqual([null, 'PersistentVolumeClaim'])
    await kubectl('delete', `pv/${namespace}`, '--wait=false')
  },
)

scenario("rollback follows a timeout, and spares someone else's later change", async ({ deploy, kubectl, get }) => {
  await deploy([web(), configMap('settings', { MODE: 'good' })])
  const running = deploy([web({ tag: 'v2', pod: doomed.pod }), configMap('settings', { MODE: 'fast' })], {
    rollback: 'true',
    timeout: '6s',
  })
  await running.printed(/ConfigMap\/settings changed/)
  await kubectl('patch', 'configmap/settings', '-p', '{"data":{"MODE":"theirs"}}')
  const step = await running
  expect([step.outputs.result, step.report.rollback.result]).toEqual(['timed-out', 'superseded'])
  expect([imageOf(await get('deployment/web')), (await get('configmap/settings')).data.MODE]).toEqual([
    image('v1'),
    'theirs',
  ])
})

scenario('rollback leaves everything to a later deploy, whatever the verdict', async ({ deploy, kubectl, get }) => {
  await deploy([web(), configMap('settings', { MODE: 'good' })])
  const unawaited = web({ tag: 'v2', metadata: annotated({ 'rollout-gate/wait': 'false' }) })
  const running = deploy([unawaited, configMap('settings', { MODE: 'fast' }), gate], { rollback: 'true' })
  await running.printed(/gate: /)
  await kubectl('set', 'image', 'deployment/web', `app=${image('v3')}`)
  await kubectl('delete', 'service/gate')
  const { report } = await running
  expect([report.rollback.result, (await get('configmap/settings')).data.MODE]).toEqual(['superseded', 'fast'])
})

scenario.withPods('rollback unsticks a StatefulSet, and says that a migration stays', async ({ deploy, get }) => {
  await deploy([statefulSet({ container: sh(serve) })])
  const step = await deploy([migration('true'), statefulSet({ tag: '${TAG}', container: sh(serve) })], {
    rollback: 'true',
  })
  expect(step.report.rollback.result).toBe('succeeded')
  expect(step.summary).toMatch(/Job\/migrate did, such as a migration, was not undone/)
  await eventually(async () => (await get('statefulset/web')).status.readyReplicas === 1)
  expect([(await get('pod/web-0')).spec.containers[0].image, (await get('job/migrate')).status.succeeded]).toEqual([
    image('v1'),
    1,
  ])
})
