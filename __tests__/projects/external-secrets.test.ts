import { expect, test } from '@jest/globals'
import { conditions, make } from '../fixtures/objects.js'
import { judge, verdictOf } from '../health/judge.js'

const SILENT = 'progressing no-controller/might'
const FAILING = 'progressing condition-failed/might'
const syncedAt = (generation, ready = 'Ready=True:SecretSynced') => ({
  syncedResourceVersion: `${generation}-5e1f`,
  ...conditions(ready),
})

test.each([
  ['ExternalSecret', {}, syncedAt(2), 'ready'],
  ['ExternalSecret', {}, syncedAt(1), SILENT],
  ['ExternalSecret', {}, syncedAt(1, 'Ready=False:SecretSyncedError'), FAILING],
  ['ExternalSecret', { refreshPolicy: 'CreatedOnce' }, syncedAt(1), 'ready'],
  ['ExternalSecret', { refreshInterval: '0s' }, syncedAt(1), 'ready'],
  ['ExternalSecret', { refreshInterval: '1h0m0s' }, syncedAt(1), SILENT],
  ['ExternalSecret', { refreshInterval: '0s', refreshPolicy: 'OnChange' }, syncedAt(1), SILENT],
  ['ExternalSecret', {}, syncedAt(2, 'Ready=True:SecretMissing'), FAILING],
  ['ExternalSecret', {}, syncedAt(2, 'Ready=True:SecretDeleted'), 'applied'],
  ['PushSecret', { refreshInterval: '0s' }, syncedAt(1), SILENT],
  ['PushSecret', {}, conditions('Ready=True'), 'ready'],
  ['ClusterExternalSecret', {}, conditions('Ready=True', 'PartiallyReady=True'), FAILING],
  ['ClusterExternalSecret', {}, conditions('PartiallyReady=True', 'Ready=True'), 'ready'],
])('a minute after a change, %s %j with %j is %s', (kind, spec, status, verdict) => {
  const object = make('external-secrets.io/v1', kind, { spec, status })
  expect(verdictOf(judge(object, { written: true, waitedMs: 60_000 }))).toBe(verdict)
})
