import { expect, test } from '@jest/globals'
import { ruleFor } from '../../src/projects/projects.js'
import { conditions, make } from '../fixtures/objects.js'
import { viewOf } from '../fixtures/view.js'
import { verdictOf } from '../health/judge.js'

const FAILING = 'progressing condition-failed/might'

test.each([
  ['before its first poll', 'Ready=True', 1000, undefined, 'progressing'],
  ['after it', 'Ready=True', 6000, undefined, 'ready'],
  ['whose first poll failed', 'Ready=True', 6000, '11', FAILING],
  ['whose earlier spec failed', 'Ready=True', 6000, '9', 'ready'],
  ['whose second poll worked', 'Ready=True', 36_000, '11', 'ready'],
  ['whose second poll failed', 'Ready=False:TriggerError', 36_000, '11', FAILING],
  ['with one failing trigger of two', 'Ready=Unknown:PartialTriggerError', 36_000, '11', FAILING],
])('a ScaledObject %s', (_, condition, waitedMs, failedAtVersion, verdict) => {
  const metadata = { generation: 1, resourceVersion: '10' }
  const object = make('keda.sh/v1alpha1', 'ScaledObject', { metadata, status: conditions(condition) })
  const event = { reason: 'KEDAScalerFailed', involvedObject: { resourceVersion: failedAtVersion } }
  const view = { ...viewOf([]), events: () => (failedAtVersion ? [event] : []) }
  const expected = { pinned: object, waitedMs, written: true, hasStatus: true }
  expect(verdictOf(ruleFor(object).judge(object, view, expected))).toBe(verdict)
})
