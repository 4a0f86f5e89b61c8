import { expect, test } from '@jest/globals'
import { isLeftByRollback } from '../../../src/rollout/release/snapshots.js'

test.each([
  ['Secret', true],
  ['SealedSecret.bitnami.com', true],
  ['PersistentVolumeClaim', true],
  ['ExternalSecret.external-secrets.io', false],
  ['ConfigMap', false],
])('whether a rollback of a release leaves a %s as it is', (groupKind, isLeft) => {
  expect(isLeftByRollback({ groupKind, name: 'a' })).toBe(isLeft)
})
