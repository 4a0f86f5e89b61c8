// `command: restart`, and `deploy` with `resources` and `images`.
import { expect } from '@jest/globals'
import { codes, cronJob, image, imageOf, scenario, statefulSet, web, withChange } from './harness/index.js'

const env = [{ name: 'KEPT', value: 'yes' }]
const live = { resources: 'deployment/web' }

scenario('a restart rolls once, whatever is deployed after it', async ({ deploy, action, get }) => {
  const revisions = async () => (await get('replicasets')).items.length
  await deploy([web()])
  expect(withChange(await action({ ...live, command: 'restart' }), 'changed')).toEqual(['web'])
  expect([(await deploy([web()])).outputs.changed, await revisions()]).toEqual(['false', 2])
  await action({ ...live, images: image('v2') })
  await deploy([web({ tag: 'v2' })])
  expect(await revisions()).toBe(3)
})

scenario('a restart that would replace no pod is refused', async ({ apply, action }) => {
  await apply([statefulSet({ simulated: true, spec: { updateStrategy: { type: 'OnDelete' } } })])
  expect(codes(await action({ command: 'restart', resources: 'sts/web' }))).toEqual(['operation-refused'])
})

scenario('an image is set and nothing else, and the next full deploy wins', async ({ deploy, action, get }) => {
  const containers = [
    { name: 'app', image: image('v1'), env },
    { name: 'helper', image: image('v1') },
  ]
  await deploy([web({ pod: { containers } }), cronJob({ name: 'nightly' })])
  const inputs = { resources: 'deployment/web\ncronjob/nightly', images: image('v2') }
  const planned = await action({ ...inputs, command: 'plan' })
  expect(planned.report.objects[0].diff[0]).toMatchObject({ before: image('v1'), after: image('v2') })
  expect(imageOf(await get('deployment/web'))).toBe(image('v1'))

  expect(withChange(await action(inputs), 'changed')).toEqual(['nightly', 'web'])
  expect((await get('deployment/web')).spec.template.spec.containers[0]).toMatchObject({ image: image('v2'), env })
  expect(imageOf((await get('cronjob/nightly')).spec.jobTemplate)).toBe(image('v2'))
  expect((await action(inputs)).outputs.changed).toBe('false')

  await deploy([web()])
  expect((await get('deployment/web')).spec.template.spec.containers).toMatchObject([{ image: image('v1') }])
})

scenario('kubectl goes on applying what it deployed', async ({ apply, action, get }) => {
  await apply([web({ container: { env } })])
  await action({ ...live, images: image('v2') })
  await apply([web()])
  const [container] = (await get('deployment/web')).spec.template.spec.containers
  expect([container.image, container.env]).toEqual([image('v1'), undefined])
})

scenario('an image that fails verify is rolled back', async ({ deploy, action, get }) => {
  await deploy([web()])
  const step = await action({ ...live, images: image('v2'), rollback: 'true', verify: 'exit 3' })
  expect([codes(step), step.report.rollback.result]).toEqual([['verify-failed'], 'succeeded'])
  expect(imageOf(await get('deployment/web'))).toBe(image('v1'))
})

scenario.withPods('a failed image is rolled back', async ({ deploy, action, get }) => {
  await deploy([web({ simulated: false })])
  const step = await action({ ...live, images: image('missing'), rollback: 'true', grace: '1s' })
  expect([step.outputs.result, step.report.rollback.result]).toEqual(['failed', 'succeeded'])
  expect(imageOf(await get('deployment/web'))).toBe(image('v1'))
})
