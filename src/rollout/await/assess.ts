// One object's verdict, from the store and the time.
import { diagnose } from '../../diagnosis/diagnose.js'
import { deletion, supersession } from '../../health/identity.js'
import { healingOf } from '../../model/causes.js'
import type { Expectation, Health, Problem, View } from '../../model/health.js'
import { isDeleting, type KubeObject, refOf } from '../../model/object.js'
import { TEMPLATE_MARKS } from '../../projects/projects.js'
import { excusePending } from './pending.js'
import { type Clocks, Stability } from './stability.js'
import { type Assessment, type Finding, honoursTries, isDone, type Subject } from './subject.js'

export interface AssessContext {
  view: View
  lastState: (uid: string | undefined) => KubeObject | undefined
  stability: Stability
  clocks: Clocks
  revision?: string
  /** Set for `deploy`, which excuses some objects that were pending before it. */
  deploy?: { isUpdate: boolean }
}

const SEVERITY = { never: 2, might: 1, usually: 0 }

export function severityOf(problem: Problem): number {
  return SEVERITY[healingOf(problem)]
}

/** Prefers the more severe, then one whose try has ended, then one that says more than "crash", then the later. */
function isBetterExample(a: Problem, b: Problem): boolean {
  return (
    (severityOf(a) - severityOf(b) ||
      Number(b.trying ?? false) - Number(a.trying ?? false) ||
      Number(b.code === 'crash') - Number(a.code === 'crash') ||
      (a.triedAt ?? 0) - (b.triedAt ?? 0)) > 0
  )
}

export function findingsOf(problems: Problem[]): Finding[] {
  const byKey = Map.groupBy(problems, ({ culprit, key, code }) => `${culprit?.metadata.name ?? ''} ${key ?? code}`)
  return [...byKey].map(([key, alike]) => ({
    key,
    problem: alike.reduce((best, each) => (isBetterExample(each, best) ? each : best)),
    problems: alike,
  }))
}

/** The pinned object as it is now, or as it last was. */
export function currentOf(
  { pinned, isPart }: Subject,
  { view, lastState }: AssessContext,
): { object: KubeObject; gone: boolean } {
  const live = view.get(refOf(pinned))
  if (live && (isPart || live.metadata.uid === pinned.metadata.uid)) return { object: live, gone: isDeleting(live) }
  return { object: lastState(pinned.metadata.uid) ?? pinned, gone: true }
}

function healthOf(
  subject: Subject,
  object: KubeObject,
  gone: boolean,
  { view, clocks, revision, deploy }: AssessContext,
): Health {
  const { awaited, pinned, observed, isPart } = subject
  const expected: Expectation = {
    pinned,
    observed,
    waitedMs: clocks.elapsed() - subject.startedMs,
    ageMs: clocks.clusterNow() - Date.parse(object.metadata.creationTimestamp ?? ''),
    written: awaited.written ?? false,
    hasStatus: awaited.type.hasStatus,
    kindFacts: subject.kindFacts,
    revision: isPart ? undefined : revision,
    operation: awaited.operation,
  }
  const health = awaited.rule.judge(object, view, expected)
  const isCleared = health.ended && health.state !== 'progressing'
  if (gone && !isCleared) return isPart ? { state: 'progressing', message: 'deleted' } : deletion(object)
  const superseded = isPart ? undefined : supersession(pinned, object, TEMPLATE_MARKS)
  const excused = deploy && !isPart ? excusePending(awaited, object, health, { view, expected, ...deploy }) : undefined
  return superseded ?? excused ?? health
}

export function assess(subject: Subject, context: AssessContext): Assessment {
  const { view, stability } = context
  const { object, gone } = currentOf(subject, context)
  const { awaited, writtenAt } = subject
  const judged = healthOf(subject, object, gone, context)
  const { health, stablePods, unproven } = stability.apply(object, judged, view, awaited.written ?? false)
  const history = { writtenAt, unproven, honoursTries: honoursTries(awaited) }
  const problems = health.problems?.[0]?.code === 'deleted' ? health.problems : diagnose(object, health, view, history)
  const isUp = isDone({ health: judged }) && problems.length === 0
  return { object, health, stablePods, isUp, findings: findingsOf(problems) }
}
