import { expect, test } from '@jest/globals'
import { inStages } from '../../src/plan/order.js'
import { digestOf } from '../../src/plan/runs.js'
import { schedule } from '../../src/plan/schedule.js'
import { conditions } from '../fixtures/objects.js'
import { managed, named, previewed, runs } from './objects.js'

const job = (name = 'task', rest?) => runs({}, { kind: 'Job', name, ...rest })
const done = (ranFor?) =>
  job('task', {
    status: conditions('Complete=True'),
    metadata: { name: 'task', annotations: ranFor && { 'rollout-gate/ran-for': ranFor } },
  })
const failed = job('task', { status: conditions('Failed=True') })
const hook = (events, live?, { name = 'task', weight = 0, run } = {} as Record<string, never>) =>
  previewed(job(name), { live, settings: { run, hook: { events: events.split(','), weight } } })
const fresh = previewed(runs())
const same = previewed(runs(), { live: runs() })
const changed = { ...same, change: 'changed' }
const unfinished = {
  ...same,
  live: runs({}, { metadata: { name: 'web', annotations: { 'rollout-gate/installing': 'true' } } }),
}
const service = previewed(named('v1', 'Service', 'site'), {
  live: managed(named('v1', 'Service', 'site'), { 'rollout-gate': [] }),
})
const hookObject = (kind, events, rest?) => {
  const object = named('v1', kind, 'input', { data: { password: btoa('q7Rk2VbN9xLp4TzE') } })
  return previewed(object, {
    live: object,
    change: 'changed',
    settings: { hook: { events: [events], weight: -1 } },
    ...rest,
  })
}
const justInstalled = [
  same,
  hook('pre-upgrade'),
  hookObject('ConfigMap', 'pre-upgrade', { live: undefined, change: 'created' }),
]

function order(items, past = {}) {
  const { placed } = schedule(items, { recorded: false, installing: false, ranFor: () => undefined, ...past })
  const copies = placed.map(({ item, position, rerun }) => ({ item: { ...item, rerun }, position }))
  return inStages(copies)
    .map((stage) => stage.items.map(({ object, rerun }) => object.metadata.name + (rerun ? '!' : '')).join('+'))
    .join(' ')
}

test.each([
  ['a first install', [fresh, hook('post-install')], {}, 'web task'],
  ['an upgrade', [changed, hook('post-install')], {}, 'web'],
  ['an install that the record calls unfinished', [same, hook('post-install')], { installing: true }, 'web task'],
  ['an install that its objects call unfinished', [unfinished, hook('post-install')], {}, 'web task'],
  [
    'that install, once the hook has succeeded',
    [changed, hook('pre-install', done('pre-install x'))],
    { installing: true },
    'web',
  ],
  [
    'the same, after its TTL',
    [changed, hook('pre-install')],
    { installing: true, ranFor: () => 'pre-install x' },
    'web',
  ],
  [
    'an upgrade hook, after an install that failed past its hooks',
    [changed, hook('pre-install', done('pre-install x')), hook('pre-upgrade', undefined, { name: 'migrate' })],
    { installing: true },
    'migrate! web',
  ],
  [
    'an upgrade hook, after an install that failed before one',
    [changed, hook('post-install'), hook('pre-upgrade', undefined, { name: 'backup' })],
    { installing: true },
    'web task',
  ],
  ['renamed workloads, with a record', [fresh, hook('pre-install')], { recorded: true }, 'web'],
  ['renamed workloads, without one', [fresh, service, hook('pre-install')], {}, 'web+site'],
  ['an install hook that failed', [same, hook('post-install', failed)], {}, 'web task'],
  ['an upgrade hook, and a change', [changed, hook('pre-upgrade', done())], {}, 'task! web'],
  ['an upgrade hook, and none', [same, hook('pre-upgrade', done())], {}, 'web'],
  [
    'an upgrade hook that an earlier run did not reach',
    [same, hook('post-upgrade', done('post-upgrade old'))],
    {},
    'web task!',
  ],
  ['an upgrade hook that runs once', [changed, hook('pre-upgrade', done(), { run: 'once' })], {}, 'web'],
  ['a hook for two events', [changed, hook('pre-upgrade,post-upgrade', done())], {}, 'task! web task!'],
  [
    'hooks by weight and name',
    [
      fresh,
      hook('pre-install', undefined, { name: 'b' }),
      hook('pre-install', undefined, { name: 'a' }),
      hook('pre-install', undefined, { name: 'c', weight: -1 }),
    ],
    {},
    'c a b web',
  ],
  [
    'an install hook whose script is mended',
    [fresh, hookObject('ConfigMap', 'pre-install'), hook('pre-install', failed)],
    { installing: true },
    'input task web',
  ],
  [
    "an install hook's generated password",
    [fresh, hookObject('Secret', 'pre-install'), hook('pre-install', failed)],
    { installing: true },
    'task web',
  ],
  [
    'an upgrade hook whose Secret changes',
    [same, hookObject('Secret', 'pre-upgrade'), hook('pre-upgrade', done())],
    {},
    'input task! web',
  ],
  ['an upgrade hook, and renamed workloads', [fresh, hook('pre-upgrade', done())], {}, 'task! web'],
  ['an upgrade hook, and no change since the install', justInstalled, { installed: digestOf(justInstalled) }, 'web'],
  ['an upgrade hook that was added since', justInstalled, { installed: digestOf([same]) }, 'input task web'],
  ['a Job that runs always', [previewed(job(), { live: done(), settings: { run: 'always' } })], {}, 'task!'],
  [
    'a Job that runs once, and changed',
    [previewed(job(), { live: done(), replaces: true, settings: { run: 'once' } })],
    {},
    '',
  ],
  [
    'a Job that runs once, after its TTL',
    [previewed(job(), { settings: { run: 'once' } })],
    { ranFor: () => 'once' },
    '',
  ],
  [
    'a Job that runs once, and failed',
    [previewed(job(), { live: failed, replaces: true, settings: { run: 'once' } })],
    {},
    'task',
  ],
])('%s', (_, items, past, expected) => {
  expect(order(items, past)).toBe(expected)
})

test.each([
  ['once', { run: 'once' }, false],
  ['at the install', { hook: { events: ['pre-install'], weight: 0 } }, false],
  ['on a change', {}, true],
])('whether a changed Job that runs %s is replaced while it is running', (_, settings, replaces) => {
  const item = previewed(job(), { live: job('task', { status: { active: 1, ready: 1 } }), replaces: true, settings })
  const { placed } = schedule([item], { ranFor: () => undefined })
  expect(placed.map((each) => each.item.replaces)).toEqual([replaces])
})

test('the digest depends on neither the order, nor the marks of a Namespace', () => {
  const home = (annotations?) => previewed(named('v1', 'Namespace', 'shop', { metadata: { annotations } }))
  expect(digestOf([home(), same])).toBe(digestOf([same, home({ 'rollout-gate/created-by': 'shop/shop' })]))
})
