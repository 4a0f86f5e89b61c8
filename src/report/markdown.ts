// Markdown in which foreign text stays text.
import { linesOf, oneLine } from './plain.js'

const WORD = /([^\s"'`\\|<>()[\],;]+)/
/** GitHub makes links, mentions and emoji of these even when they are escaped, but not inside code. */
const ACTIVE = /@|:\/\/|www\.|(?:#|gh-)\d|(?<!\w):[\w+-]+:|mailto:|xmpp:/i
const SPECIAL = /[\\*[\]~$#]|(?<![a-zA-Z\d])_|_(?![a-zA-Z\d])/g
const BLOCK_START = /^(?:[-+=]|\d+[.)](?= |$))/

interface Piece {
  text: string
  isCode: boolean
}

function escape(plain: string): string {
  return plain.replace(SPECIAL, '\\$&').replace(/[&<>`|]/g, (char) => `&#${char.charCodeAt(0)};`)
}

function piecesOf(plain: string): Piece[] {
  if (!ACTIVE.test(plain)) return [{ text: plain, isCode: false }]
  return plain.split(WORD).map((part, index) => ({ text: part, isCode: index % 2 === 1 && ACTIVE.test(part) }))
}

function inline(pieces: Piece[]): string {
  // Two spans side by side would read as one run of backticks.
  const runs: Piece[] = []
  for (const piece of pieces) {
    const last = runs.at(-1)
    if (last?.isCode === piece.isCode) last.text += piece.text
    else if (piece.text) runs.push({ ...piece })
  }
  const markdown = runs.map((run) => (run.isCode ? `\`${run.text}\`` : escape(run.text))).join('')
  return markdown.replace(BLOCK_START, (start) => `${start.slice(0, -1)}\\${start.slice(-1)}`)
}

/** Shows as it is, on one line. */
export function text(foreign: string, most?: number): string {
  return inline(piecesOf(oneLine(foreign, most)))
}

/** One of our sentences, in which backticks mark code. */
export function sentence(ours: string, most?: number): string {
  const parts = oneLine(ours, most).split(/`([^`]+)`/)
  return inline(parts.flatMap((part, index) => (index % 2 ? [{ text: part, isCode: true }] : piecesOf(part))))
}

export function code(foreign: string, most?: number): string {
  return inline([{ text: oneLine(foreign, most).replaceAll('`', "'"), isCode: true }])
}

/** Only an http(s) address with no user in it becomes a link, and it shows where it leads. */
export function link(url: string, most: number): string {
  const isSafe = url.length <= most && /^https?:\/\/[\w.:[\]-]+(?:[/?#][\w.~:/?#=%+,;!$*@-]*)?$/i.test(url)
  return isSafe ? `<${url}>` : code(url, most)
}

export function codeBlock(content: string[], language = 'text'): string {
  // A fence can be no longer than 255.
  const body = linesOf(content.join('\n'))
    .join('\n')
    .replace(/`{100,}/g, `${'`'.repeat(99)}…`)
  const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${language}\n${body}\n${fence}`
}

/** Cells are Markdown. A column that is empty throughout is left out. */
export function table(headers: string[], rows: string[][]): string {
  const used = headers.map((_, column) => rows.some((cells) => cells[column]))
  // Any pipe left is inside code, where parsers disagree on one that follows a backslash.
  const cell = (markdown: string): string => markdown.replaceAll('\\|', '\\ |').replaceAll('|', '\\|')
  const row = (cells: string[]): string => `| ${cells.flatMap((c, i) => (used[i] ? [cell(c)] : [])).join(' | ')} |`
  return [headers, headers.map(() => ':--'), ...rows].map(row).join('\n')
}

/** The label is HTML, so it must be our own words. */
export function folded(label: string, blocks: string[]): string {
  return [`<details><summary>${label}</summary>`, ...blocks, '</details>'].join('\n\n')
}

/** A heading and its blocks, or nothing if there are none. */
export function section(heading: string, blocks: string[]): string[] {
  return blocks.length ? [`### ${heading}`, ...blocks] : []
}
