import type { Report } from '../model/report.js'

export function renderJson(report: Report): string {
  return `${JSON.stringify(report, undefined, 2)}\n`
}
