// `rollback: true`: puts back what a failed run changed.
import { isStatus } from '../../cluster/api.js'
import { missingRight } from '../../diagnosis/rights.js'
import { JOB } from '../../model/group-kinds.js'
import { indexBy } from '../../model/grouping.js'
import type { Job } from '../../model/kinds.js'
import { displayName, idOf, isConfig, isJob, type KubeObject, refOf } from '../../model/object.js'
import type { Report, Result } from '../../model/report.js'
import { listSome } from '../../model/words.js'
import { hasLanded } from '../../plan/classify.js'
import { withExactIntegers } from '../../plan/integers.js'
import { asItWillBe, type Item, objectsOf, oneOfEachKind, type Previewed } from '../../plan/item.js'
import { isAtWork } from '../../plan/jobs.js'
import { linkedAs } from '../../plan/links.js'
import { judgeCandidates } from '../../plan/prune.js'
import type { Entry } from '../../plan/record.js'
import { changedSince, earlierManifest } from '../../plan/restore.js'
import { redeployedSince } from '../../projects/projects.js'
import { deleteAll } from '../execute/delete.js'
import { execute } from '../execute/executor.js'
import type { PlanStep } from '../execute/plan.js'
import type { Applied } from '../execute/state.js'
import { causesOfError, type Outcome, outcomeOfError } from '../outcome.js'
import { amend, FOR_ROLLBACK } from '../prepare/amendments.js'
import { assertWritable, previewAll } from '../prepare/preview.js'
import { listIfAllowed, podsOfJob, readLive } from '../reads.js'
import type { Session } from '../session.js'
import { budget } from '../timing.js'
import { Inventory } from './inventory.js'

/** The step's deadline may have passed, so a rollback gets `timeout` again, within these bounds. */
const BUDGET_MS = { least: 60_000, most: 300_000 }

/** A write of the failed run that arrived, and the object as it is now. */
interface Landed {
  item: Previewed
  reply: KubeObject
  current: KubeObject
}

interface Survey {
  restore: Item[]
  created: Entry[]
  /** The best that the rollback can come to, if something must be left as it is. */
  atBest?: Result
}

const isTask = ({ object, replaces }: Previewed): boolean => isJob(object) || replaces

async function findLanded(session: Session, applied: Applied[]): Promise<Landed[]> {
  const find = async ({ item, reply: known }: Applied): Promise<Landed[]> => {
    const current = await readLive(session, item.type, item.object.metadata)
    const reply = known ?? (current && hasLanded(item, current) ? current : undefined)
    return current && reply ? [{ item, reply, current }] : []
  }
  return (await Promise.all(applied.map(find))).flat()
}

/** By the id of a ConfigMap or Secret, a Job that reads it and is still at work. */
async function configOfRunningJobs(
  session: Session,
  landed: Landed[],
  own: Previewed[],
): Promise<Map<string, KubeObject>> {
  const namespaces = new Set(landed.flatMap(({ current }) => (isConfig(current) ? [current.metadata.namespace] : [])))
  const readOwn = (namespace?: string): Promise<(KubeObject | undefined)[]> =>
    Promise.all(
      own.flatMap(({ type, object }) =>
        isJob(object) && object.metadata.namespace === namespace ? [readLive(session, type, object.metadata)] : [],
      ),
    )
  const lists = await Promise.all(
    [...namespaces].map(async (each) => (await listIfAllowed(session, JOB, each)) ?? readOwn(each)),
  )
  const uses = await Promise.all(
    (lists.flat() as (Job | undefined)[]).map(async (job) => {
      const isRunning = job && isAtWork(job, undefined, false) && isAtWork(job, await podsOfJob(session, job), true)
      return isRunning ? linkedAs(job, 'config').map((ref) => [idOf(ref), job] as const) : []
    }),
  )
  return new Map(uses.flat())
}

/** Sorts the run's writes into what to restore and what to remove, leaving out what must not be touched. */
function survey({ journal }: Session, landed: Landed[], inUse: Map<string, KubeObject>): Survey {
  const found: Survey = { restore: [], created: [] }
  for (const { item, reply, current } of landed) {
    const { live, type, settings, rule, object } = item
    const earlier = live && withExactIntegers(earlierManifest(live, reply), object)
    const job = inUse.get(idOf(object))
    const leave = (atBest: Result, why: string): void => {
      found.atBest = atBest
      journal.warn(`Not rolled back, because ${why}.`, object)
    }
    if (changedSince(reply, current)) leave('superseded', 'someone else has changed it since')
    else if (!live) found.created.push({ ...refOf(current), uid: current.metadata.uid ?? '' })
    else if (job) leave('failed', `${displayName(job)} still runs and reads it`)
    else if (earlier) found.restore.push({ object: earlier, locate: () => undefined, type, settings, rule })
    else leave('failed', 'it held an integer too large to be read exactly')
  }
  return found
}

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
  // A later deploy relies on the rest as it found it.
  const redeployed = landed.find(
    ({ reply, current }) =>
      redeployedSince(reply, current) || (entries && entries.get(idOf(current))?.pending !== inventory?.runId),
  )
  if (redeployed) {
    session.journal.warn('Nothing was rolled back, because someone else has deployed it since.', redeployed.current)
    return { result: 'superseded' }
  }

  const { restore, created, atBest } = survey(session, landed, await configOfRunningJobs(session, landed, all))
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
  const tasks = changed.flatMap(({ item }) => (isTask(item) ? [displayName(item.object)] : []))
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
