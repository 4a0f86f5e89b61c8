// `rollback: true`: puts back what a failed run changed.
import { isStatus } from '../../cluster/api.js'
import { missingRight } from '../../diagnosis/rights.js'
import { displayName, idOf, type KubeObject } from '../../model/object.js'
import type { Report, Result } from '../../model/report.js'
import { listSome } from '../../model/words.js'
import { withExactIntegers } from '../../plan/integers.js'
import { type Item, objectsOf, oneOfEachKind } from '../../plan/item.js'
import { reasonsToKeep } from '../../plan/prune.js'
import { changedSince, earlierManifest, redeployedSince } from '../../plan/restore.js'
import { forAutoscalers, forKruise } from '../apply/amend.js'
import { Rehearsal } from '../apply/rehearsal.js'
import { writeInOrder } from '../apply/write.js'
import { Awaiter } from '../await/awaiter.js'
import { enlist, introduce } from '../await/enlist.js'
import { unstickStatefulSets } from '../await/unstick.js'
import { outcomeOf } from '../evidence/conclude.js'
import { causesOfError } from '../outcome.js'
import { readLive } from '../reads.js'
import type { Session } from '../session.js'
import { budget } from '../timing.js'
import { deleteAll, disposalRows, dispose } from './disposal.js'
import { Ledger } from './ledger.js'
import { type Found, judgeDisposal } from './leftovers.js'

/** The step's deadline may have passed, so a rollback gets `timeout` again, within these bounds. */
const BUDGET_MS = { least: 60_000, most: 300_000 }

interface Survey {
  restore: Item[]
  created: Found[]
  /** The best that the rollback can come to, if something must be left as it is. */
  atBest?: Result
}

/** Sorts what the run wrote into what to restore and what to remove, leaving out what is no longer as it was left. */
async function survey(session: Session, written: Item[]): Promise<Survey> {
  const currents = await Promise.all(written.map(({ type, object }) => readLive(session, type, object.metadata)))
  const found: Survey = { restore: [], created: [] }
  for (const [index, { live, type, settings, rule, written: ours, object }] of written.entries()) {
    const current = currents[index]
    if (!current || !ours) continue
    // A later deploy relies on the rest as it found it.
    if (redeployedSince(ours, current)) {
      session.journal.warn('Nothing was rolled back, because someone else has deployed it since.', object)
      return { restore: [], created: [], atBest: 'superseded' }
    }
    const earlier = live && withExactIntegers(earlierManifest(live, ours), object)
    const leave = (atBest: Result, why: string): void => {
      found.atBest = atBest
      session.journal.warn(`Not rolled back, because ${why}.`, object)
    }
    if (changedSince(ours, current)) leave('superseded', 'someone else has changed it since')
    else if (!live) found.created.push({ object: current, type })
    else if (earlier) found.restore.push({ object: earlier, locate: () => undefined, type, settings, rule })
    else leave('failed', 'it held an integer too large to be read exactly')
  }
  return found
}

/** Only a warning: a release that turns out healthy never needs the right. */
export async function warnOfUnremovable(session: Session, items: Item[]): Promise<void> {
  const fresh = oneOfEachKind(items.filter(({ live, object }) => !live && object.kind !== 'Job'))
  const kept = reasonsToKeep(objectsOf(fresh), { staying: [], claimOwners: new Set(), revisions: [] })
  const check = (item: Item): Promise<void> =>
    deleteAll(session, [item], true).catch((error: unknown) => {
      const right = isStatus(error, 403) && missingRight(error.message)
      if (right)
        session.journal.warn(`A rollback could not remove what this run creates. ${right.title} ${right.remedy}`)
    })
  await Promise.all(fresh.filter(({ object }) => !kept.has(object)).map(check))
}

export async function rollBack(run: Session, items: Item[], ledger: Ledger | undefined): Promise<Report['rollback']> {
  const changed = items.filter(({ written, change }) => written && change !== 'unchanged')
  const isTask = ({ object, change }: Item): boolean => object.kind === 'Job' || change === 'replaced'
  const tasks = changed.filter(isTask).map(({ object }) => displayName(object))
  if (tasks.length > 0)
    run.journal.warn(
      `Jobs are left alone by a rollback: what ${listSome(tasks)} did, such as a migration, was not undone.`,
    )
  if (changed.length === tasks.length) {
    run.journal.note('There was nothing to roll back.')
    return undefined
  }

  const timeout = Math.min(Math.max(run.options.timeout, BUDGET_MS.least), BUDGET_MS.most)
  const session: Session = {
    ...run,
    signal: budget(timeout, run.host.cancelled),
    options: { ...run.options, timeout, onPause: 'succeed' },
  }
  session.journal.phase('Roll back')
  const awaiter = new Awaiter(session)
  unstickStatefulSets(session, awaiter)
  const rows: Item[] = []
  let removed: ReturnType<typeof disposalRows> = []
  let refused: Report['causes'] = []

  const restoring = async (): Promise<Result> => {
    const { restore, created, atBest } = await survey(
      session,
      changed.filter((item) => !isTask(item)),
    )
    const rehearsal = new Rehearsal(session)
    awaiter.tracker.prepare(restore)
    await rehearsal.begin(restore)
    forKruise(restore)
    await rehearsal.catchUp(restore)
    await forAutoscalers(session, restore)
    await rehearsal.catchUp(restore)
    // One object that cannot go back, such as a claim that has grown, must not stop the others.
    refused = await rehearsal.verify(restore).then(() => [], causesOfError)
    rows.push(...restore.filter((item) => !rehearsal.refusals.has(item)))
    introduce(awaiter, rows)
    await writeInOrder(session, rows)
    for (const item of rows) enlist(awaiter, item)
    const result = await awaiter.settle()
    if (result !== 'succeeded' && result !== 'paused') return result

    const staying = items.flatMap(({ live }): KubeObject[] => (live ? [live] : []))
    const disposal = await judgeDisposal(session, created, ledger ? [ledger.asObject, ...staying] : staying)
    await dispose(session, disposal.going, 'gone')
    removed = disposalRows(session, disposal, 'gone')
    await ledger?.forget(
      session,
      disposal.going.map(({ object }) => idOf(object)),
    )
    return atBest ?? result
  }
  const { result, objects = [], causes = [] } = await outcomeOf(session, awaiter, rows, restoring())
  return {
    result: refused.length > 0 ? 'failed' : result,
    objects: [...objects, ...removed],
    causes: [...refused, ...causes],
  }
}
