import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { general } from '../../../src/health/custom/general.js'
import { KNOWN_KINDS } from '../../../src/projects/projects.js'
import { condition, conditions, make } from '../../fixtures/objects.js'
import { judge, verdictOf } from '../judge.js'

const widget = (status?, spec?) => make('example.com/v1', 'Widget', { spec, status })
const FAILING = 'progressing condition-failed/might'
const LATER = { waitedMs: 60_000, ageMs: 60_000 }

test.each([
  [conditions('Ready=True'), 'ready'],
  [conditions('Ready=True@2', 'Released=True@1'), 'ready'],
  [conditions('Ready=True@1'), 'progressing'],
  [conditions('Ready=False:Failed@1'), 'progressing'],
  [conditions('Stalled=True@1'), 'progressing'],
  [{ observedGeneration: 1, ...conditions('Ready=True') }, 'progressing'],
  [{ observedGeneration: '1', ...conditions('Ready=False:Failed') }, 'progressing'],
  [{ observedGeneration: '1bcd', ...conditions('Ready=True') }, 'ready'],
  [{ observedGeneration: -1 }, 'progressing'],
  [{ observedGeneration: 1, ...conditions('Ready=False:BuildFailed@2') }, FAILING],
  [{ observedGeneration: 1, ...conditions('Ready=True@2') }, 'progressing'],
  [conditions('Ready=False:Creating'), 'progressing'],
  [conditions('Ready=False:DependencyNotReady'), 'progressing'],
  [conditions('Ready=Unknown'), 'progressing'],
  [conditions('Ready=False:ErrRegisterACMEAccount'), FAILING],
  [conditions('Ready=False:RevisionMissing', 'ConfigurationsReady=False:RevisionFailed'), FAILING],
  [{ conditions: [condition('Ready=False', { severity: 'Error' })] }, FAILING],
  [conditions('Ready=False', 'Stalled=True'), 'failed condition-failed/never'],
  [conditions('Ready=True', 'Reconciling=True'), 'progressing'],
  [conditions('Ready=True', 'Synced=False:ReconcileError'), FAILING],
  [conditions('Ready=True', 'Active=False', 'BackupCompleted=False:Failed', 'HasErrors=False'), 'ready'],
  [conditions('NotReady=True', 'Ready=True'), 'ready'],
  [conditions('NotReady=True:Creating'), 'progressing'],
  [conditions('NotReady=True'), FAILING],
  [conditions('Synced=False'), FAILING],
  [conditions('Accepted=Unknown:Pending'), 'progressing'],
  [conditions('Available=True', 'Progressing=True:NewReplicaSetAvailable', 'NoErrors=True'), 'ready'],
  [conditions('Available=True', 'Progressing=True:ReplicaSetUpdated'), 'progressing'],
  [conditions('Available=True', 'Degraded=True'), FAILING],
  [conditions('Launched=True'), 'applied'],
  [{ phase: 'Running' }, 'ready'],
  [{ phase: 'Cluster in healthy state' }, 'ready'],
  [{ phase: 'NotReady' }, 'progressing'],
  [{ state: 'initializing' }, 'progressing'],
  [{ applicationState: { state: 'FAILED' } }, FAILING],
  [{ phase: 'Streaming' }, 'applied'],
  [{ phase: 'Running', lastBackup: { state: 'Failed' } }, 'ready'],
  [{ phase: 'Running', members: [{ state: 'Failed' }] }, 'applied'],
  [{ health: 'HEALTH_WARN' }, 'applied'],
  [{ phase: 'Pending', ...conditions('Ready=True') }, 'ready'],
  [{ readyToUse: false }, 'progressing'],
  [{ readyToUse: false, error: { message: 'no such class' } }, FAILING],
  [{ replicas: 3, readyReplicas: 2 }, 'progressing'],
  [{ replicas: 3, readyReplicas: 3 }, 'ready'],
  [conditions('PartiallyReady=True'), FAILING],
  [conditions('Launched=False'), 'progressing'],
  [conditions('Paused=False'), 'applied'],
  [conditions('Running=True:Running'), 'progressing'],
  [{ conditions: [] }, 'progressing'],
  [{ conditions: [], clusterId: 'a' }, 'applied'],
  [{ racks: { a: { members: 3, readyMembers: 1 } } }, 'progressing'],
  [{ members: 3, readyMembers: 1, ...conditions('Ready=True') }, 'ready'],
  [{ scale: { statusReplicas: '1/3' } }, 'progressing'],
  [{ state: 2, reason: 'upstream is not there' }, FAILING],
  [{ state: 1 }, 'applied'],
  [{ message: 'Failed to create backend' }, FAILING],
  [{ phase: 'Running', message: 'Failed to resize' }, 'ready'],
  [undefined, 'applied'],
])('%j is %s', (status, verdict) => {
  expect(verdictOf(judge(widget(status), LATER))).toBe(verdict)
})

test('a failure quotes its controller, and keeps those words out of the title', () => {
  const [problem] = judge(widget({ conditions: [condition('Ready=False:Failed', { message: 'no bucket' })] })).problems
  expect(problem.detail).toBe('Ready=False (Failed): no bucket')
  expect(problem.title).not.toContain('bucket')
})

test.each([
  ['a new object', { ageMs: 4000 }, { state: 'progressing', recheckInMs: 6000 }],
  ['an old object', { ageMs: 60_000 }, { state: 'applied', message: 'it has no status' }],
  ['a kind with no status', { ageMs: 0, hasStatus: false }, { state: 'applied' }],
])('with no status, %s', (_name, expected, health) => {
  expect(judge(widget(), expected)).toMatchObject(health)
})

test('a status that names no generation is doubted for a moment after our write', () => {
  const pinned = widget(conditions('Ready=True'))
  expect(judge(pinned, { written: true })).toMatchObject({ state: 'progressing', recheckInMs: 5000 })
  const polled = widget({ ...conditions('Ready=True'), lastActiveTime: 'now' })
  expect(judge(polled, { written: true, pinned }).state).toBe('progressing')
  expect(judge(widget(conditions('Ready=True:Updated')), { written: true, pinned }).state).toBe('ready')
  expect(judge(pinned, { written: true, ...LATER })).toMatchObject({ state: 'ready', notes: [expect.any(String)] })
})

test('without a status subresource, a status write raises the generation and is still fresh', () => {
  const object = widget({ observedGeneration: 1, phase: 'Ready' })
  const pinned = make('example.com/v1', 'Widget', { metadata: { generation: 1 } })
  expect(judge(object, { hasStatus: false, written: true, pinned }).state).toBe('ready')
  expect(judge(object, { hasStatus: false, written: true }).state).toBe('progressing')
})

test('a suspended object is not awaited', () => {
  expect(judge(widget({ observedGeneration: 1 }, { suspend: true }))).toMatchObject({ state: 'applied' })
})

const parent = (name, ...texts) => ({ parentRef: { name }, ...conditions(...texts) })
const route = (...parents) => widget({ parents }, { parentRefs: [{ name: 'a' }, { name: 'b' }] })

test.each([
  ['both accept', route(parent('a', 'Accepted=True@2'), parent('b', 'Accepted=True@2')), 'ready'],
  ['one is stale', route(parent('a', 'Accepted=True@2'), parent('b', 'Accepted=True@1')), 'progressing'],
  ['one refuses', route(parent('a', 'Accepted=True@2'), parent('b', 'ResolvedRefs=False@2')), FAILING],
  ['one is silent', route(parent('a', 'Accepted=True@2')), 'progressing'],
  [
    'a former one refused',
    route(parent('a', 'Accepted=True@2'), parent('b', 'Accepted=True@2'), parent('c', 'Accepted=False@1')),
    'ready',
  ],
  [
    'a listener conflicts',
    widget({ ...conditions('Programmed=True'), listeners: [conditions('Conflicted=True')] }),
    FAILING,
  ],
])('per parent: %s', (_name, object, verdict) => {
  expect(verdictOf(judge(object))).toBe(verdict)
})

test('a parent that stays silent is a warning', () => {
  expect(judge(route(parent('a', 'Accepted=True@2')), LATER).warnings).toEqual([expect.stringContaining('parent b')])
})

test('no rule throws, whatever the shape of the status', () => {
  const keys = fc.constantFrom(
    ...'conditions type status phase message reason parents parentRef observedGeneration sync comparedTo'.split(' '),
    ...'resources operationState syncResult history health pauseConditions canary canaryStatus updateRevision'.split(
      ' ',
    ),
  )
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 2, '2', 'Ready', 'True', 'Running', true),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(keys, tie('value'), { maxKeys: 8 }),
    ),
  }))
  const rules = [...new Set([general, ...[...KNOWN_KINDS.values()].flatMap(({ rule }) => rule ?? [])])]
  const judgesAll = (status) => {
    const object = widget({ observedGeneration: 2, ...JSON.parse(JSON.stringify(status)) })
    for (const rule of rules) expect(judge(object, { rule, around: [] }).state).toBeDefined()
  }
  fc.assert(fc.property(fc.dictionary(keys, value, { maxKeys: 12 }), judgesAll), { seed: 1, numRuns: 500 })
})
