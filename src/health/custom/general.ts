// The rule for a kind that has none of its own.
import { valueAt } from '../../model/field.js'
import type { Expectation, Health, HealthRule, View } from '../../model/health.js'
import type { KubeObject } from '../../model/object.js'
import { listSome } from '../../model/words.js'
import { NOT_OBSERVED } from '../workload.js'
import { conditionSigns, conditionsIn, isEarlier, silentParents } from './conditions.js'
import { counterSigns, fieldSigns } from './fields.js'
import { awaitedGeneration, awaitFreshStatus, isBlank, isUnconfirmed, waitBriefly } from './freshness.js'
import { type Sign, worstOf } from './signs.js'

/** How long a new object waits for a status that says something. */
export const FIRST_STATUS_MS = 10_000
export const NO_ANSWER = 'waiting for its controller to answer'
const MAX_DETAIL = 160

export function isSuspended(object: KubeObject): boolean {
  return (
    ['suspend', 'paused'].some((flag) => valueAt(object.spec, [flag]) === true) ||
    conditionsIn(object.status).some(({ reason }) => reason === 'ReconcilePaused')
  )
}

function signsOf(object: KubeObject, generation: number): Sign[] {
  const isSummed = conditionsIn(object.status).some(({ type }) => type === 'Ready')
  const conditions = conditionSigns(object, generation)
  const fields = fieldSigns(object, isSummed && worstOf(conditions)?.tone === 'good')
  // Some controllers stamp a failed try on its conditions only, so these are read even while the top lags.
  const lag: Sign[] = isEarlier(valueAt(object.status, ['observedGeneration']), generation)
    ? [{ tone: 'busy', text: NOT_OBSERVED }]
    : []
  return [...conditions, ...fields, ...counterSigns(object), ...lag]
}

export function healthOfSign({ tone, text, detail }: Sign): Health {
  if (tone === 'good') return { state: 'ready', message: text }
  if (tone === 'mixed') return { state: 'applied', message: text, warnings: [`It was not judged, because ${text}.`] }
  if (tone === 'busy') {
    const said = detail?.split('\n')[0]?.slice(0, MAX_DETAIL)
    return { state: 'progressing', message: said ? `${text}: ${said}` : text }
  }
  return {
    state: tone === 'stalled' ? 'failed' : 'progressing',
    message: text,
    problems: [
      {
        code: 'condition-failed',
        healing: tone === 'stalled' ? 'never' : 'might',
        title: tone === 'stalled' ? 'Its controller has given up.' : 'Its controller reports a failure.',
        detail: detail ? `${text}: ${detail}` : text,
        remedy:
          'Fix what it names. If this passes by itself, raise `rollout-gate/grace`; if it is no failure, say what ready means in `rollout-gate/ready-when`.',
      },
    ],
  }
}

function judge(object: KubeObject, _view: View, expected: Expectation): Health {
  if (isSuspended(object)) {
    return { state: 'applied', message: 'suspended', notes: ['It is suspended, so its controller does not act on it.'] }
  }
  const stale = awaitFreshStatus(object, expected)
  if (stale) return stale

  const worst = worstOf(signsOf(object, awaitedGeneration(object, expected)))
  if (worst && worst.tone !== 'good') return healthOfSign(worst)

  const silent = expected.hasStatus ? silentParents(object) : []
  if (expected.hasStatus && (!worst || silent.length > 0)) {
    const sinceChange = expected.written && silent.length > 0 ? expected.waitedMs : expected.ageMs
    const waiting = waitBriefly(NO_ANSWER, sinceChange ?? expected.waitedMs, FIRST_STATUS_MS)
    if (waiting) return waiting
  }
  const warnings = silent.length > 0 ? [`No controller has answered for its parent ${listSome(silent)}.`] : undefined
  if (!worst) {
    const message = !isBlank(object.status)
      ? 'its status gives no verdict'
      : expected.hasStatus
        ? 'it has no status'
        : ''
    return { state: 'applied', message, warnings }
  }

  const notes = isUnconfirmed(object, expected)
    ? ['Its status names no generation and did not change, so it may be about the earlier spec.']
    : undefined
  return { ...healthOfSign(worst), warnings, notes }
}

export const general: HealthRule = { judge }
