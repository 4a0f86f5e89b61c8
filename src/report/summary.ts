import type { Report } from '../model/report.js'
import { renderPage } from './page.js'

/** GitHub drops a summary of over 1 MiB, counted after its masking, which can lengthen it. */
const MOST_BYTES = 1_000_000

export function renderSummary(report: Report): string {
  return renderPage(report, { evidence: true, values: true }, MOST_BYTES)
}
