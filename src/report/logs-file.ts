import type { Report } from '../model/report.js'
import { linesOf } from './plain.js'

/** All that was read of each log that the report quotes. Empty if it quotes none. */
export function renderLogsFile({ causes, rollback, jobLogs = [] }: Report): string {
  const logs = [
    ...[...causes, ...(rollback?.causes ?? [])].flatMap(({ log, otherLogs = [] }) => [log ?? [], otherLogs].flat()),
    ...jobLogs.flatMap(({ log }) => log ?? []),
  ]
  const sections = logs.map(({ pod, container, text, whole = text }) =>
    linesOf(`==> container ${container} in ${pod} <==\n${whole}\n`).join('\n'),
  )
  return [...new Set(sections)].join('\n')
}
