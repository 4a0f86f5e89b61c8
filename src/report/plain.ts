// Foreign text as harmless plain text.
import { stripVTControlCharacters } from 'node:util'
import { excerptOf } from '../model/excerpt.js'

/** Controls, and what is invisible: it can reorder text, or hide a workflow command from us but not from the runner. */
const INVISIBLE = /(?![\t\n])[\p{Cc}\p{Cf}\p{Cs}]/gu

export function linesOf(text: string): string[] {
  const lines = stripVTControlCharacters(text).replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
  return lines.replace(INVISIBLE, '\uFFFD').split('\n')
}

/** At most `most` UTF-16 units, and no half of a character. */
export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, '')}…`
}

/** A long text loses its middle, since the cluster's messages end with their root cause. */
export function oneLine(text: string, most = Infinity): string {
  const line = linesOf(text).join(' ').replace(/\s+/g, ' ').trim()
  if (line.length <= most) return line
  const tail = line.slice(line.length - Math.floor(most / 2)).replace(/^[\uDC00-\uDFFF]/, '')
  return clip(line, Math.ceil(most / 2)) + tail
}

/** The runner obeys `::` at the start of a line, even after spaces, and `##[` anywhere. */
export function escapeCommands(line: string): string {
  return line.replace(/^(\s*):(?=:)/, '$1: ').replaceAll('##[', '## [')
}

/** The last lines of a log, and the error above them. */
export function tailOf(log: string, lines: number, width: number): string[] {
  return excerptOf(linesOf(log.trimEnd()), lines).map((line) => clip(line, width))
}

/** The first `most` lines, then one that counts the rest. */
export function firstLines(lines: string[], most: number): string[] {
  return lines.length <= most ? lines : [...lines.slice(0, most), `… and ${lines.length - most} more`]
}
