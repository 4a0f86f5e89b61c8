// `promote`, `abort` and `status` where there is a trial. Without one, they are the commands for live objects.
import { allOrFault, Fault, naming } from '../../model/fault.js'
import type { ReplicaSet } from '../../model/kinds.js'
import { displayName, idOf, refOf } from '../../model/object.js'
import { listSome } from '../../model/words.js'
import { assertImages } from '../../plan/images.js'
import { type Item, objectsOf } from '../../plan/item.js'
import { NothingToOperate } from '../../plan/operations.js'
import { reportsOfSets } from '../../plan/trial/report.js'
import { isTask } from '../../plan/trial/stages.js'
import { deploymentOf, hasPassed, isLogin, stateOf } from '../../plan/trial/trial.js'
import { deployLoaded } from '../commands/deploy.js'
import { operate } from '../commands/operate.js'
import { wait } from '../commands/wait.js'
import { execute } from '../execute/executor.js'
import type { PlanStep } from '../execute/plan.js'
import { findTargets } from '../load/live/targets.js'
import { loadItems, loadRelease } from '../load/load.js'
import type { Outcome } from '../outcome.js'
import { prepare } from '../prepare/prepare.js'
import type { Session } from '../session.js'
import { findTrials } from './find.js'
import { inTermsOfDeployments } from './finish.js'
import { checkRightToRemove, removeTrials } from './remove.js'
import { trialItem } from './steps.js'

function refused(title: string, remedy: string, set?: ReplicaSet): Fault {
  const where = set && { ...naming(set), object: displayName(deploymentOf(set)) }
  return new Fault({ code: 'operation-refused', title, remedy, ...where })
}

/** The objects of the manifests need not all exist while their trial is under way. */
async function namedItems(session: Session): Promise<Item[]> {
  const { manifests, resources, selector } = session.options
  const live = { ...session, options: { ...session.options, manifests: [] } }
  const lookups = [
    async () => (manifests.length > 0 ? (await loadItems(session)).items : []),
    async () => (resources.length > 0 || selector ? findTargets(live) : []),
  ]
  return (await allOrFault(lookups, (lookup) => lookup())).flat()
}

async function promote(session: Session, set: ReplicaSet): Promise<Outcome> {
  if (session.options.manifests.length === 0)
    throw refused(
      'Its trial cannot be promoted without `manifests`.',
      'Give the inputs of the deploy that paused.',
      set,
    )
  const deploying = { ...session, options: { ...session.options, command: 'deploy' as const } }
  return deployLoaded(deploying, { ...(await loadRelease(deploying)), promotes: true })
}

async function abort(session: Session, sets: ReplicaSet[]): Promise<Outcome> {
  const steps: PlanStep[] = [
    { type: 'check', title: 'Abort', run: (now) => checkRightToRemove(now, sets) },
    { type: 'check', run: (now) => removeTrials(now, sets) },
  ]
  const { outcome } = await execute(session, { steps, items: [] })
  const trials = reportsOfSets(sets, 'cancelled').map((each) => ({
    ...each,
    isRemoved: outcome.result === 'succeeded',
  }))
  const late = sets.find(hasPassed)
  if (!late || outcome.result !== 'succeeded') return { ...outcome, trials }
  const title = 'Its trial is removed, but it had passed, so the new version may be live.'
  return {
    result: 'failed',
    trials,
    causes: refused(title, 'Deploy the version that you want, or use `command: rollback`.', late).causes,
  }
}

async function status(session: Session, sets: ReplicaSet[], named: Item[]): Promise<Outcome> {
  const onTrial = named.filter(({ object }) => sets.some((set) => idOf(deploymentOf(set)) === idOf(object)))
  const items = sets.map((set) => {
    const { strategy, step = 0 } = stateOf(set) ?? {}
    const deployment = onTrial.find(({ object }) => idOf(object) === idOf(deploymentOf(set)))
    const then = strategy?.steps[step]?.type === 'pause' ? 'pause' : step < 0 ? undefined : 'go on elsewhere'
    return trialItem(set, deployment ?? { locate: () => undefined, settings: { wait: true } }, { then, isProven: true })
  })
  assertImages([...sets, ...objectsOf(named.filter((item) => !onTrial.includes(item)))], session.options.images)
  const steps: PlanStep[] = [{ type: 'wait', title: 'Status', items, once: true }]
  const { outcome, state } = await execute(session, { steps, items: onTrial })
  // A trial that has yet to start has no pods to wait for, but the release is not live either.
  const result = outcome.result === 'succeeded' ? 'progressing' : outcome.result
  return inTermsOfDeployments({ ...outcome, result, trials: reportsOfSets(sets, result) }, sets, state)
}

/** A deploy with a `strategy` may have needed no trial, as on a first install. The job after it must then pass too. */
async function withoutTrial(session: Session): Promise<Outcome> {
  const { options, journal } = session
  if (options.command === 'abort') {
    journal.warn('No trial is under way, so nothing was aborted.')
    return { result: 'succeeded' }
  }
  if (options.manifests.length === 0)
    throw refused('No trial is under way.', 'Deploy with a `pause` among the `steps`.')
  const planning = { ...session, options: { ...options, command: 'plan' as const, strategy: undefined } }
  const { plan, stages } = await prepare(planning, await loadRelease(planning))
  const due = stages
    .flatMap(({ items }) => items)
    .filter((item) => item.change !== 'unchanged' && !isTask(item) && !isLogin(item.object) && !plan.idle?.has(item))
  if (due.length > 0)
    throw refused(
      `No trial is under way, and ${listSome(objectsOf(due).map(displayName))} would change.`,
      'The trial has failed, or was aborted or replaced. Deploy again.',
    )
  journal.note('No trial is under way, and these manifests are live already.')
  return wait(session)
}

export async function onTrialOrLive(session: Session): Promise<Outcome> {
  const { command, strategy, prune, rollback } = session.options
  const named = await namedItems(session)
  const sets = await findTrials(session, objectsOf(named).map(refOf))
  if (sets[0])
    return command === 'status'
      ? status(session, sets, named)
      : command === 'abort'
        ? abort(session, sets)
        : promote(session, sets[0])
  if (command === 'status') return wait(session)
  try {
    const outcome = await operate(session)
    if (prune || rollback) session.journal.warn('`prune` and `rollback` were not honoured, since there is no trial.')
    return outcome
  } catch (error) {
    const isAbsent = error instanceof Fault && error.causes.every(({ code }) => code === 'nothing-matched')
    if (strategy && (error instanceof NothingToOperate || isAbsent)) return withoutTrial(session)
    throw error
  }
}
