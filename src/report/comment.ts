import type { Report } from '../model/report.js'
import { renderPage } from './page.js'

/** GitHub takes 65,536 characters, and a character is at least a byte. */
const MOST_BYTES = 60_000

/** A comment is mailed out and the runner does not mask it, so it holds nothing that a pod may have printed. */
export function renderComment(report: Report, detail: 'names' | 'values'): string {
  return renderPage(report, { evidence: false, values: detail === 'values' }, MOST_BYTES)
}
