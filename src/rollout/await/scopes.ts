// From many interests in one kind and namespace to a few watches that cover them, and little else.
import { indexBy } from '../../model/grouping.js'
import type { Interest } from '../../model/health.js'
import type { LabelSelector } from '../../model/kinds.js'
import { groupKindOf, type KubeObject, refOf } from '../../model/object.js'

export interface WatchScope {
  /** Each label must have one of those values or, with none listed, exist. */
  labels?: Record<string, string[]>
  name?: string
  fieldSelector?: string
}

const MAX_WATCHES = 6
/** Front ends refuse long addresses. */
const MAX_SELECTOR_LENGTH = 3500

type Requirements = Record<string, string[]>

function requirementsOf({ matchLabels = {}, matchExpressions = [] }: LabelSelector): Requirements {
  const sets = matchExpressions.flatMap(({ key, operator, values = [] }) =>
    operator === 'In' ? [[key, values] as const] : [],
  )
  return {
    ...Object.fromEntries(sets),
    ...Object.fromEntries(Object.entries(matchLabels).map(([key, value]) => [key, [value]])),
  }
}

function merge(group: Requirements[]): WatchScope {
  const shared = Object.keys(group[0] ?? {}).filter((key) => group.every((each) => key in each))
  const labels = shared.map((key): [string, string[]] => {
    const values = [...new Set(group.flatMap((each) => each[key] ?? []))].sort()
    return [key, values.join('%2C').length > MAX_SELECTOR_LENGTH ? [] : values]
  })
  return { labels: Object.fromEntries(labels) }
}

/** Greedily, by the label that most selectors share. */
function coverSelectors(selectors: Requirements[]): WatchScope[] {
  const scopes: WatchScope[] = []
  for (let left = selectors; left.length > 0 && scopes.length <= MAX_WATCHES;) {
    const [best] = [...indexBy(left, Object.keys)].sort(([, a], [, b]) => b.length - a.length)[0] ?? []
    if (!best) return [{}]
    scopes.push(merge(left.filter((each) => best in each)))
    left = left.filter((each) => !(best in each))
  }
  return scopes
}

/** `byName` is for kinds of which a namespace may hold thousands that are not ours. */
export function scopesFor(interests: Interest[], byName: boolean): WatchScope[] {
  const distinct = (values: (string | undefined)[]): string[] =>
    [...new Set(values)].filter((value) => value !== undefined)
  const names = distinct(interests.map(({ name, selector }) => (selector ? undefined : name)))
  const scopes = [
    ...coverSelectors(interests.flatMap(({ selector }) => (selector ? [requirementsOf(selector)] : []))),
    ...names.map((name) => ({ name })),
    ...distinct(interests.map(({ fieldSelector }) => fieldSelector)).map((fieldSelector) => ({ fieldSelector })),
  ]
  const wantsAll = interests.some(({ selector, name, fieldSelector }) => !selector && !name && !fieldSelector)
  const tooMany = scopes.length > MAX_WATCHES || (names.length > 1 && !byName)
  return wantsAll || tooMany || scopes.some((scope) => Object.keys(scope).length === 0) ? [{}] : scopes
}

export function covers({ labels, name, fieldSelector }: WatchScope, interest: Interest): boolean {
  if (name ?? fieldSelector) return name === interest.name && fieldSelector === interest.fieldSelector
  const wanted = requirementsOf(interest.selector ?? {})
  return Object.entries(labels ?? {}).every(([key, values]) =>
    wanted[key]?.every((value) => values.length === 0 || values.includes(value)),
  )
}

/** Whether the object's absence from the scope's list means that it is gone. Events may stay: they are history. */
export function contains({ labels, name, fieldSelector }: WatchScope, { metadata }: KubeObject): boolean {
  if (name ?? fieldSelector) return name === metadata.name
  return Object.entries(labels ?? {}).every(([key, values]) => {
    const value = metadata.labels?.[key]
    return value !== undefined && (values.length === 0 || values.includes(value))
  })
}

export function selectorsOf({ labels, name, fieldSelector }: WatchScope): {
  labelSelector?: string
  fieldSelector?: string
} {
  const terms = Object.entries(labels ?? {}).map(([key, values]) =>
    values.length > 0 ? `${key} in (${values.join(',')})` : key,
  )
  return {
    labelSelector: terms.join(',') || undefined,
    fieldSelector: name ? `metadata.name=${name.replace(/[\\,=]/g, '\\$&')}` : fieldSelector,
  }
}

/** Bare pods are watched by their labels, so that many share one watch. */
export function selfInterest(object: KubeObject): Interest {
  const { labels } = object.metadata
  const byLabels = groupKindOf(object) === 'Pod' && labels && Object.keys(labels).length > 0
  return { ...refOf(object), ...(byLabels && { selector: { matchLabels: labels } }) }
}
