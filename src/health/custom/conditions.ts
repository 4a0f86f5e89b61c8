// Conditions of any kind, at the top of a status or per parent, read by their names.
import { isRecord, itemsOf, valueAt } from '../../model/field.js'
import type { Condition, KubeObject } from '../../model/object.js'
import type { Reading, ReadingState } from './readings.js'
import { isIntermediateStep, meansFailure, meansInProgress, meansSuccess, wordsOf } from './vocabulary.js'

/** `severity` is Knative's and Cluster API's. */
type Reported = Condition & { severity?: string }

/** When one of these is False, the controller has refused the spec. */
const ACCEPTANCE = new Set(['Accepted', 'Admitted', 'ResolvedRefs', 'Valid', 'Synced', 'Reconciled'])
/** `Ready` sums up all others but these, which can be False while the earlier spec still serves. */
const BESIDE_READY = new Set([...ACCEPTANCE, 'Programmed', 'Succeeded'])
/** Lists whose entries have conditions of their own: Gateway API's, and an OpenShift Route's. */
const SECTIONS = ['parents', 'ancestors', 'listeners', 'ingress']

export function conditionsIn(holder: unknown): Reported[] {
  return itemsOf(valueAt(holder, ['conditions']) as Reported[]).filter(({ type }) => typeof type === 'string')
}

/** Whether an `observedGeneration`, a number or its digits, is about an earlier spec. Any other value, such as a hash, is ignored. */
export function isEarlier(stamp: unknown, generation: number): boolean {
  return /^-?\d+$/.test(String(stamp)) && Number(stamp) < generation
}

function holds(condition: Condition): boolean {
  return String(condition.status).toLowerCase() === 'true'
}

function stateOf(condition: Reported): ReadingState | undefined {
  const { type, reason, severity } = condition
  const words = wordsOf(type)
  const failed = severity === 'Error' || meansFailure(reason)
  if (/\b(?:stalled|terminal)$/.test(words)) return holds(condition) ? 'stalled' : undefined
  if (/\b(?:not|partially) ready$|\bunavailable$/.test(words))
    return holds(condition) ? (meansInProgress(reason) ? 'pending' : 'failing') : undefined
  if (meansFailure(type)) return holds(condition) ? 'failing' : undefined
  // Crossplane sets this after any pass without errors, often before Ready.
  if (type === 'Synced' && reason === 'ReconcileSuccess') return undefined
  if (meansSuccess(type)) {
    if (holds(condition)) return /\bfailed$/.test(wordsOf(reason)) ? 'failing' : 'ready'
    const refused = ACCEPTANCE.has(type) && condition.status === 'False' && !meansInProgress(reason)
    return failed || refused ? 'failing' : 'pending'
  }
  if (type === 'Progressing' && condition.status === 'Unknown') return 'pending'
  if (!holds(condition)) return failed ? 'failing' : isIntermediateStep(type) ? 'pending' : undefined
  // Operators that are built with Ansible say this during a run, and `Successful` after it.
  if (type === 'Running' && reason === 'Running') return 'pending'
  // A Deployment, and whatever copies its conditions, stays Progressing once it is done.
  return meansInProgress(type) && !meansSuccess(reason) ? 'pending' : undefined
}

function readingsOf(conditions: Reported[], generation: number, where = ''): Reading[] {
  const ready = conditions.find(({ type }) => type === 'Ready')
  const current = conditions.filter(({ observedGeneration }) => !isEarlier(observedGeneration, generation))
  const isStale = ready ? !current.includes(ready) : current.length === 0 && conditions.length > 0
  const counts = (condition: Reported): boolean => {
    if (!ready || !holds(ready) || condition === ready) return true
    if (/^(?:Not|Partially)Ready$/.test(condition.type) || condition.severity === 'Info') return false
    return holds(condition) || (BESIDE_READY.has(condition.type) && condition.status === 'False')
  }
  // Ready goes first, because its message usually explains the most.
  const readings = current
    .filter(counts)
    .sort((a, b) => Number(b === ready) - Number(a === ready))
    .flatMap((condition): Reading[] => {
      const state = stateOf(condition)
      const text = `${where}${condition.type}=${condition.status}${condition.reason ? ` (${condition.reason})` : ''}`
      return state
        ? [{ state, text, detail: typeof condition.message === 'string' ? condition.message : undefined }]
        : []
    })
  return isStale
    ? [{ state: 'pending', text: `${where}conditions are about an earlier generation` }, ...readings]
    : readings
}

function parentKey(ref: unknown, route: KubeObject): string {
  const { namespace = route.metadata.namespace, name, sectionName } = isRecord(ref) ? ref : {}
  return JSON.stringify([namespace, name, sectionName])
}

function sectionsOf(object: KubeObject): Record<string, unknown>[] {
  return SECTIONS.flatMap((list) => itemsOf(valueAt(object.status, [list]) as Record<string, unknown>[]))
}

function parentsOf(route: KubeObject): Record<string, unknown>[] {
  return itemsOf(valueAt(route.spec, ['parentRefs']) as Record<string, unknown>[])
}

/** The parents that a route names, and that have written nothing in its status. */
export function unansweredParents(route: KubeObject): string[] {
  const answered = new Set(sectionsOf(route).map(({ parentRef }) => valueAt(parentRef, ['name'])))
  return parentsOf(route).flatMap(({ name }) => (answered.has(name) ? [] : [String(name)]))
}

export function allConditions(object: KubeObject): Condition[] {
  return [object.status, ...sectionsOf(object)].flatMap(conditionsIn)
}

export function conditionReadings(object: KubeObject, generation: number): Reading[] {
  const wanted = new Set(parentsOf(object).map((ref) => parentKey(ref, object)))
  const perSection = sectionsOf(object).flatMap((section) => {
    const conditions = conditionsIn(section)
    // Controllers leave behind the entry of a parent that the route no longer names.
    const isLeftOver =
      section.parentRef !== undefined &&
      !wanted.has(parentKey(section.parentRef, object)) &&
      conditions.every(({ observedGeneration }) => isEarlier(observedGeneration, generation))
    const name = valueAt(section.parentRef ?? section.ancestorRef ?? section, ['name'])
    return isLeftOver ? [] : readingsOf(conditions, generation, typeof name === 'string' ? `${name}: ` : '')
  })
  return [...readingsOf(conditionsIn(object.status), generation), ...perSection]
}
