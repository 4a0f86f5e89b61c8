import { expect, test } from '@jest/globals'
import { ApiError } from '../../src/cluster/api.js'
import { inPhases } from '../../src/plan/order.js'
import { postponeBehindWebhooks } from '../../src/rollout/prepare/deferred.js'
import { Journal } from '../../src/rollout/journal.js'
import { named, runs } from './objects.js'

const widget = named('example.test/v1', 'Widget', 'refused')
const configuration = named('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', 'hook', {
  webhooks: [{ name: 'own.example.test' }],
})

test.each([
  ["a custom resource, by the release's own webhook", widget, 0, 'own', ['web hook', 'refused']],
  ["a custom resource, by another's webhook", widget, 0, 'other', undefined],
  ['a custom resource that comes before the webhook', widget, -1, 'own', undefined],
  ['a workload', runs({}, { name: 'refused' }), 0, 'own', undefined],
])('a refusal of %s', (_, object, phase, webhook, phases) => {
  const refused = { object, settings: { phase } }
  const items = [refused, ...[runs(), configuration].map((each) => ({ object: each, settings: { phase: 0 } }))]
  const message = `Internal error occurred: failed calling webhook "${webhook}.example.test": no endpoints available`
  const refusals = new Map([[refused, new ApiError({ code: 500, message })]])
  postponeBehindWebhooks({ journal: new Journal(() => {}) }, { refusals }, items)
  const order = inPhases(items).map(([, members]) => members.map((each) => each.object.metadata.name).join(' '))
  expect(refusals.size > 0 ? undefined : order).toEqual(phases)
})
