import { expect, test } from '@jest/globals'
import { withAnnotation } from '../../src/model/object.js'
import { planRestarts } from '../../src/plan/restarts.js'
import { named, runs } from './objects.js'

const [DEBT, STAMP] = ['rollout-gate/restarts', 'rollout-gate/restarted-for']
const secret = (KEY, debt?) => withAnnotation(named('v1', 'Secret', 'db', { data: { KEY } }), DEBT, debt)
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

const owing = item(secret('new'), secret('new', 'token Deployment/web'))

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
    'left',
  ],
  ['a StatefulSet that asks', changed(), same(db, 'true'), 'auto', 'stamped'],
  ['Recreate', changed(), same(runs(USES, { spec: { strategy: { type: 'Recreate' } } })), 'auto', 'warned'],
  ['a Job', changed(), same(runs(USES, { kind: 'Job' })), 'true', 'left'],
  ['the input off', changed(), same(web), 'false', 'left'],
  ['a Secret that declines', changed('false'), same(web, 'true'), 'true', 'left'],
  ['a debt of a killed run', owing, same(web), 'auto', 'stamped'],
  ['that debt, and the input off', owing, same(web), 'false', 'left'],
  ['an old debt, and its workload created anew', owing, item(web), 'auto', 'stamped'],
  ['an old debt, and its workload a user again', owing, item(web, runs()), 'auto', 'stamped'],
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
