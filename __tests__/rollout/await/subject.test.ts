import { expect, test } from '@jest/globals'
import { honoursTries } from '../../../src/rollout/await/subject.js'

test.each([
  ['manifest', {}, false],
  ['manifest', { backoffLimit: 6 }, true],
  ['manifest', { backoffLimitPerIndex: 1 }, true],
  ['live object', { backoffLimit: 6 }, false],
  ['live object', { backoffLimit: 8 }, true],
])('a Job whose %s has %j gets all its tries: %s', (source, spec, expected) => {
  const object = { metadata: { uid: source === 'manifest' ? undefined : 'a' }, spec }
  expect(honoursTries({ manifests: [{ object }] })).toBe(expected)
})
