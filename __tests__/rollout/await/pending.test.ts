import { expect, test } from '@jest/globals'
import { ruleFor } from '../../../src/projects/projects.js'
import { excusePending, updatesWorkingRelease } from '../../../src/rollout/await/pending.js'
import { conditions, make, templateOf } from '../../fixtures/objects.js'
import { viewOf } from '../../fixtures/view.js'

const web = (written, status?) => ({ written, object: make('apps/v1', 'Deployment', { status }) })
const serving = { observedGeneration: 1, readyReplicas: 1 }

test.each([
  ['a new version of a workload that serves', [web(true, serving)], true],
  ['that, beside a new workload', [web(true, serving), web(true)], true],
  ['a run that changes nothing', [web(false, serving)], false],
  ['a first install', [web(true)], false],
  ['the fix for a first install', [web(false, serving), web(true, { observedGeneration: 1 })], false],
])('%s updates a working release: %s', (_, all, expected) => {
  expect(updatesWorkingRelease(all)).toBe(expected)
})

const balancer = (status?) => make('v1', 'Service', { spec: { type: 'LoadBalancer' }, status })
const pending = { status: conditions('Ready=False:Pending@2') }
const widget = (fields?) => make('example.test/v1', 'Widget', { ...pending, ...fields })

test.each([
  ['a load balancer', balancer(), {}, true],
  ['a certificate', make('cert-manager.io/v1', 'Certificate', pending), {}, true],
  ['any custom resource', widget(), {}, true],
  ['one that this run wrote', widget(), { written: true }, false],
  ['one of a repeated install', widget(), { isUpdate: false }, false],
  ['one of a day ago, though nothing is updated', widget(), { isUpdate: false, ageMs: 86_400_000 }, true],
  ['one that lost its address meanwhile', balancer(), { before: balancer({ loadBalancer: { ingress: [{}] } }) }, false],
  ['one with its own rule', widget({ metadata: { annotations: { 'rollout-gate/ready-when': 'false' } } }), {}, false],
  ['a custom workload', widget({ spec: { template: templateOf('v1') } }), {}, false],
  ['a Deployment', make('apps/v1', 'Deployment'), {}, false],
  ['a claim', make('v1', 'PersistentVolumeClaim'), {}, false],
])('%s is excused', (_, object, { isUpdate = true, before = object, ...more }, excused) => {
  const [rule, view] = [ruleFor(object), viewOf([])]
  const expected = { pinned: before, waitedMs: 0, ageMs: 600_000, written: false, hasStatus: true, ...more }
  const health = rule.judge(object, view, expected)
  expect(health.state).toBe('progressing')
  const answer = excusePending({ object: before, rule }, object, health, { view, expected, isUpdate })
  expect(answer?.state).toBe(excused ? 'applied' : undefined)
})
