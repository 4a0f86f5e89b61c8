// An account that has rights in one namespace only, and few of them.
import { expect } from '@jest/globals'
import { configMap, deployment, limitedTo, rule, scenario, secret, service, sh, stuck, web } from './harness/index.js'
import { gate, openGate } from './network/gate.ts'

const READ = ['get', 'list', 'watch']
const deployments = rule('apps', ['deployments'], [...READ, 'create', 'patch'])
const replicaSets = rule('apps', ['replicasets'], READ)
const pods = rule('', ['pods'], READ)
const logs = rule('', ['pods/log'], ['get'])
const crashing = (container = {}) =>
  deployment({ container: { ...sh('echo "no database for $PASSWORD"; exit 1'), ...container } })

scenario("one namespace's rights are enough to deploy, prune and delete, with nothing left unseen", async (world) => {
  const everything = { apiGroups: ['*'], resources: ['pods', '*'], verbs: ['get', '*'] }
  const inputs = { ...(await limitedTo(world, everything)), release: 'shop', prune: true }
  const steps = [
    await world.deploy([configMap('old', {}), service('web'), web()], inputs),
    await world.deploy([service('web'), web()], inputs),
    await world.action({ ...inputs, command: 'delete' }),
  ]
  expect(steps.map(({ code, outputs }) => [code, outputs.changed])).toEqual(Array(3).fill([0, 'true']))
  expect(steps.flatMap(({ report }) => [...report.warnings, ...report.notes])).toEqual([
    { text: expect.stringContaining('is kept, because this release did not create it') },
  ])
  expect(await world.get('deployment/web', 'configmap/old')).toBeNull()
})

scenario('with rights on Deployments alone, a healthy rollout is green, and says what was not seen', async (world) => {
  const step = await world.deploy([web()], await limitedTo(world, deployments))
  expect(step.outputs.result).toBe('succeeded')
  expect(step.summary).toMatch(/pods/i)
  expect([...step.report.notes, ...step.report.warnings]).toContainEqual({ text: expect.stringMatching(/\bpods\b/i) })
})

scenario('with rights on Deployments alone, a broken update is not green', async (world) => {
  await world.apply([web()])
  await world.kubectl('rollout', 'status', 'deployment/web')
  const step = await world.deploy([stuck({ tag: 'v2' })], { ...(await limitedTo(world, deployments)), timeout: '5s' })
  expect(step.outputs.result).toBe('timed-out')
  expect([...step.report.notes, ...step.report.warnings]).toContainEqual({ text: expect.stringMatching(/\bpods\b/i) })
})

for (const verbs of [['get'], ['get', 'list']]) {
  scenario(`an object that may be read only by ${verbs.join(' and ')} is still awaited`, async (world) => {
    const inputs = await limitedTo(world, rule('', ['services'], [...verbs, 'create', 'patch']))
    // Out of reach, so that the fresh read at the deadline cannot be what passes.
    const running = world.deploy([gate], { ...inputs, timeout: '1h' })
    await running.printed(/gate: /)
    await openGate(world)
    const step = await running
    expect(step.outputs.result).toBe('succeeded')
  })
}

scenario.withPods(
  'without logs or events, a crash is still named, with the command that shows its log',
  async (world) => {
    const step = await world.deploy([crashing()], await limitedTo(world, deployments, replicaSets, pods))
    const withheldLog = { reason: expect.stringContaining('forbidden'), command: expect.stringContaining('kubectl') }
    expect(step.report.causes).toMatchObject([{ code: 'crash', withheldLog }])
    expect([...step.report.notes, ...step.report.warnings]).toContainEqual({
      text: expect.stringMatching(/\bevents\b/i),
    })
  },
)

scenario.withPods('a log is withheld where its Secret may not be read', async (world) => {
  await world.apply([secret('database', { PASSWORD: 'correct-horse-battery' })])
  const inputs = await limitedTo(world, deployments, replicaSets, pods, logs)
  const step = await world.deploy([crashing({ envFrom: [{ secretRef: { name: 'database' } }] })], inputs)
  expect(step.report.causes).toMatchObject([
    { code: 'crash', withheldLog: { reason: expect.stringContaining('`database`') } },
  ])
  expect(step.published).not.toContain('correct-horse')
})

scenario.withPods("the runtime's error is withheld where it may quote a Secret that may not be read", async (world) => {
  await world.apply([secret('database', { PASSWORD: 'correct-horse-battery' })])
  const inputs = await limitedTo(world, deployments, replicaSets, pods, logs, rule('', ['events'], READ))
  const container = { command: ['migrate --password $(PASSWORD)'], envFrom: [{ secretRef: { name: 'database' } }] }
  const step = await world.deploy([crashing(container)], { ...inputs, logs: 'always' })
  expect(step.report.causes).toMatchObject([{ code: 'no-such-executable' }])
  expect(step.published).not.toContain('correct-horse')
})

for (const verbs of [['get'], ['get', 'patch']]) {
  scenario(`with only ${verbs.join(' and ')} on Services, nothing is written, and the rule is named`, async (world) => {
    const configMaps = rule('', ['configmaps'], [...READ, 'create', 'patch'])
    const inputs = await limitedTo(world, deployments, configMaps, rule('', ['services'], verbs))
    const step = await world.deploy([configMap('settings', {}), web(), service('web')], { ...inputs, release: 'shop' })
    expect(step.report.causes).toMatchObject([
      { code: 'forbidden', remedy: expect.stringMatching(/resources: \["services"\].*create/) },
    ])
    expect(step.outputs.changed).toBe('false')
    const { items } = await world.get('deployments,configmaps')
    expect(items.filter(({ metadata }) => metadata.name !== 'kube-root-ca.crt')).toEqual([])
  })
}

scenario('a missing right to prune is found before the first write', async (world) => {
  const configMaps = rule('', ['configmaps', 'services', 'secrets'], [...READ, 'create', 'patch'])
  const inputs = { ...(await limitedTo(world, configMaps)), release: 'shop', prune: true }
  expect((await world.deploy([configMap('settings', { a: '1' }), service('old')], inputs)).code).toBe(0)
  const step = await world.deploy([configMap('settings', { a: '2' })], inputs)
  expect(step.report.causes).toMatchObject([{ code: 'forbidden', remedy: expect.stringMatching(/"services".*delete/) }])
  expect((await world.get('configmap/settings')).data).toEqual({ a: '1' })
})
