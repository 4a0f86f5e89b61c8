// One document's text to parser events, or to a fault that quotes none of it.
import { type Event, parseEvents, YAMLException } from 'js-yaml'
import { Fault } from '../model/fault.js'
import type { Location } from '../model/manifest.js'
import type { Cause } from '../model/report.js'
import { LimitExceeded, LIMITS } from './limits.js'
import type { DocumentText } from './split.js'

export interface Parsed extends DocumentText {
  events: Event[]
}

export const RENDER_FIRST =
  'Render it first, as with `helm template NAME CHART > rendered.yaml`, and give that file in `manifests`.'

/** `{{` outside quotes and comments. */
const TEMPLATE = /^[^#"'\n]*\{\{/m
const PADDING = ' '.repeat(64)
const MOST_REPARSED = 20_000_000

export function unrendered(location: Location | undefined): Cause {
  return { code: 'invalid-manifest', title: 'This is a template that is not rendered.', remedy: RENDER_FIRST, location }
}

/** `row` counts from 0 in the document. */
export function syntaxFault({ file, line, text }: DocumentText, row: number, reason: string, remedy: string): Fault {
  const rows = text.trimEnd().split('\n', row + 2)
  // The parser may stumble a line after the template's braces.
  const templated = [row, row - 1, row + 1].find((near) => TEMPLATE.test(rows[near] ?? ''))
  if (templated !== undefined) return new Fault(unrendered({ file, line: line + templated }))
  const location = { file, line: line + Math.min(row, rows.length - 1) }
  return new Fault({ code: 'invalid-manifest', title: `The file cannot be parsed: ${reason}.`, remedy, location })
}

function checkSize({ file, line, text }: DocumentText): void {
  if (text.length <= LIMITS.marks) return
  const mark = /[\n,:?[{]|- /g
  for (let marks = 1; mark.test(text); marks++) {
    if (marks > LIMITS.marks) throw new LimitExceeded('marks', { file, line })
  }
}

function explain(document: DocumentText, { reason, mark }: YAMLException, padded: number[]): Fault {
  const row = mark?.line ?? 0
  if (reason.includes('maxDepth')) return new LimitExceeded('depth', { file: document.file, line: document.line + row })
  if (reason.includes('null byte')) {
    return syntaxFault(document, row, 'it is not text', 'Save it as UTF-8, or as UTF-16 with a byte-order mark.')
  }
  const [first] = padded
  if (first !== undefined && (row === padded.at(-1) || /unexpected end|flow collection/.test(reason))) {
    return syntaxFault(document, first - 1, 'a quote or bracket is not closed', 'Close it, on this line or below.')
  }
  // What follows a colon or a quote in js-yaml's reason is the source's own text.
  const safe = reason.replace(/(: | ").*/s, '')
  return syntaxFault(document, row, safe, 'Check the indentation, quotes and brackets on this line and the one before.')
}

/**
 * kubectl lets the later lines of a quoted string or a `[…]` start in any column, and js-yaml does not. Leading spaces
 * mean nothing there, so such a line is indented and the document parsed again.
 */
export function parseSyntax(document: DocumentText): Parsed {
  checkSize(document)
  const padded: number[] = []
  let { text } = document
  for (;;) {
    try {
      return { ...document, text, events: parseEvents(text, { maxDepth: LIMITS.depth }) }
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error
      const { reason, mark } = error
      if (reason !== 'deficient indentation' || !mark) throw explain(document, error, padded)
      if (padded.length * text.length > MOST_REPARSED) throw explain(document, error, [])
      const start = text.lastIndexOf('\n', mark.position - 1) + 1
      text = text.slice(0, start) + PADDING + text.slice(start)
      padded.push(mark.line)
    }
  }
}
