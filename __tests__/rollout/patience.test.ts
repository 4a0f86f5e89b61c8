import { expect, test } from '@jest/globals'
import { Patience } from '../../src/rollout/await/patience.js'
import { Stability } from '../../src/rollout/await/stability.js'
import { make, templateOf, viewOf } from '../health/custom/fixtures.js'

const crash = (attempt, more?) => ({ code: 'crash', healing: 'might', attempt, ...more })
const unready = { code: 'readiness-probe', healing: 'usually' }
const unschedulable = { code: 'unschedulable', healing: 'usually' }

/** Each step is [second, the app's state, the database's]. Returns the second at which the run gives up, if it does. */
function givesUpAt(steps, grace?) {
  const patience = new Patience(45_000)
  const subjects = [{ target: { grace } }, { target: {} }].map((subject) => ({
    ...subject,
    object: { kind: 'Deployment' },
    parts: [],
  }))
  const states = [{}, { state: 'ready' }]
  for (let second = 0; second <= 200; second++) {
    const [, ...changes] = steps.find(([at]) => at === second) ?? []
    subjects.forEach((subject, index) => {
      const { problem, state = 'progressing', steadyPods = 0 } = (states[index] = changes[index] ?? states[index])
      Object.assign(subject, {
        health: { state },
        steadyPods,
        findings: problem ? [{ key: problem.code, problem }] : [],
      })
      patience.observe(subject, second * 1000)
    })
    if (patience.expired(subjects, second * 1000).length > 0) return second
  }
  return undefined
}

test.each([
  ['after the grace', [[5, { problem: crash(0) }]], 50],
  ['never on what usually heals', [[0, { problem: unschedulable }]], undefined],
  [
    'although the crash loop had a good moment',
    [
      [0, { problem: crash(0) }],
      [30, {}],
      [35, { problem: crash(1) }],
    ],
    45,
  ],
  [
    'not while a try is under way',
    [
      [0, { problem: crash(0) }],
      [40, { problem: crash(1, { trying: true }) }],
      [70, { problem: crash(1) }],
    ],
    70,
  ],
  [
    'a whole grace after the last progress',
    [
      [0, { problem: crash(0) }],
      [30, { problem: crash(1), steadyPods: 1 }],
    ],
    75,
  ],
  [
    'only after a try that followed the cure',
    [
      [0, { problem: crash(3) }, { problem: unready }],
      [60, undefined, { state: 'ready' }],
      [80, { problem: crash(4) }],
    ],
    80,
  ],
  ['regardless of a neighbour that is stuck itself', [[0, { problem: crash(0) }, { problem: unschedulable }]], 45],
  [
    "regardless of a crashing neighbour's good moments",
    [
      [0, { problem: crash(0) }, { problem: crash(0) }],
      [40, undefined, {}],
    ],
    45,
  ],
])('gives up %s', (_, steps, second) => {
  expect(givesUpAt(steps)).toBe(second)
})

test("an object's own grace wins", () => {
  expect(givesUpAt([[0, { problem: crash(0) }]], 120_000)).toBe(120)
})

test.each([
  ['has no probe', 'auto', {}, {}, false, 10_000],
  ['has a probe', 'auto', { readinessProbe: {} }, {}, false, 0],
  ['has a probe, but has crashed', 'auto', { readinessProbe: {} }, { lastState: { terminated: {} } }, false, 10_000],
  ['was ready long before the run', 'auto', {}, {}, true, 0],
  ['has a probe, under stable-for', 3000, { readinessProbe: {} }, {}, false, 3000],
])('a pod that %s', (_, setting, container, status, wasThere, waitMs) => {
  const template = templateOf('v1')
  Object.assign(template.spec.containers[0], container)
  const pod = make('v1', 'Pod', {
    status: {
      conditions: [{ type: 'Ready', status: 'True', lastTransitionTime: '2027-01-02T09:00:00Z' }],
      containerStatuses: [{ restartCount: 0, ...status }],
    },
  })
  const view = { ...viewOf([]), initial: () => (wasThere ? pod : undefined) }
  let now = 0
  // The cluster's clock is an hour ahead, which must not shorten the wait for a new pod.
  const stability = new Stability(setting, {
    elapsed: () => now,
    clusterNow: () => Date.parse('2027-01-02T10:00:00Z') + now,
  })
  const state = () =>
    stability.apply(
      make('apps/v1', 'Deployment', { spec: { template } }),
      { state: 'ready', groups: [{ isNew: true, pods: [pod] }] },
      view,
      true,
    ).health.state
  while (state() !== 'ready') now += 500
  expect(now).toBe(waitMs)
})
