// Progress and the report as plain lines, none of which can be a workflow command.
import type { Cause, Notice, ObjectReport, Progress, Report } from '../model/report.js'
import { diffLines } from './diff.js'
import { historyLine } from './history.js'
import { commitsOf, impactOf, rollbackAdviceOf } from './on-call.js'
import { escapeCommands, firstLines, oneLine, tailOf } from './plain.js'
import { trialLines } from './trials.js'
import {
  changeOf,
  eventsOf,
  extentOf,
  factsOf,
  formatLocation,
  isChanged,
  isDone,
  meaningOf,
  mergeNotices,
  nameOf,
  statementOf,
  stateOf,
  verdictOf,
} from './wording.js'

const WIDTH = 2000
const FULL_CAUSES = 20
const LOG_LINES = 30
const JOB_LOG_LINES = 500
const ROWS = 20
const DIFF_LINES = 2000

function indented(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`)
}

function nonEmptyLines(...lines: (string | false | undefined)[]): string[] {
  return lines.flatMap((line) => (line ? [oneLine(line, WIDTH)] : []))
}

function titled(title: string, lines: string[]): string[] {
  return lines.length ? [title, ...indented(lines)] : []
}

function withheldLines({ withheldLog }: Pick<Cause, 'withheldLog'>): string[] {
  return nonEmptyLines(
    withheldLog && `Log not shown: ${withheldLog.reason.replace(/\.$/, '')}. To see it: ${withheldLog.command}`,
  )
}

function quoted(text: string, most = LOG_LINES): string[] {
  return tailOf(text, most, WIDTH).map((line) => `| ${line}`)
}

function causeHead(cause: Cause, report?: Report): string {
  const aside = [extentOf(cause, report), cause.location && formatLocation(cause.location)].filter(Boolean).join(', ')
  return oneLine(statementOf(cause) + (aside && ` (${aside})`), WIDTH)
}

function causeBody(cause: Cause): string[] {
  const { detail, output, remedy } = cause
  return [
    ...(output ? ['End of its output:', ...quoted(output)] : nonEmptyLines(detail)),
    ...[cause.log ?? [], cause.otherLogs ?? []]
      .flat()
      .flatMap(({ pod, container, text }) =>
        text.trim() ? [...nonEmptyLines(`Log of container ${container} in ${pod}:`), ...quoted(text)] : [],
      ),
    ...withheldLines(cause),
    ...nonEmptyLines(...eventsOf(cause).map((event) => `Event ${event}`), `What to do: ${remedy}`),
  ]
}

function causeParagraphs(causes: Cause[], report: Report, label: string): string[][] {
  const head = (cause: Cause): string => `${label}: ${causeHead(cause, report)}`
  return [
    ...causes.slice(0, FULL_CAUSES).map((cause) => titled(head(cause), causeBody(cause))),
    causes.slice(FULL_CAUSES).map(head),
  ]
}

function rowsOf<T>(title: string, items: T[], render: (item: T) => string): string[] {
  const lines = items.map((item) => oneLine(render(item), WIDTH))
  return titled(title, firstLines(lines, ROWS))
}

function noticeLine({ text, location }: Notice): string {
  return location ? `${text} (${formatLocation(location)})` : text
}

function planLines(report: Report): string[] {
  return report.objects
    .filter(isChanged)
    .flatMap((object) => [
      ...nonEmptyLines(`${nameOf(object, report)}: ${changeOf(object, report)}`),
      ...indented(firstLines(diffLines(object.diff ?? [], true), DIFF_LINES)),
    ])
}

export function progressLines(progress: Progress): string[] {
  if (progress.type === 'output') return quoted(progress.masked).map(escapeCommands)
  if (progress.type !== 'problem')
    return nonEmptyLines(progress.type === 'phase' ? progress.title : progress.text).map(escapeCommands)
  return [`Problem: ${causeHead(progress.cause)}`, ...indented(nonEmptyLines(progress.cause.detail))].map(
    escapeCommands,
  )
}

/** Each Job's log, for a group that the runner folds. A terminal cannot fold, so it gets only the end. */
export function jobLogGroups({ jobLogs = [] }: Report, isFolded: boolean): { title: string; lines: string[] }[] {
  return jobLogs.map((job) => {
    const { log, object } = job
    const lines = log ? quoted((isFolded && log.whole) || log.text, JOB_LOG_LINES) : withheldLines(job)
    return { title: escapeCommands(oneLine(`Log of ${object}`, WIDTH)), lines: lines.map(escapeCommands) }
  })
}

/** The verdict comes last, where a terminal leaves it in view. */
export function reportLines(report: Report): string[] {
  const stateLine = (object: ObjectReport, change?: string): string =>
    `${nameOf(object, report)}: ${[change, stateOf(object), object.message].filter(Boolean).join(', ')}`
  const wayBack = rollbackAdviceOf(report)
  const waiting = report.objects.filter((object) => !isDone(object) && object.state !== 'skipped')
  const paragraphs = [
    report.command === 'plan' ? planLines(report) : rowsOf('Not ready:', waiting, stateLine),
    rowsOf('Failed pods:', report.failedPods, ({ pod, container, reason }) => {
      return `${pod}${container ? ` (${container})` : ''}: ${reason}`
    }),
    rowsOf('Unbound PVCs:', report.unboundPvcs, ({ claim, phase, why }) => `${claim} (${phase}): ${why}`),
    trialLines(report),
    rowsOf('Deploys:', report.history ?? [], historyLine),
    rowsOf('Notes:', mergeNotices(report.notes), noticeLine),
    rowsOf('Warnings:', report.warnings, noticeLine),
    rowsOf('Addresses:', report.urls, String),
    ...causeParagraphs(report.causes, report, 'Cause'),
    rowsOf('Rollback:', report.rollback?.objects ?? [], (object) => stateLine(object, changeOf(object, report))),
    ...causeParagraphs(report.rollback?.causes ?? [], report, 'In the rollback'),
    nonEmptyLines(
      impactOf(report),
      meaningOf(report),
      commitsOf(report),
      wayBack && `To go back: ${wayBack.command}`,
      `${verdictOf(report)} (${factsOf(report).join('; ').replaceAll('`', '')})`,
    ),
  ]
  return paragraphs.flatMap((lines) => (lines.length ? ['', ...lines.map(escapeCommands)] : []))
}
