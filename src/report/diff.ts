// An object's changed fields as the lines of a diff.
import { structuredPatch } from 'diff'
import type { FieldChange } from '../model/report.js'
import { clip, linesOf, oneLine } from './plain.js'

const WIDTH = 400
/** Keeps the time linear. Past it, the whole value shows as replaced. */
const MOST_EDITS = 300

function rowsOf(value: string | undefined): string[] {
  return value === undefined ? [] : linesOf(value.replace(/\n$/, ''))
}

function hunksOf(before: string | undefined, after: string | undefined): string[] {
  const options = { context: 2, maxEditLength: MOST_EDITS }
  const patch = before && after ? structuredPatch('', '', before, after, '', '', options) : undefined
  if (!patch) return [...rowsOf(before).map((row) => `-${row}`), ...rowsOf(after).map((row) => `+${row}`)]
  const endsAlike = before?.endsWith('\n') === after?.endsWith('\n')
  return patch.hunks.flatMap(({ lines }, index) => [
    ...(index ? [' …'] : []),
    ...lines.filter((line) => !endsAlike || !line.startsWith('\\')).map((line) => linesOf(line).join('')),
  ])
}

/** Where two long lines begin to differ, less some context. */
function firstDifference(before = '', after = ''): number {
  let same = 0
  while (same < before.length && before[same] === after[same]) same++
  return same > WIDTH / 2 ? same - 40 : 0
}

function linesOfField({ path, before, after, hidden }: FieldChange, withValues: boolean): string[] {
  const name = oneLine(path, WIDTH)
  if (hidden || !withValues) {
    const sign = before === undefined ? '+' : after === undefined ? '-' : '!'
    return [`${sign} ${name}${hidden ? ' (value hidden)' : ''}`]
  }
  if (before?.includes('\n') || after?.includes('\n')) {
    const sign = before === undefined ? '+' : after === undefined ? '-' : ' '
    return [`${sign} ${name}:`, ...hunksOf(before, after).map((line) => `${line.charAt(0)}   ${line.slice(1)}`)]
  }
  const skip = firstDifference(before, after)
  const side = (sign: string, value?: string): string[] =>
    value === undefined ? [] : [`${sign} ${name}: ${skip ? '…' : ''}${linesOf(value.slice(skip)).join(' ')}`]
  return [...side('-', before), ...side('+', after)]
}

/** Each line starts with `+`, `-`, a space, or `!` for a field that changes and whose values are not shown. */
export function diffLines(fields: FieldChange[], withValues: boolean): string[] {
  return fields.flatMap((field) => linesOfField(field, withValues)).map((line) => clip(line, WIDTH))
}
