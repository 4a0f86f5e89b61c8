// What cert-manager v1.21.1 and External Secrets v2.9.0 did in e2e/controllers/others.test.ts.
import { expect, test } from '@jest/globals'
import { replay } from '../health/replay.js'

const READY = 'progressing, ready'
const FAILING = 'progressing, progressing condition-failed/might'

test.each([
  ['cert-manager/certificate', 'Certificate/web', { install: READY, rename: READY, break: 'ready' }],
  ['cert-manager/certificate', 'Issuer/own', { install: READY, rename: 'ready', break: FAILING }],
  [
    'external-secrets/secret',
    'ExternalSecret/web',
    { install: READY, update: READY, 'merge into nothing': FAILING, 'unknown key': FAILING, fix: READY },
  ],
])('%s: %s', (recording, id, verdicts) => {
  expect(replay(recording, id)).toEqual(verdicts)
})
