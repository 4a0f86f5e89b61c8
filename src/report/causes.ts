// Causes as Markdown: what happened, the evidence, what to do.
import type { Cause, PodLog, Report } from '../model/report.js'
import type { Page } from './limits.js'
import { code, codeBlock, folded, sentence, text } from './markdown.js'
import { tailOf } from './plain.js'
import { eventsOf, extentOf, formatLocation } from './wording.js'

const OPEN_LOG_LINES = 16
const MOST_EVENTS = 10

function textBlocks(label: string, printed: string, { logLines, width }: Page): string[] {
  if (!printed.trim()) return [`${label} is empty.`]
  const lines = tailOf(printed, logLines, width)
  const open = tailOf(printed, Math.min(logLines, OPEN_LOG_LINES), width)
  return [
    `${label}:`,
    codeBlock(open),
    ...(lines.length > open.length ? [folded('More of it', [codeBlock(lines)])] : []),
  ]
}

export function logBlocks({ output, log, otherLogs = [], withheldLog }: Partial<Cause>, page: Page): string[] {
  const { width } = page
  const blocksOf = ({ pod, container, text }: PodLog): string[] =>
    textBlocks(`Log of container ${code(container, width)} in ${code(pod, width)}`, text, page)
  const reason = withheldLog && sentence(withheldLog.reason, width).replace(/\.$/, '')
  return [
    ...(output ? textBlocks('End of its output', output, page) : []),
    ...(log ? blocksOf(log) : []),
    ...(log?.whole ? ['The longer log is in `logs.txt`, beside the file that the `report` output names.'] : []),
    ...(otherLogs.length ? [folded('Logs of other new pods', otherLogs.flatMap(blocksOf))] : []),
    ...(withheldLog ? [`**Log not shown:** ${reason}. To see it: ${code(withheldLog.command, width)}`] : []),
  ]
}

function eventBlocks(cause: Cause, { width }: Page): string[] {
  const events = eventsOf(cause).slice(-MOST_EVENTS)
  const list = events.map((event) => `- ${text(event, width)}`).join('\n')
  if (!list) return []
  // They are the only evidence where there is no other.
  return [cause.detail || cause.log ? folded(`Events (${events.length})`, [list]) : list]
}

/** The server's words are about a pod template, since a plan runs no pod, and the remedy refers to them. */
function isPredictedRefusal({ code }: Cause, { command }: Report): boolean {
  return command === 'plan' && ['pod-security', 'limit-range', 'quota-exceeded'].includes(code)
}

function inFull(cause: Cause, number: string, page: Page): string[] {
  const { width, evidence, report } = page
  const where = [
    text(cause.object ?? '', width),
    text(extentOf(cause, report), width),
    cause.location && code(formatLocation(cause.location), width),
  ].filter(Boolean)
  return [
    `### ${number}${sentence(cause.title, width)}`,
    ...(where.length ? [where.join(' · ')] : []),
    ...((evidence || isPredictedRefusal(cause, report)) && cause.detail && !cause.output
      ? [`> ${text(cause.detail, width)}`]
      : []),
    ...(evidence ? logBlocks(cause, page) : []),
    `**What to do:** ${sentence(cause.remedy, width)}`,
    ...(evidence ? eventBlocks(cause, page) : []),
  ]
}

function inBrief(cause: Cause, number: string, { width }: Page): string {
  const place = cause.location ? ` → ${code(formatLocation(cause.location), width)}` : ''
  const object = cause.object ? `${text(cause.object, width)}: ` : ''
  return `${number || '- '}${object}${sentence(cause.title, width)}${place}`
}

/** No cause is left out. */
export function causeBlocks(causes: Cause[], page: Page): string[] {
  return causes.flatMap((cause, index) => {
    const number = causes.length > 1 ? `${index + 1}. ` : ''
    if (index < page.causes) return inFull(cause, number, page)
    return [...(index > 0 && index === page.causes ? ['### More causes'] : []), inBrief(cause, number, page)]
  })
}
