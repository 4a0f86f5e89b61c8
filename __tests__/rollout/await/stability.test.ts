import { expect, test } from '@jest/globals'
import { Stability } from '../../../src/rollout/await/stability.js'
import { at, event } from '../../diagnosis/fixtures.js'
import { make, templateOf } from '../../fixtures/objects.js'
import { viewOf } from '../../fixtures/view.js'

const asks = (path, more?) => ({ httpGet: { path }, ...more })
const live = (more?) => ({ livenessProbe: asks('/alive', more) })
const ranFor = (seconds) => ({ terminated: { startedAt: at(-200), finishedAt: at(seconds - 200) } })

/**
 * The second at which a Deployment is done, and its notes. `pods` lists for each pod the seconds at which it turns ready
 * (again), and `failures` those at which a liveness probe fails.
 */
function play({
  setting = 'auto',
  container,
  pods = [[0]],
  lastState,
  failures = [],
  hidden,
  written = true,
  spec,
  skew = 0,
  stopSeconds,
  once,
}) {
  const template = templateOf('v1')
  Object.assign(template.spec.containers[0], { readinessProbe: asks('/'), ...container })
  template.spec.terminationGracePeriodSeconds = stopSeconds
  const object = make('apps/v1', 'Deployment', { spec: { template, ...spec } })
  let now = 0
  const podsNow = () =>
    pods.flatMap((seconds, index) => {
      const since = seconds.findLast((second) => second <= now)
      if (since === undefined) return []
      const status = {
        conditions: [{ type: 'Ready', status: 'True', lastTransitionTime: at(since) }],
        containerStatuses: [
          { name: 'app', restartCount: 0, state: { running: { startedAt: at(seconds[0] - 1) } }, lastState },
        ],
      }
      return [make('v1', 'Pod', { metadata: { name: `web-${index}` }, spec: template.spec, status })]
    })
  const before = pods[0][0] < 0 ? podsNow()[0] : undefined
  const view = {
    ...viewOf([]),
    sees: (kind) => kind !== hidden,
    initial: () => before,
    events: () =>
      failures
        .filter((second) => second <= now)
        .map((second) => event('Unhealthy', 'Liveness probe failed', { lastTimestamp: at(second) })),
  }
  const stability = new Stability(
    setting,
    { elapsed: () => now * 1000, clusterNow: () => Date.parse(at(now + skew)) },
    once,
  )
  for (; ; now++) {
    const state = podsNow().length === pods.length ? 'ready' : 'progressing'
    const groups = [{ isNew: true, pods: hidden ? [] : podsNow() }]
    const { health } = stability.apply(object, { state, groups }, view, written)
    if (health.state === 'ready') return { second: now, notes: health.notes }
  }
}

test.each([
  ['has a probe', {}, 10],
  ['has no probe', { container: { readinessProbe: undefined } }, 10],
  ["is new, although the cluster's clock is ahead", { skew: 3600 }, 10],
  ['was ready long before the run', { pods: [[-600]], container: live() }, 0],
  ['is the last of a slow update', { pods: [[0], [6], [12], [18]] }, 18],
  ['is the last of a quick update', { pods: [[0], [6]] }, 10],
  ['turns unready meanwhile', { pods: [[0], [2, 7]] }, 17],
  ['is the last, under a fixed stable-for', { pods: [[0], [6]], setting: 3000 }, 9],
  ['is not watched, under stable-for 0', { setting: 0, container: live(), lastState: ranFor(30), failures: [0] }, 0],
  ['crashed at once before', { lastState: ranFor(1) }, 10],
  ['crashed after 30 s', { lastState: ranFor(30) }, 34],
  ['crashed after 30 s, before the run', { lastState: ranFor(30), pods: [[-15]], written: false }, 20],
  ['crashed after minutes', { lastState: ranFor(180) }, 59],
  ['has a liveness probe of its own', { container: live({ initialDelaySeconds: 20 }) }, 32],
  ['follows one that passed its liveness probe', { container: live(), pods: [[0], [15]] }, 15],
  ['has the same probe for liveness', { container: { livenessProbe: asks('/', { initialDelaySeconds: 20 }) } }, 10],
  ['fails its liveness probe meanwhile', { container: live(), failures: [9, 19] }, 32],
  ['may be being killed by it', { container: live(), failures: [9, 19, 29] }, 61],
  ['may be being killed, slowly', { container: live(), failures: [1, 2, 3], stopSeconds: 3600 }, 65],
  ['has run for long, and fails it now and then', { container: live(), pods: [[-600]], failures: [-90, -40, -1] }, 0],
  ['failed the same probe while it started', { container: { livenessProbe: asks('/') }, failures: [-1] }, 10],
  ['has a probe, for `status`', { once: true, container: live() }, 0],
  ['has no probe, for `status`', { once: true, container: { readinessProbe: undefined } }, 10],
  ['has crashed, for `status`', { once: true, lastState: ranFor(1) }, 10],
  ['cannot be read', { hidden: 'Pod' }, 10],
  ['cannot be traced to its Deployment', { hidden: 'ReplicaSet.apps' }, 10],
  ['cannot be read, and was ready before the run', { hidden: 'Pod', written: false }, 0],
  ['is scaled away', { hidden: 'Pod', spec: { replicas: 0 } }, 0],
])('a pod that %s', (_, world, second) => {
  expect(play(world)).toEqual({ second, notes: [] })
})

test('a liveness probe that begins late is not awaited, and a note says so', () => {
  expect(play({ container: live({ initialDelaySeconds: 120 }) })).toEqual({
    second: 10,
    notes: [expect.stringMatching(/liveness probe has not run/)],
  })
})
