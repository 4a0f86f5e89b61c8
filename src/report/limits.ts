// Who a page is for, and how much of the report fits on it.
import type { Report } from '../model/report.js'

export interface Audience {
  /** Logs, events and the cluster's own words, any of which may hold what a pod printed. */
  evidence: boolean
  /** The values in a diff. */
  values: boolean
}

/** The most that is shown of each thing. */
export interface PageLimits {
  /** Causes with their evidence; the others get a line each. */
  causes: number
  /** Characters of one text. */
  width: number
  logLines: number
  /** Of each list, and of the tables of pods and claims. */
  rows: number
  objects: number
  /** Of one object. */
  diffLines: number
}

export interface Page extends Audience, PageLimits {
  report: Report
}

/** From the most detail to the least. The first that fits is used. */
export const PAGE_LIMITS: PageLimits[] = [
  { causes: 50, width: 2000, logLines: 50, rows: 1000, objects: 20_000, diffLines: 1000 },
  { causes: 20, width: 600, logLines: 30, rows: 100, objects: 8000, diffLines: 60 },
  { causes: 10, width: 400, logLines: 20, rows: 30, objects: 300, diffLines: 20 },
  { causes: 3, width: 200, logLines: 10, rows: 10, objects: 30, diffLines: 10 },
  { causes: 1, width: 80, logLines: 5, rows: 3, objects: 5, diffLines: 5 },
  { causes: 0, width: 30, logLines: 0, rows: 1, objects: 1, diffLines: 1 },
]

/** The block that stands for what a list leaves out. */
export function leftOut(total: number, shown: number): string[] {
  return total > shown ? [`… and ${total - shown} more, in the file that the \`report\` output names.`] : []
}
