// Keeps the values of Secrets, and anything that looks like a credential, out of what a run says.
import { isUtf8 } from 'node:buffer'
import { stripVTControlCharacters } from 'node:util'
import type { Config } from '../model/kinds.js'
import { groupKindOf, type KubeObject } from '../model/object.js'
import { brokenRuns, decodings, outlined, outlineOf, unquoted, type View, WIDE, withoutQuoting } from './escapes.js'
import { isSwitch } from './ordinary.js'
import { partsOf } from './parts.js'
import { StringSearch } from './search.js'

/** Who wrote a text: `output` is a program's, `cluster` a controller's or the server's, and `ours` is our own. */
export type Voice = 'output' | 'cluster' | 'ours'

const MASK = '***'
const SHORTEST = 3
/** A shorter value is masked only as a whole word, or `app` would spoil `application`. */
const DISTINCTIVE = 8
/** Six characters with a digit or symbol among them, such as `hunter2`, are masked inside a word too. */
const SHORT_PASSWORD = /^(?=.*[^\p{L}]).{6}/u
/** A shorter value in one of our sentences is a coincidence. */
const UNMISTAKABLE = 12
/** A shorter value without its quotes and spaces would match ordinary text. */
const SHORTEST_UNQUOTED = 6
/** An outline with fewer letters and digits would match ordinary text. */
const TELLING_OUTLINE = /^(?:[^a-z\d]*[a-z\d]){4}/i
const WORD = /[\p{L}\p{N}]/u

const URL_PASSWORD = /(:\/\/[^\s/:@]{0,256}:)([^\s/]{1,1024})@/g
const AUTHORIZATION =
  /\b(Bearer|Authorization["']?[:=] ?["']?(?:Basic|Token))(\s+)(?=[\w.~+/=-]{16}|[a-z]{0,16}[\d._~+/=-][\w.~+/=-]{4})[\w.~+/=-]+/gi
const WEB_TOKEN = /\beyJ[\w-]{8,4096}\.[\w-]{8,8192}\.[\w-]*/g

/** Inside a longer text, bytes have one of three spellings in base64, depending on their offset. */
function base64Forms(bytes: Buffer): string[] {
  const middles = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  )
  const distinctive = middles.filter((form) => form.length >= DISTINCTIVE)
  return [
    bytes.toString('base64'),
    bytes.toString('base64url'),
    ...distinctive,
    ...distinctive.map((form) => form.replaceAll('+', '-').replaceAll('/', '_')),
  ]
}

function encodingsOf(bytes: Buffer): string[] {
  const hex = bytes.toString('hex')
  // `base64` wraps its output, and `echo` gives it a newline.
  const wrapped =
    Buffer.concat([bytes, Buffer.from('\n')])
      .toString('base64')
      .match(/.{8,76}/g) ?? []
  return [hex, hex.toUpperCase(), ...base64Forms(bytes), ...wrapped]
}

/** `ranges` may overlap, and come in any order. */
function cover(text: string, ranges: [number, number][]): string {
  let masked = ''
  let shownFrom = 0
  for (const [start, end] of ranges.sort(([a], [b]) => a - b)) {
    if (start >= shownFrom) masked += text.slice(shownFrom, start) + MASK
    shownFrom = Math.max(shownFrom, end)
  }
  return masked + text.slice(shownFrom)
}

export class Masker {
  /** Values that are not in `search` yet. They are added when the next text is masked. */
  private readonly pending = new Set<string>()
  private readonly values = new Set<string>()
  private readonly search = new StringSearch()
  private readonly names = new Set<string>()
  private hasWideValue = false

  addValue(value: string): void {
    if (!this.values.has(value)) this.pending.add(value)
    this.values.add(value)
  }

  /** Learns a Secret's values. The name and namespace of any object are noted as not secret. */
  addObject(object: KubeObject | undefined): void {
    if (!object) return
    this.names.add(object.metadata.name).add(object.metadata.namespace ?? '')
    if (groupKindOf(object) !== 'Secret') return
    for (const encoded of Object.values((object as Config).data ?? {})) {
      const bytes = Buffer.from(encoded, 'base64')
      if (isUtf8(bytes)) this.addValue(bytes.toString())
      else {
        // A file in a legacy encoding still has entries, and a binary key may be printed as `\xNN`.
        for (const form of [...encodingsOf(bytes), bytes.toString('latin1')]) this.addForm(form)
        if (!bytes.includes(0)) this.addValue(bytes.toString('latin1'))
      }
    }
  }

  private addForm(form: string): void {
    this.search.add(form)
    const bare = withoutQuoting(form)
    if (bare.length >= SHORTEST_UNQUOTED) this.search.add(bare)
  }

  /** A value is decoded as the text will be, since it may itself hold something like `%41`. */
  private expand(): void {
    for (const part of new Set([...this.pending].flatMap((value) => [...partsOf(value)]))) {
      for (const { text } of decodings(part)) {
        if (text.trim().length < SHORTEST || isSwitch(text.trim())) continue
        for (const form of [text, ...encodingsOf(Buffer.from(text))]) this.addForm(form)
        if (!WIDE.test(text)) continue
        this.hasWideValue = true
        if (TELLING_OUTLINE.test(text)) this.addForm(outlineOf(text))
      }
    }
    this.pending.clear()
  }

  private hides(form: string, text: string, at: number, voice: Voice): boolean {
    if (voice !== 'output' && this.names.has(form)) return false
    if (voice === 'ours') return form.length >= UNMISTAKABLE
    if (form.length >= DISTINCTIVE || SHORT_PASSWORD.test(form)) return true
    return !WORD.test(text.charAt(at - 1) + text.charAt(at + form.length))
  }

  /** Looks for the values in the text as it is, under each layer of escapes, and with quoting left out. */
  private rangesIn(text: string, voice: Voice): [number, number][] {
    const ranges: [number, number][] = []
    const look = (view: View, shortest: number): void =>
      this.search.findIn(view.text, (at, form) => {
        if (form.length >= shortest && this.hides(form, view.text, at, voice))
          ranges.push(view.origin(at, at + form.length))
      })
    const views = decodings(text)
    for (const [layer, view] of views.entries()) {
      look(view, SHORTEST)
      if (layer === 0 || layer === views.length - 1) look(unquoted(view), SHORTEST_UNQUOTED)
    }
    const decoded = views.at(-1)
    if (!this.hasWideValue || !decoded || !WIDE.test(decoded.text)) return ranges
    look(outlined(decoded), SHORTEST)
    return ranges.concat(brokenRuns(decoded))
  }

  mask(raw: string, voice: Voice): string {
    // Colour codes may split a value, which would be whole again once they are dropped.
    const text = stripVTControlCharacters(raw)
    if (this.pending.size > 0) this.expand()
    return cover(text, this.search.isEmpty ? [] : this.rangesIn(text, voice))
      .replace(URL_PASSWORD, `$1${MASK}@`)
      .replace(AUTHORIZATION, `$1$2${MASK}`)
      .replace(WEB_TOKEN, MASK)
  }
}
