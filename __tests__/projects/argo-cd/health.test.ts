import { expect, test } from '@jest/globals'
import { A, application, argoRollout, AUTOMATED, B, C, lastSync, pausedAt, SOURCE } from '../../fixtures/controllers.js'
import { judge, verdictOf } from '../../health/judge.js'

const OUT = { sync: { status: 'OutOfSync' } }
const STRAY = { resources: [{ kind: 'ConfigMap', name: 'old', status: 'OutOfSync', requiresPruning: true }] }
const REFRESHING = { metadata: { annotations: { 'argocd.argoproj.io/refresh': 'normal' } } }
const said = (type) => ({ conditions: [{ type, message: 'why' }] })
const policy = (automated) => ({ spec: { syncPolicy: { automated } } })

test.each([
  ['synced and healthy', {}, 'ready'],
  ['not yet refreshed', REFRESHING, 'progressing'],
  ['failed, but not yet refreshed', { ...REFRESHING, ...lastSync('Failed', B) }, 'progressing'],
  ['compared to another source', { spec: { source: { ...SOURCE, path: 'next' } } }, 'progressing'],
  ['compared to another destination', { spec: { destination: { name: 'far', namespace: 'shop' } } }, 'progressing'],
  ['compared without an empty block', { spec: { source: { ...SOURCE, helm: { parameters: [] } } } }, 'ready'],
  ['with a sync asked for', { operation: { sync: {} } }, 'progressing'],
  ['syncing', lastSync('Running', B), 'progressing'],
  ['between tries', lastSync('Running', B, { finishedAt: 'then' }), 'progressing sync-failed/usually'],
  ['not compared since its sync', { ...lastSync('Succeeded', B), reconciledAt: '2026-01-01T00:00:00Z' }, 'progressing'],
  ['whose sync failed', lastSync('Failed', B), 'failed sync-failed/never'],
  ['whose earlier sync failed', lastSync('Failed', A), 'ready'],
  ['whose dry run failed', lastSync('Failed', B, { operation: { sync: { dryRun: true } } }), 'ready'],
  ['with an error', { sync: { status: 'Unknown' }, ...said('ComparisonError') }, 'progressing application-error/might'],
  ['with a warning', said('OrphanedResourceWarning'), 'ready'],
  ['degraded', { health: 'Degraded' }, 'progressing degraded/might'],
  ['suspended', { health: 'Suspended' }, 'paused'],
  ['missing', { health: 'Missing' }, 'progressing'],
  ['out of sync, manual', OUT, 'paused paused/usually'],
  ['out of sync, auto-sync disabled', { ...OUT, ...policy({ enabled: false }) }, 'paused paused/usually'],
  ['out of sync, automated', { ...OUT, spec: AUTOMATED, ...lastSync('Succeeded', A) }, 'progressing'],
  ['drifted', { ...OUT, spec: AUTOMATED, ...lastSync('Succeeded', B) }, 'progressing out-of-sync/might'],
  ['drifted, self-healing', { ...OUT, ...policy({ selfHeal: true }), ...lastSync('Succeeded', B) }, 'progressing'],
  ['left unpruned', { ...OUT, spec: AUTOMATED, ...STRAY }, 'progressing out-of-sync/might'],
  ['about to prune', { ...OUT, ...policy({ prune: true }), ...STRAY }, 'progressing'],
])('an Application %s', (_name, fields, verdict) => {
  expect(verdictOf(judge(application(fields)))).toBe(verdict)
})

const earlier = { pinned: application({ sync: { revision: A } }) }

test.each([
  ['its commit', B, {}, {}, 'ready'],
  ['its short commit', B.slice(0, 7), {}, {}, 'ready'],
  ['its branch', 'main', {}, {}, 'ready'],
  ['one of its sources', C, { sync: { revision: '', revisions: [B, C] } }, {}, 'ready'],
  ['a commit not seen yet', C, {}, {}, 'progressing'],
  ["a commit not seen yet, after another's failure", C, lastSync('Failed', B), {}, 'progressing'],
  ['a commit that was deployed and left', A, { history: [{ revision: A }, { revision: B }] }, {}, 'superseded'],
  ['a commit that another overtook', C, {}, earlier, 'superseded'],
  ['a commit synced by hand', A, { ...OUT, ...lastSync('Succeeded', A) }, {}, 'ready'],
])('awaiting %s', (_name, revision, fields, expected, state) => {
  expect(judge(application(fields), { revision, ...expected }).state).toBe(state)
})

const OURS = { id: 'ours' }
const TIED = { reconciledAt: '2026-01-01T00:00:01Z' }

test.each([
  ['sync', 'that succeeded', lastSync('Succeeded', B, OURS), 'ready'],
  ['sync', 'that failed', lastSync('Error', undefined, OURS), 'failed sync-failed/never'],
  [
    'sync',
    'that left a difference',
    { ...OUT, ...STRAY, ...lastSync('Succeeded', B, OURS) },
    'progressing out-of-sync/might',
  ],
  ['sync', 'that a new commit followed', { ...OUT, ...lastSync('Succeeded', A, OURS) }, 'ready'],
  ['rollback', 'that succeeded', { ...OUT, ...lastSync('Succeeded', A, OURS) }, 'ready'],
  [
    'rollback',
    'in the second of the last comparison',
    { ...OUT, ...TIED, ...lastSync('Succeeded', A, OURS) },
    'progressing',
  ],
  [
    'rollback',
    'to a degraded revision',
    { ...OUT, health: 'Degraded', ...lastSync('Succeeded', A, OURS) },
    'progressing degraded/might',
  ],
  ['rollback', 'that another sync undid', lastSync('Succeeded', B), 'superseded superseded/never'],
  ['abort', 'under way', lastSync('Terminating', B), 'progressing'],
  ['abort', 'done', lastSync('Failed', B), 'ready'],
])('our %s, %s', (command, _name, fields, verdict) => {
  expect(verdictOf(judge(application(fields), { operation: { command, ...OURS } }))).toBe(verdict)
})

const resource = (group, kind, more = {}) => ({
  group,
  kind,
  namespace: 'shop',
  name: 'web',
  status: 'Synced',
  ...more,
})

test('its parts are the synced workloads and children in this cluster', () => {
  const resources = [
    ...[resource('apps', 'Deployment'), resource('argoproj.io', 'Application'), resource(undefined, 'Secret')],
    ...[resource('batch', 'Job', { hook: true }), resource('apps', 'StatefulSet', { status: 'OutOfSync' })],
  ]
  const kinds = (fields, expected?) =>
    judge(application({ resources, ...fields }), expected).parts?.map(({ groupKind }) => groupKind) ?? []
  expect(kinds({})).toEqual(['Deployment.apps', 'Application.argoproj.io'])
  expect(kinds(lastSync('Running', B))).toHaveLength(2)
  expect(kinds(lastSync('Running', B), { revision: C })).toEqual([])
  expect(kinds(REFRESHING)).toEqual([])
  const far = { source: SOURCE, destination: { server: 'https://far.test' } }
  expect(judge(application({ spec: far, sync: { comparedTo: far } }))).toMatchObject({ state: 'ready', parts: [] })
})

test.each([
  [4, 'progressing'],
  [1, 'paused'],
])("suspended by its Rollout's pause at step %i, it is %s", (step, state) => {
  const app = application({ health: 'Suspended', resources: [resource('argoproj.io', 'Rollout')] })
  expect(judge(app, { around: [argoRollout(pausedAt(step))] }).state).toBe(state)
})
