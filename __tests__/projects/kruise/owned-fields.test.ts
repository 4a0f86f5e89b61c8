import { expect, test } from '@jest/globals'
import { leaveOwnedFields } from '../../../src/plan/owned-fields.js'
import { IN_PROGRESS } from '../../fixtures/controllers.js'
import { make } from '../../fixtures/objects.js'

const leave = (manifest, held) => leaveOwnedFields(manifest, held, [])
const strategy = { type: 'RollingUpdate', rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } }
const desired = make('apps/v1', 'Deployment', { spec: { replicas: 3, paused: false, strategy, minReadySeconds: 5 } })

function live(annotation, spec, owned = {}, like = desired) {
  const annotations = { ...IN_PROGRESS, [`rollouts.kruise.io/${annotation}`]: '{}' }
  const managedFields = [{ manager: 'kruise-rollout', fieldsV1: { 'f:spec': owned } }]
  return make(like.apiVersion, like.kind, { metadata: { annotations, managedFields }, spec: { ...like.spec, ...spec } })
}

test('outside a release, or where nothing differs, the manifest is left as it is', () => {
  expect(leave(desired, { ...desired, spec: { paused: true } })).toBe(desired)
  expect(leave(desired, live('deployment-strategy', { replicas: 9 }))).toBe(desired)
})

test.each([
  ['canary', live('none', { paused: true }), { paused: true, strategy, minReadySeconds: 5 }],
  [
    'partition',
    live(
      'deployment-strategy',
      { paused: true, strategy: { type: 'Recreate' } },
      { 'f:paused': {}, 'f:strategy': { 'f:type': {} } },
    ),
    { minReadySeconds: 5 },
  ],
  [
    'blue-green',
    live(
      'original-deployment-strategy',
      { minReadySeconds: 2 ** 30, strategy: { ...strategy, rollingUpdate: { maxSurge: '100%', maxUnavailable: 0 } } },
      { 'f:minReadySeconds': {}, 'f:strategy': { 'f:rollingUpdate': { 'f:maxSurge': {} } } },
    ),
    { paused: false, strategy: { type: 'RollingUpdate', rollingUpdate: { maxUnavailable: 0 } } },
  ],
])("in the %s style, Kruise's values stand", (_style, held, spec) => {
  expect(leave(desired, held).spec).toEqual({ replicas: 3, ...spec })
  expect(desired.spec.strategy.rollingUpdate).toEqual({ maxSurge: 1, maxUnavailable: 0 })
})

test("a CloneSet keeps the webhook's partition", () => {
  const set = make('apps.kruise.io/v1alpha1', 'CloneSet', { spec: { updateStrategy: { partition: 0, maxSurge: 2 } } })
  const held = live('none', { updateStrategy: { partition: '100%', maxSurge: 1 } }, {}, set)
  expect(leave(set, held).spec.updateStrategy).toEqual({ partition: '100%', maxSurge: 2 })
})
