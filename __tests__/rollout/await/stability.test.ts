import { expect, test } from '@jest/globals'
import { Stability } from '../../../src/rollout/await/stability.js'
import { make, templateOf } from '../../fixtures/objects.js'
import { viewOf } from '../../fixtures/view.js'

const crashed = [{ restartCount: 1, state: { running: {} }, lastState: { terminated: {} } }]
const probed = { readinessProbe: {} }
const live = { livenessProbe: { periodSeconds: 10 } }

/** How long a Deployment whose status is ready stays held back. `failures` are the seconds at which its liveness probe fails. */
function heldFor({ setting = 'auto', container, status, wasThere, failures = [], hidden, written = true, spec }) {
  const template = templateOf('v1')
  Object.assign(template.spec.containers[0], container)
  const conditions = [{ type: 'Ready', status: 'True', lastTransitionTime: '2027-01-02T09:00:00Z' }]
  const pod = make('v1', 'Pod', { spec: template.spec, status: { conditions, ...status } })
  let now = 0
  const failure = { reason: 'Unhealthy', message: 'Liveness probe failed' }
  const view = {
    ...viewOf([]),
    sees: (kind) => kind !== hidden,
    initial: () => (wasThere ? pod : undefined),
    events: () => failures.filter((second) => second * 1000 <= now).map(() => failure),
  }
  // The cluster's clock is an hour ahead, which must not shorten the wait for a new pod.
  const clusterNow = () => Date.parse('2027-01-02T10:00:00Z') + now
  const stability = new Stability(setting, { elapsed: () => now, clusterNow })
  const health = { state: 'ready', groups: [{ isNew: true, pods: hidden ? [] : [pod] }] }
  const object = make('apps/v1', 'Deployment', { spec: { template, ...spec } })
  while (stability.apply(object, health, view, written).health.state !== 'ready') now += 500
  return now / 1000
}

test.each([
  ['has no probe', {}, 10],
  ['has a probe', { container: probed }, 0],
  ['has a probe, but has crashed', { container: probed, status: { containerStatuses: crashed } }, 10],
  ['has a sidecar that has crashed', { container: probed, status: { initContainerStatuses: crashed } }, 10],
  ['was ready long before the run', { wasThere: true }, 0],
  ['has a probe, under stable-for', { container: probed, setting: 3000 }, 3],
  ['fails its liveness probe meanwhile', { container: live, failures: [9, 19] }, 32],
  ['failed its liveness probe while it started', { container: { ...live, ...probed }, failures: [0] }, 0],
  ['cannot be read', { hidden: 'Pod' }, 10],
  ['cannot be traced to its Deployment', { hidden: 'ReplicaSet.apps' }, 10],
  ['cannot be read, and was ready before the run', { hidden: 'Pod', written: false }, 0],
  ['is scaled away', { hidden: 'Pod', spec: { replicas: 0 } }, 0],
])('a pod that %s', (_, world, seconds) => {
  expect(heldFor(world)).toBe(seconds)
})
