// The parts of a Secret's value that a program may print alone: the entries of a config file, a DSN's password.
import { isUtf8 } from 'node:buffer'
import { FAILSAFE_SCHEMA, loadAll } from 'js-yaml'
import { isReadable, isSecretEntry, namesSecret } from './ordinary.js'

type Entry = [key: string, value: string]

/** A DSN in a JSON string in a YAML file is three deep. */
const MOST_NESTING = 4

/** In each, the first group is the password. */
const PASSWORDS = [
  // In a URL, up to the first `@` and up to the last, since people leave one in a password unescaped.
  /:\/\/[^\s/:]{0,256}:([^\s@]{1,1024})@/g,
  /:\/\/[^\s/:]{0,256}:(\S{1,1024})@/g,
  // Go's MySQL driver, Oracle's JDBC driver and `.pgpass`.
  /^[^\s:]{0,256}:(?!\/\/)(.{1,1024})@(?:\w*\(.*\)|[\w.:-]*)\//gm,
  /jdbc:oracle:\w+:[^\s/]{1,256}\/"?(\S{1,1024}?)"?@/g,
  /^[^\s:]+:(?:\d+|\*):[^\s:]+:[^\s:]+:(.+)$/gm,
  // XML, a command's option, `.netrc` and `redis.conf`.
  /<[\w:-]{0,32}(?:password|secret|token|key)>([^<]+)</gi,
  /(?:--[\w-]{0,32}password|^[ \t]*(?:password|requirepass|masterauth)|\blogin \S+ password)[ \t]+["']?([^\s"'=:]\S*?)["']?(?!\S)/gm,
]
/** Tried only on what is secret as a whole, since an ordinary `nginx:latest` fits too. */
const USER_AND_PASSWORD = /^[\w.@-]+:(?!\/|\d{1,5}(?![^/,]))(\S+)$/
/** `key=value` or `key: value`. The first group is there if the key starts its line. */
const SETTING =
  /(?:(^[ \t]{0,64}(?:export |- )?["']?)|(?<=[\s;&,?{("']))([\w.-]{1,128})["']?[ \t]{0,64}(?:=>?|:(?!\/\/))[ \t]{0,64}(?=([^\s=].{0,1023}))/gm
const QUOTED = /^(?:"""(.+?)"""|"((?:\\.|""|[^"])*)"|'((?:\\.|''|[^'])*)'|\{((?:\}\}|[^}])*)\}(?=;|$))/
/** The next setting of a connection string or query, a comment, or the line's last punctuation. */
const VALUE_END = /[\s;&,][\w .-]{1,40}=|\s[#;]|[;,]\s*$/

/** An unquoted value may hold what looks like its end, so it is read in each way that a parser might. */
function readingsOf(key: string, rest: string, startsLine: boolean): string[] {
  const quoted = QUOTED.exec(rest)?.slice(1).join('')
  if (quoted !== undefined) return [quoted, quoted.replace(/(["'}])\1/g, '$1')]
  const upTo = (end: RegExp): string => rest.split(end, 1).join('')
  if (startsLine) return [rest, upTo(VALUE_END)]
  const word = upTo(/[\s;&,"'})]/)
  return namesSecret(key) ? [word, upTo(VALUE_END), upTo(rest.includes(';') ? /;/ : /&/)] : [word]
}

/** dotenv, INI, properties and connection strings, and the words of any other format. */
function entriesOfText(text: string): Entry[] {
  const settings = [...text.matchAll(SETTING)].flatMap(([, indent, key = '', rest = '']) =>
    readingsOf(key, rest, indent !== undefined).map((value): Entry => [key, value]),
  )
  const passwords = PASSWORDS.flatMap((pattern) =>
    [...text.matchAll(pattern)].map(([, password = '']): Entry => ['password', password]),
  )
  const named = new Set(settings.map(([, value]) => value))
  const words = text
    .split(/[\s"'`,;:=&?@<>()[\]{}]+/)
    .flatMap((word) => (word.startsWith('//') ? word.split('/') : word))
  const tokens = words.filter((word) => word.length >= 12 && /\d/.test(word) && !named.has(word))
  const lines = text.split(/[\r\n]+/).map((line) => line.trim().replace(/^["']|["']$/g, ''))
  const loose = lines.filter((line) => !isReadable(line) || !/[=:]|^[-#;[<]/.test(line))
  return [...settings, ...passwords, ...[...tokens, ...loose].map((value): Entry => ['', value])]
}

/** JSON and YAML. Empty for any other text. */
function entriesOfDocuments(text: string): Entry[] {
  const entries: Entry[] = []
  const seen = new Set<unknown>()
  const visit = (key: string, value: unknown): void => {
    if (typeof value === 'string') entries.push([key, value])
    if (typeof value !== 'object' || value === null || seen.has(value)) return
    seen.add(value)
    // Everything under `passwords:` is one, but `auth:` also holds ordinary settings.
    const inherited = Array.isArray(value) || (namesSecret(key) && !/auth/i.test(key)) ? key : ''
    for (const [name, item] of Object.entries(value)) visit(Array.isArray(value) ? key : `${inherited}.${name}`, item)
  }
  if (!/:\s|^\s*[[{-]/.test(text)) return entries
  try {
    for (const root of loadAll(text, { schema: FAILSAFE_SCHEMA, json: true }))
      if (typeof root === 'object') visit('', root)
  } catch {
    // It is another format, which `entriesOfText` reads.
  }
  return entries
}

/** The `auth` of a Docker config is `user:password` in base64. */
function textInBase64(value: string): string[] {
  if (!/^(?:[\w+/-]{4}){2}[\w+/-]*={0,2}$/.test(value)) return []
  const bytes = Buffer.from(value, 'base64')
  return isUtf8(bytes) && !/[^\P{C}\s]/u.test(bytes.toString()) ? [bytes.toString()] : []
}

/** The value itself, and each part of it that is no ordinary setting. */
export function partsOf(whole: string): Set<string> {
  const parts = new Set([whole])
  const opened = new Set<string>()
  const open = (value: string, isSecret: boolean, depth: number): void => {
    if (isSecret) parts.add(value).add(USER_AND_PASSWORD.exec(value)?.[1] ?? value)
    if (depth > MOST_NESTING || opened.has(value)) return
    opened.add(value)
    for (const decoded of textInBase64(value)) open(decoded.trim(), true, depth + 1)
    if (!/[\s:=[<]/.test(value)) return
    const structured = entriesOfDocuments(value)
    const isJson = structured.length > 0 && /^[[{]/.test(value)
    for (const [key, raw] of isJson ? structured : [...structured, ...entriesOfText(value)]) {
      const inner = raw.trim()
      if (inner !== value) open(inner, isSecretEntry(key, inner), depth + 1)
    }
  }
  open(whole.trim(), true, 0)
  return parts
}
