// Kinds that have no rule of their own, and verdicts in CEL.
import { beforeAll, expect } from '@jest/globals'
import { install } from './custom/controller.js'
import { configMap, crd, limitedTo, object, rule, scenario, verdictOf } from './harness/index.js'

const GIZMO = 'gizmo.custom.test/one'
const gizmo = (spec = {}, annotations = {}) =>
  object('custom.test/v1', 'Gizmo', 'one', { metadata: { annotations }, spec })
const ready = (status, observedGeneration, more = {}) => ({
  conditions: [{ type: 'Ready', status, observedGeneration, ...more }],
})

function withReadyColumn(definition) {
  const jsonPath = '.status.conditions[?(@.type=="Ready")].status'
  definition.spec.versions[0].additionalPrinterColumns = [{ name: 'Ready', type: 'string', jsonPath }]
  return definition
}

beforeAll(() => install(crd('custom.test', 'Gizmo'), withReadyColumn(crd('custom.test', 'Bucket'))))

scenario("it awaits its controller's answer, and then one about the new generation", async ({ deploy, setStatus }) => {
  const created = deploy([gizmo({ size: 1 })])
  await created.printed(/waiting for its controller/)
  await setStatus(GIZMO, ready('True', 1))
  expect((await created).report.objects[0].state).toBe('ready')

  const changed = deploy([gizmo({ size: 2 })], { grace: '1s' })
  await changed.printed(/waiting for its controller/)
  await setStatus(GIZMO, ready('False', 2, { reason: 'ResizeFailed', message: 'too large' }))
  expect((await changed).report.causes[0]).toMatchObject({
    code: 'condition-failed',
    detail: expect.stringContaining('too large'),
  })
})

scenario('one that never gets a status is only applied, and costs no wait the next time', async ({ deploy }) => {
  const step = await deploy([gizmo()])
  expect([step.code, step.report.objects[0].state]).toEqual([0, 'applied'])
  expect((await deploy([gizmo({ size: 2 })])).log).not.toContain('waiting for its controller')
})

scenario('silence is red where the kind prints a Ready column, even without the right to read CRDs', async (world) => {
  const limited = await limitedTo(world, rule('custom.test', ['buckets'], ['get', 'list', 'watch', 'create', 'patch']))
  const bucket = (name) => [object('custom.test/v1', 'Bucket', name)]
  world.write({ 'one.yaml': bucket('one'), 'two.yaml': bucket('two') })
  const steps = await Promise.all([
    world.action({ manifests: 'one.yaml', grace: '1s' }),
    world.action({ manifests: 'two.yaml', ...limited }),
  ])
  for (const step of steps) expect(verdictOf(step)).toEqual(['failed', 'no-controller'])
  expect(steps[1].log).not.toContain('customresourcedefinitions')
})

scenario('silence is red where other objects of the kind are ready', async ({ apply, deploy, setStatus }) => {
  await apply([object('custom.test/v1', 'Gizmo', 'other')])
  await setStatus('gizmo.custom.test/other', ready('True', 1))
  expect(verdictOf(await deploy([gizmo()], { grace: '1s' }))).toEqual(['failed', 'no-controller'])
})

scenario('silence is only a warning where the CRD comes with its object', async ({ deploy, namespace }) => {
  const group = `${namespace}.custom.test`
  const step = await deploy([withReadyColumn(crd(group, 'Pail')), object(`${group}/v1`, 'Pail', 'one')])
  expect(step.outputs.result).toBe('succeeded')
  expect(step.log).toContain('no controller has written one')
})

for (const [state, result] of [
  ['up', 'succeeded'],
  ['down', 'failed'],
]) {
  scenario(`by its expressions, ${state} is ${result}`, async ({ deploy, action, setStatus }) => {
    const annotations = {
      'rollout-gate/ready-when': 'status.state == "up"',
      'rollout-gate/failed-when': 'status.state == "down"',
    }
    const running = deploy([gizmo({}, annotations)])
    await running.printed(/waiting for status.state/)
    await setStatus(GIZMO, { state })
    expect((await running).outputs.result).toBe(result)
    expect((await action({ command: 'status', resources: GIZMO })).outputs.result).toBe(result)
  })
}

scenario('a bad expression is reported on its line before anything is written', async ({ deploy, get }) => {
  const step = await deploy([
    configMap('settings', {}),
    gizmo({}, { 'rollout-gate/ready-when': 'status.state = "up"' }),
  ])
  expect(step.errors[0].text).toContain('ready-when')
  expect(await get('configmap/settings')).toBeNull()
})
