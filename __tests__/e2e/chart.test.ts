// `chart`, with the real Helm 3 and 4.
import fs from 'node:fs'
import { expect } from '@jest/globals'
import { HELM_VERSIONS, hook, WEB, withHelm } from './chart/world.ts'
import {
  annotated,
  claim,
  codes,
  configMap,
  deployment,
  doomed,
  eventually,
  image,
  imageOf,
  job,
  object,
  rightsOfLimited,
  rule,
  scenario,
  secret,
  sh,
  stuck,
  toYaml,
  verdictOf,
  volume,
  web,
  withChange,
} from './harness/index.js'

const PASSWORD = `{{- $old := lookup "v1" "Secret" .Release.Namespace "db" }}
apiVersion: v1
kind: Secret
metadata: {name: db}
data:
  password: {{ if $old }}{{ $old.data.password }}{{ else }}{{ randAlphaNum 16 | b64enc }}{{ end }}
  token: {{ randAlphaNum 16 | b64enc }}
`
const UPLOADS = { 'uploads.yaml': [annotated(claim('uploads', ''), { 'rollout-gate/wait': 'false' })] }
/** Its pod gets no node, so Helm waits for ever. */
const endless = (events: string, policy?: string) =>
  hook(job({ script: 'true', pod: { nodeSelector: { never: 'here' } } }), events, policy)
const quick = (events: string, policy?: string) => hook(job({ script: 'true' }), events, policy)

for (const version of HELM_VERSIONS) {
  scenario(`Helm ${version}: plans, upgrades, keeps a dropped claim, goes back and deletes`, async (world) => {
    const { deploy, run, statuses } = withHelm(world, version)
    const { get, kubectl } = world
    const debugging = { 'web.yaml': [web({ tag: 'TAG', container: { env: [{ name: 'DEBUG', value: 'yes' }] } })] }
    const first = { ...debugging, ...UPLOADS, 'db.yaml': PASSWORD, 'old.yaml': [configMap('old', {})] }
    const second = { ...WEB, 'db.yaml': PASSWORD }
    expect((await deploy(first)).code).toBe(0)
    const { password } = (await get('secret/db')).data

    expect((await deploy(first, 'v1', { command: 'plan' })).outputs).toMatchObject({
      result: 'succeeded',
      changed: 'false',
    })
    const planned = await deploy(second, 'v2', { command: 'plan' })
    expect(['changed', 'deleted', 'kept'].map((change) => withChange(planned, change))).toEqual([
      ['web'],
      ['old'],
      ['uploads'],
    ])
    expect(
      planned.report.objects
        .find(({ name }) => name === 'web')
        ?.diff?.map(({ path }) => path)
        .sort(),
    ).toEqual(['spec.template.spec.containers[app].env', 'spec.template.spec.containers[app].image'])

    const upgraded = await deploy(second, 'v2', {}, { env: { GITHUB_SHA: 'c0ffee'.padEnd(40, '0') } })
    expect([upgraded.code, withChange(upgraded, 'kept')]).toEqual([0, ['uploads']])
    expect((await get('secret/db')).data.password).toBe(password)
    expect(upgraded.published).not.toContain(atob(password))
    expect([await get('configmap/old'), (await get('pvc/uploads')).metadata.deletionTimestamp]).toEqual([
      null,
      undefined,
    ])

    expect((await run({ command: 'rollback' })).code).toBe(0)
    expect([imageOf(await get('deployment/web')), await statuses()]).toEqual([
      image('v1'),
      ['superseded', 'superseded', 'deployed'],
    ])
    expect((await run({ command: 'history' })).report.history).toMatchObject([
      { number: 3, restores: 1, commit: '1'.repeat(40), result: 'succeeded' },
      {
        number: 2,
        commit: expect.stringMatching(/^c0ffee/),
        images: [image('v2')],
        run: expect.stringMatching(/runs\/1$/),
      },
      { number: 1 },
    ])

    const refused = await run({ command: 'delete' })
    expect(refused.report.causes).toMatchObject([
      { code: 'operation-refused', object: 'PersistentVolumeClaim/uploads' },
    ])
    await kubectl('annotate', 'pvc/uploads', 'rollout-gate/prune=true')
    expect(withChange(await run({ command: 'delete' }), 'deleted')).toEqual(['db', 'old', 'uploads', 'web'])
    expect([await get('secrets'), await get('deployments')]).toEqual([null, null])
  })

  scenario(`Helm ${version}: goes back to the last good revision, past one that only we saw fail`, async (world) => {
    const { deploy, statuses } = withHelm(world, version)
    await deploy(WEB)
    expect((await deploy(WEB)).outputs.changed).toBe('false')
    expect(codes(await deploy(WEB, 'v2', { verify: 'false' }))).toEqual(['verify-failed'])
    const failed = await deploy({ 'web.yaml': [doomed({ tag: 'TAG' })] }, 'v3', { rollback: true })
    expect([failed.outputs.result, failed.report.rollback?.result]).toEqual(['failed', 'succeeded'])
    expect(imageOf(await world.get('deployment/web'))).toBe(image('v1'))
    expect(await statuses()).toEqual(['superseded', 'superseded', 'superseded', 'failed', 'deployed'])
    expect(failed.report.commits?.live).toBe('1'.repeat(40))
  })

  scenario.withPods(`Helm ${version}: shows the log of a failed hook that Helm deletes`, async (world) => {
    const { deploy, statuses } = withHelm(world, version)
    const migrate = job({ name: 'RANDOM', script: 'echo no such table; exit 3', spec: { backoffLimit: 0 } })
    const text = JSON.stringify(hook(migrate, 'pre-install', 'hook-failed')).replace(
      '"name":"RANDOM"',
      '"name":"m-{{ randNumeric 6 }}"',
    )
    const step = await deploy({ ...WEB, 'hook.yaml': text }, 'v1', { rollback: true })
    expect(step.report.causes.map(({ log }) => log?.text)).toContain('no such table')
    expect([await statuses(), await world.get('jobs'), await world.get('deployments')]).toEqual([
      ['failed'],
      null,
      null,
    ])
  })

  scenario.withPods(`Helm ${version}: a cancel at a hook blocks no later run`, async (world) => {
    const { deploy, statuses } = withHelm(world, version)
    const running = deploy({ ...WEB, 'hook.yaml': [endless('pre-install', 'hook-succeeded')] })
    await eventually(async () => expect(await world.get('job/migrate')).not.toBeNull())
    running.child.kill('SIGINT')
    expect([(await running).outputs.result, await statuses()]).toEqual(['cancelled', ['failed']])

    const seed = hook(job({ name: 'seed', script: 'true' }), 'post-install')
    const next = await deploy({ ...WEB, 'hook.yaml': [quick('pre-upgrade', 'hook-succeeded'), seed] })
    expect(next.published).toContain('Job/seed: This install hook may never have succeeded')
    expect([next.code, await world.get('jobs')]).toEqual([0, null])
    expect(next.report.objects).toContainEqual(expect.objectContaining({ name: 'migrate', state: 'ready' }))
  })

  scenario(`Helm ${version}: stops Helm's wait for a post hook at a fault`, async (world) => {
    const { deploy, statuses } = withHelm(world, version)
    const step = await deploy({ 'web.yaml': [doomed()], 'hook.yaml': [quick('post-install')] })
    expect([step.outputs.result, step.report.causes[0].object]).toEqual(['failed', 'Deployment/web'])
    expect(step.published).toContain('hook has not run')
    expect([await statuses(), await world.get('jobs')]).toEqual([['failed'], null])
  })

  scenario.withPods(`Helm ${version}: an upgrade drops what a stopped one added`, async (world) => {
    const { deploy, statuses } = withHelm(world, version)
    await deploy(WEB)
    await deploy({ 'web.yaml': [doomed()], 'new.yaml': [configMap('new', {})], 'hook.yaml': [quick('post-upgrade')] })
    const failing = hook(job({ script: 'false', spec: { backoffLimit: 0 } }), 'pre-upgrade')
    await deploy({ ...WEB, 'hook.yaml': [failing] }, 'v2')
    expect((await deploy(WEB, 'v2')).code).toBe(0)
    expect((await world.get('deployment/web')).spec.template.spec.nodeSelector).toBeUndefined()
    expect([await world.get('configmap/new'), await statuses()]).toEqual([
      null,
      ['superseded', 'superseded', 'failed', 'deployed'],
    ])
  })
}

scenario.withPods('Helm 3: shows the log of a failed hook with a generated name', async (world) => {
  const failing = job({ script: 'echo no such table; exit 3', spec: { backoffLimit: 0 } })
  const nameless = hook({ ...failing, metadata: { generateName: 'm-' } }, 'pre-install', 'hook-failed')
  const step = await withHelm(world, 3).deploy({ 'hook.yaml': [nameless] })
  expect(step.report.causes.map(({ log }) => log?.text)).toContain('no such table')
})

scenario.withPods('with HELM_DRIVER=configmap, goes back from pods that do not stay up', async (world) => {
  const { deploy } = withHelm(world)
  const options = { env: { HELM_DRIVER: 'configmap' } }
  await deploy(WEB, 'v1', {}, options)
  const brief = deployment({ tag: 'TAG', container: sh('httpd -p 8080 -h /www; sleep 2; exit 1') })
  const step = await deploy({ 'web.yaml': [brief] }, 'v2', { 'stable-for': '5s', rollback: true }, options)
  expect([...verdictOf(step), step.report.rollback?.result]).toEqual(['failed', 'crash', 'succeeded'])
  expect([imageOf(await world.get('deployment/web')), await world.get('secrets')]).toEqual([image('v1'), null])
})

scenario('an upgrade keeps a dropped password where it may not list claims', async (world) => {
  const { deploy } = withHelm(world)
  await world.apply(rightsOfLimited([rule('', ['secrets', 'configmaps'], ['*'])]))
  const settings = { 'settings.yaml': [configMap('settings', {})] }
  await deploy({ ...settings, 'db.yaml': [secret('db', { password: 'x7Kq2mZp9LwR4tYb' })] })
  const step = await deploy(settings, 'v2', { kubeconfig: world.cluster.kubeconfig('limited') })
  expect([step.code, withChange(step, 'kept')]).toEqual([0, ['db']])
  expect(await world.get('secret/db')).not.toBeNull()
})

scenario('plans a generated value beside an integer past 2^53', async (world) => {
  const { deploy } = withHelm(world)
  const generating = web({ container: { env: [{ name: 'SALT', value: 'x{{ randAlphaNum 16 }}' }] } })
  const files = { 'web.yaml': toYaml([generating]).replace('Seconds: 1', 'Seconds: 9007199254740993') }
  await deploy({ 'web.yaml': toYaml([generating]) })
  expect((await deploy(files, 'v1', { command: 'plan' })).outputs.result).toBe('succeeded')
})

scenario('a rollback leaves a claim that has grown', async (world) => {
  const { deploy, run } = withHelm(world)
  const { namespace } = world
  const fields = { provisioner: 'kubernetes.io/no-provisioner', allowVolumeExpansion: true }
  await world.apply([object('storage.k8s.io/v1', 'StorageClass', namespace, fields), volume(namespace, namespace)])
  const sized = (size: string) => ({ ...WEB, 'data.yaml': toYaml([claim('data', namespace)]).replace('1Gi', size) })
  await deploy(sized('500Mi'))
  await deploy(sized('2Gi'), 'v2')
  expect([(await run({ command: 'rollback' })).code, imageOf(await world.get('deployment/web'))]).toEqual([
    0,
    image('v1'),
  ])
  expect((await world.get('pvc/data')).spec.resources.requests.storage).toBe('2Gi')
  await world.kubectl('delete', '--wait=false', `storageclass/${namespace}`, `pv/${namespace}`)
})

scenario.withPods('a delete hook that fails says why, and blocks no later deploy', async (world) => {
  const { deploy, run } = withHelm(world)
  await deploy({
    ...WEB,
    'hook.yaml': [hook(job({ script: 'echo busy; exit 4', spec: { backoffLimit: 0 } }), 'pre-delete')],
  })
  expect((await run({ command: 'delete' })).report.causes.map(({ log }) => log?.text)).toContain('busy')
  expect((await deploy(WEB, 'v2')).code).toBe(0)
})

scenario('points to the value that gave a missing image', async (world) => {
  const { deploy } = withHelm(world)
  world.write({ '.github/workflows/deploy.yml': 'with:\n  set: |\n    worker.tag=${{ github.sha }}\n' })
  const templates = {
    'web.yaml': [deployment({ tag: 'TAG' })],
    'worker.yaml': JSON.stringify(deployment({ name: 'worker', tag: '{{ .Values.worker.tag }}' })),
  }
  const env = { GITHUB_WORKFLOW_REF: 'example/shop/.github/workflows/deploy.yml@refs/heads/main' }
  const step = await deploy(templates, 'Not/Valid', { set: 'worker.tag=Nor/This' }, { env })
  expect(step.errors.map(({ text }) => text?.trim()).sort()).toEqual(['tag: Not/Valid', 'worker.tag=${{ github.sha }}'])
  expect(await world.get('secrets')).toBeNull()
})

scenario('clears its own pending revision after a kill, once the deadline has passed, and no other', async (world) => {
  const { deploy, statuses } = withHelm(world)
  const { kubectl, get, workspace } = world
  const temp = `${workspace}/temp`
  fs.mkdirSync(temp)
  const running = deploy(
    { ...WEB, 'hook.yaml': [endless('pre-install')] },
    'v1',
    { set: 'token=lark-7741' },
    { env: { RUNNER_TEMP: temp } },
  )
  await eventually(async () => expect(await get('job/migrate')).not.toBeNull())
  const { pid } = running.child
  const helmPid = Number(fs.readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8'))
  expect(fs.readFileSync(`/proc/${helmPid}/cmdline`, 'utf8')).not.toContain('lark-7741')
  running.child.kill('SIGKILL')
  process.kill(helmPid, 'SIGKILL')
  await running
  expect(fs.readdirSync(temp, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())).toEqual([])

  expect((await deploy(WEB, 'v1', { timeout: '3s' })).report.causes[0].remedy).toMatch(/^Run the step again in/)
  const revision = 'secret/sh.helm.release.v1.shop.v1'
  await kubectl('label', revision, 'rollout-gate/lock-')
  expect((await deploy(WEB)).report.causes[0].remedy).toMatch(/^This action did not start it/)
  expect(await statuses()).toEqual(['pending-install'])

  const created = Date.parse((await get(revision)).metadata.creationTimestamp) / 1000
  await kubectl('label', revision, `rollout-gate/lock=1.${created}.0`)
  expect([(await deploy(WEB)).code, await statuses()]).toEqual([0, ['superseded', 'deployed']])
})

scenario('leaves no pending revision at its deadline', async (world) => {
  const { deploy, statuses, run } = withHelm(world)
  const step = await deploy({ 'web.yaml': [stuck()], 'hook.yaml': [endless('pre-install')] }, 'v1', { timeout: '15s' })
  expect([...verdictOf(step), ...(await statuses())]).toEqual(['timed-out', 'unschedulable', 'failed'])
  expect(codes(await run({ command: 'status', chart: 'shop' }))).toEqual(['helm-failed'])
})

scenario("a workload's rollback, restart and new image leave Helm able to upgrade", async (world) => {
  const { helm, writeChart, run } = withHelm(world)
  const upgrade = (tag: string) => helm('upgrade', '--install', 'shop', './shop', '--set', `tag=${tag}`)
  const live = { release: undefined, resources: 'deployment/web' }
  writeChart(WEB)
  await upgrade('v1')
  await upgrade('v2')
  expect((await run({ command: 'wait', chart: 'shop', images: image('v2') })).code).toBe(0)
  for (const [index, inputs] of [
    { command: 'rollback' },
    { command: 'restart' },
    { images: image('hotfix') },
  ].entries()) {
    expect((await run({ ...live, ...inputs })).code).toBe(0)
    await upgrade(`next${index}`)
    expect(imageOf(await world.get('deployment/web'))).toBe(image(`next${index}`))
  }
})

scenario('moves from manifests to a chart and back', async (world) => {
  const { deploy, run } = withHelm(world)
  const { kubectl, namespace, get } = world
  const settings = (data: object) => ({ 'settings.yaml': [configMap('settings', data)] })
  await world.deploy([configMap('settings', { A: '1', B: '2' })], { release: 'shop' })
  expect(codes(await deploy(settings({ A: '1' })))).toEqual(['helm-failed'])
  await kubectl('label', 'configmap/settings', 'app.kubernetes.io/managed-by=Helm')
  await kubectl(
    'annotate',
    'configmap/settings',
    'meta.helm.sh/release-name=shop',
    `meta.helm.sh/release-namespace=${namespace}`,
  )
  expect((await deploy({ ...settings({ A: '3' }), ...WEB })).code).toBe(0)
  expect((await get('configmap/settings')).data).toEqual({ A: '3' })
  expect((await run({ command: 'history' })).report.history).toMatchObject([{ images: [image('v1')] }])

  const back = await world.deploy([configMap('settings', { A: '3' })])
  expect(back.warnings.map(({ message }) => message).join()).toMatch(/still holds 1 object .* also Deployment\/web/)
})

scenario(
  'deletes a preview with its data and the hooks that Helm leaves, unless another release lives there',
  async (world) => {
    const { deploy, run } = withHelm(world)
    const namespace = `${world.namespace}-pr`
    await deploy({ ...UPLOADS, 'hook.yaml': [hook(configMap('seed', {}), 'pre-install')] }, 'v1', { namespace })
    await deploy({ 'other.yaml': [configMap('other', {})] }, 'v1', { namespace, release: 'other' })
    const inputs = { namespace, command: 'delete', 'delete-namespace': true }
    expect(codes(await run(inputs))).toEqual(['operation-refused'])
    await run({ namespace, command: 'delete', release: 'other' })
    expect(withChange(await run(inputs), 'deleted')).toEqual([namespace, 'uploads'])
  },
)
