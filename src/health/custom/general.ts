// The rule for a kind that has none of its own.
import { valueAt } from '../../model/field.js'
import type { Expectation, Health, HealthRule, KindFacts, Problem, View } from '../../model/health.js'
import type { KubeObject } from '../../model/object.js'
import { listSome } from '../../model/words.js'
import { conditionsIn, unansweredParents } from './conditions.js'
import { fieldReadings, isSwitchedOff } from './fields.js'
import { awaitedGeneration, awaitFreshStatus, isBlank, isUnconfirmed, waitBriefly } from './freshness.js'
import { declaresVerdict, hasEmptySchema, whyReadyIsDue, whyVerdictIsDue } from './kind.js'
import { healthOfReading, type Reading } from './readings.js'
import { hasReadyCondition, isPlaceholder, readStatus } from './status.js'

/** How long a new object waits for a status that says something. */
export const FIRST_STATUS_MS = 10_000
export const NO_ANSWER = 'waiting for its controller to answer'
export const NO_KIND_FACTS: KindFacts = { columns: [], others: [] }
const SAY_READY = 'To judge it, say what ready means in `rollout-gate/ready-when`.'

export function isSuspended(object: KubeObject): boolean {
  return (
    ['suspend', 'paused'].some((flag) => valueAt(object.spec, [flag]) === true) ||
    conditionsIn(object.status).some(({ reason }) => reason === 'ReconcilePaused')
  )
}

/** Waits for a controller that should answer. After a while, its silence is a problem. */
export function unanswered(message: string, title: string, waitedMs: number): Health {
  const remedy = 'Check that its controller runs and watches this namespace, or set `rollout-gate/wait: "false"`.'
  const problems: Problem[] = [{ code: 'no-controller', title, remedy }]
  return waitBriefly(message, waitedMs, FIRST_STATUS_MS) ?? { state: 'progressing', message, problems }
}

/** Undefined unless the status should say more than it does. `reading` is absent or ready. */
function awaitVerdict(
  object: KubeObject,
  reading: Reading | undefined,
  facts: KindFacts,
  before: KubeObject | undefined,
  waitedMs: number,
): Health | undefined {
  if (isSwitchedOff(object)) return undefined
  const why = reading
    ? whyReadyIsDue(facts, before)
    : (whyVerdictIsDue(object, facts, before) ?? whyReadyIsDue(facts, before))
  if (isPlaceholder(object)) return { state: 'progressing', message: 'waiting for its controller to set a condition' }
  if (!why) return undefined
  if (isBlank(object.status))
    return unanswered(NO_ANSWER, `No controller has written its status, though ${why}.`, waitedMs)
  // The controller is at work, and may need minutes.
  return { state: 'progressing', message: `its status does not say ready yet, and ${why.replaceAll('`', '')}` }
}

function notJudged(object: KubeObject, facts: KindFacts, { hasStatus, written }: Expectation): Health {
  if (isSwitchedOff(object)) return { state: 'applied', message: 'switched off' }
  if (!isBlank(object.status)) {
    const warnings = [
      `It was not judged, because its status says neither ready nor failed in a known way. ${SAY_READY}`,
    ]
    return { state: 'applied', message: 'its status gives no verdict', warnings }
  }
  const warnings =
    written && declaresVerdict(facts)
      ? ['It was not judged: its kind has a status, but no controller has written one.']
      : []
  return { state: 'applied', message: hasStatus ? 'it has no status' : '', warnings }
}

function judge(object: KubeObject, view: View, expected: Expectation): Health {
  if (isSuspended(object)) {
    return { state: 'applied', message: 'suspended', notes: ['It is suspended, so its controller does not act on it.'] }
  }
  const stale = awaitFreshStatus(object, expected)
  if (stale) return stale
  const reading = readStatus(object, awaitedGeneration(object, expected))
  if (reading && reading.state !== 'ready') return healthOfReading(reading)

  const { hasStatus, written, waitedMs, ageMs, kindFacts: facts } = expected
  // Other true conditions, such as `Synced`, often come before `Ready` is set at all.
  const isFinal = reading && (hasReadyCondition(object) || fieldReadings(object, false).length > 0)
  if (!isFinal) {
    if (!facts) return { state: 'progressing', message: '', needsKindFacts: true }
    if (hasEmptySchema(facts)) return { state: 'applied', message: '' }
    const waiting = awaitVerdict(object, reading, facts, view.initial(object), waitedMs)
    if (waiting) return waiting
  }

  const silent = hasStatus ? unansweredParents(object) : []
  if (hasStatus && (!reading || silent.length > 0)) {
    const sinceChange = written && silent.length > 0 ? waitedMs : ageMs
    const waiting = waitBriefly(NO_ANSWER, sinceChange ?? waitedMs, FIRST_STATUS_MS)
    if (waiting) return waiting
  }
  const health = reading ? healthOfReading(reading) : notJudged(object, facts ?? NO_KIND_FACTS, expected)
  const warnings =
    silent.length > 0 ? [`No controller has answered for its parent ${listSome(silent)}.`] : health.warnings
  const notes =
    reading && isUnconfirmed(object, expected)
      ? ['Its status names no generation and did not change, so it may be about the earlier spec.']
      : undefined
  return { ...health, warnings, notes }
}

export const general: HealthRule = { judge }
