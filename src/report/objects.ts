// Each object with its change and state, and the diffs.
import { formatDuration } from '../model/duration.js'
import type { ObjectReport, ObjectState } from '../model/report.js'
import { count } from '../model/words.js'
import { diffLines } from './diff.js'
import { leftOut, type Page } from './limits.js'
import { codeBlock, folded, section, sentence, table, text } from './markdown.js'
import { firstLines } from './plain.js'
import { changeOf, isChanged, isDone, nameOf, stateOf } from './wording.js'
import { treeBlocks } from './workloads.js'

const ICONS: Partial<Record<ObjectState, string>> = {
  ready: '✅ ',
  progressing: '⏳ ',
  paused: '⏸️ ',
  failed: '❌ ',
  superseded: '⚠️ ',
}
const OPEN_ROWS = 10
const AT_ONCE_MS = 100
const MESSAGE_WIDTH = 300

function rowsOf(object: ObjectReport, page: Page, indent = ''): string[][] {
  const { state, message = '', startedMs = 0, readyMs, parts = [] } = object
  const isPlan = page.report.command === 'plan'
  // The revision that a rollback awaits is the previous one.
  const status = page.report.rollback?.objects.includes(object) ? message.replace(/\bnew (?=pod)/, '') : message
  const row = [
    indent + text(nameOf(object, page.report), page.width),
    changeOf(object, page.report),
    isPlan && state !== 'failed' ? '' : (ICONS[state] ?? '') + stateOf(object),
    readyMs === undefined || state !== 'ready' || readyMs - startedMs < AT_ONCE_MS
      ? ''
      : formatDuration(readyMs - startedMs),
    page.evidence ? sentence(status, Math.min(page.width, MESSAGE_WIDTH)) : '',
  ]
  return [row, ...parts.flatMap((part) => rowsOf(part, page, '↳ '))]
}

export function objectTable(objects: ObjectReport[], page: Page): string[] {
  if (!objects.length) return []
  const rows = objects.slice(0, page.objects).flatMap((object) => rowsOf(object, page))
  const shown = rows.slice(0, page.objects)
  const total = rows.length + Math.max(objects.length - page.objects, 0)
  return [table(['Object', 'Change', 'State', 'Ready in', 'Status'], shown), ...leftOut(total, shown.length)]
}

function foldedTable(label: string, objects: ObjectReport[], page: Page): string[] {
  return objects.length ? [folded(`${count(objects.length, 'object')} ${label}`, objectTable(objects, page))] : []
}

/** Objects with nothing to say share a line for each kind of change. */
function appliedBlocks(objects: ObjectReport[], page: Page): string[] {
  if (!objects.length) return []
  const alike = Map.groupBy(objects, ({ change, message }) =>
    [change, page.evidence && message].filter(Boolean).join(', '),
  )
  const lines = [...alike].slice(0, page.rows).map(([what, rows]) => {
    const names = rows.slice(0, page.objects).map((row) => text(nameOf(row, page.report), page.width))
    const rest = rows.length > names.length ? ` and ${rows.length - names.length} more` : ''
    return `- ${names.join(', ')}${rest}${what && `: ${sentence(what, Math.min(page.width, MESSAGE_WIDTH))}`}`
  })
  const label = `${count(objects.length, 'object')} only applied: there is no status to judge`
  return [folded(label, [lines.join('\n'), ...leftOut(alike.size, lines.length)])]
}

function diffBlocks(objects: ObjectReport[], page: Page): string[] {
  const changed = objects.filter(({ diff }) => diff?.length)
  const blocks = changed.slice(0, page.objects).map((object) => {
    const lines = firstLines(diffLines(object.diff ?? [], page.values), page.diffLines)
    return `#### ${text(nameOf(object, page.report), page.width)}\n\n${codeBlock(lines, 'diff')}`
  })
  return [...blocks, ...leftOut(changed.length, blocks.length)]
}

export function planBlocks(page: Page): string[] {
  const { objects } = page.report
  // Deletions come first, so that no limit hides one.
  const rank = ({ change }: ObjectReport): number => (change === 'deleted' ? 0 : 1)
  const changed = objects.filter(isChanged).sort((a, b) => rank(a) - rank(b))
  const unchanged = objects.filter(({ change }) => change === 'unchanged')
  return [
    ...section('Changes', [...objectTable(changed, page), ...diffBlocks(changed, page)]),
    ...foldedTable('unchanged', unchanged, page),
  ]
}

export function objectBlocks(page: Page): string[] {
  const { objects, passed } = page.report
  const inState = (...states: ObjectState[]): ObjectReport[] => objects.filter(({ state }) => states.includes(state))
  const notDone = objects.filter((object) => !isDone(object) && object.state !== 'skipped')
  const [ready, gone, skipped] = [inState('ready'), inState('gone'), inState('skipped')]
  const diffs = diffBlocks(objects, page)
  const isShort = passed && ready.length + gone.length <= OPEN_ROWS
  return section(page.report.rollback ? 'Before the rollback' : 'Objects', [
    ...objectTable(isShort ? [...notDone, ...ready, ...gone] : notDone, page),
    ...treeBlocks(notDone, page),
    ...(isShort ? [] : [...foldedTable('ready', ready, page), ...foldedTable('gone', gone, page)]),
    ...treeBlocks(ready, page),
    ...appliedBlocks(inState('applied'), page),
    ...foldedTable(
      'left alone',
      skipped.filter((row) => !stateOf(row)),
      page,
    ),
    ...foldedTable('not reached', skipped.filter(stateOf), page),
    ...(diffs.length ? [folded('What changed', diffs)] : []),
  ])
}
