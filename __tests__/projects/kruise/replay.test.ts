// What Kruise v1.9.3 and Kruise Rollouts v0.6.3 did in e2e/controllers/kruise.test.ts.
import { expect, test } from '@jest/globals'
import { newPodsOf, verdictOf } from '../../health/judge.js'
import { replay } from '../../health/replay.js'

const withStep = (health) => (health.state === 'paused' ? `paused at ${health.progress}` : verdictOf(health))
const [READY, FIRST_PAUSE] = ['progressing, ready', 'progressing, paused at 1']
/** The replay of a `promote` may begin a moment before its write. */
const promoted = (step, end) => expect.stringMatching(new RegExp(`^(paused at ${step}, )?progressing, ${end}$`))

test.each([
  ['partition', 'Deployment/web'],
  ['partition', 'Rollout/release'],
  ['canary', 'Deployment/web'],
  ['blue-green', 'Deployment/web'],
  ['clone-set-partition', 'CloneSet/web'],
  ['stateful-set-partition', 'StatefulSet/web'],
])('%s: %s pauses at each step, and is ready only after the last', (name, id) => {
  expect(replay(`kruise/${name}-promoted`, id, withStep)).toEqual({
    install: READY,
    update: FIRST_PAUSE,
    'same again': expect.stringMatching(/^(progressing, )?paused at 1$/),
    'promote another build': 'paused at 1',
    promote: promoted(1, 'paused at 2'),
    finish: promoted(2, 'ready'),
  })
})

const BLOCKED = { 'fix too soon': 'progressing, failed release-blocked/never', 'abort the broken build': READY }

test.each([
  ['partition', {}],
  ['blue-green', BLOCKED],
])('%s: a broken build never pauses, its fix does, and abort ends ready', (name, more) => {
  const recording = `kruise/${name}-aborted`
  const wanted = { install: READY, broken: 'progressing', ...more, fix: FIRST_PAUSE, abort: READY }
  expect(replay(recording, 'Deployment/web', withStep)).toEqual(wanted)
  expect(replay(recording, 'Deployment/web', newPodsOf).broken).toBe('0, 1')
})

test('an Advanced DaemonSet is ready after an abort only once no aborted pod is left', () => {
  const withOldPods = (health) => (health.state === 'ready' ? `ready with ${health.message}` : withStep(health))
  const done = 'ready with 2/2 new pods ready'
  expect(replay('kruise/daemon-set', 'DaemonSet/web', withOldPods)).toEqual({
    install: `progressing, ${done}`,
    update: FIRST_PAUSE,
    // The command skips this pause before it begins to wait.
    abort: expect.stringMatching(new RegExp(`^(progressing, paused at 1, )+progressing, ${done}$`)),
    'update again': FIRST_PAUSE,
    promote: promoted(1, 'paused at 2'),
    finish: promoted(2, done),
  })
})

test.each([
  ['clone-set-refused', { refused: 'progressing' }],
  ['clone-set-deadline', { broken: 'progressing, failed progress-deadline/never' }],
])('%s: the condition that is left over does not fail the fix', (name, first) => {
  expect(replay(`kruise/${name}`, 'CloneSet/web')).toEqual({ ...first, fix: READY })
})
