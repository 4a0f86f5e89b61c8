// Tells a controller that is silent from a kind that has no status, by what the cluster knows of the kind.
import { isRecord, valueAt } from '../../model/field.js'
import type { KindFacts } from '../../model/health.js'
import type { KubeObject } from '../../model/object.js'
import { isBlank } from './freshness.js'
import { hasReadyCondition, readStatus } from './status.js'

const READY_CONDITION = /conditions\[.*type\s*==\s*['"]Ready['"]/
const VERDICT_NAME = /^(?:ready|available|healthy|health|synced|programmed|accepted|phase|state|status|conditions)$/i

const isReady = (object: KubeObject): boolean => readStatus(object)?.state === 'ready'

function holdsForMost(objects: KubeObject[], holds: (object: KubeObject) => boolean): boolean {
  return objects.filter(holds).length > objects.length / 2
}

/** A CRD in the release may come without its controller, so its columns do not show that a status will be written. */
function reliableColumns({ columns, isInRelease }: KindFacts): KindFacts['columns'] {
  return isInRelease ? [] : columns
}

/** Why the object should get a `Ready` condition, as a clause. `before` is the object as this run found it. */
export function whyReadyIsDue(facts: KindFacts, before: KubeObject | undefined): string | undefined {
  if (before && hasReadyCondition(before)) return 'it had a `Ready` condition before'
  if (reliableColumns(facts).some(({ path = '' }) => READY_CONDITION.test(path))) {
    return 'its kind prints a `Ready` condition'
  }
  return holdsForMost(facts.others, hasReadyCondition)
    ? 'other objects of its kind have a `Ready` condition'
    : undefined
}

/** Why the object's status should come to say that it is ready, in whatever way. */
export function whyVerdictIsDue(
  object: KubeObject,
  facts: KindFacts,
  before: KubeObject | undefined,
): string | undefined {
  if (before && isReady(before)) return 'its status showed it as ready before'
  if (holdsForMost(facts.others, isReady)) return 'other objects of its kind show as ready'
  // Columns such as `State` do not count: some projects print one and never fill it.
  const hasColumn = reliableColumns(facts).some(({ name }) => /^ready$/i.test(name))
  return hasColumn && isBlank(object.status) ? 'its kind prints a `Ready` column' : undefined
}

/** Whether the kind declares a verdict, and its other objects do not show that this stays empty. */
export function declaresVerdict({ columns, statusSchema, others }: KindFacts): boolean {
  const fields = valueAt(statusSchema, ['properties'])
  const names = [...columns.map(({ name }) => name), ...Object.keys(isRecord(fields) ? fields : {})]
  return names.some((name) => VERDICT_NAME.test(name)) && !holdsForMost(others, ({ status }) => isBlank(status))
}

/** Code generators give every kind a status. One whose schema allows no field can never say anything. */
export function hasEmptySchema({ statusSchema }: KindFacts): boolean {
  return isRecord(statusSchema) && Object.keys(statusSchema).every((key) => key === 'type' || key === 'description')
}
