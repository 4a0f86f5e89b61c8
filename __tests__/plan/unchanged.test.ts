import { expect, test } from '@jest/globals'
import { isPlainlyUnchanged } from '../../src/plan/unchanged.js'
import { fields } from './objects.js'

const config = (data, annotations?) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name: 'a', namespace: 'shop', ...(annotations && { annotations }) },
  data,
})

function live(object, ...owned) {
  const ours = { manager: 'rollout-gate', operation: 'Apply', apiVersion: 'v1', fieldsV1: fields(...owned) }
  if (object.metadata.annotations)
    ours.fieldsV1['f:metadata'] = {
      'f:annotations': Object.fromEntries(Object.keys(object.metadata.annotations).map((name) => [`f:${name}`, {}])),
    }
  return { ...object, metadata: { ...object.metadata, uid: 'a', managedFields: [ours] } }
}

test.each([
  ['the same', live(config({ A: '1' }), 'data/A'), true],
  ['the same, beside what others added', live(config({ A: '1', B: '2' }), 'data/A'), true],
  ['the same, with a restart mark', live(config({ A: '1' }, { 'rollout-gate/restarts': 'token' }), 'data/A'), true],
  [
    "the same, with a release's mark to drop",
    live(config({ A: '1' }, { 'rollout-gate/release': 'a/b' }), 'data/A'),
    false,
  ],
  ['another value', live(config({ A: '2' }), 'data/A'), false],
  ['a value that someone else set', live(config({ A: '1' })), false],
  ['a key that has left the manifest', live(config({ A: '1', B: '2' }), 'data/A', 'data/B'), false],
])('a live object that is %s', (_, object, isUnchanged) => {
  expect(isPlainlyUnchanged(config({ A: '1' }), object)).toBe(isUnchanged)
})
