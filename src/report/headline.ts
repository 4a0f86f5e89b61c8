import type { Report } from '../model/report.js'
import { escapeCommands, oneLine } from './plain.js'
import { statementOf, verdictOf } from './wording.js'

/** One plain line: the verdict and its first cause. */
export function headline(report: Report): string {
  const [cause] = report.causes
  const line = oneLine(cause ? `${verdictOf(report)}: ${statementOf(cause)}` : verdictOf(report), 1000)
  // GitHub refuses a status with characters beyond the basic plane.
  return escapeCommands(line.replaceAll('`', '').replace(/[\u{10000}-\u{10FFFF}]/gu, '?'))
}
