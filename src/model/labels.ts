// Selectors that are plain maps of labels.

export function matchesLabels(
  selector: Record<string, string> | undefined,
  labels: Record<string, string> = {},
): boolean {
  const wanted = Object.entries(selector ?? {})
  return wanted.length > 0 && wanted.every(([key, value]) => labels[key] === value)
}

/** `['app=web', 'tier=api']` */
export function termsOf(labels: Record<string, string> | undefined): string[] {
  return Object.entries(labels ?? {}).map((pair) => pair.join('='))
}
