import { expect, test } from '@jest/globals'
import { covers, scopesFor, selectorsOf } from '../../../src/rollout/await/scopes.js'

const selecting = (matchLabels) => ({ groupKind: 'Pod', selector: { matchLabels } })

test.each([
  ['one workload', [selecting({ app: 'a', tier: 'web' })], ['app in (a),tier in (web)']],
  ['workloads that share a label', [selecting({ app: 'a' }), selecting({ app: 'b', x: 'y' })], ['app in (a,b)']],
  [
    'workloads that share none',
    [selecting({ app: 'a' }), selecting({ 'job-name': 'b' })],
    ['app in (a)', 'job-name in (b)'],
  ],
  ['thousands of workloads', Array.from({ length: 2000 }, (_, index) => selecting({ app: `app-${index}` })), ['app']],
  [
    'a label for each workload',
    Array.from({ length: 50 }, (_, index) => selecting({ [`l${index}`]: 'x' })),
    [undefined],
  ],
])('few watches cover %s', (_, interests, selectors) => {
  const scopes = scopesFor(interests, true)
  expect(scopes.map((scope) => selectorsOf(scope).labelSelector)).toEqual(selectors)
  expect(interests.filter((interest) => !scopes.some((scope) => covers(scope, interest)))).toEqual([])
})
