import { expect, test } from '@jest/globals'
import { LAST_APPLIED } from '../../src/model/annotations.js'
import { asLive } from '../../src/plan/item.js'
import { inPhase } from '../../src/plan/order.js'
import { canShare, reasonForNoTrial } from '../../src/plan/trial/candidates.js'
import { narrowed, widened } from '../../src/plan/trial/narrowing.js'
import { trialService } from '../../src/plan/trial/services.js'
import { arrange } from '../../src/plan/trial/stages.js'
import { maxUnavailableOf, podsForShare, withCopies } from '../../src/plan/trial/trial.js'
import {
  annotated,
  configMap,
  deployment,
  job,
  object,
  service,
  statefulSet,
  template,
} from '../../tools/harness/objects.ts'

const itemOf = (wanted, live = wanted) => ({
  ...asLive({ object: wanted, settings: { wait: true } }, wanted),
  live,
  needsWrite: true,
})

test.each([
  [0, 10, 1],
  [1, 2, 1],
  [25, 2, 1],
  [25, 30, 10],
  [50, 7, 7],
  [80, 2, 8],
  [99, 2, 18],
])('%d%% beside %d live pods is %d', (percent, live, pods) => expect(podsForShare(percent, live)).toBe(pods))

test.each([
  [3, undefined, 0],
  [8, undefined, 2],
  [2, { maxUnavailable: 5 }, 2],
  [2, { maxSurge: 0, maxUnavailable: '10%' }, 1],
])('%d replicas with %j may be short of %d', (replicas, rolling, pods) => {
  expect(maxUnavailableOf(replicas, rolling)).toBe(pods)
})

test.each([{}, { [LAST_APPLIED]: JSON.stringify(service('web')) }])(
  'a narrowed Service comes back as it was: %j',
  (marks) => {
    const plain = annotated(service('web'), marks)
    const twice = narrowed(narrowed(plain, 'first', 'a'), 'second', 'b')
    expect(twice.spec.selector).toEqual({ app: 'web', second: 'b' })
    expect(JSON.parse(twice.metadata.annotations[LAST_APPLIED]).spec.selector).toEqual(twice.spec.selector)
    expect(widened(twice)).toEqual(plain)
  },
)

const naming = (group, kind, spec) => object(`${group}/v1`, kind, 'other', { spec })
const ref = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' }
const claimed = deployment({ mount: { persistentVolumeClaim: { claimName: 'data' } } })
const claimWith = (...accessModes) => object('v1', 'PersistentVolumeClaim', 'data', { spec: { accessModes } })

test.each([
  [deployment(), [naming('autoscaling', 'HorizontalPodAutoscaler', { scaleTargetRef: ref })], undefined],
  [deployment(), [naming('flagger.app', 'Canary', { targetRef: ref })], 'Canary/other manages its releases'],
  [deployment(), [naming('rollouts.kruise.io', 'Rollout', { workloadRef: ref })], 'Rollout/other manages its releases'],
  [deployment(), [naming('argoproj.io', 'Rollout', { workloadRef: ref })], 'Rollout/other manages its releases'],
  [deployment({ container: { ports: [{ containerPort: 80, hostPort: 80 }] } }), [], 'it uses a port of its node'],
  [claimed, [claimWith('ReadWriteMany')], undefined],
  [claimed, [claimWith('ReadWriteOncePod')], 'its claim `data` is `ReadWriteOncePod`'],
  [claimed, [], 'its claim `data` could not be read, and may be `ReadWriteOnce`'],
])('reason for no trial %#', (wanted, objects, reason) => {
  expect(reasonForNoTrial(itemOf(wanted), { objects, liveServices: [service('web')], listed: [] })).toBe(reason)
})

test.each([
  [{}, { ports: [{ port: 8080 }] }, true],
  [{}, { ports: [{ port: 8080, targetPort: 9090 }] }, false],
  [{ selector: { app: 'old' } }, {}, false],
])('a Service that goes from %j to %j can share: %s', (before, after, can) => {
  const live = service('web', { ports: [{ port: 8080, targetPort: 8080 }], ...before })
  expect(canShare(deployment(), [live], [service('web', after)])).toBe(can)
})

const podOf = (owner, { hash = 'a', kind = 'ReplicaSet', ready = true, ...options } = {}) =>
  object('v1', 'Pod', owner, {
    metadata: {
      labels: { app: 'web', 'pod-template-hash': hash },
      ownerReferences: [{ kind, name: `${owner}-${hash}` }],
    },
    spec: template({ container: { ports: [{ name: 'http', containerPort: 8080 }] }, ...options }).spec,
    status: { conditions: [{ type: 'Ready', status: ready ? 'True' : 'False' }] },
  })
const alb = (name) =>
  annotated(object('networking.k8s.io/v1', 'Ingress', 'site', { spec: { defaultBackend: { service: { name } } } }), {
    'alb.ingress.kubernetes.io/target-type': 'ip',
  })
const BALANCED = 'a load balancer sends to its pods directly'
const gated = { pod: { readinessGates: [{ conditionType: 'target-health.elbv2.k8s.aws/web' }] } }

test.each([
  ['a pod of a failed rollout', { pod: podOf('web', { hash: 'b', ready: false }) }, {}],
  ["a Job's pod", { pod: podOf('migrate', { hash: 'b', kind: 'Job' }) }, {}],
  ['a worker without the port', { pod: podOf('worker', { hash: 'b', container: {} }) }, {}],
  ['a second revision', { pod: podOf('web', { hash: 'b' }) }, { canPin: false }],
  [
    'another server',
    { pod: podOf('other', { hash: 'b' }) },
    { canPin: false, cannotSwitch: 'it also selects Pod/other, which is not on trial' },
  ],
  ['no manifest', { isOwn: false }, { canPin: false, cannotSwitch: 'it is not among the manifests' }],
  ["a load balancer's gate", { pod: podOf('web', gated) }, { ignoresGate: BALANCED, cannotSwitch: BALANCED }],
  ["a load balancer's Ingress", { ingress: alb('web') }, { ignoresGate: BALANCED, cannotSwitch: BALANCED }],
  ["another Service's load balancer", { ingress: alb('api') }, {}],
])('a Service with %s', (_, { pod = [], ingress = [], isOwn = true }, expected) => {
  const given = service('web', { ports: [{ port: 80, targetPort: 'http' }] })
  const known = { live: given, item: isOwn ? itemOf(given) : undefined }
  const found = trialService(known, [podOf('web'), pod].flat(), [ingress].flat(), [deployment()])
  expect(found).toEqual({ ...known, canPin: true, ...expected })
})

test('shared config waits for the trial with its lasting readers, and a Job that reads the change borrows the copy', () => {
  const container = { envFrom: [{ configMapRef: { name: 'settings' } }] }
  const settings = itemOf(...['new', 'old'].map((MODE) => configMap('settings', { MODE, URL: 'db' })))
  const [seed, report] = ['URL', 'MODE'].map((key) => {
    const env = [{ name: key, valueFrom: { configMapKeyRef: { name: 'settings', key } } }]
    return itemOf(job({ name: key === 'URL' ? 'seed' : 'report', script: 'true', container: { env } }), null)
  })
  const migrate = itemOf(job({ script: 'true', container }), null)
  const [cache, db] = [statefulSet({ name: 'cache', container }), statefulSet({ name: 'db' })].map((each) =>
    itemOf(each),
  )
  const web = itemOf(deployment({ container }))
  const planned = [[settings, migrate, seed, report, cache, db], [web]].map((items, phase) => ({
    position: inPhase(phase),
    items,
  }))
  const { stages, copied, borrowers } = arrange(planned, [web])
  expect(stages.map(({ items }) => items.map(({ object }) => object.metadata.name).sort())).toEqual([
    ['db', 'migrate', 'report', 'seed'],
    ['cache', 'settings', 'web'],
  ])
  expect([[...copied], [...borrowers]]).toEqual([
    [[web, [settings]]],
    [
      [migrate, [web]],
      [report, [web]],
    ],
  ])
})

test('a workload reads the copies, and keeps an integer past 2^53', () => {
  const reading = (name) =>
    deployment({
      container: { envFrom: [{ configMapRef: { name } }] },
      pod: { terminationGracePeriodSeconds: JSON.rawJSON('9007199254740993') },
    })
  const copy = withCopies(reading('settings'), { 'ConfigMap/settings': 'settings-1' })
  expect(JSON.stringify(copy)).toBe(JSON.stringify(reading('settings-1')))
})
