// Label selectors. Most are plain maps of labels.
import type { LabelSelector } from './kinds.js'

export function matchesLabels(
  selector: Record<string, string> | undefined,
  labels: Record<string, string> = {},
): boolean {
  const wanted = Object.entries(selector ?? {})
  return wanted.length > 0 && wanted.every(([key, value]) => labels[key] === value)
}

export function matchesSelector(
  { matchLabels = {}, matchExpressions = [] }: LabelSelector,
  labels: Record<string, string> = {},
): boolean {
  return (
    Object.entries(matchLabels).every(([key, value]) => labels[key] === value) &&
    matchExpressions.every(({ key, operator, values }) => {
      const isFound = key in labels && (!operator.endsWith('In') || Boolean(values?.includes(labels[key] ?? '')))
      return isFound === (operator === 'In' || operator === 'Exists')
    })
  )
}

/** `['app=web', 'tier=api']` */
export function termsOf(labels: Record<string, string> | undefined): string[] {
  return Object.entries(labels ?? {}).map((pair) => pair.join('='))
}
