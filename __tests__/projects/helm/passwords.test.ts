import { expect, test } from '@jest/globals'
import { replacedPasswords } from '../../../src/projects/helm/passwords.js'
import { named } from '../../plan/objects.js'

const ROTATE = 'rollout-gate/rotate'
const secret = (password, metadata = {}) =>
  named('v1', 'Secret', 'db', { metadata, data: { password: btoa(password) } })
const annotatedBy = (manager) => ({
  annotations: { [ROTATE]: 'true' },
  managedFields: [
    { manager, operation: 'Apply', fieldsV1: { 'f:metadata': { 'f:annotations': { [`f:${ROTATE}`]: {} } } } },
  ],
})

test.each([
  ['another random one', secret('QFT0c9nHus'), 'Wm3Yd8HcA5', true],
  ['a random one that happens to be pronounceable', secret('QFT0c9nHus'), 'yrunkJxjua', true],
  ['one that a person chose', secret('QFT0c9nHus'), 'correct horse battery', false],
  ['another, after an annotation by hand', secret('QFT0c9nHus', annotatedBy('kubectl')), 'Wm3Yd8HcA5', false],
  [
    'another, once the manifest has lost its annotation',
    secret('QFT0c9nHus', annotatedBy('rollout-gate')),
    'Wm3Yd8HcA5',
    true,
  ],
])('whether replacing a password with %s is refused', (_, live, password, isRefused) => {
  const manifest = { object: secret(password), renderedByHelm: true, locate: () => undefined }
  expect(replacedPasswords(manifest, live).length > 0).toBe(isRefused)
})
