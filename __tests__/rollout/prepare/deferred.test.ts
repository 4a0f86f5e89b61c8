import { expect, test } from '@jest/globals'
import { inPhase, inStages } from '../../../src/plan/order.js'
import { Journal } from '../../../src/rollout/journal.js'
import { deferRefused } from '../../../src/rollout/prepare/deferred.js'
import { named, previewed, runs } from '../../plan/objects.js'

const widget = named('example.test/v1', 'Widget', 'refused')
const service = (name, nodePort?) => named('v1', 'Service', name, { spec: { ports: [{ nodePort }] } })
const webhook = previewed(
  named('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', 'hook', { webhooks: [{ name: 'own' }] }),
)
const changed = (object, live = { ...object, spec: { was: 'different' } }) =>
  previewed(object, { live, change: 'changed', needsWrite: true })
const FULL = 'exceeded quota: team, requested: services=1'
const quota = named('v1', 'ResourceQuota', 'team')
const down = (name) => `Internal error occurred: failed calling webhook "${name}": no endpoints available`
const denied = (why) => `admission webhook "check.example.test" denied the request: ${why}`
const TAKEN = 'spec.ports[0].nodePort: Invalid value: 30080: provided port is already allocated'
const grown = named('v1', 'PersistentVolumeClaim', 'refused', { spec: { storageClassName: 'disk' } })
const disk = named('storage.k8s.io/v1', 'StorageClass', 'disk', { metadata: { namespace: undefined } })

test.each([
  ['its own webhook is down', widget, down('own'), webhook, 'held'],
  ["another's webhook is down", widget, down('other'), webhook, 'refused'],
  ['its own webhook is down, and it is a workload', runs(), down('own'), webhook, 'refused'],
  ['its own webhook is down, and comes later', widget, down('own'), webhook, 'refused', 1],
  [
    'the quota is raised',
    service('refused'),
    'exceeded quota: team, requested: services=1',
    changed(quota),
    'deferred',
  ],
  [
    'the quota stays',
    service('refused'),
    'exceeded quota: team, requested: services=1',
    previewed(quota, { live: quota }),
    'refused',
  ],
  [
    'its class is changed',
    grown,
    'the storageclass that provisions the pvc must support resize',
    changed(disk),
    'deferred',
  ],
  [
    'a webhook misses a sibling',
    widget,
    denied('config "settings" not found'),
    previewed(named('v1', 'ConfigMap', 'settings')),
    'deferred',
  ],
  ["only the quota's labels change", service('refused'), FULL, changed(quota, quota), 'refused'],
  ['the quota is pruned', service('refused'), FULL, quota, 'held'],
  ['another quota is pruned', service('refused'), FULL, named('v1', 'ResourceQuota', 'tea'), 'refused'],
  [
    'the webhook is changed',
    widget,
    'admission webhook "own" denied the request: no',
    changed(webhook.object),
    'deferred',
  ],
  ['the webhook is pruned', widget, 'admission webhook "own" denied the request: no', webhook.object, 'held'],
  [
    'a webhook dislikes a sibling that changes',
    widget,
    denied('ConfigMap settings has no size'),
    changed(named('v1', 'ConfigMap', 'settings')),
    'deferred',
  ],
  [
    "a webhook uses a sibling's name as a word",
    widget,
    denied('label app is required'),
    changed(named('v1', 'ConfigMap', 'app')),
    'refused',
  ],
  ['a webhook misses a workload', widget, denied('Deployment.apps "web" not found'), previewed(runs()), 'held'],
  ['a webhook dislikes it', widget, denied('web must have two replicas'), previewed(runs()), 'refused'],
  [
    'a Service gives up its port',
    service('refused', 30080),
    TAKEN,
    changed(service('other'), service('other', 30080)),
    'deferred',
  ],
  ['a Service with its port is pruned', service('refused', 30080), TAKEN, service('old', 30080), 'held'],
  ['a Service with another port is pruned', service('refused', 30080), TAKEN, service('old', 30081), 'refused'],
])('an object is refused, and %s', (_, object, message, other, expected, ...[phase]) => {
  const refused = previewed(object, { refusal: { code: 403, message } })
  const placed = [
    { item: refused, position: inPhase() },
    ...(other.object ? [{ item: other, position: inPhase(phase) }] : []),
  ]
  const result = deferRefused({ journal: new Journal(() => {}) }, placed, other.object ? [] : [other])
  const isHeld = inStages(result.placed).at(-1).position.part === 'held' && !result.placed[0].item.refusal
  expect(result.deferred.has(refused) ? 'deferred' : isHeld ? 'held' : 'refused').toBe(expected)
})
