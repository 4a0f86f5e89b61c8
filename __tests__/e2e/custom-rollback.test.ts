// `command: rollback` on the built-in workloads.
import { expect } from '@jest/globals'
import { daemonSet, deployment, image, scenario, service, statefulSet } from './harness/index.js'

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
  await deploy([deployment({ simulated: true })])
  await deploy([deployment({ tag: 'v2', simulated: true }), deployment({ name: 'young', simulated: true })])
  const step = await action({ command: 'rollback', manifests: 'k8s' })
  expect(step.report.causes).toMatchObject([{ code: 'operation-refused', object: 'Deployment/young' }])
  expect((await get('deployment/web')).spec.template.spec.containers[0].image).toBe(image('v2'))
  expect((await action({ command: 'promote', manifests: 'k8s' })).report.causes[0].code).toBe('operation-refused')
})
