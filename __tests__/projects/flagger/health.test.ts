// What the recordings in replay.test.ts do not show.
import { createHash } from 'node:crypto'
import { describe, expect, test } from '@jest/globals'
import { condition, make, ownedBy, templateOf } from '../../fixtures/objects.js'
import { judge, verdictOf } from '../../health/judge.js'

const canary = (phase, status = {}, spec = {}) =>
  make('flagger.app/v1beta1', 'Canary', {
    spec: {
      targetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' },
      analysis: { interval: '10s' },
      ...spec,
    },
    status: {
      phase,
      lastPromotedSpec: 'old',
      conditions: [condition('Promoted=False', { lastUpdateTime: '2026-01-02' })],
      ...status,
    },
  })
const target = (tag, metadata = {}) =>
  make('apps/v1', 'Deployment', {
    metadata,
    spec: { replicas: 0, template: templateOf(tag) },
    status: { observedGeneration: 2 },
  })
const primary = (tag) => target(tag, { name: 'web-primary' })
const edited = (annotations) => {
  const copy = primary('new')
  copy.spec.template.metadata.annotations = annotations
  return copy
}

test.each([
  [undefined, 'progressing'],
  ['Progressing', 'progressing'],
  ['Waiting', 'paused'],
  ['WaitingPromotion', 'paused'],
  ['Initialized', 'ready'],
  ['Succeeded', 'ready'],
  ['Failed', 'failed analysis-failed/never'],
])('with its target out of sight, phase %s is %s', (phase, verdict) => {
  expect(verdictOf(judge(canary(phase)))).toBe(verdict)
})

test.each(['Succeeded', 'Failed', 'WaitingPromotion'])('the last %s never counts for a new template', (phase) => {
  const seen = { around: [target('new'), primary('old')], before: [target('older'), canary(phase)] }
  expect(verdictOf(judge(canary(phase), seen))).toBe('progressing')
  expect(verdictOf(judge(canary(phase), { ...seen, waitedMs: 600_000 }))).toBe('progressing no-controller/usually')
})

test.each([
  ['Succeeded', '2026-01-03', 'progressing'],
  ['Failed', '2026-01-03', 'progressing'],
  ['Failed', '2026-01-01', 'failed'],
])('%s, with a template from %s that this run did not write, is %s', (phase, creationTimestamp, state) => {
  const set = { ...target('new', { name: 'web-1', creationTimestamp, ...ownedBy(target('new')) }), kind: 'ReplicaSet' }
  expect(judge(canary(phase), { around: [target('new'), primary('old'), set] }).state).toBe(state)
})

test.each([
  ['a restart', edited({ 'kubectl.kubernetes.io/restartedAt': 'now' }), 0, 'ready'],
  ["a webhook's edit, at first", edited({ injected: 'yes' }), 0, 'progressing'],
  ["a webhook's edit, after two intervals", edited({ injected: 'yes' }), 30_000, 'ready'],
])('a primary with %s', (_, copy, waitedMs, state) => {
  expect(judge(canary('Succeeded'), { around: [target('new'), copy], waitedMs }).state).toBe(state)
})

test.each([
  ['a', 'ready'],
  ['b', 'failed'],
])("a failed change of config to %s, where the primary's is a, is %s", (mode, state) => {
  const config = (name, MODE) => make('v1', 'ConfigMap', { metadata: { name }, data: { MODE } })
  const around = [target('old'), primary('old'), config('settings', mode), config('settings-primary', 'a')]
  expect(judge(canary('Failed', { trackedConfigs: { 'configmap/settings': '1' } }), { around }).state).toBe(state)
})

describe('a change of a Secret alone', () => {
  const secret = (name, value) => make('v1', 'Secret', { metadata: { name }, data: { B: btoa(value), A: '' } })
  const sum = createHash('sha256').update('{"A":"","B":"YQ=="}').digest('hex').slice(0, 16)
  const status = { trackedConfigs: { 'secret/keys': sum }, lastAppliedSpec: 'old' }
  test.each([
    ['Succeeded', 'a', 'a', 'ready'],
    ['Succeeded', 'b', 'a', 'progressing'],
    ['Failed', 'a', 'earlier', 'failed'],
    ['Failed', 'b', 'earlier', 'progressing'],
  ])('at %s, to %s where Flagger saw a and the primary has %s, is %s', (phase, value, copied, state) => {
    const around = [target('old'), primary('old'), secret('keys', value), secret('keys-primary', copied)]
    expect(judge(canary(phase, status), { around }).state).toBe(state)
  })
})

test.each(['ConfigMap', 'Secret'])('the last failure does not count for a %s that this run changed', (kind) => {
  const config = (name, resourceVersion) =>
    make('v1', kind, { metadata: { name, resourceVersion }, data: { A: resourceVersion } })
  const sum = createHash('sha256').update('{"A":"3"}').digest('hex').slice(0, 16)
  const failed = canary('Failed', { trackedConfigs: { [`${kind.toLowerCase()}/a`]: sum }, lastAppliedSpec: 'old' })
  const around = [target('old'), primary('old'), config('a', '3'), config('a-primary', '1')]
  expect(judge(failed, { around, before: [config('a', '2')] }).state).toBe('progressing')
})

test('a suspended Canary is a pause only while it holds a release back', () => {
  const suspended = canary('Succeeded', {}, { suspend: true })
  const states = ['old', 'new'].map((tag) => judge(suspended, { around: [target(tag), primary('old')] }).state)
  expect(states).toEqual(['ready', 'paused'])
})

test('a target awaits its Canary, and no other workload looks for one', () => {
  const scaled = target('new', { managedFields: [{ manager: 'flagger' }] })
  expect(judge(scaled, { around: [canary('Succeeded')] }).parts).toEqual([
    expect.objectContaining({ groupKind: 'Canary.flagger.app' }),
  ])
  expect(judge(target('new'), { around: [canary('Succeeded')] }).parts).toBeUndefined()
})
