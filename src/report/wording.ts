// The sentences that the summary, the comment, the log and the annotations share. Backticks mark code.
import type { Command } from '../model/commands.js'
import { formatDuration } from '../model/duration.js'
import { indexBy } from '../model/grouping.js'
import type { Location } from '../model/manifest.js'
import type { Cause, Change, Notice, ObjectReport, ObjectState, Report, Result } from '../model/report.js'
import { count, listSome } from '../model/words.js'
import { trialMeaningOf } from './trials.js'

const SUBJECTS: Record<Command, string> = {
  deploy: 'Deploy',
  plan: 'Plan',
  wait: 'Rollout',
  status: 'Rollout',
  delete: 'Delete',
  promote: 'Promotion',
  abort: 'Abort',
  retry: 'Retry',
  sync: 'Sync',
  rollback: 'Rollback',
  history: 'History',
  restart: 'Restart',
}

const ENDINGS: Record<Result, string> = {
  succeeded: 'succeeded',
  paused: 'paused',
  progressing: 'still in progress',
  failed: 'failed',
  'timed-out': 'timed out',
  superseded: 'superseded',
  cancelled: 'cancelled',
}

const MEANINGS: Partial<Record<Result, string>> = {
  paused: 'The rollout waits for a person to promote or resume it, so the new revision is not fully live.',
  progressing: 'Not everything was ready when the step checked.',
  'timed-out': 'The deadline passed before everything was done. The cluster keeps trying.',
  superseded: 'Someone else changed the release meanwhile, so what is rolling out is not the revision of this run.',
  cancelled: 'The job was cancelled, or reached its own time limit. What was already applied stays, and keeps rolling.',
}

const PLANNED: Record<Change, string> = {
  created: 'to create',
  changed: 'to change',
  restarted: 'to restart',
  replaced: 'to replace',
  deleted: 'to delete',
  kept: 'to keep',
  unchanged: 'unchanged',
}

export const STATES: Record<ObjectState, string> = {
  ready: 'ready',
  progressing: 'not ready',
  paused: 'paused',
  failed: 'failed',
  superseded: 'superseded',
  applied: 'only applied',
  skipped: 'not reached',
  gone: 'gone',
}

/** A kept object, and a Job that need not run, were left on purpose, so "not reached" would mislead. */
export function stateOf({ change, state, message }: ObjectReport): string {
  return change === 'kept' || (state === 'skipped' && message) ? '' : STATES[state]
}

export function isDone({ state }: ObjectReport): boolean {
  return state === 'ready' || state === 'applied' || state === 'gone'
}

export function isChanged({ change }: ObjectReport): boolean {
  return change !== undefined && change !== 'unchanged'
}

export function changeOf(object: ObjectReport, { command, rollback }: Report): string {
  if (rollback?.objects.includes(object)) return rollbackChangeOf(object)
  const { change } = object
  return change && command === 'plan' ? PLANNED[change] : (change ?? '')
}

/** `2 created, 1 changed` */
function tally(words: string[], order: string[]): string {
  const amounts = order.map((word) => [words.filter((other) => other === word).length, word] as const)
  return amounts.flatMap(([amount, word]) => (amount ? [`${amount} ${word}`] : [])).join(', ')
}

function changesOf(report: Report): string {
  const words = report.objects.filter(isChanged).map((object) => changeOf(object, report))
  return tally(words, report.command === 'plan' ? Object.values(PLANNED) : Object.keys(PLANNED))
}

/** What a rollback did to an object. A row has a `change` only once it is written. */
export function rollbackChangeOf({ change, state }: ObjectReport): string {
  if (change === 'kept' || change === 'unchanged') return change
  if (change === 'deleted') return state === 'gone' ? 'removed' : 'not removed'
  return change && state !== 'skipped' ? 'restored' : 'not restored'
}

function rolledBack({ rollback }: Report, ...changes: string[]): ObjectReport[] {
  return rollback?.objects.filter((row) => changes.includes(rollbackChangeOf(row))) ?? []
}

function rollbackMeaningOf(report: Report, result: Result): string {
  const restored = rolledBack(report, 'restored')
  const did = Object.entries({ restored, removed: rolledBack(report, 'removed') })
    .filter(([, rows]) => rows.length)
    .map(([verb, rows]) => `${verb} ${count(rows.length, 'object')}`)
  const undone = new Set(rolledBack(report, 'restored', 'removed', 'unchanged').map((row) => nameOf(row, report)))
  const left = report.objects
    .filter((row) => isChanged(row) && row.state !== 'skipped')
    .map((row) => nameOf(row, report))
    .filter((name) => !undone.has(name))
  const notReady = restored.filter((row) => !isDone(row)).map((row) => nameOf(row, report))
  return [
    result !== 'succeeded' && `Rollback ${ENDINGS[result]}.`,
    `The rollback ${did.join(' and ') || 'changed nothing'}.`,
    notReady.length && `Restored but not ready: ${listSome(notReady)}.`,
    left.length && `Not rolled back: ${listSome(left)}.`,
    result !== 'succeeded' && did.length && 'The cluster may hold parts of both revisions.',
  ]
    .filter(Boolean)
    .join(' ')
}

export function verdictOf(report: Report): string {
  const { command, result, changed, rollback } = report
  const verdict = `${SUBJECTS[command]} ${ENDINGS[result]}`
  if (rollback && !rolledBack(report, 'restored', 'removed').length) return `${verdict} and was not rolled back`
  if (rollback) return `${verdict} and ${rollback.result === 'succeeded' ? 'was' : 'was not fully'} rolled back`
  if (result !== 'succeeded') return verdict
  if (command === 'history') return `History: ${count(report.history?.length ?? 0, 'deploy')}`
  if (command === 'plan') return `Plan: ${changesOf(report) || 'no changes'}`
  const notRunning = report.objects.flatMap(({ oldVersionOnly, name }) => (oldVersionOnly ? [name] : []))
  if (notRunning.length > 0) return `${verdict}, but the new version of ${listSome(notRunning)} is not running`
  return command === 'deploy' && !changed ? `${verdict} with no changes` : verdict
}

/** Where it ran, how long it took and how far it got. */
export function factsOf(report: Report): string[] {
  const { target, release, durationMs, objects } = report
  const states = objects.filter(({ state }) => state !== 'applied').map(stateOf)
  const wasJudged = objects.some(({ state }) => !['applied', 'gone', 'skipped'].includes(state))
  return [
    target?.context && `context \`${target.context}\``,
    target?.namespace && `namespace \`${target.namespace}\``,
    release && `release \`${release}\``,
    `took ${formatDuration(durationMs)}`,
    report.command !== 'plan' && changesOf(report),
    wasJudged && !report.rollback && tally(states, Object.values(STATES)),
  ].filter((fact): fact is string => Boolean(fact))
}

/** What the verdict means for the cluster. */
export function meaningOf(report: Report): string | undefined {
  const { command, result, changed, rollback } = report
  if (rollback) return rollbackMeaningOf(report, rollback.result)
  if (command === 'plan') return 'A plan writes nothing to the cluster.'
  if (result === 'failed' && command === 'deploy' && !changed) return 'This run changed nothing in the cluster.'
  return trialMeaningOf(report) ?? MEANINGS[result]
}

/** Those that say the same of several objects become one: `CronJob/a, CronJob/b: Its image was not run.` */
export function mergeNotices(notices: Notice[]): Notice[] {
  const parts = notices.map((notice) => {
    const [, name, said = notice.text] = (!notice.location && /^(\w+\/\S+(?: in \S+)?): ([^]*)/.exec(notice.text)) || []
    return { notice, name, said }
  })
  const alike = indexBy(parts, ({ name, said }) => (name ? [said] : []))
  return parts.flatMap((part) => {
    const group = (part.name && alike.get(part.said)) || [part]
    if (group.length === 1) return [part.notice]
    if (group[0] !== part) return []
    const names = group.flatMap(({ name }) => name ?? [])
    return [{ text: `${listSome(names, 10)}: ${part.said}` }]
  })
}

export function formatLocation({ file, line }: Location): string {
  return line ? `${file}:${line}` : file
}

/** `Deployment/web: The image does not exist.` */
export function statementOf({ object, title }: Cause): string {
  return object ? `${object}: ${title}` : title
}

/** `Deployment/web`, and its namespace where that is not the run's. */
export function nameOf({ kind, name, namespace }: ObjectReport, { target }: Report): string {
  return `${kind}/${name}${namespace && namespace !== target?.namespace ? ` in ${namespace}` : ''}`
}

export function eventsOf({ events = [] }: Cause): string[] {
  return events.map(({ reason, message, count: times }) => `${reason}${times > 1 ? ` (${times}×)` : ''}: ${message}`)
}

/** `3 pods in shop`, where there is more to say than the object's name. */
export function extentOf({ podCount = 0, namespace }: Cause, report?: Report): string {
  const elsewhere = namespace && report?.target && namespace !== report.target.namespace
  return [podCount > 1 && count(podCount, 'pod'), elsewhere && `in ${namespace}`].filter(Boolean).join(' ')
}
