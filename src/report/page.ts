// A report as a page of Markdown that keeps within a size.
import type { Notice, Report, Result } from '../model/report.js'
import { causeBlocks, logBlocks } from './causes.js'
import { historyBlocks } from './history.js'
import { type Audience, leftOut, type Page, PAGE_LIMITS } from './limits.js'
import { code, codeBlock, folded, link, section, sentence, text } from './markdown.js'
import { objectBlocks, objectTable, planBlocks } from './objects.js'
import { commitsOf, impactOf, rollbackAdviceOf } from './on-call.js'
import { failedPodBlocks, unboundClaimBlocks } from './pods-and-claims.js'
import { trialBlocks } from './trials.js'
import { factsOf, formatLocation, meaningOf, mergeNotices, verdictOf } from './wording.js'
import { timelineBlocks } from './workloads.js'

const ICONS: Record<Result, string> = {
  succeeded: '✅',
  paused: '⏸️',
  progressing: '⏳',
  failed: '❌',
  'timed-out': '❌',
  superseded: '⚠️',
  cancelled: '🛑',
}
const FACT_WIDTH = 200
const STATE_WIDTH = 1500
const CUT = '… The rest does not fit here. It is in the file that the `report` output names.'

function listOf<T>(items: T[], { rows }: Page, render: (item: T) => string): string[] {
  if (!items.length) return []
  const lines = items.slice(0, rows).map((item) => `- ${render(item)}`)
  return [lines.join('\n'), ...leftOut(items.length, rows)]
}

function noticeBlocks(notices: Notice[], page: Page): string[] {
  return listOf(notices, page, ({ text, location }) => {
    return sentence(text, page.width) + (location ? ` → ${code(formatLocation(location), page.width)}` : '')
  })
}

function verdictBlocks(report: Report): string[] {
  const meaning = meaningOf(report)
  const icon = report.command === 'plan' && report.passed ? '📋' : ICONS[report.result]
  const facts = factsOf(report).map((fact) => sentence(fact, FACT_WIDTH))
  const [impact, commits, wayBack] = [impactOf(report), commitsOf(report), rollbackAdviceOf(report)]
  const said = [impact, meaning].flatMap((words) => (words ? [sentence(words, STATE_WIDTH)] : []))
  const state = said.map((words, index) => (index === 0 && !report.passed ? `**${words}**` : words))
  // A command that is cut short must not be copied.
  const hasWayBack = wayBack && wayBack.command.length <= STATE_WIDTH
  const next = [commits && sentence(commits), hasWayBack && `**To go back,** ${sentence(wayBack.step)}, or:`]
  return [
    `## ${icon} ${verdictOf(report)}`,
    state.join(' '),
    next.filter(Boolean).join(' '),
    hasWayBack ? codeBlock([wayBack.command], 'sh') : '',
    facts.join(' · '),
  ].filter(Boolean)
}

function jobLogBlocks(page: Page): string[] {
  const blocks = (page.evidence ? (page.report.jobLogs ?? []) : [])
    .slice(0, page.causes)
    .flatMap((job) => [`#### ${text(job.object, page.width)}`, ...logBlocks(job, page)])
  return blocks.length ? [folded('Logs of the Jobs that succeeded', blocks)] : []
}

/** Each block is whole in itself, and those that matter most come first. */
function blocksOf(page: Page): string[] {
  const { report } = page
  const { causes = [], objects = [] } = report.rollback ?? {}
  return [
    ...verdictBlocks(report),
    ...causeBlocks(report.causes, page),
    ...trialBlocks(page),
    ...historyBlocks(report),
    ...section('Why the rollback did not finish', causeBlocks(causes, page)),
    ...failedPodBlocks(page),
    ...unboundClaimBlocks(page),
    ...section('Rollback', objectTable(objects, page)),
    ...section('Warnings', noticeBlocks(report.warnings, page)),
    ...section(
      'Addresses',
      listOf(report.urls, page, (url) => link(url, page.width)),
    ),
    ...(report.command === 'plan' ? planBlocks(page) : objectBlocks(page)),
    ...jobLogBlocks(page),
    ...timelineBlocks(page),
    ...section('Notes', noticeBlocks(mergeNotices(report.notes), page)),
  ]
}

/** Gives up detail until it fits `most` bytes. Only if the barest page is too long is its end cut off. */
export function renderPage(report: Report, audience: Audience, most: number): string {
  let blocks: string[] = []
  for (const limits of PAGE_LIMITS) {
    blocks = blocksOf({ report, ...audience, ...limits })
    const markdown = `${blocks.join('\n\n')}\n`
    if (Buffer.byteLength(markdown) <= most) return markdown
  }
  let size = Buffer.byteLength(CUT) + 1
  const kept = blocks.filter((block) => (size += Buffer.byteLength(block) + 2) <= most)
  return `${[...kept, CUT].join('\n\n')}\n`
}
