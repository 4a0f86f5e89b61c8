import { expect, test } from '@jest/globals'
import { A, application, AUTOMATED, B, C, lastSync, SOURCE } from '../../fixtures/controllers.js'
import { outcome, plan, sentBy } from '../../operations/planning.js'

const refused = expect.stringContaining
const starts = (sync, more = {}) => [
  {
    operation: {
      initiatedBy: { username: 'rollout-gate' },
      info: [{ name: 'rollout-gate', value: 'ours' }],
      sync,
      ...more,
    },
    status: { operationState: null },
  },
]
const history = [C, A, B, B].map((revision, id) => ({ id, revision, source: SOURCE }))
const backTo = (revision) => starts({ revision, source: SOURCE, syncStrategy: { apply: {} } })
const policy = {
  automated: { prune: true, allowEmpty: true },
  syncOptions: ['CreateNamespace=true'],
  retry: { limit: 2 },
}
const chart = { repoURL: 'https://charts.test', chart: 'web', targetRevision: '1.2.3' }
const RUNNING = { operation: { sync: {} }, ...lastSync('Running', B) }

test.each([
  ['sync', 'what it follows', {}, undefined, starts({})],
  [
    'sync',
    'with its policy',
    { spec: { syncPolicy: policy } },
    B,
    starts({ revision: B, prune: true, syncOptions: policy.syncOptions }, { retry: policy.retry }),
  ],
  ['sync', 'another revision', {}, A, starts({ revision: A })],
  ['sync', 'a chart and its values', { spec: { sources: [chart, SOURCE] } }, A, starts({ revisions: ['1.2.3', A] })],
  ['sync', 'two repositories', { spec: { sources: [SOURCE, { repoURL: 'other' }] } }, A, refused('which is meant')],
  ['sync', 'during another', RUNNING, undefined, refused('Another sync')],
  ['sync', 'during deletion', { metadata: { deletionTimestamp: 'now' } }, undefined, refused('deleted')],
  ['rollback', 'past a repeated sync', { history }, undefined, backTo(A)],
  ['rollback', 'after a failed sync', { history, ...lastSync('Failed', C) }, undefined, backTo(B)],
  ['rollback', 'to an id', { history }, '0', backTo(C)],
  ['rollback', 'to a commit', { history }, C.slice(0, 8), backTo(C)],
  ['rollback', 'to an unknown commit', { history }, 'd'.repeat(40), refused('history has no')],
  ['rollback', 'with one deployment', { history: history.slice(2) }, undefined, refused('no earlier')],
  ['rollback', 'against auto-sync', { history, spec: AUTOMATED }, undefined, refused('would undo')],
  ['abort', 'a sync', RUNNING, undefined, [{ status: { operationState: { phase: 'Terminating' } } }]],
  ['abort', 'a sync that has not started', { operation: { sync: {} } }, undefined, refused('not started')],
  ['abort', 'nothing', {}, undefined, []],
  ['promote', 'is not for it', {}, undefined, undefined],
])('%s %s', (command, _name, fields, revision, wanted) => {
  expect(outcome(application(fields), command, { revision })).toEqual(wanted)
})

test.each([
  ['it was only compared again', { reconciledAt: 'later' }, true, false],
  ['ours has ended already', lastSync('Succeeded', B, { id: 'ours' }), false, true],
  ["someone else's has begun", RUNNING, false, false],
])('a sync is sent again only while it is due: %s', (_name, fields, isDue, landed) => {
  const [write] = plan(application(), 'sync').writes
  expect([write.isDue(application(fields)), write.landed(application(fields))]).toEqual([isDue, landed])
})

const pruning = (more = {}) => ({ syncPolicy: { automated: { prune: true, ...more } } })
const [kept, gone] = [{ name: 'kept' }, { name: 'gone', requiresPruning: true }]
const REFRESHING = { metadata: { annotations: { 'argocd.argoproj.io/refresh': 'normal' } } }

test.each([
  ['waits for the answer', pruning(), REFRESHING, undefined, undefined],
  [
    'prunes at the commit that was compared',
    pruning(),
    { resources: [kept, gone] },
    undefined,
    starts({ revision: B, prune: true }),
  ],
  ['refuses to prune everything', pruning(), { resources: [gone] }, undefined, refused('would delete all')],
  [
    'does not count a hook as something left',
    pruning(),
    { resources: [gone, { hook: true }] },
    B,
    refused('would delete all'),
  ],
  ['does not prune after a failed comparison', pruning(), { sync: { status: 'Unknown' } }, undefined, starts({})],
  ['does not prune at another revision', pruning({ enabled: false }), {}, A, starts({ revision: A })],
  ['leaves it to a sync that Argo CD has begun', pruning(), RUNNING, undefined, []],
  ['takes a commit that was pushed a moment ago', AUTOMATED, { sync: { revision: A } }, A, starts({ revision: A })],
  ['refuses another revision against auto-sync', AUTOMATED, {}, A, refused('syncs by itself')],
])('sync asks for a refresh, and then %s', (_name, spec, fields, revision, wanted) => {
  const { writes, next } = plan(application({ spec }), 'sync', { revision })
  expect(writes.map((write) => write.patchFor().body)).toEqual([REFRESHING])
  expect(sentBy(() => next.plan(application({ spec, ...fields })))).toEqual(wanted)
})
