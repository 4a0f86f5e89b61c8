import { expect, test } from '@jest/globals'
import { changedSince } from '../../src/plan/restore.js'
import { managed, runs, scaled } from './objects.js'

const OURS = { 'rollout-gate': ['spec/replicas', 'spec/template/spec/containers'] }

test.each([
  ['scaled', scaled(9, OURS), false],
  ['annotated', managed(runs({}, { metadata: { annotations: { a: 'b' } } }), OURS), false],
  [
    'restarted',
    managed(
      runs({}, { spec: { template: { ...runs().spec.template, metadata: { annotations: { at: 'now' } } } } }),
      OURS,
    ),
    false,
  ],
  ['given another template', managed(runs({ hostname: 'x' }), OURS), true],
  ['recreated', managed(runs({}, { metadata: { uid: 'other' } }), OURS), true],
])('what we wrote and was then %s', (_, current, changed) => {
  expect(changedSince(scaled(2, OURS), current)).toBe(changed)
})
