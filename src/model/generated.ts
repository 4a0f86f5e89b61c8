// Tells a generated password or key from ordinary config.
import { isUtf8 } from 'node:buffer'
import type { Config } from './kinds.js'
import { groupKindOf, type KubeObject } from './object.js'

const SHORTEST = 8
/** Longer values are certificates, keystores and config files. */
const LONGEST = 256
/** A commit or a checksum looks random, and changes on purpose. */
const NAMES_A_VERSION = /(^|[^a-z])(sha\d*|commit|version|revision|checksum|digest|release|build|tag)$/i
const NAMES_A_PASSWORD = /pass|pwd|secret|token|cookie/i
/** A file, a URL, a path, JSON, a salted hash, or PEM in base64. */
const STRUCTURED = /\n|:\/\/|^\/[a-z]+\/|^[{[]["{]|\$(2[aby]|apr1|argon2\w*)\$|^LS0tLS1/
const WORD = /^(?:[A-Z]?[a-z]{3,}|[A-Z]{3,})$/

function isPronounceable(word: string): boolean {
  return (
    WORD.test(word) &&
    !/[^aeiouy]{5}|q(?!u|l|$)/i.test(word) &&
    word.replace(/[^aeiouy]/gi, '').length * 4 >= word.length
  )
}

/** `orders-db.prod`, `eu-west-1`, `shopUser2` and `2026-03-01` are made of words and short numbers. */
function isReadable(text: string): boolean {
  const isShort = (part: string): boolean =>
    /^([a-z]{1,5}\d{0,2}|[A-Z]{1,5}|\d{1,5}|\d+[A-Za-z]{1,2}\d{0,2})?$/.test(part)
  const isWords = (part: string): boolean =>
    part
      .replace(/\d{1,4}$/, '')
      .split(/(?<=[a-z])(?=[A-Z])/)
      .every((word) => isPronounceable(word) || /^postgres(ql)?$/i.test(word))
  return text.split(/[-_.:/@,= ]/).every((part) => isShort(part) || isWords(part))
}

export function namesPassword(key: string): boolean {
  return NAMES_A_PASSWORD.test(key)
}

/** `encoded` is the value as a Secret's `data` holds it. */
export function looksGenerated(key: string, encoded: string): boolean {
  const bytes = Buffer.from(encoded, 'base64')
  if (bytes.length < SHORTEST || bytes.length > LONGEST || NAMES_A_VERSION.test(key)) return false
  if (!isUtf8(bytes)) return true
  const text = bytes.toString().trim()
  // Helm's `randAscii` gives spaces too. Under any other key, they mean text.
  if (/\s/.test(text) && !namesPassword(key)) return false
  return !STRUCTURED.test(text) && !isReadable(text)
}

/** The keys of a Secret whose values look generated. */
export function generatedKeysOf(object: KubeObject): string[] {
  const data = groupKindOf(object) === 'Secret' ? (object as Config).data : undefined
  return Object.entries(data ?? {}).flatMap(([key, value]) =>
    typeof value === 'string' && looksGenerated(key, value) ? [key] : [],
  )
}
