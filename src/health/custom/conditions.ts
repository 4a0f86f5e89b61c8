// Conditions of any kind, at the top of a status or per parent, read by their names.
import { isRecord, itemsOf, valueAt } from '../../model/field.js'
import type { Condition, KubeObject } from '../../model/object.js'
import { type Sign, tellsOfFailure, tellsOfSuccess, tellsOfWork, type Tone, wordsOf } from './signs.js'

/** `severity` is Knative's and Cluster API's. */
type Reported = Condition & { severity?: string }

/** False here is a refusal, not a "not yet". */
const VERDICTS = new Set(['Accepted', 'Admitted', 'ResolvedRefs', 'Valid', 'Synced', 'Reconciled'])
/** `Ready` sums up all others but these, which can be False while the earlier spec still serves. */
const BESIDE_READY = new Set([...VERDICTS, 'Programmed', 'Succeeded'])
/** Lists whose entries have conditions of their own: Gateway API's, and an OpenShift Route's. */
const SECTIONS = ['parents', 'ancestors', 'listeners', 'ingress']

export function conditionsIn(holder: unknown): Reported[] {
  return itemsOf(valueAt(holder, ['conditions']) as Reported[]).filter(({ type }) => typeof type === 'string')
}

/** Whether an `observedGeneration`, a number or its digits, is about an earlier spec. Anything else is no claim. */
export function isEarlier(stamp: unknown, generation: number): boolean {
  return /^-?\d+$/.test(String(stamp)) && Number(stamp) < generation
}

function holds(condition: Condition): boolean {
  return String(condition.status).toLowerCase() === 'true'
}

function toneOf(condition: Reported): Tone | undefined {
  const { type, reason, severity } = condition
  const words = wordsOf(type)
  const failed = severity === 'Error' || tellsOfFailure(reason)
  if (/\b(?:stalled|terminal)$/.test(words)) return holds(condition) ? 'stalled' : undefined
  if (/\b(?:not|partially) ready$|\bunavailable$/.test(words))
    return holds(condition) ? (tellsOfWork(reason) ? 'busy' : 'trouble') : undefined
  if (tellsOfFailure(type)) return holds(condition) ? 'trouble' : undefined
  // Crossplane's word for a pass without errors, which can come before its Ready.
  if (type === 'Synced' && reason === 'ReconcileSuccess') return undefined
  if (tellsOfSuccess(type)) {
    if (holds(condition)) return /\bfailed$/.test(wordsOf(reason)) ? 'trouble' : 'good'
    const refused = VERDICTS.has(type) && condition.status === 'False' && !tellsOfWork(reason)
    return failed || refused ? 'trouble' : 'busy'
  }
  if (type === 'Progressing' && condition.status === 'Unknown') return 'busy'
  if (!holds(condition)) return failed ? 'trouble' : undefined
  // A Deployment, and whatever copies its conditions, stays Progressing once it is done.
  return tellsOfWork(type) && !tellsOfSuccess(reason) ? 'busy' : undefined
}

function signsOf(conditions: Reported[], generation: number, where = ''): Sign[] {
  const ready = conditions.find(({ type }) => type === 'Ready')
  const current = conditions.filter(({ observedGeneration }) => !isEarlier(observedGeneration, generation))
  const isStale = ready ? !current.includes(ready) : current.length === 0 && conditions.length > 0
  const counts = (condition: Reported): boolean => {
    if (!ready || !holds(ready) || condition === ready) return true
    if (/^(?:Not|Partially)Ready$/.test(condition.type) || condition.severity === 'Info') return false
    return holds(condition) || (BESIDE_READY.has(condition.type) && condition.status === 'False')
  }
  // Ready goes first, as it has the best sentence.
  const signs = current
    .filter(counts)
    .sort((a, b) => Number(b === ready) - Number(a === ready))
    .flatMap((condition): Sign[] => {
      const tone = toneOf(condition)
      const text = `${where}${condition.type}=${condition.status}${condition.reason ? ` (${condition.reason})` : ''}`
      return tone ? [{ tone, text, detail: typeof condition.message === 'string' ? condition.message : undefined }] : []
    })
  return isStale ? [{ tone: 'busy', text: `${where}conditions are about an earlier generation` }, ...signs] : signs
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
export function silentParents(route: KubeObject): string[] {
  const answered = new Set(sectionsOf(route).map(({ parentRef }) => valueAt(parentRef, ['name'])))
  return parentsOf(route).flatMap(({ name }) => (answered.has(name) ? [] : [String(name)]))
}

export function allConditions(object: KubeObject): Condition[] {
  return [object.status, ...sectionsOf(object)].flatMap(conditionsIn)
}

export function conditionSigns(object: KubeObject, generation: number): Sign[] {
  const wanted = new Set(parentsOf(object).map((ref) => parentKey(ref, object)))
  const perSection = sectionsOf(object).flatMap((section) => {
    const conditions = conditionsIn(section)
    // Controllers leave behind the entry of a parent that the route no longer names.
    const isLeftOver =
      section.parentRef !== undefined &&
      !wanted.has(parentKey(section.parentRef, object)) &&
      conditions.every(({ observedGeneration }) => isEarlier(observedGeneration, generation))
    const name = valueAt(section.parentRef ?? section.ancestorRef ?? section, ['name'])
    return isLeftOver ? [] : signsOf(conditions, generation, typeof name === 'string' ? `${name}: ` : '')
  })
  return [...signsOf(conditionsIn(object.status), generation), ...perSection]
}
