import { expect, test } from '@jest/globals'
import { kruiseRollout, staged } from '../../fixtures/controllers.js'
import { plan, sentBy } from '../../operations/planning.js'

test.each([
  [
    'is sent again if Kruise undid it',
    {},
    0,
    [{ status: { canaryStatus: { currentStepState: 'StepReady' } }, to: 'status' }],
  ],
  ['is watched until Kruise takes it', { currentStepState: 'StepReady' }, 0, undefined],
  ['is left to the wait if Kruise is silent', { currentStepState: 'StepReady' }, 10_000, []],
  ['never passes the next pause', { currentStepIndex: 2 }, 0, []],
  ["never passes another revision's pause", { canaryRevision: 'other' }, 0, []],
])('an approval %s', (_name, step, waitedMs, wanted) => {
  const { next } = plan(staged(), 'promote', { around: [kruiseRollout()] })
  expect(sentBy(() => next.plan(kruiseRollout(step), waitedMs))).toEqual(wanted)
})
