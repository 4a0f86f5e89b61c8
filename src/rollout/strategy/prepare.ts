// What trials add to the plan of a deploy: their own steps, and the removal of those that earlier runs have left.
import { allOrFault, Fault } from '../../model/fault.js'
import type { Deployment, ReplicaSet } from '../../model/kinds.js'
import { displayName } from '../../model/object.js'
import type { TrialReport } from '../../model/report.js'
import { percentAt } from '../../model/strategy.js'
import { listSome } from '../../model/words.js'
import type { Previewed } from '../../plan/item.js'
import type { Stage } from '../../plan/order.js'
import { onCopies } from '../../plan/trial/jobs.js'
import { reportsOfSets, resultOfSets, trialReport } from '../../plan/trial/report.js'
import { arrange, type Arrangement, isTask, prerequisites } from '../../plan/trial/stages.js'
import { deploymentOf, stateOf, type TrialState } from '../../plan/trial/trial.js'
import type { Execution } from '../execute/executor.js'
import type { PlanStep } from '../execute/plan.js'
import { RunState } from '../execute/state.js'
import type { Outcome } from '../outcome.js'
import { assertWritable, withObject } from '../prepare/preview.js'
import type { Session } from '../session.js'
import { assertSameManifests, chooseTrials, foundTrials, newId, newTrials } from './choose.js'
import { finishTrials } from './finish.js'
import { checkRightToRemove, removeTrials } from './remove.js'
import { checkRightsFor } from './rights.js'
import { assertHidable, warnOfUnswitchable } from './services.js'
import { countsAt, type Group, strategySteps } from './steps.js'
import { TAKEN_OVER, Trial } from './trial.js'

export interface TrialRequest {
  stages: Stage[]
  /** All of them, also those that no stage applies. */
  manifests: Previewed[]
  /** The trials that earlier runs have left. */
  found: ReplicaSet[]
  promotes?: boolean
}

/** What trials add to a deploy. */
export interface Trials {
  stages: Stage[]
  /** For `promote`: the Jobs that ran before the trial, and are not run again. */
  done: Previewed[]
  /** Before the first write. */
  checks: PlanStep[]
  /** Before the first stage. */
  opening: PlanStep[]
  /** The steps for a stage, given those of a plain deploy. */
  stepsOf: (stage: Stage, plain: (stage: Stage) => PlanStep[]) => PlanStep[]
  /** For `plan`: the trials that are under way, and those that a deploy would run. */
  foreseen: TrialReport[]
  finish: (execution: Execution) => Promise<Outcome>
}

async function lendCopies(
  session: Session,
  state: RunState,
  { borrowers }: Arrangement,
  trials: Trial[],
  items: Previewed[],
): Promise<void> {
  await Promise.all(
    [...borrowers].map(async ([task, lenders]) => {
      const copies = trials.flatMap((each) =>
        lenders.includes(each.parts.deployment) ? Object.entries(each.state.copies) : [],
      )
      const version = await withObject(
        session,
        state.latest(task),
        onCopies(task.object, Object.fromEntries(copies), items),
      )
      await assertWritable(session, [version])
      state.revise(task, version)
    }),
  )
}

function foresee({ strategy, trials }: Group): TrialReport {
  const pods = (trial: Trial): TrialState['pods'] =>
    strategy.steps.map((_, index) => countsAt(strategy, index)(trial, trial.parts.deployment.live as Deployment))
  return trialReport(
    trials.map((trial) => [deploymentOf(trial.set), { ...trial.state, pods: pods(trial) }]),
    'succeeded',
  )
}

export async function prepareTrials(
  session: Session,
  { stages: planned, manifests, found, promotes }: TrialRequest,
): Promise<Trials> {
  const { options, journal } = session
  if (promotes && found.length === 0) throw new Fault(TAKEN_OVER)
  if (promotes) await assertSameManifests(session, found, manifests)
  const strategy = promotes && found[0] ? stateOf(found[0])?.strategy : options.strategy
  const [parts, arrangement] = strategy ? await chooseTrials(session, planned, strategy) : [[], arrange(planned, [])]
  const run = newId()
  const resumed = promotes ? foundTrials(parts, found) : undefined
  const trials = resumed ?? (strategy ? newTrials(parts, manifests, { strategy, run, release: options.release }) : [])
  if (strategy && !resumed) assertHidable(trials.filter(({ parts }) => !parts.canShare || percentAt(strategy, 0) === 0))
  if (strategy?.name === 'blue-green') warnOfUnswitchable(session, trials)
  const leftover = found.filter((set) => !trials.some((trial) => trial.set === set))
  if (leftover.length > 0 && !promotes) {
    const names = listSome(leftover.map((set) => displayName(deploymentOf(set))))
    journal.note(
      `An earlier deploy has left a trial of ${names}. ${options.command === 'plan' ? 'A' : 'This'} deploy removes it.`,
    )
  }

  const groupOf = ({ items }: Stage): Group | undefined => {
    const own = trials.filter(({ parts }) => items.includes(parts.deployment))
    const step = Math.min(...own.map(({ state }) => state.step))
    return strategy && own.length > 0 ? { strategy, trials: own, resumesAt: step < 0 ? undefined : step } : undefined
  }
  const groups = arrangement.stages.flatMap((stage) => groupOf(stage) ?? [])
  const before = resumed ? arrangement.stages.slice(0, arrangement.stages.findIndex(groupOf)) : []
  const done = before.flatMap(({ items }) => items.filter(isTask))
  const stages = arrangement.stages.map((stage) => ({
    ...stage,
    items: stage.items.filter((item) => !done.includes(item)),
  }))

  const checkAll = (now: Session): Promise<unknown> =>
    Promise.all([checkRightToRemove(now, leftover), ...trials.map((trial) => checkRightsFor(now, trial, manifests))])
  const open = async (now: Session, state: RunState): Promise<void> => {
    await removeTrials(now, leftover)
    if (trials.length > 0) journal.changed = true
    await allOrFault(trials, (trial) => (resumed ? trial.takeOver(now, run) : trial.create(now, manifests)))
    await lendCopies(now, state, arrangement, trials, manifests)
  }
  const stepsOf: Trials['stepsOf'] = (stage, plain) => {
    const group = groupOf(stage)
    if (!group) return plain(stage)
    const deployments = group.trials.map(({ parts }) => parts.deployment)
    const needed = prerequisites(
      stage,
      deployments,
      group.trials.flatMap(({ parts }) => parts.copied),
    )
    // A new stage is previewed again before it is applied, as the trial may take long.
    return [{ type: 'apply', items: needed }, ...strategySteps(session, group, manifests, plain({ ...stage }))]
  }
  return {
    stages: stages.filter(({ items }) => items.length > 0),
    done,
    checks: [{ type: 'check', run: checkAll }],
    opening: [{ type: 'check', run: open }],
    stepsOf,
    foreseen: [...reportsOfSets(found, resultOfSets(found)), ...groups.map(foresee)],
    finish: (execution) => finishTrials(session, groups, run, execution),
  }
}
