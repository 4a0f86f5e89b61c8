import { expect, test } from '@jest/globals'
import { unexplained } from '../../../src/diagnosis/stalls.js'
import { failedPodRow } from '../../../src/rollout/evidence/tables.js'
import { make, podsOf } from '../../fixtures/objects.js'

test.each([
  ['still runs', 'r', 0],
  ['never got ready', 'u', 1],
])('the failed pods of a Job that %s at the timeout', (_, state, rows) => {
  const object = make('batch/v1', 'Job', {})
  const problem = unexplained({
    state: 'progressing',
    message: '',
    groups: [{ isNew: true, pods: podsOf(object, state) }],
  })
  expect(problem.pod).toBeDefined()
  expect(failedPodRow({ object }, problem, undefined)).toHaveLength(rows)
})
