// Counts in a status, such as `readyReplicas` beside `replicas`. An absent count says nothing: it may be zero, or one
// that the kind does not have.
import { type FieldPath, formatPath, isRecord, valueAt } from '../../model/field.js'
import type { KubeObject } from '../../model/object.js'
import type { Reading } from './readings.js'
import { isAboutThePast, wordsOf } from './vocabulary.js'

const MAX_DEPTH = 3

function replicaReadings({ spec, status }: KubeObject): Reading[] {
  const desired = valueAt(status, ['replicas']) ?? valueAt(spec, ['replicas'])
  return ['ready', 'available', 'updated'].flatMap((counter): Reading[] => {
    const reached = valueAt(status, [`${counter}Replicas`])
    if (typeof desired !== 'number' || typeof reached !== 'number') return []
    return [{ state: reached < desired ? 'pending' : 'ready', text: `${reached}/${desired} replicas ${counter}` }]
  })
}

/** The reached and the wanted count, from `readyMembers` beside `members`, or from text such as `1/3`. */
function countsOf(holder: Record<string, unknown>, key: string): unknown[] {
  const [name, value] = [wordsOf(key), holder[key]]
  if (typeof value === 'string') {
    return /\b(?:ready|replicas)\b/.test(name) ? (/^(\d+)\/(\d+)$/.exec(value)?.slice(1).map(Number) ?? []) : []
  }
  const noun = /^(?:ready|available|healthy) (\w+)$/.exec(name)?.[1] ?? /^(\w+) ready$/.exec(name)?.[1]
  const wanted =
    noun && Object.keys(holder).find((other) => wordsOf(other).replace(/^(?:desired|expected|total) /, '') === noun)
  return wanted ? [value, holder[wanted]] : []
}

function shortfallsIn(holder: unknown, path: FieldPath): Reading[] {
  if (!isRecord(holder) || path.length > MAX_DEPTH) return []
  return Object.keys(holder)
    .filter((key) => !isAboutThePast(key))
    .flatMap((key): Reading[] => {
      const [reached, wanted] = countsOf(holder, key)
      return typeof reached === 'number' && typeof wanted === 'number' && reached < wanted
        ? [{ state: 'pending', text: `${formatPath([...path, key])} is ${reached} of ${wanted}` }]
        : shortfallsIn(holder[key], [...path, key])
    })
}

/** Beside a true `Ready`, only the replicas count: they show that an update is still under way. */
export function counterReadings(object: KubeObject, isReady: boolean): Reading[] {
  return [...replicaReadings(object), ...(isReady ? [] : shortfallsIn(object.status, ['status']))]
}
