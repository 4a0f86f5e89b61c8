// What Argo Rollouts v1.9.1 did in e2e/controllers/argo-rollouts.test.ts.
import { expect, test } from '@jest/globals'
import { replay } from '../../health/replay.js'

test('a canary', () => {
  expect(replay('argo-rollouts/canary', 'Rollout/web')).toEqual({
    install: 'progressing, ready',
    update: 'progressing, paused',
    promote: 'progressing, ready',
  })
})
