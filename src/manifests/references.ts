// `${NAME}` and `${NAME:-default}` in a text. A value goes in only after parsing, so it can never become YAML syntax.
import { envValuesOf, type Variable } from '../model/variables.js'

/** A default may hold one level of braces, as in `${A:-${B}}`. */
const REFERENCE = /(\$?)\$\{([A-Za-z_]\w*)(?::-((?:[^{}\n]|\{[^{}\n]*\}){0,4096}))?\}/g
const WHOLE_REFERENCE = new RegExp(`^(?!\\$\\$)${REFERENCE.source}$`)
const SYNTAX = '{}[],:#'
/** Unicode reserves the characters from here on for a program's inner use. One stands for each of `SYNTAX`. */
const FIRST_RESERVED = 0xfdd0
const UNQUOTED = '\uFDEF'
const RESERVED = /[\uFDD0-\uFDD6\uFDEF]/g

/** What `standInFor` gives. */
export const STAND_IN = /unknown\d+/

export interface FilledText {
  text: string
  /** The text was one reference and nothing else, without quotes. */
  isBare: boolean
  isFromEnv: boolean
  /** The names that have neither a value nor a default. */
  missing: string[]
}

/** For the parser: notes that a scalar which starts with a reference had no quotes. */
export function markUnquoted(source: string): string {
  return source.charCodeAt(1) === FIRST_RESERVED ? UNQUOTED + source : source
}

/** Undoes `protect` and `markUnquoted`. */
export function asWritten(text: string): string {
  return text.replace(RESERVED, (char) => SYNTAX[char.charCodeAt(0) - FIRST_RESERVED] ?? '')
}

export class Variables {
  /** The names that some text has referred to. */
  readonly used = new Set<string>()
  private readonly byName: Map<string, { value: string; isFromEnv: boolean }>

  constructor(listed: Variable[], env: Record<string, string | undefined>) {
    const valueOf = (variable: Variable): string => variable.value ?? envValuesOf([variable], env)[0] ?? ''
    this.byName = new Map(
      listed.map((variable) => [variable.name, { value: valueOf(variable), isFromEnv: variable.value === undefined }]),
    )
  }

  isEmpty(name: string): boolean {
    return !this.byName.get(name)?.value
  }

  /** For a value that `plan` lacks: a valid name, label, tag and host. Each differs, or two names would clash. */
  private standInFor(name: string): string {
    return `unknown${[...this.byName.keys()].indexOf(name) + 1}`
  }

  /** Hides the references from the parser, for which `{password: ${X}}` is bad syntax. No character moves. */
  protect(text: string): string {
    const hide = (char: string): string => String.fromCharCode(FIRST_RESERVED + SYNTAX.indexOf(char))
    return text.replace(REFERENCE, (whole, _, name: string) =>
      this.byName.has(name) ? whole.replace(/[{}[\],:#]/g, hide) : whole,
    )
  }

  /** Undefined if the parsed scalar refers to no listed name. */
  fill(scalar: string): FilledText | undefined {
    if (!scalar.includes('$')) return undefined
    const written = asWritten(scalar)
    const found = { isFromEnv: false, missing: [] as string[], count: 0 }
    const replaceIn = (text: string): string =>
      text.replace(REFERENCE, (whole, escape: string, name: string, fallback: string | undefined) => {
        const variable = this.byName.get(name)
        if (!variable) return whole
        found.count++
        if (escape) return whole.slice(1)
        this.used.add(name)
        found.isFromEnv ||= variable.isFromEnv
        if (variable.value) return variable.value
        if (fallback !== undefined) return replaceIn(fallback)
        found.missing.push(name)
        return this.standInFor(name)
      })
    const text = replaceIn(written)
    if (found.count === 0 && written === scalar) return undefined
    const isBare = scalar.startsWith(UNQUOTED) && WHOLE_REFERENCE.test(written)
    return { text, isBare, isFromEnv: found.isFromEnv, missing: found.missing }
  }
}
