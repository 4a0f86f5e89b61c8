// What a status says outside its conditions: phases, flags, errors and counters.
import { isRecord, valueAt } from '../../model/field.js'
import type { KubeObject } from '../../model/object.js'
import { type Sign, tellsOfFailure, tellsOfSuccess, tellsOfWork, type Tone, wordsOf } from './signs.js'

const MAX_DEPTH = 3
const PHASE_FIELD = /\b(?:phase|state|status|health)$/
const FLAG_FIELD = /^(?:ready|healthy|available|ready to use)$/
const ERROR_FIELD = /^(?:error|(?:error|failure) (?:message|reason))$/
/** These tell of earlier work, which a later success does not always clear. */
const PAST_FIELD = /^(?:last|previous|history)\b/

function toneOfPhase(phase: string): Tone | undefined {
  const words = wordsOf(phase)
  if (tellsOfFailure(phase) || words === 'red') return 'trouble'
  if (tellsOfWork(phase) || /\bnot\b|^(?:unknown|unavailable|yellow)$/.test(words)) return 'busy'
  return tellsOfSuccess(phase) || /\b(?:running|active|created|exists|healthy|green|ok)\b/.test(words)
    ? 'good'
    : undefined
}

function toneOfField(name: string, value: unknown): Tone | undefined {
  if (ERROR_FIELD.test(name)) return value && JSON.stringify(value) !== '{}' ? 'trouble' : undefined
  if (typeof value === 'boolean' && FLAG_FIELD.test(name)) return value ? 'good' : 'busy'
  return typeof value === 'string' && PHASE_FIELD.test(name) ? toneOfPhase(value) : undefined
}

function signsIn(holder: unknown, path: string[]): Sign[] {
  if (!isRecord(holder) || path.length > MAX_DEPTH) return []
  return Object.entries(holder).flatMap(([key, value]): Sign[] => {
    const name = wordsOf(key)
    if (PAST_FIELD.test(name)) return []
    const tone = toneOfField(name, value)
    if (!tone) return signsIn(value, [...path, key])
    const field = [...path, key].join('.')
    const isError = ERROR_FIELD.test(name)
    const detail = (isError ? [value, valueAt(value, ['message'])] : [holder.message, holder.reason]).find(
      (text) => typeof text === 'string',
    )
    return [{ tone, text: isError ? `${field} is set` : `${field} is ${String(value)}`, detail }]
  })
}

export function fieldSigns(object: KubeObject): Sign[] {
  return signsIn(object.status, ['status'])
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
