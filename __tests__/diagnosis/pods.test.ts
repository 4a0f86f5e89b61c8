// The messages that the test cluster cannot produce: CRI-O's, other registries', and those of clouds.
import { expect, test } from '@jest/globals'
import { make } from '../fixtures/objects.js'
import { at, brief, event, podWith, problemsOf, waiting } from './fixtures.js'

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
  [
    '[rpc error: code = NotFound desc = failed to resolve reference "a.test/app:2": a.test/app:2: not found, failed to authorize: failed to fetch anonymous token: 401 Unauthorized]',
    'image-not-found/might',
  ],
  [
    'failed to resolve reference "a.test/app:2": a.test/app:2: not found; failed to authorize: 401 Unauthorized',
    'image-not-found/might',
  ],
  ['short name mode is enforcing, but image name app:1 returns ambiguous list', 'image-name-invalid/never'],
  [
    'short-name "app:1" did not resolve to an alias and no unqualified-search registries are defined',
    'image-name-invalid/never',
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

test.each([
  [9, 'missing-secret/might'],
  [0, 'image-pull-denied/might'],
])('a pull that is denied at second 10, with a pull secret that was missing at second %i', (second, expected) => {
  const pod = podWith(waiting('ErrImagePull', '401'), { spec: { imagePullSecrets: [{ name: 'regcred' }] } })
  const complaint =
    'Unable to retrieve some image pull secrets (regcred); attempting to pull the image may not succeed.'
  const events = [
    event('FailedToRetrieveImagePullSecret', complaint, { lastTimestamp: at(second), involvedObject: {} }),
    event('Failed', 'Failed to pull image', { lastTimestamp: at(10) }),
  ]
  expect(brief(problemsOf(pod, events))).toBe(expected)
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
  ["1 node(s) didn't match Pod's node affinity/selector, 2 node(s) had untolerated taint", ['affinity']],
  ["1 node(s) didn't match Pod's node affinity/selector, 2 node(s) didn't have free ports", ['containers', 0, 'ports']],
  ['1 Insufficient memory.', ['containers', { name: 'app' }, 'resources', 'requests', 'memory']],
])('the line for %s', (message, podField) => {
  const asking = (name, memory) => ({ name, resources: { requests: { memory } } })
  const pod = unplaced({ containers: [asking('app', '2Gi'), asking('proxy', '64Mi')] })
  pod.status.conditions[0].message = message
  expect(problemsOf(pod)).toMatchObject([{ podField }])
})
