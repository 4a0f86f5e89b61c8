import type { Report } from '../model/report.js'

/** Whole logs have a file of their own. */
export function renderJson(report: Report): string {
  return `${JSON.stringify(report, (key, value: unknown) => (key === 'whole' ? undefined : value), 2)}\n`
}
