// Undoes the escapes of JSON, URLs, HTML, shells and string literals, in any mix, and remembers where each one stood.
import { isUtf8 } from 'node:buffer'

/** A text made from another. */
export interface View {
  text: string
  /** The range of the original text that a range of this one came from. */
  origin: (start: number, end: number) => [number, number]
}

/** Each logger or proxy that a value passes may escape it again. */
const MOST_LAYERS = 5

const BYTE = String.raw`(?:%|\\x)`
const ESCAPE = new RegExp(
  [
    String.raw`\\[^\da-z\r\n]`,
    // The bytes of one UTF-8 character, or else a single byte.
    String.raw`${BYTE}(?:[c-f][\da-f](?:${BYTE}[89ab][\da-f]){1,3}|[\da-f]{2})`,
    String.raw`\\(?:3[0-7]{2}(?:\\2[0-7]{2}){1,3}|[0-3][0-7]{2})`,
    String.raw`\\u(?:000[\da-f]{5}|\{[\da-f]{1,6}\})|[\\%]u[\da-f]{4}|\\[abefnrtv]`,
    String.raw`&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,10});`,
    // The bytes of one UTF-8 character, read as Latin-1.
    String.raw`[\xc2-\xf4][\x80-\xbf]{1,3}`,
    // A single quote inside a shell's single quotes.
    String.raw`'\\''|'"'"'`,
  ].join('|'),
  'gi',
)
/** What quoting and line wrapping add, and the `+` that a form writes for a space. */
const QUOTING = /[\s+\\'"$]+/g

const QUOTING_OR_WIDE = /[\s+\\'"$\x80-\uffff]+/g
/** Any character beyond ASCII. UTF-8 spells it in several bytes. */
export const WIDE = /[\x80-\uffff]/
/** What a decoder puts for bytes that are no character. */
const BROKEN = '\ufffd'

const CONTROLS: Record<string, string> = { a: '\x07', b: '\b', e: '\x1b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }
const ENTITIES = new Map(
  (
    'amp& lt< gt> quot" apos\' excl! num# dollar$ percnt% lpar( rpar) ast* plus+ comma, period. sol/ colon: semi; ' +
    'equals= quest? commat@ lbrack[ bsol\\ rbrack] Hat^ lowbar_ grave` lbrace{ vert| rcub} rbrace} rsqb] ' +
    'nbsp\u00a0 szligß euro€ pound£ sect§ deg° oslashø OslashØ aeligæ AEligÆ'
  )
    .split(' ')
    .map((entry) => [entry.slice(0, -1), entry.slice(-1)]),
)
/** `&uuml;` is `u` and one of these. */
const ACCENTS = new Map(
  Object.entries({ grave: 0x300, acute: 0x301, circ: 0x302, tilde: 0x303, uml: 0x308, ring: 0x30a, cedil: 0x327 }),
)

function fromCode(digits: string, radix: number): string | undefined {
  const code = parseInt(digits, radix)
  return code <= 0x10ffff ? String.fromCodePoint(code) : undefined
}

/** Bytes that are no UTF-8 are Latin-1, as in Python's `\xfc`. */
function fromBytes(escape: string, radix: number): string {
  const bytes = Buffer.from(escape.match(/[\da-f]+/gi)?.map((digits) => parseInt(digits, radix)) ?? [])
  return bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1')
}

function fromEntity(name: string): string | undefined {
  if (name.startsWith('#')) return /^#x/i.test(name) ? fromCode(name.slice(2), 16) : fromCode(name.slice(1), 10)
  const accent = ACCENTS.get(name.slice(1))
  return ENTITIES.get(name) ?? (accent ? (name.charAt(0) + String.fromCharCode(accent)).normalize() : undefined)
}

function meaningOf(escape: string): string | undefined {
  if (escape.startsWith("'")) return "'"
  if (escape.startsWith('&')) return fromEntity(escape.slice(1, -1))
  if (WIDE.test(escape.charAt(0))) {
    const bytes = Buffer.from(escape, 'latin1')
    return isUtf8(bytes) ? bytes.toString() : undefined
  }
  if (escape.length === 2) return CONTROLS[escape.charAt(1)] ?? escape.charAt(1)
  if (/^.u/i.test(escape)) return fromCode(escape.slice(2).replace('{', ''), 16)
  return fromBytes(escape, /^\\\d/.test(escape) ? 8 : 16)
}

/** For each character of the rewritten text, where its source starts and ends. */
function sourcesOf(text: string, pattern: RegExp, replace: (found: string) => string): [Int32Array, Int32Array] {
  const [starts, ends] = [new Int32Array(text.length), new Int32Array(text.length)]
  let from = 0
  let to = 0
  const copyUpTo = (end: number): void => {
    for (; from < end; ends[to++] = ++from) starts[to] = from
  }
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    copyUpTo(match.index)
    from += match[0].length
    for (let left = replace(match[0]).length; left > 0; left--, ends[to++] = from) starts[to] = match.index
  }
  copyUpTo(text.length)
  return [starts, ends]
}

/** Most texts hold no value, so positions are worked out only when one is asked for. */
function rewritten(source: View, text: string, pattern: RegExp, replace: (found: string) => string): View {
  let sources: [Int32Array, Int32Array] | undefined
  return {
    text,
    origin: (start, end) => {
      const [starts, ends] = (sources ??= sourcesOf(source.text, pattern, replace))
      return source.origin(starts[start] ?? 0, ends[end - 1] ?? 0)
    },
  }
}

/** The text itself, and then the text with one more layer of escapes undone each time. */
export function decodings(text: string): View[] {
  const meanings = new Map<string, string>()
  const decode = (escape: string): string => {
    let meaning = meanings.get(escape)
    if (meaning === undefined) meanings.set(escape, (meaning = meaningOf(escape) ?? escape))
    return meaning
  }
  let view: View = { text, origin: (start, end) => [start, end] }
  const views = [view]
  while (views.length <= MOST_LAYERS) {
    const decoded = view.text.replace(ESCAPE, decode)
    if (decoded === view.text) break
    views.push((view = rewritten(view, decoded, ESCAPE, decode)))
  }
  return views
}

export function withoutQuoting(text: string): string {
  return text.replace(QUOTING, '')
}

export function unquoted(view: View): View {
  return rewritten(view, withoutQuoting(view.text), QUOTING, () => '')
}

const outlineOfRun = (run: string): string => (WIDE.test(run) ? BROKEN : '')

/**
 * Without quoting, and with one mark for each run of wide characters. An encoder that escapes only some of a character's
 * bytes leaves the others invalid, and what they were is lost by the time that the text is read.
 */
export function outlineOf(text: string): string {
  return text.replace(QUOTING_OR_WIDE, outlineOfRun)
}

export function outlined(view: View): View {
  return rewritten(view, outlineOf(view.text), QUOTING_OR_WIDE, outlineOfRun)
}

/** The runs of wide characters in which one is broken, as ranges of the original text. */
export function brokenRuns({ text, origin }: View): [number, number][] {
  const runs = text.includes(BROKEN) ? [...text.matchAll(/[\x80-\uffff]+/g)] : []
  return runs.flatMap(({ 0: run, index }) => (run.includes(BROKEN) ? [origin(index, index + run.length)] : []))
}
