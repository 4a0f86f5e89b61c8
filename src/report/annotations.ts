// A report as annotations, within GitHub's limits for one step.
import type { Cause, Notice, Report } from '../model/report.js'
import { count } from '../model/words.js'
import { clip, escapeCommands, oneLine, tailOf } from './plain.js'
import { meaningOf, statementOf, verdictOf } from './wording.js'

export interface Annotation {
  level: 'error' | 'warning' | 'notice'
  title: string
  message: string
  file?: string
  line?: number
}

type Draft = Pick<Cause, 'location'> & { title: string; lines: string[] }

const MOST_PER_LEVEL = 10
const MOST_MESSAGE = 4096
const MOST_TITLE = 255
const WIDTH = 900

function ofCause(cause: Cause, prefix = ''): Draft {
  const { object, code, detail, remedy, log, location } = cause
  const said = [prefix + statementOf(cause), ...(detail ? [detail] : []), `What to do: ${remedy}`]
  const logged = log?.text.trim() ? ['The log ends:', ...tailOf(log.text, 10, 200).map((line) => `| ${line}`)] : []
  const title = prefix + (object ? `${object}: ${code}` : code)
  return { title, lines: [...said.map((line) => oneLine(line, WIDTH)), ...logged], location }
}

function ofWarning({ text, location }: Notice): Draft {
  return { title: 'Rollout Gate', lines: [oneLine(text, MOST_MESSAGE)], location }
}

function finish(level: Annotation['level'], drafts: Draft[], noun: string): Annotation[] {
  const shown = drafts.slice(0, drafts.length > MOST_PER_LEVEL ? MOST_PER_LEVEL - 1 : MOST_PER_LEVEL)
  const more = count(drafts.length - shown.length, `more ${noun}`)
  if (shown.length < drafts.length) shown.push({ title: more, lines: [`The job summary lists ${more}.`] })
  return shown.map(({ title, lines, location }) => ({
    level,
    title: clip(escapeCommands(oneLine(title)), MOST_TITLE),
    message: clip(lines.map(escapeCommands).join('\n'), MOST_MESSAGE),
    file: location && escapeCommands(location.file),
    line: location?.line,
  }))
}

/** One per cause, root cause first, then the warnings. A red step has at least one error, and a green one none. */
export function annotationsOf(report: Report): Annotation[] {
  const causes = [
    ...report.causes.map((cause) => ofCause(cause)),
    ...(report.rollback?.causes ?? []).map((cause) => ofCause(cause, 'Rollback: ')),
  ]
  if (!report.passed && !causes.length) {
    causes.push({ title: verdictOf(report), lines: [`${verdictOf(report)}. ${meaningOf(report) ?? ''}`.trim()] })
  }
  return [
    ...finish(report.passed ? 'notice' : 'error', causes, 'cause'),
    ...finish('warning', report.warnings.map(ofWarning), 'warning'),
  ]
}
