import { describe, expect, test } from '@jest/globals'
import { conditions, make, ownedBy, podsOf, templateOf } from '../fixtures/objects.js'
import { judge, newPodsOf, verdictOf } from './judge.js'

const workload = (kind, spec, status, metadata = {}) =>
  make('apps/v1', kind, {
    metadata,
    spec: { replicas: 2, template: templateOf('v2'), ...spec },
    status: { observedGeneration: 2, ...status },
  })

describe('Deployment', () => {
  const done = { replicas: 2, updatedReplicas: 2, availableReplicas: 2 }
  const rolling = { replicas: 3, updatedReplicas: 1, availableReplicas: 2 }
  const deadline = (set, at = 'now') => ({
    ...rolling,
    conditions: [
      {
        type: 'Progressing',
        status: 'False',
        reason: 'ProgressDeadlineExceeded',
        lastUpdateTime: at,
        message: `ReplicaSet "${set}" has timed out progressing.`,
      },
    ],
  })
  const around = (owner, fresh, old) =>
    Object.entries({ v2: fresh, v1: old }).flatMap(([tag, pods]) => {
      if (pods === undefined) return []
      const set = make('apps/v1', 'ReplicaSet', {
        metadata: { name: tag, ...ownedBy(owner) },
        spec: { template: templateOf(tag) },
      })
      return [set, ...podsOf(set, pods)]
    })

  test.each([
    ['is done', {}, done, 'rr', '', 'ready'],
    ['has a stale status', {}, { ...done, observedGeneration: 1 }, undefined, 'rr', 'progressing'],
    ['is available only through old pods', {}, rolling, '-', 'rr', 'progressing'],
    ['has a status that lags behind a pod', {}, done, 'r-', '', 'progressing'],
    ['is scaled to zero', { replicas: 0 }, {}, '', '', 'ready'],
    [
      'is paused with only old pods',
      { paused: true },
      { replicas: 2, availableReplicas: 2 },
      undefined,
      'rr',
      'paused',
    ],
    ['is paused with nothing left to roll', { paused: true }, done, 'rr', '', 'ready'],
    ['passes its deadline', {}, deadline('v2'), '-', 'rr', 'failed progress-deadline/never'],
    ["has the last revision's deadline", {}, deadline('v1'), '-', 'rr', 'progressing'],
    [
      "has an earlier attempt's deadline",
      {},
      deadline('v2', 'before'),
      '-',
      'rr',
      'progressing progress-deadline/might',
    ],
  ])('%s', (_, spec, status, fresh, old, verdict) => {
    const object = workload('Deployment', spec, status)
    const pinned = workload('Deployment', spec, deadline('v2', 'before'))
    expect(verdictOf(judge(object, { around: around(object, fresh, old), pinned }))).toBe(verdict)
  })

  test('counts no pod as new while it recreates', () => {
    const object = workload('Deployment', {}, { replicas: 2 })
    expect(newPodsOf(judge(object, { around: around(object, undefined, '--') }))).toBe(0)
  })

  test.each([
    [done, 'ready'],
    [rolling, 'progressing'],
  ])('goes by its status where pods cannot be read', (status, verdict) => {
    expect(judge(workload('Deployment', {}, status)).state).toBe(verdict)
  })
})

const byRevision = (owner, fresh, old) => [
  ...podsOf(owner, fresh, { 'controller-revision-hash': 'new', 'pod-template-generation': '2' }),
  ...podsOf(owner, old, { 'controller-revision-hash': 'old', 'pod-template-generation': '1' }),
]
const ready = (pods) => pods.replaceAll('-', '').length

test.each([
  ['is done', undefined, 'rr', '', 'ready'],
  ['has yet to replace a pod', undefined, 'r', 'r', 'progressing'],
  ['has reached its partition', { rollingUpdate: { partition: 1 } }, 'r', 'r', 'ready'],
  ['has an unready pod above its partition', { rollingUpdate: { partition: 1 } }, '-', 'r', 'progressing'],
  ['is OnDelete, with old pods', { type: 'OnDelete' }, '', 'r-', 'ready'],
  ['is OnDelete, and starting', { type: 'OnDelete' }, 'r-', '', 'progressing'],
  ['is OnDelete, and lacks a pod', { type: 'OnDelete' }, 'r', '', 'progressing'],
])('StatefulSet %s', (_, updateStrategy, fresh, old, state) => {
  const status = {
    updateRevision: 'new',
    replicas: (fresh + old).length,
    updatedReplicas: fresh.length,
    readyReplicas: ready(fresh + old),
  }
  const object = workload('StatefulSet', { updateStrategy }, status)
  expect(judge(object, { around: byRevision(object, fresh, old) }).state).toBe(state)
})

test.each([
  ['is done', undefined, 'rr', '', 2, 'ready'],
  ['has an old pod', undefined, 'r', 'r', 2, 'progressing'],
  ['has an unready pod', undefined, 'r-', '', 2, 'progressing'],
  ['is starting on a node that joined later', undefined, 'rr-', '', 2, 'ready'],
  ['is OnDelete', { type: 'OnDelete' }, '', 'rr', 2, 'ready'],
])('DaemonSet %s', (_, updateStrategy, fresh, old, nodesAtFirst, state) => {
  const nodes = (fresh + old).length
  const status = {
    desiredNumberScheduled: nodes,
    currentNumberScheduled: nodes,
    updatedNumberScheduled: fresh.length,
    numberAvailable: ready(fresh + old),
  }
  const object = workload('DaemonSet', { updateStrategy }, status, {
    annotations: { 'deprecated.daemonset.template.generation': '2' },
  })
  const observed = { ...object, status: { desiredNumberScheduled: nodesAtFirst } }
  expect(judge(object, { around: byRevision(object, fresh, old), observed }).state).toBe(state)
})

const address = { loadBalancer: { ingress: [{ ip: '192.0.2.1' }] } }
const { spec: podSpec } = templateOf('v1')

test.each([
  ['batch/v1 Job', {}, { active: 1, failed: 1 }, 'progressing'],
  ['batch/v1 Job', {}, conditions('Complete=True'), 'ready'],
  ['batch/v1 Job', {}, conditions('FailureTarget=True'), 'failed job-failed/never'],
  ['batch/v1 Job', { suspend: true }, {}, 'ready'],
  ['batch/v1 CronJob', {}, {}, 'applied'],
  ['v1 Pod', podSpec, conditions('Ready=True'), 'ready'],
  ['v1 Pod', { ...podSpec, restartPolicy: 'Never' }, conditions('Ready=True'), 'progressing'],
  ['v1 Pod', podSpec, { phase: 'Failed' }, 'failed'],
  ['v1 PersistentVolumeClaim', {}, { phase: 'Bound' }, 'ready'],
  ['v1 PersistentVolumeClaim', {}, { phase: 'Pending' }, 'progressing'],
  ['v1 Service', { type: 'NodePort' }, {}, 'ready'],
  ['v1 Service', { type: 'LoadBalancer' }, {}, 'progressing no-address/usually'],
  ['v1 Service', { type: 'LoadBalancer' }, address, 'ready'],
  ['networking.k8s.io/v1 Ingress', { ingressClassName: 'nginx' }, {}, 'progressing no-address/usually'],
  ['networking.k8s.io/v1 Ingress', {}, {}, 'applied'],
  ['apiextensions.k8s.io/v1 CustomResourceDefinition', {}, conditions('Established=True'), 'ready'],
  [
    'apiextensions.k8s.io/v1 CustomResourceDefinition',
    {},
    conditions('NamesAccepted=False'),
    'failed condition-failed/never',
  ],
  ['apiregistration.k8s.io/v1 APIService', {}, conditions('Available=False'), 'progressing not-ready/usually'],
  ['v1 Namespace', {}, { phase: 'Active' }, 'ready'],
  ['v1 ConfigMap', undefined, undefined, 'applied'],
])('%s with %j and %j is %s', (type, spec, status, verdict) => {
  expect(verdictOf(judge(make(...type.split(' '), { spec, status })))).toBe(verdict)
})
