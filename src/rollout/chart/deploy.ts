// `deploy` with a chart.
import { isGood, labelsFor, noteOf } from '../../projects/helm/labels.js'
import { trafficSteps } from '../checks/traffic.js'
import { withVerify } from '../checks/verify-step.js'
import { obstacleToRollback } from '../commands/deploy.js'
import { Executor } from '../execute/executor.js'
import type { PlanStep } from '../execute/plan.js'
import type { Outcome } from '../outcome.js'
import type { Session } from '../session.js'
import { flagsFor, makeWay, runChange } from './change.js'
import { Helm } from './helm.js'
import { shouldWait, warnOfUnreachedHooks } from './hooks.js'
import { isTask } from './items.js'
import { prepareChart, renderChart } from './prepare.js'
import { UPGRADE } from './render.js'
import { lockFor, pointHelmAtBase, unlockedRevisions } from './revisions.js'
import { rollBackFailure } from './rollback.js'
import { helmStep } from './step.js'

export async function deployChart(session: Session, helm: Helm): Promise<Outcome> {
  const { options, journal } = session
  journal.phase('Check')
  const revisions = await unlockedRevisions(session)
  const lastGood = revisions.find((revision) => isGood(revision, session.cluster.now()))
  journal.liveCommit = lastGood && noteOf(lastGood).commit
  journal.record = { namespace: session.namespace, hasGoodDeploy: lastGood !== undefined }
  const chosen = await renderChart(session, helm, revisions)
  const { chart, rendered, home, major } = chosen
  const executor = new Executor(session)
  const preparing = prepareChart(session, chosen, revisions)
  executor.watch([...rendered.ordinary, ...rendered.hooks.filter(isTask)])
  const prepared = await preparing.catch((error: unknown) => {
    executor.close()
    throw error
  })

  const lock = lockFor(session, revisions, options.timeout - session.elapsed())
  const waits = shouldWait(prepared)
  const flags = flagsFor(session, revisions, { major, waits, isServerSide: prepared.isServerSide })
  const args = [...UPGRADE, ...chart.args, `--labels=${labelsFor(lock, chart.envLabels, revisions[0])}`, ...flags]
  const run = { ...prepared, helm, args, waits, lock, release: rendered.release, locator: chart.locator }
  const items = prepared.ordinary
  const steps: PlanStep[] = [
    { type: 'apply', items: home },
    { type: 'check', run: (now) => Promise.all([makeWay(now, run, revisions), pointHelmAtBase(now, revisions)]) },
    helmStep(prepared.action === 'install' ? 'Install and wait' : 'Upgrade and wait', run),
    trafficSteps(prepared.traffic)[0],
  ]
  const { outcome, state } = await runChange(
    session,
    executor,
    { steps: withVerify(options, items, steps), items },
    lock,
  )
  if (outcome.result === 'succeeded' || outcome.result === 'paused') return outcome

  warnOfUnreachedHooks(session, run, state)
  if (!options.rollback) return outcome
  const obstacle = obstacleToRollback(session, outcome)
  if (obstacle) journal.warn(`No rollback was tried, because ${obstacle}.`)
  return { ...outcome, rollback: obstacle ? undefined : await rollBackFailure(session, helm, lock) }
}
