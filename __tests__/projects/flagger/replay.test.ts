// What Flagger v1.45.0 did in e2e/controllers/flagger.test.ts.
import { expect, test } from '@jest/globals'
import { replay } from '../../health/replay.js'

const READY = 'progressing, ready'
const PAUSED = 'progressing, paused'
const FAILED = 'failed analysis-failed/never'

test.each(
  Object.entries({
    promoted: { install: READY, unchanged: 'ready', update: READY },
    failed: {
      install: READY,
      failing: `progressing, ${FAILED}`,
      'the failed revision again': FAILED,
      revert: 'ready',
      'unchanged after the revert': 'ready',
      fix: READY,
    },
    approval: {
      'wait for the install': READY,
      update: PAUSED,
      'another update': PAUSED,
      'wait for the promotion': `paused, ${READY}`,
    },
  }),
)('%s', (name, verdicts) => {
  expect(replay(`flagger/${name}`, 'Canary/web')).toEqual(verdicts)
})

test('the target awaits its Canary throughout an update', () => {
  const { update } = replay('flagger/approval', 'Deployment/web', ({ parts }) => parts?.[0].groupKind)
  expect(update).toBe('Canary.flagger.app')
})
