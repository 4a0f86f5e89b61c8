// Workloads as a tree of their pods, and as a timeline.
import { formatDuration } from '../model/duration.js'
import type { ObjectReport, RevisionReport } from '../model/report.js'
import { count } from '../model/words.js'
import { codeBlock, folded } from './markdown.js'
import { firstLines, oneLine } from './plain.js'
import type { Page } from './limits.js'
import { isDone, nameOf, STATES } from './wording.js'

const MOST_PODS = 10
const OPEN_LINES = 30
const BAR_WIDTH = 36
const NAME_WIDTH = 44

function workloadsOf(objects: ObjectReport[]): ObjectReport[] {
  return objects.flatMap((object) => [object, ...(object.parts ?? [])]).filter(({ revisions }) => revisions)
}

function branches(children: string[][]): string[] {
  return children.flatMap((lines, index) => {
    const [first, rest] = index === children.length - 1 ? ['└─ ', '   '] : ['├─ ', '│  ']
    return lines.map((line, row) => (row ? rest : first) + line)
  })
}

function revisionLines({ name, isNew, pods }: RevisionReport, { width }: Page): string[] {
  const ready = pods.filter((pod) => pod.ready)
  const lines = [...pods.filter((pod) => !pod.ready), ...ready].map((pod) => {
    const restarts = pod.restarts ? `, ${count(pod.restarts, 'restart')}` : ''
    return `${oneLine(pod.name, width)}  ${oneLine(pod.status, width)}${restarts}`
  })
  const share = pods.length ? `${ready.length}/${pods.length} ready` : 'no pods'
  const leaves = firstLines(lines, MOST_PODS).map((line) => [line])
  return [`${oneLine(name, width)} (${isNew ? 'new' : 'old'}, ${share})`, ...branches(leaves)]
}

function treeOf(workloads: ObjectReport[], page: Page): string[] {
  const lines = workloads.flatMap((workload) => [
    oneLine(nameOf(workload, page.report), page.width),
    ...branches((workload.revisions ?? []).map((revision) => revisionLines(revision, page))),
  ])
  return firstLines(lines, page.rows * 3)
}

/** Folded where healthy or long. */
export function treeBlocks(objects: ObjectReport[], page: Page): string[] {
  const workloads = workloadsOf(objects).filter(({ revisions }) => revisions?.length)
  if (!workloads.length) return []
  const lines = treeOf(workloads, page)
  const isHealthy = objects.every(isDone)
  const label = `Pods of the workloads that are ${isHealthy ? 'ready' : 'not ready'}`
  return [isHealthy || lines.length > OPEN_LINES ? folded(label, [codeBlock(lines)]) : codeBlock(lines)]
}

export function timelineBlocks({ report, rows }: Page): string[] {
  const workloads = workloadsOf(report.objects).filter(({ startedMs }) => startedMs !== undefined)
  if (workloads.length < 2) return []
  const span = Math.max(report.durationMs, 1)
  const column = (ms: number): number => Math.min(Math.round((ms / span) * BAR_WIDTH), BAR_WIDTH)
  const names = workloads.map((workload) => oneLine(nameOf(workload, report), NAME_WIDTH))
  const width = names.reduce((most, name) => Math.max(most, name.length), 0)
  const lines = workloads.map((workload, index) => {
    const readyMs = isDone(workload) ? workload.readyMs : undefined
    const start = Math.min(column(workload.startedMs ?? 0), BAR_WIDTH - 1)
    const bar = (readyMs === undefined ? '░' : '█').repeat(Math.max(column(readyMs ?? span) - start, 1))
    const end = readyMs === undefined ? STATES[workload.state] : `ready at ${formatDuration(readyMs)}`
    return `${names[index]?.padEnd(width)}  ${(' '.repeat(start) + bar).padEnd(BAR_WIDTH)}  ${end}`
  })
  const axis = `${' '.repeat(width)}  0${formatDuration(span).padStart(BAR_WIDTH - 1)}`
  const chart = codeBlock([axis, ...firstLines(lines, rows)])
  return report.passed && lines.length <= OPEN_LINES ? ['### Timeline', chart] : [folded('Timeline', [chart])]
}
