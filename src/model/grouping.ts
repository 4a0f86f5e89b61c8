/** As `Map.groupBy`, for items that have any number of keys. */
export function indexBy<T, Key>(items: Iterable<T>, keysOf: (item: T) => Key[]): Map<Key, T[]> {
  const index = new Map<Key, T[]>()
  for (const item of items) for (const key of keysOf(item)) if (!index.get(key)?.push(item)) index.set(key, [item])
  return index
}

/** The first item of each key, in order. */
export function distinctBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  const seen = new Set<unknown>()
  return [...items].filter((item) => seen.size < seen.add(keyOf(item)).size)
}
