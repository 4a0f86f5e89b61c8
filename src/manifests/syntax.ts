// One document's text to parser events, or to a fault that quotes none of it.
import { type Event, parseEvents, YAMLException } from 'js-yaml'
import { Fault } from '../model/fault.js'
import type { Cause } from '../model/report.js'
import { Budget, countMarks, LimitExceeded, LIMITS } from './limits.js'
import type { DocumentText } from './split.js'

export interface Parsed extends DocumentText {
  events: Event[]
}

export const RENDER_FIRST =
  'Give a chart in `chart`. Or render it first, as with `helm template NAME CHART --namespace NAMESPACE --include-crds > rendered.yaml`, and give that file in `manifests`.'

export const UNRENDERED = { title: 'This is a template that is not rendered.', remedy: RENDER_FIRST }

/** Common mistakes, which explain a syntax error better than the parser's message does. */
const MISTAKES: [RegExp, Pick<Cause, 'title' | 'remedy'>][] = [
  [/^[^#"']*\{\{/, UNRENDERED],
  [/^```/, { title: 'The file has a Markdown code fence.', remedy: 'Remove the lines of backticks.' }],
  [/^\s*\/[/*]/, { title: 'The file has a comment that JSON and YAML do not allow.', remedy: 'Remove it.' }],
  [/^(?:<{7}|>{7}) /, { title: 'The file has an unresolved merge conflict.', remedy: 'Resolve it.' }],
  [/^[^#"']*\u00A0/, { title: 'This line has a no-break space.', remedy: 'Replace it with a plain space.' }],
]
const PADDING = ' '.repeat(64)
/** Each retry counts as at least this many characters, since throwing the error takes time too. */
const LEAST_REPARSE = 1000

/** `row` counts from 0 in the document. */
export function syntaxFault({ file, line, text }: DocumentText, row: number, reason: string, remedy: string): Fault {
  const rows = text.trimEnd().split('\n', row + 2)
  const at = (near: number, words: Pick<Cause, 'title' | 'remedy'>): Fault =>
    new Fault({ code: 'invalid-manifest', ...words, location: { file, line: line + near } })
  // The parser may report the error a few lines from the mistake.
  for (const near of [row, row - 1, row - 2, row + 1]) {
    const mistake = MISTAKES.find(([pattern]) => pattern.test(rows[near] ?? ''))
    if (mistake) return at(near, mistake[1])
  }
  return at(Math.min(row, rows.length - 1), { title: `The file cannot be parsed: ${reason}.`, remedy })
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
export function parseSyntax(document: DocumentText, budget: Budget): Parsed {
  const { file, line } = document
  const padded: number[] = []
  let { text } = document
  if (text.length > LIMITS.documentMarks && countMarks(text) > LIMITS.documentMarks) {
    throw new LimitExceeded('documentMarks', { file, line })
  }
  for (;;) {
    try {
      return { ...document, text, events: parseEvents(text, { maxDepth: LIMITS.depth }) }
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error
      const { reason, mark } = error
      if (reason !== 'deficient indentation' || !mark) throw explain(document, error, padded)
      budget.spend('reparsed', Math.max(text.length, LEAST_REPARSE), { file, line: line + mark.line })
      const start = text.lastIndexOf('\n', mark.position - 1) + 1
      text = text.slice(0, start) + PADDING + text.slice(start)
      padded.push(mark.line)
    }
  }
}
