import { expect, test } from '@jest/globals'
import { withAnnotation } from '../../src/model/object.js'
import { planRestarts } from '../../src/plan/restarts.js'
import { named, runs } from './objects.js'

const [MARK, STAMP] = ['rollout-gate/restarts', 'rollout-gate/restarted-for']
const secret = (KEY, mark?) => withAnnotation(named('v1', 'Secret', 'db', { data: { KEY } }), MARK, mark)
const item = (object, live, restart?) => ({ object, live, preview: object, settings: { restart } })
const same = (object, restart?) => item(object, object, restart)
const changed = (restart?) => item(secret('new'), secret('old'), restart)
const USES = { containers: [{ name: 'app', envFrom: [{ secretRef: { name: 'db' } }] }] }
const web = runs(USES)
const db = runs(USES, { kind: 'StatefulSet' })

function outcome(config, workload, setting = 'auto') {
  const { objects, skipped } = planRestarts([config, workload], setting)
  const stamp = objects.get(workload)?.spec.template.metadata.annotations[STAMP]
  return skipped.length > 0 ? 'warned' : stamp ? 'stamped' : 'left'
}

test.each([
  ['envFrom', USES, 'stamped'],
  ['a key', { containers: [{ env: [{ valueFrom: { secretKeyRef: { name: 'db', key: 'KEY' } } }] }] }, 'stamped'],
  ['an init container', { initContainers: USES.containers }, 'stamped'],
  ['a volume', { volumes: [{ secret: { secretName: 'db' } }] }, 'stamped'],
  ['a projected volume', { volumes: [{ projected: { sources: [{ secret: { name: 'db' } }] } }] }, 'stamped'],
  ['a pull secret', { imagePullSecrets: [{ name: 'db' }] }, 'left'],
  ['a ConfigMap of that name', { volumes: [{ configMap: { name: 'db' } }] }, 'left'],
])('a changed Secret that is used as %s', (_, pod, expected) => {
  expect(outcome(changed(), same(runs(pod)))).toBe(expected)
})

const marked = item(secret('new'), secret('new', 'token Deployment/web'))

test.each([
  ['unchanged data', same(secret('old')), same(web), 'auto', 'left'],
  ['a new label', item({ ...secret('old'), type: 'x' }, secret('old')), same(web), 'auto', 'left'],
  ['a Secret that was missing', item(secret('new')), same(web), 'auto', 'stamped'],
  ['a new workload', changed(), item(web), 'auto', 'left'],
  ['a new user', changed(), item(web, runs()), 'auto', 'left'],
  ['a StatefulSet', changed(), same(db), 'auto', 'warned'],
  [
    'a StatefulSet that rolls anyway',
    changed(),
    item(runs({ ...USES, hostname: 'x' }, { kind: 'StatefulSet' }), db),
    'auto',
    'stamped',
  ],
  ['a StatefulSet that asks', changed(), same(db, 'true'), 'auto', 'stamped'],
  ['Recreate', changed(), same(runs(USES, { spec: { strategy: { type: 'Recreate' } } })), 'auto', 'warned'],
  ['a Job', changed(), same(runs(USES, { kind: 'Job' })), 'true', 'left'],
  ['the input off', changed(), same(web), 'false', 'left'],
  ['a Secret that declines', changed('false'), same(web, 'true'), 'true', 'left'],
  ['a mark of a killed run', marked, same(web), 'auto', 'stamped'],
  ['that mark, and the input off', marked, same(web), 'false', 'left'],
  ['an old mark, and its workload created anew', marked, item(web), 'auto', 'stamped'],
  ['an old mark, and its workload a user again', marked, item(web, runs()), 'auto', 'stamped'],
])('%s', (_, config, workload, setting, expected) => {
  expect(outcome(config, workload, setting)).toBe(expected)
})

test('the run after a restart applies what is live', () => {
  const first = [changed(), same(web)]
  const lives = [...planRestarts(first, 'auto').objects.values()]
  const second = first.map(({ object }, index) => item(object, lives[index]))
  expect([...planRestarts(second, 'auto').objects.values()]).toEqual(lives)
  expect(lives).toHaveLength(2)
})

test('a restart that was skipped is warned of again, and carried out when a run asks', () => {
  const config = planRestarts([changed(), same(db)], 'auto')
    .objects.values()
    .next().value
  const later = item(secret('new'), config)
  expect(['auto', 'true', 'false'].map((setting) => outcome(later, same(db), setting))).toEqual([
    'warned',
    'stamped',
    'left',
  ])
})

test.each([
  ['2026-01-02T00:00:00Z', 'left'],
  ['2025-12-31T00:00:00Z', 'warned'],
])('a skipped restart, and one by hand at %s', (at, expected) => {
  const live = secret('new', 'token StatefulSet/web')
  live.metadata.managedFields = [{ manager: 'rollout-gate', operation: 'Apply', time: '2026-01-01T00:00:00Z' }]
  const restarted = structuredClone(db)
  restarted.spec.template.metadata = { annotations: { 'kubectl.kubernetes.io/restartedAt': at } }
  expect(outcome(item(secret('new'), live), same(restarted))).toBe(expected)
})

const script = (text) => named('v1', 'ConfigMap', 'db', { data: { text } })
const MOUNTS = { volumes: [{ configMap: { name: 'db' } }] }

test.each([
  ['mounts it', MOUNTS, undefined, 'stamped'],
  ['mounts it, but runs once', MOUNTS, 'once', 'left'],
  ['takes variables from it', { containers: [{ envFrom: [{ configMapRef: { name: 'db' } }] }] }, undefined, 'left'],
])('a changed ConfigMap, and a Job that %s', (_, pod, run, expected) => {
  const job = { ...same(runs(pod, { kind: 'Job' })), settings: { run } }
  expect(outcome(item(script('new'), script('old')), job, 'false')).toBe(expected)
})

const sealed = (KEY, mark?) =>
  withAnnotation(named('bitnami.com/v1alpha1', 'SealedSecret', 'db', { spec: { KEY } }), MARK, mark)

test.each([
  ['changes', item(sealed('new'), sealed('old')), 'before', true],
  ['is unchanged', same(sealed('old')), 'before', false],
  ['has changed, and rewritten its Secret', item(sealed('new'), sealed('new', 'before Deployment/web')), 'after', true],
  ['has changed, but not its Secret', item(sealed('new'), sealed('new', 'before Deployment/web')), 'before', false],
])('a producer that %s', (_, producer, version, restarts) => {
  const workload = same(web)
  const { objects } = planRestarts([producer, workload], 'auto', new Map([['Secret/shop/db', version]]))
  expect(objects.has(workload)).toBe(restarts)
})
