// Whether a status of unknown shape is about the spec that we await.
import { isDeepStrictEqual } from 'node:util'
import { isRecord, valueAt } from '../../model/field.js'
import type { Expectation, Health } from '../../model/health.js'
import type { KubeObject } from '../../model/object.js'
import { NOT_OBSERVED } from '../workload.js'
import { allConditions, conditionsIn } from './conditions.js'

/** How long a controller gets to replace a status that does not say which generation it is about. */
export const REACTION_MS = 5000

/** Without a status subresource every status write raises the generation, so only that of our own write is awaited. */
export function awaitedGeneration(object: KubeObject, { hasStatus, written, pinned }: Expectation): number {
  return (hasStatus ? object.metadata.generation : written ? pinned.metadata.generation : 0) ?? 0
}

/** Every generation that the status claims to be about. */
function observedGenerations(object: KubeObject): number[] {
  return [object.status, ...allConditions(object)]
    .map((holder) => String(valueAt(holder, ['observedGeneration'])))
    .filter((value) => /^-?\d+$/.test(value))
    .map(Number)
}

export function isBlank(status: unknown): boolean {
  return !isRecord(status) || Object.keys(status).length === 0
}

/** Progressing, until `elapsedMs` reaches `limitMs`. */
export function waitBriefly(message: string, elapsedMs: number, limitMs: number): Health | undefined {
  return elapsedMs < limitMs ? { state: 'progressing', message, recheckInMs: limitMs - elapsedMs } : undefined
}

/** The part of the status that a controller's reaction changes: `Ready` if it is there, as the rest may be timestamps. */
function answerOf({ status }: KubeObject): unknown {
  return conditionsIn(status).find(({ type }) => type === 'Ready') ?? status
}

/** We changed the spec, and the status, which names no generation, still gives the answer from before. */
export function isUnconfirmed(object: KubeObject, { written, pinned }: Expectation): boolean {
  return (
    written &&
    (pinned.metadata.generation ?? 1) > 1 &&
    !isBlank(object.status) &&
    observedGenerations(object).length === 0 &&
    isDeepStrictEqual(answerOf(object), answerOf(pinned))
  )
}

/** Undefined once the status may be believed. */
export function awaitFreshStatus(object: KubeObject, expected: Expectation): Health | undefined {
  const observed = observedGenerations(object)
  if (observed.length > 0 && Math.max(...observed) < awaitedGeneration(object, expected)) {
    return { state: 'progressing', message: NOT_OBSERVED }
  }
  return isUnconfirmed(object, expected) ? waitBriefly(NOT_OBSERVED, expected.waitedMs, REACTION_MS) : undefined
}
