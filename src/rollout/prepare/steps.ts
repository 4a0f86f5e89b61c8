// The steps of a deploy.
import { BOOKKEEPING } from '../../model/annotations.js'
import { annotationOf, groupKindOf, idOf, isConfig, isJob } from '../../model/object.js'
import { objectsOf, type Previewed } from '../../plan/item.js'
import { isWorkload, type Stage, titleOf } from '../../plan/order.js'
import { controllersOf } from '../../plan/owned-fields.js'
import type { Removal } from '../../plan/removal.js'
import { replicasOf } from '../../plan/replicas.js'
import type { Schedule } from '../../plan/schedule.js'
import type { ClusterReads } from '../../predictions/forecast.js'
import { trafficSteps } from '../checks/traffic.js'
import { withVerify } from '../checks/verify-step.js'
import { deleteAll } from '../execute/delete.js'
import type { ApplyStep, DeleteStep, PlanStep, ValidateStep } from '../execute/plan.js'
import { unlessGone } from '../reads.js'
import { deployEntry } from '../release/history.js'
import { Inventory } from '../release/inventory.js'
import type { Session } from '../session.js'
import type { Trials } from '../strategy/prepare.js'
import { amend, type AmendmentContext, FOR_DEPLOY } from './amendments.js'
import { previewAll } from './preview.js'
import { reclaimSteps } from './reclaim.js'

export interface DeployParts {
  stages: Stage[]
  deferred: ValidateStep['deferred']
  inventory?: Inventory
  schedule: Schedule
  /** The ids of all objects in the manifests. */
  wanted: Set<string>
  context: AmendmentContext
  /** The number of the earlier deploy that this one returns to. */
  restores?: number
  /** What the predictions have read. */
  reads: ClusterReads
  trials?: Trials
  prune?: Pick<DeleteStep, 'scope' | 'foreseen'>
}

/** While earlier stages ran, an autoscaler may have acted, a Secret been rewritten, or the same object been applied as a hook. */
function reviser(stage: Previewed[], all: Previewed[], context: AmendmentContext): ApplyStep['revise'] {
  return async (session, state) => {
    const written = new Set([...state.applied.values()].map(({ item }) => idOf(item.object)))
    const unwritten = stage.filter((item) => !state.applied.has(item))
    const repeated = unwritten.filter(({ object }) => written.has(idOf(object)))
    const workloads = unwritten.filter(
      (item) =>
        item.needsWrite &&
        item.live &&
        !isJob(item.object) &&
        !repeated.includes(item) &&
        (isWorkload(item.object) || replicasOf(item.object) !== undefined || controllersOf(item.live).length > 0),
    )
    const [again, fresh] = await Promise.all([
      previewAll(
        session,
        repeated.map((item) => ({ ...item, rerun: true })),
      ),
      previewAll(
        session,
        workloads.map((item) => ({ ...item, object: item.unamended })),
      ),
    ])
    const rest = fresh.length > 0 ? all.flatMap((item) => (workloads.includes(item) ? [] : [state.current(item)])) : []
    const versions = [...again, ...(await amend(session, FOR_DEPLOY, fresh, { ...context, rest }))]
    return new Map([...repeated, ...workloads].map((item, index) => [item, versions[index] ?? item]))
  }
}

/** Whether it is the namespace of the record, and is yet to be created. */
export function isNewHome({ object, live }: Previewed, inventory: Inventory | undefined): boolean {
  return !live && groupKindOf(object) === 'Namespace' && object.metadata.name === inventory?.release.namespace
}

/** Finds a missing right to delete before anything is written. The rollout may retire the last user of a config. */
async function checkRightToPrune(session: Session, removal: Removal | undefined): Promise<void> {
  const retiring = removal?.kept.filter(({ object, until }) => isConfig(object) && until === 'unused')
  await deleteAll(session, [...(removal?.going ?? []), ...(retiring ?? [])], true)
}

async function clearInstallMarks({ cluster, signal }: Session, items: Previewed[]): Promise<void> {
  const body = { metadata: { annotations: { [BOOKKEEPING.installing]: null } } }
  const marked = items.filter(({ object }) => annotationOf(object, BOOKKEEPING.installing))
  await Promise.all(
    marked.map(({ type, object }) =>
      cluster.patch(type, object.metadata, { format: 'merge', body }, { signal }).catch(unlessGone),
    ),
  )
}

export function deploySteps(
  session: Session,
  { stages, deferred, inventory, schedule, wanted, context, reads, prune, restores, trials }: DeployParts,
): PlanStep[] {
  const { options } = session
  const items = stages.flatMap((stage) => stage.items)
  const stageSteps = (stage: Stage): PlanStep[] => [
    {
      type: 'apply',
      title: stages.length > 1 ? titleOf(stage.position) : 'Apply and wait',
      items: stage.items,
      revise: stage === stages[0] ? undefined : reviser(stage.items, items, context),
    },
    { type: 'wait', items: stage.items, unsticks: restores !== undefined },
  ]
  const isAfterPrune = ({ position }: Stage): boolean => position.section === 'pruned'
  const home = items.filter((item) => isNewHome(item, inventory))
  const declare = (now: Session): Promise<void> | undefined =>
    inventory?.declare(now, {
      items,
      wanted,
      stale: context.stale ?? new Set<string>(),
      mayRollBack: options.rollback,
      schedule,
      deploy: deployEntry(now, items, restores),
      writes: items.some(({ needsWrite }) => needsWrite) || Boolean(prune?.foreseen?.going.length),
    })
  const until = stages.some(isAfterPrune) ? 'gone' : 'asked'
  const traffic = { items, pruned: objectsOf(prune?.foreseen?.going ?? []), reads }
  const [trafficAfterRollout, trafficAfterPrune] = trafficSteps(traffic)
  const rollOut: PlanStep[] = [
    { type: 'check', run: (session) => checkRightToPrune(session, prune?.foreseen) },
    ...(trials?.checks ?? []),
    // The record comes before everything but the namespace that holds it.
    { type: 'apply', items: home },
    { type: 'check', run: async (now) => declare(now) },
    { type: 'validate', deferred, items },
    ...(trials?.opening ?? []),
    ...stages
      .filter((stage) => !isAfterPrune(stage))
      .flatMap((stage) => trials?.stepsOf(stage, stageSteps) ?? stageSteps(stage)),
    trafficAfterRollout,
  ]
  return [
    ...withVerify(options, items, rollOut),
    { type: 'check', run: (session) => clearInstallMarks(session, items) },
    ...(prune ? [{ type: 'delete', title: 'Prune', until, ...prune } as const] : []),
    ...reclaimSteps(items, traffic.pruned, context),
    ...stages.filter(isAfterPrune).flatMap(stageSteps),
    ...(prune ? [trafficAfterPrune] : []),
  ]
}
