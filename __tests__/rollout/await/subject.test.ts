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

test.each([
  ['Apply', 'helm', undefined, true],
  ['Update', 'kubectl-create', undefined, false],
  ['Update', 'kubectl-client-side-apply', { backoffLimit: 6 }, true],
  ['Update', 'kubectl-client-side-apply', {}, false],
])(
  'a live limit of 6 from an %s by %s, with the last applied spec %j, is meant: %s',
  (operation, manager, spec, expected) => {
    const managedFields = [{ manager, operation, fieldsV1: { 'f:spec': { 'f:backoffLimit': {} } } }]
    const annotations = spec && {
      'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify({ apiVersion: 'batch/v1', kind: 'Job', spec }),
    }
    const object = {
      apiVersion: 'batch/v1',
      kind: 'Job',
      metadata: { uid: 'a', managedFields, annotations },
      spec: { backoffLimit: 6 },
    }
    expect(honoursTries({ object })).toBe(expected)
  },
)
