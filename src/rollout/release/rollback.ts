// `rollback: true`: puts back what a failed run changed.
import { isStatus } from '../../cluster/api.js'
import { missingRight } from '../../diagnosis/rights.js'
import { indexBy } from '../../model/grouping.js'
import { displayName, idOf, isJob } from '../../model/object.js'
import type { Report } from '../../model/report.js'
import { listSome } from '../../model/words.js'
import { judgeCandidates } from '../../plan/candidates.js'
import { asItWillBe, type Item, objectsOf, oneOfEachKind, type Previewed } from '../../plan/item.js'
import { redeployedSince } from '../../projects/projects.js'
import { deleteAll } from '../execute/delete.js'
import { execute } from '../execute/executor.js'
import type { PlanStep } from '../execute/plan.js'
import type { Applied } from '../execute/state.js'
import { causesOfError, type Outcome, outcomeOfError } from '../outcome.js'
import { amend, FOR_ROLLBACK } from '../prepare/amendments.js'
import { assertWritable, previewAll } from '../prepare/preview.js'
import type { Session } from '../session.js'
import { budget } from '../timing.js'
import { Inventory } from './inventory.js'
import { findLanded, survey } from './undo.js'

/** The step's deadline may have passed, so a rollback gets `timeout` again, within these bounds. */
const BUDGET_MS = { least: 60_000, most: 300_000 }

const isTask = ({ object, replaces }: Previewed): boolean => isJob(object) || replaces

/** Only a warning: a release that turns out healthy never needs the right. */
export async function warnOfUnremovable(session: Session, items: Previewed[]): Promise<void> {
  const fresh = oneOfEachKind(items.filter((item) => !item.live && !isTask(item)))
  const { kept } = judgeCandidates(objectsOf(fresh), { staying: [], others: [], unreadable: [] })
  const check = (item: Item): Promise<void> =>
    deleteAll(session, [item], true).catch((error: unknown) => {
      const right = isStatus(error, 403) && missingRight(error.message)
      if (right)
        session.journal.warn(`A rollback could not remove what this run creates. ${right.title} ${right.remedy}`)
    })
  await Promise.all(fresh.filter(({ object }) => !kept.has(object)).map(check))
}

async function restoreAll(
  session: Session,
  changed: Applied[],
  all: Previewed[],
  inventory?: Inventory,
): Promise<Outcome | undefined> {
  const [landed, entries] = await Promise.all([findLanded(session, changed), inventory?.reread(session)])
  if (landed.length === 0) return undefined
  session.journal.changed = true
  // After a later deploy of any of them, none goes back: that deploy relies on the others as it found them.
  const redeployed = landed.find(
    ({ reply, current }) =>
      redeployedSince(reply, current) || (entries && entries.get(idOf(current))?.pending !== inventory?.runId),
  )
  if (redeployed) {
    session.journal.warn('Nothing was rolled back, because someone else has deployed it since.', redeployed.current)
    return { result: 'superseded' }
  }

  const { restore, created, atBest } = await survey(session, landed, all)
  const previewed = await amend(session, FOR_ROLLBACK, await previewAll(session, restore), {})
  // One object that cannot go back, such as a claim that has grown, must not stop the others.
  const refused = await assertWritable(session, previewed).then(() => [], causesOfError)
  const items = previewed.filter(({ refusal }) => !refusal)
  const now = [
    ...all.flatMap(({ live }) => live ?? []),
    ...landed.flatMap(({ item, current }) => (item.live ? [current] : [])),
    ...items.map(asItWillBe),
  ]
  const staying = [...new Map(now.map((object) => [idOf(object), object])).values()]
  const steps: PlanStep[] = [
    { type: 'apply', items },
    { type: 'wait', items, passesPause: true, unsticks: true },
    { type: 'delete', scope: { candidates: created, staying, pending: inventory?.runId }, until: 'gone' },
  ]
  const { outcome } = await execute(session, { steps, items, inventory })
  const isBack = outcome.result === 'succeeded' || outcome.result === 'paused'
  const result = refused.length > 0 ? 'failed' : ((isBack ? atBest : undefined) ?? outcome.result)
  return { ...outcome, result, causes: [...refused, ...(outcome.causes ?? [])] }
}

export function rollbackSession(run: Session): Session {
  const timeout = Math.min(Math.max(run.options.timeout, BUDGET_MS.least), BUDGET_MS.most)
  return {
    ...run,
    signal: budget(timeout, run.host.cancelled),
    options: { ...run.options, timeout, onPause: 'succeed' },
  }
}

/** `all` are the items of the failed run. */
export async function rollBack(
  run: Session,
  applied: Applied[],
  all: Previewed[],
  inventory?: Inventory,
): Promise<Report['rollback']> {
  const changed = applied.filter(({ item }) => item.change !== 'unchanged')
  const tasks = changed.flatMap(({ item }) =>
    isTask(item) && item.change !== 'changed' ? [displayName(item.object)] : [],
  )
  if (tasks.length > 0)
    run.journal.warn(
      `Jobs are left alone by a rollback: what ${listSome(tasks)} did, such as a migration, was not undone.`,
    )

  const session = rollbackSession(run)
  // Of two writes to one object, the first knows what was there before, and the last what is there now.
  const writes = [
    ...indexBy(
      changed.filter(({ item }) => !isTask(item)),
      ({ item }) => [idOf(item.object)],
    ).values(),
  ].map((each) => ({ ...(each.at(-1) as Applied), item: (each[0] as Applied).item }))
  if (writes.length > 0) session.journal.phase('Roll back')
  const outcome =
    writes.length > 0 &&
    (await restoreAll(session, writes, all, inventory).catch((error: unknown) => outcomeOfError(session, error)))
  if (outcome) return { result: outcome.result, objects: outcome.objects ?? [], causes: outcome.causes ?? [] }
  run.journal.note('There was nothing to roll back.')
  return undefined
}
