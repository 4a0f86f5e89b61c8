// The report masks no name or address, because later steps need them. A comment shows no value from `env` even there.
import { isRecord } from '../model/field.js'

/** These hold our own words, which the renderer looks up. */
const CODES = new Set(['command', 'result', 'code', 'change', 'state', 'kind'])
const SHORTEST = 3
/** A shorter value is hidden only as a whole word, or `app` would spoil `application`. */
const DISTINCTIVE = 8

function hide(text: string, value: string): string {
  const isWord = (at: number): boolean => !/[\p{L}\p{N}]/u.test(text.charAt(at - 1) + text.charAt(at + value.length))
  return text.replaceAll(value, (found, at: number) => (value.length >= DISTINCTIVE || isWord(at) ? '***' : found))
}

export function withoutValues<T>(report: T, values: string[]): T {
  const hidden = values
    .map((value) => value.trim())
    .filter((value) => value.length >= SHORTEST && !/^(true|false)$/.test(value))
    .sort((a, b) => b.length - a.length)
  const visit = (node: unknown, field: string): unknown => {
    if (typeof node === 'string') return CODES.has(field) ? node : hidden.reduce(hide, node)
    // A link with a part left out would lead nowhere.
    if (Array.isArray(node) && field === 'urls') return node.filter((url) => visit(url, '') === url)
    if (Array.isArray(node)) return node.map((item) => visit(item, field))
    return isRecord(node)
      ? Object.fromEntries(Object.entries(node).map(([key, item]) => [key, visit(item, key)]))
      : node
  }
  return hidden.length > 0 ? (visit(report, '') as T) : report
}
