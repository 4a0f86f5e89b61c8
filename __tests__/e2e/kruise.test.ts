// A CloneSet whose pods and status are written by hand. controllers/kruise.test.ts runs the real Kruise.
import { beforeAll, expect } from '@jest/globals'
import { install, ownedBy } from './custom/controller.js'
import { crd, eventually, object, scenario, workload } from './harness/index.js'

beforeAll(() => install(crd('apps.kruise.io', 'CloneSet', 'v1alpha1')))

scenario.withPods("a CloneSet's new pods are diagnosed", async ({ deploy, get, apply, setStatus }) => {
  const running = deploy([workload('apps.kruise.io/v1alpha1', 'CloneSet')({ tag: 'missing' })], { grace: '1s' })
  const set = await eventually(async () => (await get('cloneset/web')) ?? false)
  const labels = { app: 'web', 'controller-revision-hash': 'web-abc' }
  await apply([object('v1', 'Pod', 'web-1', { metadata: { labels, ...ownedBy(set) }, spec: set.spec.template.spec })])
  await setStatus('cloneset/web', { observedGeneration: 1, replicas: 1, updatedReplicas: 1, updateRevision: 'web-abc' })
  const step = await running
  expect(step.report.causes[0]).toMatchObject({ code: 'image-not-found', object: 'CloneSet/web' })
  expect(step.errors[0].text).toContain('image:')
})
