import { expect, test } from '@jest/globals'
import { IN_PROGRESS, kruiseRollout } from '../../fixtures/controllers.js'
import { condition, conditions, make, ownedBy, templateOf } from '../../fixtures/objects.js'
import { outcome, plan, sentBy } from '../../operations/planning.js'

const KRUISE = 'apps.kruise.io/v1alpha1'
const [BEFORE, BEGAN, AFTER] = ['01', '02', '03'].map((day) => `2026-01-${day}T00:00:00Z`)

const workloadOf = (kind, tag) =>
  make(KRUISE, kind, {
    metadata: { annotations: IN_PROGRESS },
    spec: { template: templateOf(tag), updateStrategy: { partition: '100%' } },
  })
const rolloutOf = (kind, step = {}, { status = {}, style } = {}) =>
  kruiseRollout(step, {
    style,
    spec: { workloadRef: { apiVersion: KRUISE, kind, name: 'web' } },
    status: { conditions: [condition('Progressing=True:InRolling', { lastTransitionTime: BEGAN })], ...status },
  })
const historyOf = (owner) =>
  ['older', 'old', 'new'].map((tag, revision) =>
    make('apps/v1', 'ControllerRevision', {
      metadata: { name: `web-${tag}`, ...ownedBy(owner) },
      revision,
      data: { spec: { template: templateOf(tag) } },
    }),
  )
const pod = (tag, creationTimestamp, annotations?) =>
  make('v1', 'Pod', {
    metadata: { name: tag, creationTimestamp, annotations, labels: { 'controller-revision-hash': tag } },
  })
const IN_PLACE = { 'apps.kruise.io/inplace-update-state': JSON.stringify({ updateTimestamp: AFTER }) }
const restores = (tag) => expect.arrayContaining([expect.objectContaining({ value: templateOf(tag) })])

test.each([
  ['restores what ran before the release', 'new', [pod('new', AFTER), pod('older', BEFORE)], restores('older')],
  ['sees through an update in place', 'new', [pod('new', BEFORE, IN_PLACE), pod('old', BEFORE)], restores('old')],
  ['does not go forward when it is repeated', 'old', [pod('new', AFTER), pod('old', BEFORE)], []],
  ['refuses with no earlier pod left', 'new', [pod('new', AFTER)], expect.stringContaining('no longer kept')],
])('abort of an Advanced DaemonSet %s', (_name, tag, pods, wanted) => {
  const set = workloadOf('DaemonSet', tag)
  const around = [rolloutOf('DaemonSet'), ...historyOf(set), ...pods]
  expect(outcome(set, 'abort', { around })).toEqual(wanted)
})

const SKIPS = [
  { status: { canaryStatus: { currentStepIndex: 3, nextStepIndex: -1, currentStepState: 'Completed' } }, to: 'status' },
]

test.each([
  ['never skips the steps of another revision', { canaryRevision: 'new' }, {}, undefined],
  ['waits for the first pause', { canaryRevision: 'old', currentStepState: 'StepUpgrade' }, {}, undefined],
  ['skips the steps of the stable revision', { canaryRevision: 'old' }, {}, SKIPS],
  ['leaves a cancellation alone', { canaryRevision: 'old' }, conditions('Progressing=True:Cancelling'), []],
])('once the stable template is back, abort %s', (_name, step, status, wanted) => {
  const set = workloadOf('CloneSet', 'new')
  const { next } = plan(set, 'abort', { around: [rolloutOf('CloneSet'), ...historyOf(set)] })
  expect(sentBy(() => next.plan(rolloutOf('CloneSet', step, { status })))).toEqual(wanted)
})

test("abort lifts a blue-green CloneSet's partition, but only under the stable template", () => {
  const set = workloadOf('CloneSet', 'new')
  const around = [rolloutOf('CloneSet', {}, { style: 'blueGreen' }), ...historyOf(set)]
  const lift = plan(set, 'abort', { around }).writes.at(-1)
  expect(lift.patchFor(set).body.spec).toEqual({ updateStrategy: { partition: null } })
  expect([lift.isDue(set), lift.isDue(workloadOf('CloneSet', 'old'))]).toEqual([false, true])
})

const BLOCKED = { message: 'please rollback first' }
test.each([
  ['gives Kruise time', BLOCKED, 0, undefined],
  ['leaves a cancellation alone', conditions('Progressing=True:Cancelling'), 0, []],
  [
    'cancels what stays blocked',
    BLOCKED,
    10_000,
    [{ status: { conditions: [{ reason: 'Cancelling' }], blueGreenStatus: { updatedRevision: 'old' } } }],
  ],
])("a blue-green CloneSet's abort %s", (_name, status, waitedMs, wanted) => {
  const set = workloadOf('CloneSet', 'new')
  const rollout = rolloutOf('CloneSet', {}, { status, style: 'blueGreen' })
  const { next } = plan(set, 'abort', { around: [rollout, ...historyOf(set)] })
  expect({ sent: sentBy(() => next.plan(rollout, waitedMs)) }).toMatchObject({ sent: wanted })
})
