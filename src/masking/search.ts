// Finds many strings in a text at once (Rabin-Karp), in a time that hardly depends on how many there are.

/** A string is indexed by its longest prefix of one of these lengths, so tokens that start alike rarely collide. */
const WIDTHS = [16, 6, 3]
const BASE = 0x01000193
const FILTER_BITS = 18

interface Index {
  width: number
  /** The weight in the hash of the character that leaves the window. */
  leaving: number
  byHash: Map<number, string[]>
  /** Rules out most positions without a look into the map. */
  filter: Uint8Array
}

function slotOf(hash: number): number {
  return Math.imul(hash, 0x9e3779b1) >>> (32 - FILTER_BITS)
}

function hashOf(text: string, width: number): number {
  let hash = 0
  for (let at = 0; at < width; at++) hash = (Math.imul(hash, BASE) + text.charCodeAt(at)) | 0
  return hash
}

function scan(
  text: string,
  { width, leaving, byHash, filter }: Index,
  found: (at: number, string: string) => void,
): void {
  if (text.length < width) return
  let hash = hashOf(text, width)
  for (let at = 0; at + width <= text.length; at++) {
    if (filter[slotOf(hash)]) for (const each of byHash.get(hash) ?? []) if (text.startsWith(each, at)) found(at, each)
    if (at + width === text.length) break
    hash = (Math.imul(hash, BASE) + text.charCodeAt(at + width) - Math.imul(text.charCodeAt(at), leaving)) | 0
  }
}

export class StringSearch {
  private readonly strings = new Set<string>()
  private readonly indexes = new Map<number, Index>()

  get isEmpty(): boolean {
    return this.strings.size === 0
  }

  /** Ignores a string of fewer than three characters. */
  add(string: string): void {
    const width = WIDTHS.find((each) => each <= string.length)
    if (!width || this.strings.has(string)) return
    this.strings.add(string)
    const index = this.indexes.get(width) ?? {
      width,
      leaving: hashOf('\x01'.padEnd(width + 1, '\0'), width + 1),
      byHash: new Map<number, string[]>(),
      filter: new Uint8Array(1 << FILTER_BITS),
    }
    this.indexes.set(width, index)
    const hash = hashOf(string, width)
    index.filter[slotOf(hash)] = 1
    const alike = index.byHash.get(hash)
    if (alike) alike.push(string)
    else index.byHash.set(hash, [string])
  }

  /** Reports every occurrence, overlapping ones too, in no order. */
  findIn(text: string, found: (at: number, string: string) => void): void {
    for (const index of this.indexes.values()) scan(text, index, found)
  }
}
