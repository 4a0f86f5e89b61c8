// What a status says outside its conditions: phases, flags, errors and counters.
import { type FieldPath, formatPath, isRecord, valueAt } from '../../model/field.js'
import type { KubeObject } from '../../model/object.js'
import { type Sign, tellsOfFailure, tellsOfSuccess, tellsOfWork, type Tone, wordsOf } from './signs.js'

const TRUSTED_DEPTH = 3
const MAX_DEPTH = 6
const PHASE_FIELD = /\b(?:phase|state|status|health)$/
const FLAG_FIELD = /^(?:ready|healthy|available|ready to use|pass(?:ed)?)$/
const ERROR_FIELD = /^(?:error|(?:error|failure) (?:message|reason))$/
/** These tell of earlier work, which a later success does not always clear. */
const PAST_FIELD = /^(?:last|previous|history)\b/

function toneOfPhase(phase: string): Tone | undefined {
  const words = wordsOf(phase)
  if (tellsOfFailure(phase) || words === 'red') return 'trouble'
  if (/\bwarn(?:ing)?$/.test(words)) return 'mixed'
  if (tellsOfWork(phase) || /\bnot\b|^(?:unknown|unavailable|yellow)$/.test(words)) return 'busy'
  return tellsOfSuccess(phase) || /\b(?:running|healthy|ok)\b|^(?:active|created|exists|green)$/.test(words)
    ? 'good'
    : undefined
}

function toneOfField(name: string, value: unknown): Tone | undefined {
  if (ERROR_FIELD.test(name)) return value && JSON.stringify(value) !== '{}' ? 'trouble' : undefined
  if (typeof value === 'boolean' && FLAG_FIELD.test(name)) return value ? 'good' : 'busy'
  return typeof value === 'string' && PHASE_FIELD.test(name) ? toneOfPhase(value) : undefined
}

/** What is in a list or deep down may be history, or a member that does not matter: at most it casts doubt. */
function signsIn(holder: unknown, path: FieldPath, isAside: boolean): Sign[] {
  if (path.length > MAX_DEPTH) return []
  if (Array.isArray(holder)) return holder.flatMap((item, index) => signsIn(item, [...path, index], true))
  if (!isRecord(holder)) return []
  return Object.entries(holder).flatMap(([key, value]): Sign[] => {
    const name = wordsOf(key)
    if (PAST_FIELD.test(name) || key === 'conditions') return []
    const tone = toneOfField(name, value)
    if (!tone) return signsIn(value, [...path, key], isAside || path.length >= TRUSTED_DEPTH)
    const isError = ERROR_FIELD.test(name)
    const text = `${formatPath([...path, key])} is ${isError ? 'set' : String(value)}`
    if (isAside) return tone === 'trouble' ? [{ tone: 'mixed', text }] : []
    const sentences = isError ? [value, valueAt(value, ['message'])] : [holder.message, holder.reason]
    return [{ tone, text, detail: sentences.find((sentence) => typeof sentence === 'string') }]
  })
}

/** A true Ready condition is the controller's own summary, and outranks our reading of its other fields. */
export function fieldSigns(object: KubeObject, isSummedUp: boolean): Sign[] {
  return signsIn(object.status, ['status'], isSummedUp)
}

/** Only counters that are there: an absent one may be zero, or one that this kind does not have. */
export function counterSigns({ spec, status }: KubeObject): Sign[] {
  const desired = valueAt(status, ['replicas']) ?? valueAt(spec, ['replicas'])
  return ['ready', 'available', 'updated'].flatMap((counter): Sign[] => {
    const reached = valueAt(status, [`${counter}Replicas`])
    if (typeof desired !== 'number' || typeof reached !== 'number') return []
    return [{ tone: reached < desired ? 'busy' : 'good', text: `${reached}/${desired} replicas ${counter}` }]
  })
}
