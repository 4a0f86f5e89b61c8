// The tables of failed pods and unbound claims.
import { distinctBy } from '../model/grouping.js'
import type { FailedPod } from '../model/report.js'
import { listSome } from '../model/words.js'
import { leftOut, type Page } from './limits.js'
import { folded, section, sentence, table, text } from './markdown.js'

const OPEN_ROWS = 8
/** A longer message is left out of the table if a cause above has quoted it. */
const SHORT_MESSAGE = 80
const CELL_WIDTH = 300

function longTable(headers: string[], rows: string[][], total: number): string[] {
  if (!rows.length) return []
  const rest = rows.slice(OPEN_ROWS)
  return [
    table(headers, rows.slice(0, OPEN_ROWS)),
    ...(rest.length ? [folded(`${rest.length} more`, [table(headers, rest)])] : []),
    ...leftOut(total, rows.length),
  ]
}

function qualified(namespace: string, name: string, { report, width }: Page): string {
  return text(namespace === report.target?.namespace ? name : `${namespace}/${name}`, width)
}

/** Lists one pod of each fault first, so that fifty pods with one fault do not hide another. */
function variedFirst(pods: FailedPod[]): FailedPod[] {
  const varied = distinctBy(pods, (pod) => `${pod.namespace} ${pod.workload} ${pod.container} ${pod.reason}`)
  return [...new Set([...varied, ...pods])]
}

export function failedPodBlocks(page: Page): string[] {
  const { failedPods, causes } = page.report
  const quoted = new Set(causes.slice(0, page.causes).map(({ detail }) => detail))
  const isRepeat = (message: string): boolean => message.length > SHORT_MESSAGE && quoted.has(message)
  const cell = (value = ''): string => text(value, Math.min(page.width, CELL_WIDTH))
  const rows = (failedPods.length > OPEN_ROWS ? variedFirst(failedPods) : failedPods)
    .slice(0, page.rows)
    .map(({ namespace, pod, container, reason, message, restarts, node }) => [
      qualified(namespace, pod, page),
      cell(container),
      cell([reason, page.evidence && !isRepeat(message) && message].filter(Boolean).join(': ')),
      String(restarts),
      cell(node),
    ])
  return section('Failed pods', longTable(['Pod', 'Container', 'Reason', 'Restarts', 'Node'], rows, failedPods.length))
}

export function unboundClaimBlocks(page: Page): string[] {
  const { unboundPvcs } = page.report
  const cell = (value = ''): string => text(value, Math.min(page.width, CELL_WIDTH))
  const rows = unboundPvcs
    .slice(0, page.rows)
    .map(({ namespace, claim, phase, storageClass, size, neededBy, why }) => [
      qualified(namespace, claim, page),
      ...[phase, storageClass, size, listSome(neededBy)].map((value) => cell(value)),
      page.evidence ? sentence(why, Math.min(page.width, CELL_WIDTH)) : '',
    ])
  const headers = ['Claim', 'Phase', 'Class', 'Size', 'Needed by', 'Why']
  return section('Unbound PVCs', longTable(headers, rows, unboundPvcs.length))
}
