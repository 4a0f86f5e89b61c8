// After a plan with trials has run: removes them unless they are paused, and reports their steps.
import type { ReplicaSet } from '../../model/kinds.js'
import { idOf, refOf } from '../../model/object.js'
import { isSameTemplate, templateOf } from '../../model/pods.js'
import type { ObjectReport, Result } from '../../model/report.js'
import { asItWillBe } from '../../plan/item.js'
import { changesData } from '../../plan/restarts.js'
import { trialReport } from '../../plan/trial/report.js'
import { deploymentOf, isLogin } from '../../plan/trial/trial.js'
import { withVerify } from '../checks/verify-step.js'
import { execute, type Execution } from '../execute/executor.js'
import { RunState } from '../execute/state.js'
import { causesOfError, type Outcome, outcomeOfError } from '../outcome.js'
import { previewAll } from '../prepare/preview.js'
import { fetchObject } from '../reads.js'
import type { Session } from '../session.js'
import { budget, pollUntil } from '../timing.js'
import { removeHeld } from './remove.js'
import type { Group } from './steps.js'
import { Trial } from './trial.js'

/** The deadline may have passed. A cancelled job leaves far less. */
const REMOVAL_MS = 60_000
const REMOVAL_CANCELLED_MS = 1800

function isAtPause({ strategy, trials, resumesAt }: Group): boolean {
  return trials.every(({ state: { step } }) => step !== resumesAt && strategy.steps[step]?.type === 'pause')
}

async function removeOwn(run: Session, state: RunState, trials: Trial[]): Promise<boolean> {
  const { cancelled } = run.host
  const session = { ...run, signal: budget(cancelled.aborted ? REMOVAL_CANCELLED_MS : REMOVAL_MS) }
  try {
    await removeHeld(session, state, trials)
    return true
  } catch (error) {
    const why = causesOfError(error)[0]?.title ?? ''
    run.journal.warn(`The trial could not be removed. ${why} \`command: abort\` or the next deploy removes it.`)
    return false
  }
}

/** For `on-pause: wait`. Undefined unless the run that took the trial over has made these manifests live. */
async function followPromotion(session: Session, trials: Trial[]): Promise<Outcome | undefined> {
  const { journal, options, signal } = session
  journal.activity = () => 'waiting for the run that has taken the trial over'
  const read = (): Promise<unknown[]> => Promise.all(trials.map(({ set }) => fetchObject(session, refOf(set))))
  await pollUntil(async () => !(await read()).some(Boolean), signal)
  const planned = trials.map(({ parts }) => parts.deployment)
  const [items, config] = await Promise.all([
    previewAll(session, planned),
    previewAll(session, [...new Set(trials.flatMap(({ parts }) => parts.copied))]),
  ])
  const isLive = items.every((item) => isSameTemplate(templateOf(item.live), templateOf(asItWillBe(item))))
  if (!isLive || config.some((item) => changesData(item) && !isLogin(item.object))) return undefined
  journal.note('Another run has promoted the trial. Later phases and the prune are left to that run.')
  return (await execute(session, { steps: withVerify(options, items, [{ type: 'wait', items }]), items })).outcome
}

/** What was found of a trial's ReplicaSet is told of its Deployment, which is what users know and edit. */
export function inTermsOfDeployments(outcome: Outcome, sets: ReplicaSet[], { waited }: RunState): Outcome {
  const names = new Map(sets.map((set) => [`ReplicaSet/${set.metadata.name}`, `Deployment/${deploymentOf(set).name}`]))
  const rename = (name: string): string => names.get(name) ?? name
  const withTrial = (row: ObjectReport): ObjectReport => {
    const id = idOf({ groupKind: `${row.kind}.apps`, namespace: row.namespace, name: row.name })
    const set = sets.find((each) => idOf(deploymentOf(each)) === id)
    const health = set && waited?.roots.find(({ object }) => idOf(object) === idOf(set))?.health
    const isOn = health?.state === outcome.result && (health.state === 'paused' || health.state === 'progressing')
    return health && isOn ? { ...row, state: health.state, message: health.message } : row
  }
  return {
    ...outcome,
    objects: outcome.objects?.map(withTrial) ?? [],
    causes: outcome.causes?.map((cause) => ({ ...cause, object: cause.object && rename(cause.object) })) ?? [],
    failedPods: outcome.failedPods?.map((pod) => ({ ...pod, workload: rename(pod.workload) })) ?? [],
  }
}

export async function finishTrials(
  session: Session,
  groups: Group[],
  run: string,
  { outcome: raw, state }: Execution,
): Promise<Outcome> {
  // A `promote` that failed before it took the trial over leaves it paused.
  const trials = groups.flatMap((group) => group.trials).filter((trial) => trial.state.run === run)
  if (trials.length === 0) return raw
  const isTakenOver = raw.result === 'failed' && raw.causes?.[0]?.code === 'superseded'
  const result: Result = isTakenOver ? 'superseded' : raw.result
  const paused = groups.find(isAtPause)
  const followed =
    paused && result === 'superseded'
      ? await followPromotion(session, paused.trials).catch((error: unknown) => outcomeOfError(session, error))
      : undefined
  if (followed) return followed

  const stays = paused && result === 'paused'
  const isRemoved = !stays && (result === 'succeeded' || (await removeOwn(session, state, trials)))
  if (!trials.some(({ set }) => set.metadata.uid)) return raw
  const begun = groups.filter((group) => group.trials.some(({ state }) => state.step >= 0))
  const reports = (begun.length > 0 ? begun : groups).map((group, index) => ({
    ...trialReport(
      group.trials.map(({ set, state }) => [deploymentOf(set), state]),
      index < begun.length - 1 ? 'succeeded' : result,
    ),
    isRemoved: isRemoved && result !== 'superseded',
  }))
  return inTermsOfDeployments(
    { ...raw, result, trials: reports },
    trials.map(({ set }) => set),
    state,
  )
}
