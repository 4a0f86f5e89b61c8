// The messages that the test cluster cannot produce: CRI-O's, other registries', and those of clouds.
import { expect, test } from '@jest/globals'
import { diagnose } from '../../src/diagnosis/diagnose.js'
import { podProblems } from '../../src/diagnosis/pod.js'
import { make, viewOf } from '../health/custom/fixtures.js'

const workload = make('apps/v1', 'Deployment')
const waiting = (reason, message = '') => ({ state: { waiting: { reason, message } } })
const event = (reason, message, more?) => ({
  reason,
  message,
  involvedObject: { fieldPath: 'spec.containers{app}' },
  ...more,
})
const brief = (problems) =>
  problems.map(({ code, healing, trying }) => `${code}/${healing}${trying ? ' trying' : ''}`).join()

function podWith(status, { container, spec, podStatus } = {}) {
  return make('v1', 'Pod', {
    spec: { nodeName: 'node', containers: [{ name: 'app', image: 'r.test/app:fix-404', ...container }], ...spec },
    status: { containerStatuses: [{ name: 'app', restartCount: 0, ...status }], ...podStatus },
  })
}

function problemsOf(pod, events = [], around = [], before?) {
  return podProblems(workload, pod, { ...viewOf(around), events: () => events, initial: () => before })
}

test.each([
  ['reading manifest v1 in quay.io/a/b: manifest unknown', 'image-not-found/might'],
  [
    'initializing source docker://a:1: reading manifest 1 in docker.io/library/a: requested access to the resource is denied',
    'image-pull-denied/might',
  ],
  ['unable to retrieve auth token: invalid username/password: unauthorized', 'image-pull-denied/might'],
  [
    'failed to authorize: failed to fetch anonymous token: unexpected status from GET request to https://g.test/token: 403 Forbidden',
    'image-pull-denied/might',
  ],
  [
    'pull access denied, repository does not exist or may require authorization: server message: insufficient_scope',
    'image-pull-denied/might',
  ],
  [
    'reading manifest 1 in docker.io/library/a: toomanyrequests: You have reached your pull rate limit',
    'image-pull-throttled/usually',
  ],
  ['pull QPS exceeded', 'image-pull-throttled/usually'],
  ['choosing image instance: no image found in image index for architecture "arm64"', 'image-wrong-platform/might'],
  [
    'failed to pull and unpack image "r.test/app:fix-404": unexpected status from HEAD request to https://r.test:401/v2/app/manifests/fix-404: 502 Bad Gateway',
    'image-pull-failed/usually',
  ],
  ['pinging container registry r.test: dial tcp 192.0.2.1:443: i/o timeout', 'image-pull-failed/usually'],
  ['dial tcp: lookup r.tset: no such host', 'image-pull-failed/might'],
])('pull: %s', (message, expected) => {
  expect(brief(problemsOf(podWith(waiting('ErrImagePull', message))))).toBe(expected)
  const backingOff = podWith(waiting('ImagePullBackOff', 'Back-off pulling image "r.test/app:fix-404"'))
  expect(brief(problemsOf(backingOff, [event('Failed', `Failed to pull image "x": ${message}`)]))).toBe(expected)
})

test.each([
  [
    'CreateContainerError',
    'container create failed: executable file `/app/server` not found in $PATH: No such file or directory',
    'no-such-executable/never',
  ],
  [
    'CreateContainerError',
    'container create failed: time="x" level=error msg="runc create failed: exec: \\"srv\\": executable file not found in $PATH"',
    'no-such-executable/never',
  ],
  ['RunContainerError', 'exec: "/run.sh": permission denied: unknown', 'no-such-executable/never'],
  ['RunContainerError', 'error mounting "/x" to rootfs: no such file or directory', 'start-failed/might'],
  ['RunContainerError', 'container init was OOM-killed (memory limit too low?)', 'out-of-memory/might'],
  [
    'CreateContainerConfigError',
    'container has runAsNonRoot and image has non-numeric user (app)',
    'runs-as-root/never',
  ],
  [
    'CreateContainerConfigError',
    'failed to sync secret cache: timed out waiting for the condition',
    'start-failed/usually',
  ],
  ['ContainerCreating', '', ''],
])('start: %s %s', (reason, message, expected) => {
  expect(brief(problemsOf(podWith(waiting(reason, message))))).toBe(expected)
})

const crashed = { restartCount: 2, lastState: { terminated: { exitCode: 1 } } }
const running = { ...crashed, state: { running: {} } }

test.each([
  ['is down', { ...crashed, ...waiting('CrashLoopBackOff') }, 2, 'crash/might'],
  [
    'is down, though not shown as backing off',
    { restartCount: 2, state: { terminated: { exitCode: 1 } } },
    2,
    'crash/might',
  ],
  ['runs again', running, 1, 'crash/might trying'],
  ['crashed only before this run', running, 2, ''],
  ['has recovered', { ...running, ready: true }, 0, ''],
])('a container that %s', (_, status, restartsBefore, expected) => {
  expect(brief(problemsOf(podWith(status), [], [], podWith({ restartCount: restartsBefore })))).toBe(expected)
})

test('a crash is not blamed on the startup probe that failed meanwhile', () => {
  const pod = podWith({ ...crashed, ...waiting('CrashLoopBackOff') }, { container: { startupProbe: {} } })
  expect(brief(problemsOf(pod, [event('Unhealthy', 'Startup probe failed: refused', { count: 9 })]))).toBe(
    'crash/might',
  )
})

test.each([
  [
    event('FailedAttachVolume', 'Multi-Attach error for volume "pvc-1" Volume is already used by pod(s) old'),
    'attach-failed/usually',
  ],
  [event('FailedMount', 'MountVolume.MountDevice failed for volume "pvc-1" : rpc error'), 'mount-failed/usually'],
  [event('FailedCreatePodSandBox', 'failed to assign an IP address to container'), 'start-failed/usually'],
])('before the first container: $reason', (warning, expected) => {
  expect(brief(problemsOf(podWith(waiting('ContainerCreating')), [warning]))).toBe(expected)
  expect(brief(problemsOf(podWith({ state: { running: {} } }, { podStatus: { podIP: '192.0.2.1' } }), [warning]))).toBe(
    '',
  )
})

test('an evicted pod is no crash', () => {
  const pod = podWith(
    { state: { terminated: { exitCode: 137 } } },
    { podStatus: { phase: 'Failed', reason: 'Evicted' } },
  )
  expect(brief(problemsOf(pod))).toBe('evicted/usually')
})

const unplaced = (spec?) =>
  podWith(
    {},
    {
      spec: { nodeName: undefined, ...spec },
      podStatus: {
        conditions: [
          { type: 'PodScheduled', status: 'False', message: '0/3 nodes: 3 Insufficient cpu. preemption: no' },
        ],
      },
    },
  )

test("an unschedulable pod shows the autoscaler's progress", () => {
  const [{ title, detail }] = problemsOf(unplaced(), [
    event('TriggeredScaleUp', 'pod triggered scale-up: [{pool 3->4}]'),
  ])
  expect([title, detail]).toEqual([
    expect.stringMatching(/autoscaler is adding/),
    '0/3 nodes: 3 Insufficient cpu. pod triggered scale-up: [{pool 3->4}]',
  ])
})

test.each([
  ['Immediate', 'provisioning-failed/usually'],
  ['WaitForFirstConsumer', 'unschedulable/usually'],
])('a pending claim of mode %s', (volumeBindingMode, expected) => {
  const claim = make('v1', 'PersistentVolumeClaim', { spec: { storageClassName: 'web' }, status: { phase: 'Pending' } })
  const storageClass = make('storage.k8s.io/v1', 'StorageClass', {
    metadata: { namespace: undefined },
    volumeBindingMode,
  })
  const pod = unplaced({ volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'web' } }] })
  expect(brief(problemsOf(pod, [event('ProvisioningFailed', 'out of disks')], [claim, storageClass]))).toBe(expected)
})

test.each([
  ['admission webhook "policy.test" denied the request: no', '2027-01-02T10:00:00Z', 'admission-denied/might'],
  ['failed calling webhook "policy.test": connection refused', '2027-01-02T10:00:00Z', 'pod-creation-failed/usually'],
  ['exceeded quota: team', '2027-01-02T08:00:00Z', ''],
])('a refusal to create: %s, at %s', (message, lastTimestamp, expected) => {
  const view = { ...viewOf([]), events: () => [event('FailedCreate', message, { lastTimestamp })] }
  const problems = diagnose(
    make('apps/v1', 'StatefulSet'),
    { state: 'progressing', groups: [] },
    view,
    Date.parse('2027-01-02T09:00:00Z'),
  )
  expect(brief(problems)).toBe(expected)
})
