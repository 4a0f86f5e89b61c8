import { expect, test } from '@jest/globals'
import { GraceTimers } from '../../../src/rollout/await/grace.js'

const crash = (attempt, more?) => ({ problem: { code: 'crash', healing: 'might', attempt, ...more } })
const trying = (attempt) => crash(attempt, { trying: true })
const doomed = (attempt) => crash(attempt, { trying: true, doomed: true })
const usually = (code) => ({ problem: { code, healing: 'usually' } })
const unready = usually('readiness-probe')
const ready = { state: 'ready' }

/** Each object has a state from each second on. Returns the second at which the run gives up, if it does. */
function givesUpAt(stories, { grace, changed = false } = {}) {
  const patience = new GraceTimers(45_000, () => changed)
  const subjects = stories.map(({ kind = 'Deployment' }) => ({ awaited: { grace }, object: { kind } }))
  const states = stories.map(() => ({}))
  for (let second = 0; second <= 400; second++) {
    subjects.forEach((subject, index) => {
      const {
        problem,
        state = 'progressing',
        steadyPods = 0,
      } = (states[index] = stories[index][second] ?? states[index])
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
  ['after the grace', { 5: crash(0) }, 50],
  ['never on what usually heals', { 0: usually('unschedulable') }, undefined],
  ['although the crash loop had a good moment', { 0: crash(0), 30: {}, 35: crash(1) }, 45],
  ['not while a try is under way', { 0: crash(0), 40: trying(1), 70: crash(1) }, 70],
  ['a whole grace after the last progress', { 0: crash(0), 30: { ...crash(1), steadyPods: 1 } }, 75],
  ['counting from when a probe began to fail', { 31: crash(1, { failingMs: 30_000 }) }, 46],
  ['on a try that is sure to fail', { 30: trying(1), 90: doomed(2) }, 90],
  ['but never at first sight', { 300: crash(1, { failingMs: 300_000 }) }, 315],
])('alone, gives up %s', (_, story, second) => {
  expect(givesUpAt([story])).toBe(second)
})

test.each([
  ['after a try that followed the cure', { 0: crash(3), 80: crash(4) }, { 0: unready, 60: ready }, 80],
  ['not on a try that began before the cure', { 0: trying(3), 65: crash(3), 99: crash(4) }, { 60: ready }, 99],
  ['not on a doomed try that followed the cure', { 0: doomed(2), 70: doomed(3), 99: doomed(4) }, { 60: ready }, 99],
  ['after the longest back-off, if no try shows', { 0: crash(3) }, { 0: unready, 60: ready }, 390],
  ['not while it restarts', { 0: crash(3), 80: crash(4) }, { 0: usually('old-pod-not-stopping'), 60: ready }, 80],
  ['not while it is on its second try', { 0: crash(3), 80: crash(4) }, { 0: crash(0), 9: trying(1), 60: ready }, 80],
  ['if it is stuck itself', { 0: crash(0) }, { 0: usually('unschedulable') }, 45],
  ['if it only waits for others', { 0: crash(0) }, { kind: 'APIService', 0: usually('not-ready') }, 45],
  ['as soon as it fails, with no further try', { 0: crash(3) }, { 0: unready, 50: crash(0) }, 50],
  [
    'although they take turns to try',
    { 0: crash(0), 55: trying(1), 70: crash(1) },
    { 0: crash(0), 40: trying(1), 60: crash(1), 65: trying(2) },
    60,
  ],
])('beside a neighbour, gives up %s', (_, story, neighbour, second) => {
  expect(givesUpAt([story, neighbour])).toBe(second)
})

test('a cure is passed along a chain', () => {
  const db = { 0: unready, 50: ready }
  const api = { 0: crash(3), 81: trying(4), 95: ready }
  const web = { 0: crash(3), 79: crash(4), 160: trying(5), 162: ready }
  expect(givesUpAt([db, api, web])).toBeUndefined()
})

test.each([
  [true, 120],
  [false, 45],
])('a crash from before a run that changed something (%s) counts at %i s', (changed, second) => {
  expect(givesUpAt([{ 0: crash(6, { inherited: true }), 120: crash(7) }], { changed })).toBe(second)
})

test("an object's own grace wins", () => {
  expect(givesUpAt([{ 0: crash(0) }], { grace: 120_000 })).toBe(120)
})
