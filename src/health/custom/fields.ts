// What a status says in its phases, flags and error fields.
import { type FieldPath, formatPath, isRecord, valueAt } from '../../model/field.js'
import type { KubeObject } from '../../model/object.js'
import type { Reading, ReadingState } from './readings.js'
import { isAboutThePast, meansFailure, meansInProgress, meansSuccess, wordsOf } from './vocabulary.js'

const TRUSTED_DEPTH = 3
const MAX_DEPTH = 6
const PHASE_FIELD = /\b(?:phase|state|status|health)$/
const FLAG_FIELD = /^(?:ready|healthy|available|ready to use|pass(?:ed)?)$/
const ERROR_FIELD = /^(?:error|(?:error|failure) (?:message|reason|description))$/
const SWITCHED_OFF = /\b(?:suspended|paused|stopped|hibernated|disabled|inactive|idle|standby)$/

function stateOfPhase(phase: string): ReadingState | undefined {
  const words = wordsOf(phase)
  if (meansFailure(phase) || words === 'red') return 'failing'
  if (/\bwarn(?:ing)?$/.test(words)) return 'unclear'
  if (meansInProgress(phase) || /\bnot\b|^(?:unknown|unavailable|yellow)$/.test(words)) return 'pending'
  const isWell = meansSuccess(phase) || /\b(?:running|healthy|ok)\b|^(?:active|created|exists|green)$/.test(words)
  return isWell ? 'ready' : undefined
}

function stateOfField(name: string, value: unknown, { reason }: Record<string, unknown>): ReadingState | undefined {
  if (ERROR_FIELD.test(name)) return value && JSON.stringify(value) !== '{}' ? 'failing' : undefined
  if (typeof value === 'boolean' && FLAG_FIELD.test(name)) return value ? 'ready' : 'pending'
  if (!PHASE_FIELD.test(name)) return undefined
  const state = typeof value === 'string' ? stateOfPhase(value) : undefined
  // A warning or a numeric code says little by itself. A sentence in `reason` beside it says that something is wrong.
  const isExplained = typeof reason === 'string' && reason.includes(' ') && stateOfPhase(reason) !== 'ready'
  return isExplained && (state === 'unclear' || typeof value === 'number') ? 'failing' : state
}

/** A value in a list or deep down may be history, or a member that does not matter. A failure there is only unclear. */
function readingsIn(holder: unknown, path: FieldPath, isMinor: boolean): Reading[] {
  if (path.length > MAX_DEPTH) return []
  if (Array.isArray(holder)) return holder.flatMap((item, index) => readingsIn(item, [...path, index], true))
  if (!isRecord(holder)) return []
  return Object.entries(holder).flatMap(([key, value]): Reading[] => {
    if (isAboutThePast(key) || key === 'conditions') return []
    const name = wordsOf(key)
    const state = stateOfField(name, value, holder)
    if (!state) return readingsIn(value, [...path, key], isMinor || path.length >= TRUSTED_DEPTH)
    const isError = ERROR_FIELD.test(name)
    const text = `${formatPath([...path, key])} is ${isError ? 'set' : String(value)}`
    if (isMinor) return state === 'failing' ? [{ state: 'unclear', text }] : []
    const sentences = isError ? [value, valueAt(value, ['message'])] : [holder.message, holder.reason]
    return [{ state, text, detail: sentences.find((sentence) => typeof sentence === 'string') }]
  })
}

/** A true `Ready` condition is the controller's own summary, so it outranks our reading of the other fields. */
export function fieldReadings(object: KubeObject, isReady: boolean): Reading[] {
  return readingsIn(object.status, ['status'], isReady)
}

/** For a status that says nothing else: a message that starts as an error does. */
export function fallbackReadings({ status }: KubeObject): Reading[] {
  const detail = valueAt(status, ['message'])
  return typeof detail === 'string' && /^(?:failed|error|unable|cannot|could not)\b/i.test(detail)
    ? [{ state: 'failing', text: 'status.message reports an error', detail }]
    : []
}

/** Whether its phase says that it was switched off on purpose, such as `Hibernated`. */
export function isSwitchedOff({ status }: KubeObject): boolean {
  return Object.entries(isRecord(status) ? status : {}).some(
    ([key, value]) => PHASE_FIELD.test(wordsOf(key)) && SWITCHED_OFF.test(wordsOf(value)),
  )
}
