// `rollback: true` after a failure, and `command: rollback` on the built-in workloads.
import { expect } from '@jest/globals'
import {
  claim,
  configMap,
  daemonSet,
  deployment,
  doomed,
  eventually,
  image,
  imageOf,
  job,
  scenario,
  serve,
  service,
  sh,
  statefulSet,
  stuck,
  volume,
  web,
  unpredicted,
} from './harness/index.js'
import { gate } from './network/gate.ts'

const usesSettings = { envFrom: [{ configMapRef: { name: 'settings' } }] }

scenario(
  'rollback restores what changed, removes what was created, and keeps data',
  async ({ deploy, apply, get, namespace, kubectl }) => {
    await apply([
      web({ container: usesSettings }),
      configMap('settings', { MODE: 'good', OLD: 'x' }),
      volume(namespace, namespace),
    ])
    const next = [
      doomed({ tag: 'v2', container: usesSettings }),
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
  const running = deploy([stuck({ tag: 'v2' }), configMap('settings', { MODE: 'fast' })], {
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
  const unawaited = web({ tag: 'v2', metadata: { annotations: { 'rollout-gate/wait': 'false' } } })
  const running = deploy([unawaited, configMap('settings', { MODE: 'fast' }), gate], { rollback: 'true' })
  await running.printed(/gate: /)
  await kubectl('set', 'image', 'deployment/web', `app=${image('v3')}`)
  await kubectl('delete', 'service/gate')
  const { report } = await running
  expect([report.rollback.result, (await get('configmap/settings')).data.MODE]).toEqual(['superseded', 'fast'])
})

scenario.withPods('rollback unsticks a StatefulSet, and says that a migration stays', async ({ deploy, get }) => {
  await deploy([statefulSet({ container: sh(serve) })])
  const metadata = { annotations: { 'rollout-gate/phase': '-1' } }
  const migration = job({ script: 'true', spec: { backoffLimit: 0 }, metadata })
  const step = await deploy([migration, unpredicted(statefulSet({ tag: '${TAG}', container: sh(serve) }))], {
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

const env = [{ name: 'ONLY_IN_V1', value: 'yes' }]

for (const [kind, build] of Object.entries({ deployment, statefulset: statefulSet, daemonset: daemonSet })) {
  scenario(`a ${kind} goes back, and the next deploy replaces all of its template`, async ({ deploy, action, get }) => {
    const version = (tag, container?) => [build({ tag, container, simulated: kind !== 'daemonset' }), service('web')]
    const container = async () => (await get(`${kind}/web`)).spec.template.spec.containers[0]
    const rollback = (inputs = {}) => action({ command: 'rollback', manifests: 'k8s', ...inputs })
    await deploy(version('v1', { env }))
    expect((await rollback()).report.causes[0].code).toBe('operation-refused')
    await deploy(version('v2'))

    expect((await rollback()).outputs).toMatchObject({ result: 'succeeded', changed: 'true' })
    expect(await container()).toMatchObject({ image: image('v1'), env })
    expect((await rollback({ revision: '3' })).outputs).toMatchObject({ result: 'succeeded', changed: 'false' })

    expect((await deploy(version('v2'))).warnings).toEqual([])
    expect((await container()).env).toBeUndefined()
  })
}

scenario('nothing is written if one target refuses, or if none takes the command', async ({ deploy, action, get }) => {
  await deploy([web()])
  await deploy([web({ tag: 'v2' }), web({ name: 'young' })])
  const step = await action({ command: 'rollback', manifests: 'k8s' })
  expect(step.report.causes).toMatchObject([{ code: 'operation-refused', object: 'Deployment/young' }])
  expect(imageOf(await get('deployment/web'))).toBe(image('v2'))
  expect((await action({ command: 'promote', manifests: 'k8s' })).report.causes[0].code).toBe('operation-refused')
})
