import { expect, test } from '@jest/globals'
import { kruiseRollout, replicaSet, staged } from '../fixtures/controllers.js'
import { make, ownedBy, templateOf } from '../fixtures/objects.js'
import { outcome, plan } from './planning.js'

const refused = expect.stringContaining
const web = (spec = {}, kind = 'Deployment') =>
  make('apps/v1', kind, { spec: { template: templateOf('new'), ...spec } })
const sets = [...replicaSet(web(), 'older', 9), ...replicaSet(web(), 'old', 10), ...replicaSet(web(), 'new', 11)]
const restores = (tag) => [{ op: 'replace', path: '/spec/template', value: templateOf(tag) }, expect.anything()]

test.each([
  ['the one before', web(), undefined, restores('old')],
  ['a number', web(), '9', restores('older')],
  ['the current one', web(), '11', []],
  ['an unknown one', web(), '3', refused('no revision `3`')],
  [
    'the latest, from a template that has no ReplicaSet yet',
    web({ template: templateOf('newest') }),
    undefined,
    restores('new'),
  ],
  ['any, while paused', web({ paused: true }), undefined, refused('paused')],
  ["any, with only another owner's history", web({}, 'StatefulSet'), undefined, refused('no earlier')],
])('rollback to %s', (_name, workload, revision, wanted) => {
  expect(outcome(workload, 'rollback', { around: sets, revision })).toEqual(wanted)
})

test("a ControllerRevision's template loses its patch directive", () => {
  const set = web({}, 'StatefulSet')
  const data = { spec: { template: { $patch: 'replace', ...templateOf('old') } } }
  const around = [make('apps/v1', 'ControllerRevision', { metadata: ownedBy(set), revision: 1, data })]
  expect(outcome(set, 'rollback', { around })).toEqual(restores('old'))
})

test('what a rollback wrote is booked to our apply, and other managers keep theirs', () => {
  const entry = (manager, operation, spec) => ({ manager, operation, fieldsV1: { 'f:spec': spec } })
  const managedFields = [
    entry('rollout-gate', 'Apply', { 'f:a': {} }),
    entry('hpa', 'Update', {}),
    entry('rollout-gate', 'Update', { 'f:b': {} }),
  ]
  const [, booking] = plan(web(), 'rollback', { around: sets }).writes
  const { value } = booking.patchFor({ metadata: { managedFields } }).body.at(-1)
  expect(value).toEqual([managedFields[1], entry('rollout-gate', 'Apply', { 'f:a': {}, 'f:b': {} })])
  expect(booking.landed({ metadata: { managedFields: value } })).toBe(true)
})

const approves = (key) => ({ status: { [key]: { currentStepState: 'StepReady' } }, to: 'status' })
const heldByHand = kruiseRollout({ currentStepState: 'StepUpgrade' }, { spec: { strategy: { paused: true } } })
const idle = staged({ annotations: {} })

test.each([
  ['promote', 'at a pause', staged(), kruiseRollout(), [approves('canaryStatus')]],
  [
    'promote',
    'at a blue-green pause',
    staged(),
    kruiseRollout({}, { style: 'blueGreen' }),
    [approves('blueGreenStatus')],
  ],
  ['promote', 'paused by hand', staged(), heldByHand, [{ spec: { strategy: { paused: false } } }]],
  ['promote', 'upgrading', staged(), kruiseRollout({ currentStepState: 'StepUpgrade' }), refused('not at a pause')],
  [
    'promote',
    "at the last template's pause",
    staged(),
    kruiseRollout({ observedWorkloadGeneration: 1 }),
    refused('not yet seen'),
  ],
  ['promote', 'after the release', idle, kruiseRollout(), []],
  ['promote', 'when disabled', staged(), kruiseRollout({}, { spec: { disabled: true } }), undefined],
  ['abort', 'under way', staged(), kruiseRollout({ stableRevision: 'older' }), restores('older')],
  ['abort', 'once more', staged(), kruiseRollout({ stableRevision: 'new' }), []],
  [
    'abort',
    'with no stable ReplicaSet',
    staged(),
    kruiseRollout({ stableRevision: 'gone' }),
    refused('no longer kept'),
  ],
  ['abort', 'after the release', idle, kruiseRollout(), refused('no release')],
  ['retry', 'is not for it', staged(), kruiseRollout(), undefined],
])('under Kruise, %s %s', (command, _name, workload, rollout, wanted) => {
  expect(outcome(workload, command, { around: [rollout, ...sets] })).toEqual(wanted)
})
