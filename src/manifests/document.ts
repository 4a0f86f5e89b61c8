// A document's value, and the line of each of its fields.
import { type FieldPath, resolveStep } from '../model/field.js'
import type { Location } from '../model/manifest.js'
import { construct, type Offsets } from './construct.js'
import { Budget } from './limits.js'
import type { DocumentText } from './split.js'
import { parseSyntax } from './syntax.js'

/** The line of that field or, if it is not written, of its nearest written parent. */
export type Locate = (path: FieldPath) => Location

export interface Document {
  value: unknown
  locate: Locate
}

function countUpTo(sorted: number[], most: number): number {
  let [low, high] = [0, sorted.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((sorted[middle] ?? Infinity) <= most) low = middle + 1
    else high = middle
  }
  return low
}

/** Parses the document anew, so later edits to its value do not move the lines. */
function indexLines(document: DocumentText): Locate {
  const budget = new Budget()
  const parsed = parseSyntax(document, budget)
  const offsets: Offsets = new Map()
  const root = construct(parsed, budget, offsets)
  const lineStarts = Array.from(parsed.text.matchAll(/\n/g), ({ index }) => index + 1)
  const [first = Math.max(parsed.text.search(/^[ \t]*[^#\s]/m), 0)] = offsets.get(root)?.values() ?? []
  return (path) => {
    let value = root
    let offset = first
    for (const step of path) {
      const key = resolveStep(value, step)
      if (key === undefined) break
      offset = offsets.get(value)?.get(key) ?? offset
      value = (value as Record<string | number, unknown>)[key]
    }
    return { file: document.file, line: document.line + countUpTo(lineStarts, offset) }
  }
}

/** Throws a Fault for bad syntax. Lines are indexed only when the first one is asked for. */
export function parseDocument(document: DocumentText, budget: Budget): Document {
  let locate: Locate | undefined
  return {
    value: construct(parseSyntax(document, budget), budget),
    locate: (path) => (locate ??= indexLines(document))(path),
  }
}
