import { expect, test } from '@jest/globals'
import { GraceTimers } from '../../../src/rollout/await/grace.js'
import { make, templateOf } from '../../fixtures/objects.js'

/** The run begins at this time, by the cluster's clock. */
const START = 1e12
/** Its last failed try began at that second. */
const crash = (second, more?) => ({ problem: { code: 'crash', exited: true, triedAt: START + second * 1000, ...more } })
const trying = (second) => crash(second, { trying: true })
const problem = (code, more?) => ({ problem: { code, ...more } })
const unready = problem('readiness-probe')
const ready = { state: 'ready' }
const balancer = (app) => make('v1', 'Service', { spec: { selector: { app } } })

/** Each object has a state from each second on. Returns the second at which the run gives up, if it does. */
function givesUpAt(stories, grace?) {
  let now = 0
  const timers = new GraceTimers(45_000, () => START + now)
  const subjects = stories.map(({ object, written }) => ({
    awaited: { grace },
    object: object ?? make('apps/v1', 'Deployment', { spec: { template: templateOf('v1') } }),
    writtenAt: written ? START : 0,
  }))
  for (; now <= 400_000; now += 1000) {
    subjects.forEach((subject, index) => {
      const step = stories[index][now / 1000] ?? (now === 0 ? {} : undefined)
      if (!step) return
      const { problem, state = 'progressing', stablePods = 0, upAt = state === 'ready' ? now : undefined } = step
      const findings = problem ? [{ key: problem.code, problem, problems: [problem] }] : []
      Object.assign(subject, {
        health: { state },
        stablePods,
        findings,
        upAt: upAt === undefined ? upAt : START + upAt,
      })
      timers.observe(subject, now)
    })
    if (timers.expired(subjects, now).length > 0) return now / 1000
  }
  return undefined
}

test.each([
  ['after the grace', { written: true, 5: crash(4) }, 50],
  ['never on what usually heals', { 0: problem('unschedulable') }, undefined],
  ['although the pod looked well between two crashes', { 0: crash(0), 30: {}, 35: crash(30) }, 45],
  ['not while a try is under way', { 0: crash(0), 40: trying(0), 70: crash(40) }, 70],
  ['a whole grace after the last progress', { 0: crash(0), 30: { ...crash(20), stablePods: 1 } }, 75],
  ['a whole grace after it was last done', { 0: crash(0), 10: ready, 40: crash(10) }, 85],
  ['counting from when a probe began to fail', { 31: crash(1, { failingMs: 30_000 }) }, 46],
  [
    "once the node's event has come",
    { 0: crash(0), 44: crash(40, { unexplainedAt: START + 44_000 }), 48: crash(40) },
    48,
  ],
  ['or is too late', { 0: crash(0), 44: crash(40, { unexplainedAt: START + 44_000 }) }, 54],
  ['but never at first sight', { 300: crash(1, { failingMs: 300_000 }) }, 315],
  ['on a crash from before a run that changed nothing', { 0: crash(-100), 120: crash(119) }, 45],
])('alone, gives up %s', (_, story, second) => {
  expect(givesUpAt([story])).toBe(second)
})

const app = { 0: crash(0), 80: crash(79) }
const upAt60 = (before, object?) => ({ object, 0: before, 60: ready })

test.each([
  ['after a try that followed the cure', app, upAt60(unready), 80],
  ['not on a try that began before the cure', { 0: trying(-9), 65: crash(0), 99: crash(90) }, upAt60({}), 99],
  ['after the longest back-off, if no try shows', { 0: crash(0) }, upAt60(unready), 390],
  ['soon after the cure, where tries cannot be seen', { 0: problem('missing-secret') }, upAt60(unready), 75],
  ['not while it restarts', app, upAt60(problem('old-pod-not-stopping')), 80],
  ['not while it is on its second try', app, { 0: crash(0), 9: trying(0), 60: ready }, 80],
  ['not while it gets a node', app, upAt60(problem('unschedulable')), 80],
  ['not while it gets a disk', app, upAt60(problem('claim-pending')), 80],
  ['not while it gets a load balancer', app, upAt60(problem('no-address'), balancer('db')), 80],
  ["if that is the app's own load balancer", app, upAt60(problem('no-address'), balancer('web')), 45],
  ['on an image, which no disk can cure', { 0: problem('image-not-found') }, upAt60(problem('claim-pending')), 45],
  ['if it is stuck itself', app, upAt60(problem('unschedulable', { stuck: true })), 45],
  [
    'if it only waits for others',
    app,
    upAt60(problem('not-ready'), make('apiregistration.k8s.io/v1', 'APIService')),
    45,
  ],
  [
    'if it is up, and has only to stay so',
    { 0: crash(0), 20: crash(19) },
    { 5: { upAt: 5000 }, 60: { ...ready, upAt: 5000 } },
    45,
  ],
  ['as soon as it fails, with no further try', app, { 0: unready, 50: crash(1) }, 50],
  [
    'not on a crash from before it came up',
    { 0: crash(-100), 120: crash(119) },
    { 0: { ...ready, upAt: -20_000 } },
    120,
  ],
  [
    'not on a crash from before this run changed it',
    { 0: crash(-100), 120: crash(119) },
    { written: true, 0: { ...ready, upAt: -1e9 } },
    120,
  ],
  [
    'although they take turns to try',
    { 0: crash(0), 55: trying(0), 70: crash(55) },
    { 0: crash(0), 40: trying(0), 60: crash(40), 65: trying(40) },
    60,
  ],
])('beside a neighbour, gives up %s', (_, story, neighbour, second) => {
  expect(givesUpAt([story, neighbour])).toBe(second)
})

test('a cure is passed along a chain', () => {
  const db = { 0: unready, 50: ready }
  const api = { 0: crash(0), 81: trying(0), 95: ready }
  const web = { 0: crash(0), 79: crash(78), 160: trying(78), 162: ready }
  expect(givesUpAt([db, api, web])).toBeUndefined()
})

test("an object's own grace wins", () => {
  expect(givesUpAt([{ 0: crash(0) }], 120_000)).toBe(120)
})
