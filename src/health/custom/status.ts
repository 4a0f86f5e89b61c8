// Everything that the status of a custom resource says, as one reading.
import { isRecord, valueAt } from '../../model/field.js'
import type { KubeObject } from '../../model/object.js'
import { NOT_OBSERVED } from '../workload.js'
import { conditionReadings, conditionsIn, isEarlier } from './conditions.js'
import { counterReadings } from './counters.js'
import { fallbackReadings, fieldReadings } from './fields.js'
import { type Reading, worstOf } from './readings.js'

export function hasReadyCondition({ status }: KubeObject): boolean {
  return conditionsIn(status).some(({ type }) => type === 'Ready')
}

/** Undefined where nothing in the status can be read. Parts that are about an earlier `generation` count as pending. */
export function readStatus(object: KubeObject, generation = 0): Reading | undefined {
  const conditions = conditionReadings(object, generation)
  const isReady = hasReadyCondition(object) && worstOf(conditions)?.state === 'ready'
  // Some controllers put the generation of a failed try only on the conditions, so those are read even while the top lags.
  const lag: Reading[] = isEarlier(valueAt(object.status, ['observedGeneration']), generation)
    ? [{ state: 'pending', text: NOT_OBSERVED }]
    : []
  const readings = [...conditions, ...fieldReadings(object, isReady), ...counterReadings(object, isReady), ...lag]
  const hasVerdict = readings.some(({ state }) => state !== 'unclear')
  return worstOf(hasVerdict ? readings : [...readings, ...fallbackReadings(object)])
}

/** A status such as `conditions: []`, which a controller or a default writes before there is anything to report. */
export function isPlaceholder({ status }: KubeObject): boolean {
  const isEmpty = (value: unknown): boolean => !value || (typeof value === 'object' && Object.keys(value).length === 0)
  return isRecord(status) && Array.isArray(status.conditions) && Object.values(status).every(isEmpty)
}
