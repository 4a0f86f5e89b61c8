// Parser events to plain JSON, by kubectl's rules: the last of two keys wins, and so does a later `<<`.
import { type Event, EVENT_ID, getScalarValue, SCALAR_STYLE, type ScalarEvent } from 'js-yaml'
import { isRecord } from '../model/field.js'
import { Budget, LimitExceeded, LIMITS } from './limits.js'
import { markUnquoted } from './references.js'
import { resolvePlain, resolveTagged, type Scalar, toJson, toKey } from './scalars.js'
import { type Parsed, syntaxFault } from './syntax.js'

/** For each list and mapping, the offset in the text of each item or key. */
export type Offsets = Map<unknown, Map<string | number, number>>

type Mapping = Record<string, unknown>
type Node = Scalar | unknown[] | Mapping

const QUOTE = 'If it is meant as text, put it in quotes.'

const WITH_BARE_KEY = new WeakSet<object>()

/** Whether the mapping was written with a key that no colon follows, as `b` in `{key: a,b}`. */
export function hasBareKey(mapping: object): boolean {
  return WITH_BARE_KEY.has(mapping)
}

function offsetOf(event: Event | undefined): number {
  if (event?.type === EVENT_ID.SCALAR) return event.valueStart
  if (event?.type === EVENT_ID.ALIAS) return event.anchorStart
  return event && 'start' in event ? event.start : -1
}

function put(mapping: Mapping, key: string, value: unknown): void {
  if (key !== '__proto__') mapping[key] = value
  else Object.defineProperty(mapping, key, { value, enumerable: true, writable: true, configurable: true })
}

/** No two places in the result share a list or mapping. Fills `offsets`, if given. */
export function construct(parsed: Parsed, budget: Budget, offsets?: Offsets): unknown {
  const { events, text } = parsed
  const start = { file: parsed.file, line: parsed.line }
  const anchors = new Map<string, Node>()
  const topKeys: string[] = []
  let next = 1
  let offset = 0

  function fail(reason: string, remedy: string): never {
    throw syntaxFault(parsed, text.slice(0, offset).split('\n').length - 1, reason, remedy)
  }

  function mark(parent: object, key: string | number, at: number | undefined): void {
    if (!offsets || at === undefined || at < 0) return
    offsets.set(parent, (offsets.get(parent) ?? new Map<string | number, number>()).set(key, at))
  }

  function copy(value: unknown, depth: number): unknown {
    if (depth > LIMITS.depth) throw new LimitExceeded('depth', start)
    budget.spend('aliased', 1, start)
    if (typeof value === 'string') budget.spend('bytes', value.length, start)
    // A large integer is a frozen object.
    if (typeof value !== 'object' || Object.isFrozen(value)) return value
    const copied = Array.isArray(value)
      ? value.map((item) => copy(item, depth + 1))
      : Object.fromEntries(Object.entries(value as Mapping).map(([key, item]) => copyPair(key, item, depth + 1)))
    const known = offsets?.get(value)
    if (known) offsets?.set(copied, known)
    return copied
  }

  function copyPair(key: string, value: unknown, depth: number): [string, unknown] {
    budget.spend('bytes', key.length, start)
    return [key, copy(value, depth)]
  }

  function readScalar(event: ScalarEvent): Scalar {
    const source = getScalarValue(text, event)
    if (event.tagStart < 0) return event.style === SCALAR_STYLE.PLAIN ? resolvePlain(markUnquoted(source)) : source
    const value = resolveTagged(text.slice(event.tagStart, event.tagEnd), source)
    return value === undefined ? fail('a value does not fit its `!!` tag', QUOTE) : value
  }

  function readList(depth: number): unknown[] {
    const list: unknown[] = []
    while (events[next]?.type !== EVENT_ID.POP) {
      mark(list, list.length, offsetOf(events[next]))
      list.push(readValue(depth + 1))
    }
    next++
    return list
  }

  function merge(mapping: Mapping, sources: unknown): void {
    for (const source of [sources].flat().reverse()) {
      if (!isRecord(source)) fail('`<<` has a value that is not a mapping', 'Give it the alias of a mapping.')
      for (const [key, value] of Object.entries(source)) {
        put(mapping, key, value)
        mark(mapping, key, offsets?.get(source)?.get(key))
      }
    }
  }

  /** kubectl would drop the first object without a word, and `prune` would then delete it. */
  function checkOneObject(key: string): void {
    if (key !== 'kind' && key !== 'metadata') return
    topKeys.push(key)
    if (topKeys.length >= 4) fail('one document holds two objects', 'Put a line of `---` between them.')
  }

  function isBare(key: ScalarEvent): boolean {
    return /^["']?\s*[,}]/.test(text.slice(key.valueEnd, key.valueEnd + 200))
  }

  function readMapping(depth: number): Mapping {
    const mapping: Mapping = {}
    for (let event = events[next]; event?.type !== EVENT_ID.POP; event = events[next]) {
      const written = readNode(depth + 1)
      if (typeof written === 'object') fail('a key is empty, a list or a mapping', QUOTE)
      if (written === '<<' && event?.type === EVENT_ID.SCALAR && event.style === SCALAR_STYLE.PLAIN) {
        merge(mapping, readValue(depth))
        continue
      }
      const key = toKey(written)
      if (depth === 0) checkOneObject(key)
      mark(mapping, key, offset)
      const value = readValue(depth + 1)
      if (value === null && event?.type === EVENT_ID.SCALAR && isBare(event)) WITH_BARE_KEY.add(mapping)
      put(mapping, key, value)
    }
    next++
    return mapping
  }

  function readNode(depth: number): Node {
    const event = events[next++]
    if (!event || !('anchorStart' in event)) return null
    offset = Math.max(offset, offsetOf(event))
    const anchor = event.anchorStart < 0 ? undefined : text.slice(event.anchorStart, event.anchorEnd)
    let node: Node
    if (event.type === EVENT_ID.ALIAS) {
      const target = anchors.get(anchor ?? '')
      if (target === undefined) fail('an alias has no anchor before it in the same document', QUOTE)
      return copy(target, depth) as Node
    } else if (event.type === EVENT_ID.SCALAR) node = readScalar(event)
    else node = event.type === EVENT_ID.SEQUENCE ? readList(depth) : readMapping(depth)
    if (anchor !== undefined) anchors.set(anchor, node)
    return node
  }

  function readValue(depth: number): unknown {
    const node = readNode(depth)
    if (typeof node === 'object') return node
    return toJson(node) ?? fail('a number is infinite', QUOTE)
  }

  const root = readValue(0)
  if (next + 1 < events.length) {
    offset = Math.max(offset, offsetOf(events[next + 2]))
    fail('there is more after the end of the document', 'Check its indentation, or put a line of `---` before it.')
  }
  return root
}
