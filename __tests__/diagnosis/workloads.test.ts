// What a workload's pods and events add up to.
import { expect, test } from '@jest/globals'
import { diagnose } from '../../src/diagnosis/diagnose.js'
import { hasRoom, refusedByQuota } from '../../src/diagnosis/resources.js'
import { formatPath } from '../../src/model/field.js'
import { condition, conditions, make } from '../fixtures/objects.js'
import { viewOf } from '../fixtures/view.js'
import { at, brief, event, podWith, waiting } from './fixtures.js'

const exit = (exitCode) => ({ terminated: { exitCode } })
const PODS = {
  failed: [{ state: exit(1) }, { phase: 'Failed' }],
  exited: [{ state: exit(1) }, { phase: 'Running' }, { restartPolicy: 'Never' }],
  done: [{ state: exit(0) }, { phase: 'Succeeded' }],
  drained: [{ state: exit(0) }, { phase: 'Succeeded', ...conditions('DisruptionTarget=True:TerminationByKubelet') }],
  ready: [{ ready: true, state: { running: {} } }, conditions('Ready=True')],
  recovered: [{ ready: true, restartCount: 1, state: { running: {} }, lastState: exit(1) }, conditions('Ready=True')],
  crashing: [{ restartCount: 1, state: exit(1) }],
  unstartable: [waiting('RunContainerError', 'executable file not found')],
  unpulled: [waiting('ErrImagePull', 'not found')],
}

/** One pod a second, for each word. */
const podsOf = (words = '') =>
  (words.match(/\w+/g) ?? []).map((word, second) => {
    const [status, podStatus, spec] = PODS[word]
    return podWith(status, { podStatus, spec, metadata: { creationTimestamp: at(second) } })
  })

function problemsOf(kind, { pods, old = [], departed, events = [], spec, unproven, honoursTries, ...health }) {
  const object = make(kind === 'Job' ? 'batch/v1' : 'apps/v1', kind, { spec, status: { observedGeneration: 2 } })
  const view = { ...viewOf([]), events: () => events, initial: () => undefined, departed: () => podsOf(departed) }
  const groups = [
    { isNew: true, pods: podsOf(pods) },
    { isNew: false, pods: old },
  ]
  const history = { writtenAt: Date.parse(at(0)), unproven: unproven ? groups[0].pods : [], honoursTries }
  return diagnose(object, { state: 'progressing', groups, ...health }, view, history)
}

const refusal = (message, second = 5) => [event('FailedCreate', message, { lastTimestamp: at(second) })]
const failure = (field?) => ({ state: 'failed', problems: [{ code: 'job-failed', healing: 'never', field }] })
const stopping = [make('v1', 'Pod', { metadata: { deletionTimestamp: at(0) } })]
const oldDeadline = [{ code: 'progress-deadline', healing: 'might' }]

test.each([
  ['Job', { pods: 'failed' }, 'crash/might trying'],
  ['Job', { pods: 'failed failed' }, 'crash/might,crash/might'],
  ['Job', { pods: 'failed failed ready' }, 'crash/might trying,crash/might trying'],
  ['Job', { pods: 'failed failed', spec: { backoffLimit: 1 } }, 'crash/might trying,crash/might trying'],
  ['Job', { pods: 'failed failed', honoursTries: true }, 'crash/might trying,crash/might trying'],
  ['Job', { pods: 'crashing', honoursTries: true }, 'crash/might trying'],
  ['Job', { pods: 'crashing' }, 'crash/might'],
  ['Job', { pods: 'unstartable', honoursTries: true }, 'no-such-executable/might trying'],
  ['Job', { pods: 'unpulled', honoursTries: true }, 'image-not-found/might'],
  ['Job', { pods: 'exited' }, 'crash/might trying'],
  ['Job', { pods: 'failed failed done' }, ''],
  ['Job', { departed: 'recovered', ...failure() }, 'job-failed/never'],
  ['Job', { departed: 'unpulled', ...failure(['spec']) }, 'image-not-found/never,job-failed/never'],
  ['Job', { pods: 'ready', events: refusal('exceeded quota: team') }, 'quota-exceeded/might trying'],
  ['Job', { pods: 'ready', events: refusal('exceeded quota: team', 0) }, ''],
  ['StatefulSet', { events: refusal('admission webhook "a.test" denied the request') }, 'admission-denied/might'],
  ['StatefulSet', { events: refusal('failed calling webhook "a.test"') }, 'pod-creation-failed/usually'],
  ['StatefulSet', { events: refusal('exceeded quota: team', -60) }, ''],
  ['Deployment', { pods: 'drained' }, 'evicted/usually'],
  ['Deployment', { pods: 'failed' }, ''],
  ['Deployment', { pods: 'recovered' }, ''],
  ['Deployment', { pods: 'recovered', unproven: true }, 'crash/might trying'],
  ['Deployment', { pods: 'crashing', problems: oldDeadline }, 'crash/might,progress-deadline/usually'],
  ['Deployment', { pods: 'ready', old: stopping }, ''],
  ['StatefulSet', { pods: 'ready', old: podsOf('crashing') }, 'blocked-by-old-pod/might'],
  ['StatefulSet', { pods: 'ready', old: podsOf('crashing'), unproven: true }, ''],
  ['Deployment', { old: stopping, spec: { strategy: { type: 'Recreate' } } }, 'old-pod-not-stopping/usually'],
])('%s %j', (kind, world, expected) => {
  expect(brief(problemsOf(kind, world))).toBe(expected)
})

test.each([
  [9, 'pod-security/might'],
  [1, 'missing-service-account/might'],
])("a ReplicaSet's refusal of second 5 gives way only to a later one: %i", (second, expected) => {
  const message = 'serviceaccount "default" not found'
  const refused = condition('ReplicaFailure=True:FailedCreate', { message, lastTransitionTime: at(5) })
  const owner = make('apps/v1', 'ReplicaSet', { status: { conditions: [refused] } })
  const world = { groups: [{ isNew: true, owner, pods: [] }], events: refusal('violates PodSecurity', second) }
  expect(brief(problemsOf('Deployment', world))).toBe(expected)
})

test('a Job that ran out of time shows the log of the pod that it killed', () => {
  expect(problemsOf('Job', { departed: 'ready', ...failure(['spec']) })).toMatchObject([
    { code: 'job-failed', container: 'app', log: 'current' },
  ])
})

test.each([
  ['exceeded quota: a, requested: cpu=2,memory=1Gi, used: cpu=1', 'containers[app].resources.requests.cpu'],
  ['exceeded quota: a, requested: limits.cpu=2, used: limits.cpu=1', 'containers[app].resources.limits.cpu'],
  ['failed quota: a: must specify limits.memory for: proxy', 'containers[proxy].resources'],
  ['maximum cpu usage per Container is 1, but limit is 2', 'containers[app].resources.limits.cpu'],
  ['minimum cpu usage per Container is 1, but request is 50m', 'containers[proxy].resources.requests.cpu'],
  ['violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true)', 'hostNetwork'],
  ['violates PodSecurity "baseline:latest": hostPath volumes (volume "logs")', 'volumes[logs]'],
])('the line for %s', (message, path) => {
  const asking = (name, cpu) => ({ name, resources: { requests: { cpu }, limits: { cpu } } })
  const spec = { template: { spec: { containers: [asking('proxy', '50m'), asking('app', '2')] } } }
  expect(formatPath(problemsOf('DaemonSet', { spec, events: refusal(message) })[0].podField)).toBe(path)
})

test.each([
  [{ pods: '1', memory: '512Mi' }, true],
  [{ pods: '1', memory: '600Mi' }, false],
  [{ pods: '2', memory: '0' }, false],
  [undefined, false],
])('a quota that has come to use %j has room: %s', (used, expected) => {
  const { requested } = refusedByQuota('exceeded quota: team, requested: memory=512Mi,pods=1, used: memory=1Gi,pods=2')
  expect(hasRoom({ status: { hard: { pods: '2', memory: '1Gi' }, used } }, requested)).toBe(expected)
})
