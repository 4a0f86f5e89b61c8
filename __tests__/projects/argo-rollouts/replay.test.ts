// What Argo Rollouts v1.11.0 did in e2e/controllers/argo-rollouts.test.ts. A pod's crash is not this rule's to find.
import { expect, test } from '@jest/globals'
import { replay } from '../../health/replay.js'

const READY = 'progressing, ready'
const PAUSED = 'progressing, paused'
const REFUSED = 'progressing invalid-spec/might'

test.each(
  Object.entries({
    canary: {
      install: READY,
      unchanged: 'ready',
      update: PAUSED,
      'promote another build': 'paused',
      'promote once': PAUSED,
      abort: READY,
      'the aborted revision again': 'failed rollout-aborted/never',
      retry: PAUSED,
      'promote after the retry': PAUSED,
      'promote to the end': READY,
    },
    broken: {
      install: READY,
      broken: 'progressing',
      abort: READY,
      fix: PAUSED,
      'abort the fix': READY,
      'back to stable': READY,
    },
    refused: {
      install: READY,
      refused: `progressing, ${REFUSED}`,
      wait: REFUSED,
      promote: REFUSED,
      'back to stable': READY,
    },
    'blue-green': {
      install: READY,
      unchanged: 'ready',
      update: PAUSED,
      'unchanged at the pause': 'paused',
      abort: READY,
      retry: PAUSED,
      broken: 'progressing',
      fix: PAUSED,
      promote: READY,
    },
    analysis: { install: READY, slow: 'progressing, failed analysis-failed/never', retry: PAUSED, promote: READY },
    // Argo scales the Deployment down once the Rollout is ready, and must then see that generation too.
    'workload-ref': { install: `${READY}, ${READY}`, unchanged: 'ready', update: PAUSED, promote: READY },
  }),
)('%s', (name, verdicts) => {
  expect(replay(`argo-rollouts/${name}`, 'Rollout/web')).toEqual(verdicts)
})

test('a failed analysis names what its metric measured', () => {
  const { slow } = replay('argo-rollouts/analysis', 'Rollout/web', ({ problems }) => problems?.[0].detail ?? '')
  expect(slow).toContain('metric latency: Failed, measured 2.5')
})
