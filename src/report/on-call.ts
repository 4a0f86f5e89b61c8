// What whoever is on call asks first: are users affected, which commit is live, and how do I go back?
import { ACCESS_CODES } from '../model/causes.js'
import type { ObjectReport, Report } from '../model/report.js'
import { listSome } from '../model/words.js'
import { isChanged, isDone, nameOf, rollbackChangeOf } from './wording.js'

/** Which pods of a workload are ready. The worst comes first. */
const SERVING = ['none', 'both', 'new', 'unchanged', 'previous', 'restored'] as const
type Serving = (typeof SERVING)[number]

interface Workload {
  name: string
  serving: Serving
  /** Ready pods of the new and of older revisions, and how many are wanted. */
  fresh: number
  old: number
  wanted: number
}

const SENTENCES: Record<Serving, (names: string, sum: Pick<Workload, 'fresh' | 'old' | 'wanted'>) => string> = {
  none: (names) => `No pod of ${names} is ready.`,
  both: (names, { fresh, old, wanted }) =>
    `${names}: both versions serve, with ${fresh + old} pods ready (${fresh} new) for ${wanted} wanted.`,
  new: (names, { fresh, wanted }) => `${names}: the new version is live, ${fresh} of ${wanted} ready.`,
  unchanged: (names, { fresh, wanted }) => `${names}: not changed by this run, ${fresh} of ${wanted} ready.`,
  previous: (names, { old, wanted }) => `${names}: the previous version still serves, ${old} of ${wanted}.`,
  restored: (names, { old, wanted }) => `${names}: the previous version serves again, ${old} of ${wanted}.`,
}
const CAN_BE_UNDONE = ['deploy', 'wait', 'status', 'promote', 'restart']
const SHORT_COMMIT = 7

function readyPods({ revisions = [] }: ObjectReport, isNew: boolean): number {
  return revisions.flatMap((revision) => (revision.isNew === isNew ? revision.pods : [])).filter((pod) => pod.ready)
    .length
}

/** `isRestored`: the row's newest revision is the previous version. */
function workloadOf(row: ObjectReport, isRestored: boolean): Workload {
  const [fresh, old] = [readyPods(row, !isRestored), readyPods(row, isRestored)]
  const onlyOld = isRestored ? 'restored' : 'previous'
  const onlyFresh = row.change === 'unchanged' ? 'unchanged' : 'new'
  const serving = fresh ? (old ? 'both' : onlyFresh) : old ? onlyOld : 'none'
  return { name: row.name, serving, fresh, old, wanted: row.replicas ?? 0 }
}

/** The workloads that the run changed or that are not ready, as they are after any rollback. */
function workloadsOf(report: Report): Workload[] {
  const isUndo = report.command === 'rollback' || report.command === 'abort'
  const undone = new Map(report.rollback?.objects.map((row) => [nameOf(row, report), row]))
  const verifyFailed = report.causes.some(({ code }) => code === 'verify-failed')
  return report.objects
    .flatMap((row) => [row, ...(row.parts ?? [])])
    .flatMap((row) => {
      const later = undone.get(nameOf(row, report))
      if (later?.state === 'gone') return []
      if (later?.revisions) return later.replicas ? [workloadOf(later, true)] : []
      const matters = isChanged(row) || !isDone(row) || (verifyFailed && !row.change)
      return row.replicas && matters ? [workloadOf(row, isUndo)] : []
    })
}

function isClusterUnobserved({ causes, rollback }: Report): boolean {
  return [...causes, ...(rollback?.causes ?? [])].some(({ code }) => ACCESS_CODES.includes(code))
}

/** Ready pods serve nobody while their Service leads nowhere. A fault that was only predicted has changed nothing. */
function unreachableIn({ causes, changed, command, rollback }: Report): string[] {
  if (command === 'plan' || rollback?.result === 'succeeded') return []
  const names = causes.flatMap(({ code, object = '' }) =>
    code === 'port-closed' || (code === 'no-endpoints' && changed) ? [object] : [],
  )
  return names.length > 0 ? [`Traffic does not arrive through ${listSome([...new Set(names)])}.`] : []
}

/** Whether users are affected. Undefined for a run that passed, or that says nothing about pods. */
export function impactOf(report: Report): string | undefined {
  const { passed, command, changed, objects } = report
  if (passed) return undefined
  if (isClusterUnobserved(report))
    return changed ? 'Whether users are affected is not known: the cluster does not answer.' : undefined
  const byServing = Map.groupBy(workloadsOf(report), ({ serving }) => serving)
  const sentences = SERVING.flatMap((serving) => {
    const alike = byServing.get(serving)
    if (!alike) return []
    const sum = (field: 'fresh' | 'old' | 'wanted'): number => alike.reduce((total, each) => total + each[field], 0)
    const names = listSome(alike.map(({ name }) => name))
    return SENTENCES[serving](names, { fresh: sum('fresh'), old: sum('old'), wanted: sum('wanted') })
  })
  const all = [...unreachableIn(report), ...sentences]
  if (all.length > 0) return all.join(' ')
  const stoppedEarly = objects.some(({ state }) => state === 'skipped')
  const wroteOnlyTasks = objects.every(
    (row) => !isChanged(row) || row.kind === 'Job' || (row.startedMs !== undefined && !row.revisions),
  )
  return command === 'deploy' && changed && stoppedEarly && wroteOnlyTasks && objects.some(({ kind }) => kind === 'Job')
    ? 'The run stopped before it updated any workload, so what ran before still runs.'
    : undefined
}

export function commitsOf(report: Report): string | undefined {
  const { live, failed } = report.commits ?? {}
  const isPreviousLive =
    !isClusterUnobserved(report) &&
    workloadsOf(report).every(({ serving }) => !['none', 'both', 'new'].includes(serving))
  const line = [
    live && `${isPreviousLive ? 'Live' : 'Last good'} commit: \`${live.slice(0, SHORT_COMMIT)}\`.`,
    failed && `Failed commit: \`${failed.slice(0, SHORT_COMMIT)}\`.`,
  ]
  return line.filter(Boolean).join(' ') || undefined
}

/** Going back a revision after a mere change of replicas would undo an earlier deploy. */
function hasNewRevision({ change, diff = [], revisions, replicas }: ObjectReport): boolean {
  if (!revisions || replicas === undefined) return false
  const isRolled = change === 'restarted' || diff.some(({ path }) => path.startsWith('spec.template'))
  return isRolled || revisions.some(({ isNew, pods }) => !isNew && pods.length > 0)
}

function inputsToGoBack(report: Report): [string, string] | undefined {
  const { release, record, objects, rollback, target, command } = report
  const restored = rollback?.objects.filter((row) => rollbackChangeOf(row) === 'restored') ?? []
  const undone = new Set(restored.map((row) => nameOf(row, report)))
  const left = objects.filter((row) => !undone.has(nameOf(row, report)))
  const isUpdate = left.some((row) => isChanged(row) && row.change !== 'created' && row.kind !== 'Job')
  if (release && command === 'deploy' && isUpdate && record?.hasGoodDeploy !== false) return ['release', release]
  const names = left
    .filter(hasNewRevision)
    .map(({ kind, name, namespace }) =>
      [...(namespace === target?.namespace ? [] : [namespace]), kind.toLowerCase(), name].join('/'),
    )
  return names.length > 0 ? ['resources', names.join(',')] : undefined
}

function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`
}

/** The step and the command that go back, where this run left something to go back from. */
export function rollbackAdviceOf(report: Report): { step: string; command: string } | undefined {
  const { command, result, rollback, target, record } = report
  const hasFailed = result === 'failed' || result === 'timed-out' || result === 'cancelled'
  const isSettled = rollback?.result === 'succeeded' || rollback?.result === 'superseded'
  const inputs = hasFailed && !isSettled && CAN_BE_UNDONE.includes(command) ? inputsToGoBack(report) : undefined
  if (!inputs || !target) return undefined
  const [name, value] = inputs
  // Manifests that name their own namespace keep their record there.
  const namespace = (name === 'release' && record?.namespace) || target.namespace
  const where = namespace === target.namespace ? '' : `, \`namespace: ${namespace}\``
  const words = [...(target.context ? ['--context', target.context] : []), '--namespace', namespace, `--${name}`, value]
  return {
    step: `run this action with \`command: rollback\`${where} and \`${name}: ${value}\``,
    command: `rollout-gate rollback ${words.map(shellWord).join(' ')}`,
  }
}
