import { expect } from '@jest/globals'
import {
  claim,
  codes,
  configMap,
  daemonSet,
  deployment,
  doomed,
  eventually,
  image,
  job,
  object,
  scenario,
  service,
  statefulSet,
  stuck,
  verdictOf,
  web,
} from './harness/index.js'
import { gate, openGate } from './network/gate.ts'

const notices = (step) => [...step.report.warnings, ...step.report.notes].map(({ text }) => text).join('\n')

scenario('installs, finds nothing to do, and updates', async ({ deploy, get }) => {
  const release = (tag) => [web({ tag, spec: { replicas: 3 } }), service('web'), configMap('settings', { A: 'b' })]
  expect((await deploy(release('v1'))).outputs).toMatchObject({
    result: 'succeeded',
    changed: 'true',
    'failed-pods': '[]',
  })
  const { metadata } = await get('deployment/web')
  expect((await deploy(release('v1'))).outputs).toMatchObject({ result: 'succeeded', changed: 'false' })
  expect((await get('deployment/web')).metadata.resourceVersion).toBe(metadata.resourceVersion)
  expect((await deploy(release('v2'))).code).toBe(0)
  expect((await get('deployment/web')).status).toMatchObject({ replicas: 3, updatedReplicas: 3, availableReplicas: 3 })
})

for (const [name, command, result, code] of [
  ['superseded', ['set', 'image', 'deployment/web', `app=${image('v9')}`], 'superseded', 'superseded'],
  ['deleted', ['delete', 'deployment/web'], 'failed', 'deleted'],
  ['merely rescaled', ['scale', 'deployment/web', '--replicas=0'], 'succeeded', undefined],
]) {
  scenario(`knows a Deployment that is ${name} meanwhile`, async ({ deploy, kubectl }) => {
    const running = deploy([stuck()])
    await running.printed(/0\/1 new pods ready/)
    await kubectl(...command)
    const step = await running
    expect([step.outputs.result, codes(step)[0]]).toEqual([result, code])
  })
}

scenario('a paused Deployment ends as on-pause says', async ({ deploy }) => {
  await deploy([web()])
  const paused = [web({ tag: 'v2', spec: { paused: true } })]
  expect(await deploy(paused, { 'on-pause': 'succeed' })).toMatchObject({ code: 0, outputs: { result: 'paused' } })
  expect(await deploy(paused, { 'on-pause': 'fail' })).toMatchObject({ code: 1, outputs: { result: 'paused' } })
  expect(await deploy(paused, { timeout: '2s' })).toMatchObject({ code: 1, outputs: { result: 'timed-out' } })
})

scenario("fails at this revision's progress deadline, and not at the last one's", async ({ deploy }) => {
  const failed = await deploy([doomed()])
  expect(verdictOf(failed)).toEqual(['failed', 'unschedulable', 'progress-deadline'])
  expect((await deploy([web({ spec: { progressDeadlineSeconds: 60 } })])).code).toBe(0)
})

scenario('a partition and OnDelete are done once reached, with a note', async ({ deploy }) => {
  const sets = (tag) => [
    statefulSet({ tag, simulated: true, spec: { replicas: 3, updateStrategy: { rollingUpdate: { partition: 2 } } } }),
    statefulSet({ tag, simulated: true, name: 'db', spec: { updateStrategy: { type: 'OnDelete' } } }),
  ]
  await deploy(sets('v1'))
  const step = await deploy(sets('v2'))
  expect(step.code).toBe(0)
  expect(notices(step)).toMatch(
    /web: 2 old pods not replaced, because its partition is 2[^]*db: 1 old pod not replaced/,
  )
})

scenario.withPods('awaits a DaemonSet update, a ReplicaSet and a Pod', async ({ deploy, get }) => {
  const { spec } = deployment({ name: 'solo', simulated: true })
  const others = [
    object('apps/v1', 'ReplicaSet', 'set', { spec }),
    object('v1', 'Pod', 'solo', { spec: spec.template.spec }),
  ]
  expect((await deploy([daemonSet(), ...others])).code).toBe(0)
  expect((await deploy([daemonSet({ tag: 'v2' })])).code).toBe(0)
  const [pod] = (await get('pods', '-l', 'app=web')).items
  expect([pod.spec.containers[0].image, pod.status.containerStatuses[0].ready]).toEqual([image('v2'), true])
})

for (const [exit, result] of [
  [0, 'succeeded'],
  [1, 'failed'],
]) {
  scenario.withPods(`a Job that a TTL removes has ${result}`, async ({ deploy }) => {
    const step = await deploy([
      job({ script: `echo last words; sleep 1; exit ${exit}`, spec: { ttlSecondsAfterFinished: 0, backoffLimit: 0 } }),
    ])
    expect(verdictOf(step)).toEqual(exit ? [result, 'job-failed'] : [result])
  })
}

scenario.withPods('a Job that a TTL removes has met its `ready-when`', async (world) => {
  const metadata = { annotations: { 'rollout-gate/ready-when': 'status.conditions.exists(c, c.type == "Complete")' } }
  const running = world.deploy([job({ script: 'true', metadata, spec: { ttlSecondsAfterFinished: 0 } }), gate])
  await running.printed(/Job\/migrate created/)
  await eventually(async () => (await world.get('job/migrate')) === null)
  await openGate(world)
  expect((await running).outputs.result).toBe('succeeded')
})

scenario(
  'awaits the addresses of a load balancer and an Ingress',
  async ({ deploy, setStatus, namespace, kubectl }) => {
    const backend = { service: { name: 'web', port: { number: 8080 } } }
    const ingress = object('networking.k8s.io/v1', 'Ingress', 'web', {
      spec: {
        ingressClassName: namespace,
        defaultBackend: backend,
        rules: [{ host: 'shop.example.test' }],
        tls: [{ hosts: ['shop.example.test'] }],
      },
    })
    const ingressClass = object('networking.k8s.io/v1', 'IngressClass', namespace, {
      spec: { controller: 'example.test/ingress' },
    })
    const running = deploy([service('web', { type: 'LoadBalancer' }), ingress, ingressClass])
    await running.printed(/waiting for an address/)
    for (const name of ['service/web', 'ingress/web'])
      await setStatus(name, { loadBalancer: { ingress: [{ ip: '192.0.2.1' }] } })
    const step = await running
    expect(JSON.parse(step.outputs.urls)).toEqual(['http://192.0.2.1:8080', 'https://shop.example.test'])
    expect(notices(step)).toMatch(/Service\/web: It selects no pods/)
    await kubectl('delete', `ingressclass/${namespace}`)
  },
)

scenario(
  "warns of a CronJob's missing Secret, and leaves an unused claim pending",
  async ({ deploy, namespace, kubectl }) => {
    const { spec } = job({ script: 'true', container: { envFrom: [{ secretRef: { name: 'absent' } }] } })
    const step = await deploy([
      object('batch/v1', 'CronJob', 'nightly', { spec: { schedule: '0 0 1 1 *', jobTemplate: { spec } } }),
      object('storage.k8s.io/v1', 'StorageClass', namespace, {
        provisioner: 'example.test/disk',
        volumeBindingMode: 'WaitForFirstConsumer',
      }),
      claim('backups', namespace),
    ])
    expect(step.code).toBe(0)
    expect(step.warnings.map(({ text }) => text.trim())).toEqual(['name: absent'])
    expect(notices(step)).toMatch(/image was not run[^]*WaitForFirstConsumer/)
    await kubectl('delete', `storageclass/${namespace}`)
  },
)

scenario('wait and status judge what something else deployed', async ({ apply, action, kubectl }) => {
  await apply([web({ metadata: { labels: { team: 'shop' } } }), stuck({ name: 'api' })])
  const wait = (inputs) => action({ command: 'wait', ...inputs })
  const [named, labelled, byPods, misspelt, unmatched, otherImage] = await Promise.all([
    wait({ resources: 'deploy/web', images: image('v1') }),
    wait({ selector: 'team=shop' }),
    wait({ selector: 'app=web' }),
    wait({ resources: 'deployments/wbe' }),
    wait({ selector: 'team=none' }),
    wait({ resources: 'deployment/web', images: image('v2') }),
  ])
  for (const step of [named, labelled, byPods])
    expect(step.report.objects).toMatchObject([{ kind: 'Deployment', name: 'web', state: 'ready' }])
  expect([misspelt, unmatched, otherImage].flatMap(codes)).toEqual([
    'nothing-matched',
    'nothing-matched',
    'image-mismatch',
  ])
  expect(misspelt.errors[0].message).toMatch(/Did you mean `web`/)
  await kubectl('wait', 'pod', '-l', 'app=api', '--for=condition=PodScheduled=false')
  const status = await action({ command: 'status', resources: 'deployment/api' })
  expect([status.code, status.outputs.result, ...codes(status)]).toEqual([1, 'progressing', 'unschedulable'])
})

for (const signal of ['SIGINT', 'SIGTERM']) {
  scenario(`writes the whole report on ${signal}`, async ({ deploy }) => {
    const running = deploy([claim('uploads', 'absent'), stuck()], { rollback: 'true' })
    await running.printed(/unschedulable/)
    running.child.kill(signal)
    const { outputs, summary, report } = await running
    expect(outputs.result).toBe('cancelled')
    expect([JSON.parse(outputs['failed-pods']).length, JSON.parse(outputs['unbound-pvcs'])[0].claim]).toEqual([
      1,
      'uploads',
    ])
    expect(summary).toMatch(/Failed pods[^]*Unbound PVCs/)
    expect(report.rollback).toBeUndefined()
  })
}
