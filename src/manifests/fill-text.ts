// Puts the values of variables into a YAML file that another program will read, such as a chart's values.
import { EVENT_ID, getScalarValue, SCALAR_STYLE, type ScalarEvent } from 'js-yaml'
import { toJson } from '../model/json.js'
import type { Location } from '../model/manifest.js'
import { Budget } from './limits.js'
import { asWritten, Variables } from './references.js'
import type { DocumentText } from './split.js'
import { parseSyntax } from './syntax.js'

const BLOCK_HEADER = /(?<=^|\s)[|>][-+\d]{0,2}(?:[ \t]+(?:#.*)?)?\n$/

export interface FilledFile {
  text: string
  /** Each use of a name that has neither a value nor a default. */
  missing: { name: string; location: Location }[]
}

/** With its quotes, or its `|`. */
function spanOf(text: string, { style, valueStart, valueEnd }: ScalarEvent): [number, number] {
  if (style === SCALAR_STYLE.PLAIN) return [valueStart, valueEnd]
  if (style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED)
    return [valueStart - 1, valueEnd + 1]
  const headerLine = text.lastIndexOf('\n', valueStart - 2) + 1
  return [headerLine + text.slice(headerLine, valueStart).search(BLOCK_HEADER), valueEnd]
}

const lineBreaksIn = (text: string): string => text.replace(/[^\n]+/g, '')

/** Each scalar with a reference becomes one quoted string, and every key stays on its line. Throws for bad syntax. */
export function fillText(source: DocumentText, variables: Variables): FilledFile {
  const unix = source.text.replace(/\r\n?/g, '\n')
  const guarded = variables.protect(unix)
  if (guarded === unix) return { text: source.text, missing: [] }
  const { text, events } = parseSyntax({ ...source, text: guarded }, new Budget())
  const file: FilledFile = { text: '', missing: [] }
  let [from, line] = [0, source.line]
  for (const event of events) {
    if (event.type !== EVENT_ID.SCALAR || event.valueStart < 0) continue
    const filled = variables.fill(getScalarValue(text, event))
    if (!filled) continue
    const [start, end] = spanOf(text, event)
    const [before, padding] = [text.slice(from, start), lineBreaksIn(text.slice(start, end))]
    line += lineBreaksIn(before).length
    file.missing.push(...filled.missing.map((name) => ({ name, location: { file: source.file, line } })))
    // Inside quotes, an escaped line break adds nothing, and lets the rest of the last line stay where it is.
    const quoted = toJson(filled.text)
    const isBlock = text[end - 1] === '\n'
    const lastLine = `\\\n${' '.repeat(start - text.lastIndexOf('\n', start))}`
    file.text += asWritten(before)
    file.text += isBlock ? quoted + padding : `${quoted.slice(0, -1)}${lastLine.repeat(padding.length)}"`
    line += padding.length
    from = end
  }
  return { ...file, text: file.text + asWritten(text.slice(from)) }
}
