import { expect } from '@jest/globals'
import { deployment, scenario, service } from './harness/index.js'
import { gate, openGate } from './network/gate.ts'

scenario.alone('a run goes on through a restart of the API server', async (world) => {
  const later = { ...service('web'), metadata: { name: 'web', annotations: { 'rollout-gate/phase': '1' } } }
  const running = world.deploy([gate, deployment({ simulated: true }), later])
  await running.printed(/web: 1\/1/)
  await world.cluster.restartApiServer(1000)
  await openGate(world)
  const step = await running
  expect([step.outputs.result, step.report.causes]).toEqual(['succeeded', []])
  expect(step.summary).not.toMatch(/forbidden|may not/)
  expect(await world.get('service/web')).not.toBeNull()
})
