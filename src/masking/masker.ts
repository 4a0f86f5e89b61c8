// Keeps the values of Secrets, and anything that looks like a credential, out of what a run says.
import { stripVTControlCharacters } from 'node:util'
import type { Config } from '../model/kinds.js'
import { groupKindOf, type KubeObject } from '../model/object.js'

/** `output` is a program's, `cluster` a controller's or the server's, `ours` a sentence of our own. */
export type Voice = 'output' | 'cluster' | 'ours'

const MASK = '***'
const SHORTEST = 3
/** A shorter value is masked only as a whole word, or `app` would spoil `application`. */
const DISTINCTIVE = 8
/** Short, but no part of a word either. */
const SHORT_PASSWORD = /^(?=.*[^\p{L}]).{6}/u
/** A shorter value in one of our sentences is a coincidence. */
const UNMISTAKABLE = 12
const NO_SECRET = /^(true|false|yes|no|on|off|null|none)$/i
const WORD = /[\p{L}\p{N}]/u

const URL_PASSWORD = /(:\/\/[^\s/:@]{0,256}:)([^\s/]{1,1024})@/g
const AUTHORIZATION =
  /\b(Bearer|Authorization["']?[:=] ?["']?(?:Basic|Token))(\s+)(?=[\w.~+/=-]{16}|[a-z]{0,16}[\d._~+/=-][\w.~+/=-]{4})[\w.~+/=-]+/gi
const WEB_TOKEN = /\beyJ[\w-]{8,4096}\.[\w-]{8,8192}\.[\w-]*/g
/** `password=…` or `"token": "…"` within a Secret that is a whole config file. */
const SETTING =
  /(?:pass|pwd|secret|token|key|auth|credential)[\w-]{0,32}["']?\s{0,8}[:=]\s{0,8}(?:"([^"\n]+)"|'([^'\n]+)'|([^\s"',;&]+))/gi

function partsOf(value: string): string[] {
  const lines = value.split(/[\r\n]+/).map((line) => line.trim())
  const passwords = [...value.matchAll(URL_PASSWORD)].flatMap(([, , password = '']) => [
    password,
    new URLSearchParams(`p=${password}`).get('p') ?? '',
  ])
  const settings = [...value.matchAll(SETTING)].map(([, ...quoted]) => quoted.find(Boolean) ?? '')
  return [value, value.trim(), ...lines.filter((line) => line.length >= DISTINCTIVE), ...passwords, ...settings]
}

/** Base64 of a text that holds these bytes has one of three middles, by where they start. */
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

function formsOf(part: string): string[] {
  const bytes = Buffer.from(part)
  const json = JSON.stringify(part).slice(1, -1)
  const goJson = json.replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`)
  const hex = bytes.toString('hex')
  const urls = [encodeURIComponent(bytes.toString()), new URLSearchParams({ p: part }).toString().slice(2)]
  // `base64` wraps its output, and `echo` gives it a newline.
  const wrapped =
    Buffer.from(`${part}\n`)
      .toString('base64')
      .match(/.{8,76}/g) ?? []
  return [part, json, goJson, hex, hex.toUpperCase(), ...urls, ...base64Forms(bytes), ...wrapped]
}

export class Masker {
  /** Most runs never say anything that could hold a value, so values are expanded only when needed. */
  private readonly pending = new Set<string>()
  private readonly byPrefix = new Map<string, Set<string>>()
  private readonly names = new Set<string>()

  addValue(value: string): void {
    this.pending.add(value)
  }

  /** Learns a Secret's values, and of any object that its name is no secret. */
  addObject(object: KubeObject | undefined): void {
    if (!object) return
    this.names.add(object.metadata.name).add(object.metadata.namespace ?? '')
    if (groupKindOf(object) !== 'Secret') return
    for (const encoded of Object.values((object as Config).data ?? {})) {
      const value = Buffer.from(encoded, 'base64').toString()
      // Bytes that are no text can only be printed encoded.
      this.addValue(value.includes('\ufffd') ? encoded : value)
    }
  }

  private expand(): void {
    for (const part of new Set([...this.pending].flatMap(partsOf))) {
      if (part.trim().length < SHORTEST || NO_SECRET.test(part.trim())) continue
      for (const form of formsOf(part)) {
        const prefix = form.slice(0, SHORTEST)
        this.byPrefix.set(prefix, (this.byPrefix.get(prefix) ?? new Set<string>()).add(form))
      }
    }
    this.pending.clear()
  }

  private hides(form: string, text: string, at: number, voice: Voice): boolean {
    if (!text.startsWith(form, at)) return false
    if (voice !== 'output' && this.names.has(form)) return false
    if (voice === 'ours') return form.length >= UNMISTAKABLE
    if (form.length >= DISTINCTIVE || SHORT_PASSWORD.test(form)) return true
    return !WORD.test(text.charAt(at - 1) + text.charAt(at + form.length))
  }

  mask(raw: string, voice: Voice): string {
    // Colour codes may split a value, which would be whole again once they are dropped.
    const text = stripVTControlCharacters(raw)
    if (this.pending.size > 0) this.expand()
    let masked = ''
    // Values may overlap, so each is looked for inside the others too.
    let shownFrom = 0
    for (let at = 0; this.byPrefix.size > 0 && at < text.length; at++) {
      for (const form of this.byPrefix.get(text.slice(at, at + SHORTEST)) ?? []) {
        if (at + form.length <= shownFrom || !this.hides(form, text, at, voice)) continue
        if (at >= shownFrom) masked += text.slice(shownFrom, at) + MASK
        shownFrom = at + form.length
      }
    }
    return (masked + text.slice(shownFrom))
      .replace(URL_PASSWORD, `$1${MASK}@`)
      .replace(AUTHORIZATION, `$1$2${MASK}`)
      .replace(WEB_TOKEN, MASK)
  }
}
