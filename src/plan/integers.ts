// Integers past 2^53. A manifest holds them as raw JSON; in the server's replies, they are rounded as we read them.

/** Those in a part of a manifest, by the number that each rounds to. */
export function exactIntegersIn(root: unknown): Map<unknown, unknown> {
  const found = new Map<unknown, unknown>()
  JSON.stringify(root, (_, value: unknown) => {
    if (JSON.isRawJSON(value)) found.set(Number(value.rawJSON), value)
    else if (isRounded(value)) found.set(value, value)
    return value
  })
  return found
}

function isRounded(value: unknown): boolean {
  return Number.isInteger(value) && !Number.isSafeInteger(value)
}

/** A copy of what was read, with the digits that the manifest has; undefined if it lacks some. */
export function withExactIntegers<T>(read: T, manifest: unknown): T | undefined {
  const exact = exactIntegersIn(manifest)
  if ([...exactIntegersIn(read).keys()].some((rounded) => !exact.has(rounded))) return undefined
  return JSON.parse(JSON.stringify(read), (_, value: unknown) => exact.get(value) ?? value) as T
}

/** Parses JSON that was made of manifests. */
export function parseExactly(text: string): unknown {
  return JSON.parse(text, (_, value: unknown, context?: { source?: string }) =>
    isRounded(value) && context?.source ? JSON.rawJSON(context.source) : value,
  )
}
