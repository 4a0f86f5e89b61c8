// `deploy` and `plan` with `resources` or `selector`: sets images on live workloads, and changes nothing else.
import { ApiError, orRefusal } from '../../cluster/api.js'
import { CHANGE_CAUSE } from '../../model/annotations.js'
import { allOrFault } from '../../model/fault.js'
import { annotationOf, idOf, isDeleting, isJob, type KubeObject, refOf, withAnnotation } from '../../model/object.js'
import type { ObjectReport, Report } from '../../model/report.js'
import { refusal, type Write } from '../../operations/operation.js'
import { hasTemplate, setTemplate, templateIn } from '../../operations/template.js'
import { changeCauseFor, rolledAt } from '../../plan/change-cause.js'
import { describe, differences } from '../../plan/diff.js'
import { usesImage, withImages } from '../../plan/images.js'
import { type Item, objectsOf } from '../../plan/item.js'
import { redeployedSince, templateSourceOf } from '../../projects/projects.js'
import { withVerify } from '../checks/verify-step.js'
import { identityOf } from '../evidence/tables.js'
import { execute, type Execution } from '../execute/executor.js'
import type { PlanStep } from '../execute/plan.js'
import { type PlannedOperation, subjectsOf } from '../load/live/operations.js'
import { findTargets } from '../load/live/targets.js'
import { type Outcome, outcomeOfError } from '../outcome.js'
import { readLive } from '../reads.js'
import { rollbackSession } from '../release/rollback.js'
import type { Session } from '../session.js'
import { clearTrials, findTrials } from '../strategy/find.js'
import { obstacleToRollback } from './deploy.js'

interface Edit {
  /** Has the pod template. Its object is the live one. */
  holder: Item
  /** Runs the pods: the holder, or a workload that refers to it. */
  workload: Item
  wanted: KubeObject
}

/** A new revision copies the workload's change cause, so that changes in the same request as the template. */
function writesOf({ holder: { object }, wanted }: Edit): Write[] {
  const template = templateIn(wanted) ?? {}
  if (hasTemplate(object, template)) return []
  const [write, ...rest] = setTemplate(object, template) as [Write, ...Write[]]
  const path = `/metadata/annotations/${CHANGE_CAUSE.replace('/', '~1')}`
  const cause = rolledAt(object) ? [{ op: 'add', path, value: annotationOf(wanted, CHANGE_CAUSE) }] : []
  const patchFor: Write['patchFor'] = (live) => {
    const patch = write.patchFor(live)
    return { ...patch, body: [...(patch.body as object[]), ...cause] }
  }
  return [{ ...write, patchFor }, ...rest]
}

function operationsOf(edits: Edit[], summary: string): PlannedOperation[] {
  return edits.map((edit) => {
    const writes = writesOf(edit)
    return { item: edit.workload, writes, summary: writes.length > 0 ? summary : 'it has these images already' }
  })
}

function rowOf({ holder: { object }, workload, wanted }: Edit): ObjectReport {
  const found = differences(object, wanted).filter(({ path }) => path[0] !== 'metadata')
  const row: ObjectReport = { ...identityOf(workload.object), state: 'skipped', change: 'unchanged' }
  return found.length > 0 ? { ...row, change: 'changed', diff: describe(found, wanted, object) } : row
}

function editsOf({ options, journal, host, startedAt }: Session, items: Item[]): Edit[] {
  const holders = items.filter(({ object }) => templateIn(object) && !isJob(object))
  const isAffected = ({ object }: Item): boolean => options.images.some((override) => usesImage([object], override))
  for (const { object } of items.filter((item) => !holders.includes(item) && isAffected(item)))
    journal.warn('Its image was left as it is, since it has no pod template that can be changed.', object)
  const copies = objectsOf(withImages(holders, options.images))
  return holders.flatMap((holder, index) => {
    const copy = copies[index]
    if (!copy || !isAffected(holder)) return []
    const referrer = items.find(
      ({ object }) => idOf(templateSourceOf(object) ?? object) === idOf(copy) && object !== holder.object,
    )
    const wanted = withAnnotation(copy, CHANGE_CAUSE, changeCauseFor(startedAt, host.origin))
    return [{ holder, workload: referrer ?? holder, wanted }]
  })
}

/** So that nothing is written if the server refuses one of them. */
async function dryRun({ cluster, signal }: Session, edits: Edit[]): Promise<void> {
  await allOrFault(edits, async (edit) => {
    const { type, object } = edit.holder
    if (isDeleting(object)) throw refusal(object, 'It is being deleted.', 'Deploy it again once it is gone.')
    const patch = writesOf(edit)[0]?.patchFor(object)
    const reply = patch && (await orRefusal(cluster.patch(type, object.metadata, patch, { signal, dryRun: true })))
    // A conflict is a controller's status write. The real write is sent again after one.
    if (reply instanceof ApiError && reply.status.code !== 409) throw reply
  })
}

async function undo(session: Session, edits: Edit[], { state }: Execution): Promise<Outcome | undefined> {
  const reverts = await allOrFault(edits, async ({ holder, workload }) => {
    const before = holder.object
    const written = state.patched.findLast((object) => idOf(object) === idOf(before)) ?? before
    const current = hasTemplate(written, templateIn(before))
      ? undefined
      : await readLive(session, holder.type, before.metadata)
    return current ? [{ holder: { ...holder, object: current }, workload, wanted: before, written }] : []
  }).then((lists) => lists.flat())
  if (reverts.length === 0) return void session.journal.note('There was nothing to roll back.')
  const redeployed = reverts.find(({ written, holder }) => redeployedSince(written, holder.object))
  if (redeployed) {
    session.journal.warn('Nothing was rolled back, because someone else has deployed it since.', redeployed.written)
    return { result: 'superseded' }
  }
  const items = reverts.map(({ workload }) => workload)
  const steps: PlanStep[] = [
    { type: 'patch', title: 'Roll back', operations: operationsOf(reverts, 'restoring its images') },
    { type: 'wait', items, passesPause: true, unsticks: true },
  ]
  return (await execute(session, { steps, items, templates: reverts.map(({ holder }) => holder) })).outcome
}

async function afterFailure(run: Session, edits: Edit[], execution: Execution): Promise<Report['rollback']> {
  const obstacle = obstacleToRollback(run, execution.outcome)
  if (obstacle) return void run.journal.warn(`No rollback was tried, because ${obstacle}.`)
  const session = rollbackSession(run)
  const outcome = await undo(session, edits, execution).catch((error: unknown) => outcomeOfError(session, error))
  return outcome && { result: outcome.result, objects: outcome.objects ?? [], causes: outcome.causes ?? [] }
}

export async function setLiveImages(session: Session): Promise<Outcome> {
  const { options, journal } = session
  journal.phase('Check')
  const named = await subjectsOf(session, await findTargets(session))
  const edits = editsOf(session, named)
  const refs = edits.map(({ workload }) => refOf(workload.object))
  const [trials] = await Promise.all([findTrials(session, refs), dryRun(session, edits)])
  const rows = edits.map(rowOf)
  if (options.command === 'plan') {
    journal.changed = rows.some(({ change }) => change === 'changed')
    return { result: 'succeeded', objects: rows }
  }

  const items = edits.map(({ workload }) => workload)
  const steps: PlanStep[] = [
    { type: 'check', run: () => clearTrials(session, trials) },
    { type: 'patch', title: 'Set images and wait', operations: operationsOf(edits, 'setting its images') },
    { type: 'wait', items },
  ]
  const execution = await execute(session, { steps: withVerify(options, items, steps), items, templates: named })
  const { outcome } = execution
  const objects = outcome.objects?.map((row, index) => {
    const { change, diff } = rows[index] ?? {}
    return row.change || change === 'unchanged' ? { ...row, change, diff } : row
  })
  const hasFailed = outcome.result !== 'succeeded' && outcome.result !== 'paused'
  const rollback = hasFailed && options.rollback ? await afterFailure(session, edits, execution) : undefined
  return { ...outcome, objects, rollback }
}
