import { Fault } from '../../model/fault.js'
import type { Cause, Report } from '../../model/report.js'
import { type Execution, Executor } from '../execute/executor.js'
import type { PlanStep } from '../execute/plan.js'
import { suspendAbandonedJobs } from '../execute/suspend.js'
import { type Loaded, loadRelease } from '../load/load.js'
import { couldNotObserve, type Outcome } from '../outcome.js'
import { warnOfUnreachedHooks } from '../prepare/notices.js'
import { prepare, type Prepared, type Restoring } from '../prepare/prepare.js'
import { closeRelease } from '../release/history.js'
import { rollBack, warnOfUnremovable } from '../release/rollback.js'
import type { Session } from '../session.js'

export function obstacleToRollback({ host }: Session, outcome: Outcome): string | undefined {
  if (host.cancelled.aborted) return 'the run was cancelled'
  if (outcome.result === 'superseded') return 'someone else has deployed since'
  return couldNotObserve(outcome) ? 'the cluster could not be observed' : undefined
}

async function afterFailure(
  session: Session,
  { plan, stages }: Prepared,
  { outcome, state }: Execution,
): Promise<Report['rollback']> {
  const { options, journal } = session
  warnOfUnreachedHooks(session, stages, state)
  if (state.waited) await suspendAbandonedJobs(session, state.waited)
  // What fails in a prune, or after it, leaves a release that is live and has nothing to go back to.
  if (!options.rollback || state.hasBegunDeleting) return undefined
  const obstacle = obstacleToRollback(session, outcome)
  if (obstacle) return void journal.warn(`No rollback was tried, because ${obstacle}.`)
  const items = stages.flatMap((stage) => stage.items.map((item) => state.latest(item)))
  return rollBack(session, [...state.applied.values()], items, plan.inventory)
}

function failingFor(causes: Cause[] = []): PlanStep[] {
  return causes.length > 0 ? [{ type: 'check', run: () => Promise.reject(new Fault(causes)) }] : []
}

export async function deploy(session: Session): Promise<Outcome> {
  return deployLoaded(session, await loadRelease(session))
}

export async function deployLoaded(
  session: Session,
  loaded: Loaded,
  restoring?: Restoring & { unrestored: Cause[] },
): Promise<Outcome> {
  const executor = new Executor(session)
  const preparing = prepare(session, loaded, restoring)
  executor.watch(loaded.items)
  const prepared = await preparing.catch((error: unknown) => {
    executor.close()
    throw error
  })

  const { plan, stages } = prepared
  const items = stages.flatMap((stage) => stage.items)
  const [execution] = await Promise.all([
    executor.run({ ...plan, steps: [...plan.steps, ...failingFor(restoring?.unrestored)] }),
    session.options.rollback && warnOfUnremovable(session, items),
  ])

  const outcome = (await prepared.trials?.finish(execution)) ?? execution.outcome
  const hasFailed = outcome.result !== 'succeeded' && outcome.result !== 'paused'
  const rollback = hasFailed ? await afterFailure(session, prepared, { ...execution, outcome }) : undefined
  if (plan.inventory) await closeRelease(session, plan.inventory, items, execution)
  return { ...outcome, rollback }
}
