// `rollback: true`: puts back what a failed run changed.
import { idOf, type KubeObject, labelOf } from '../../model/object.js'
import type { Report } from '../../model/report.js'
import { listSome } from '../../model/words.js'
import { withExactIntegers } from '../../plan/integers.js'
import type { Item } from '../../plan/item.js'
import { changedSince, earlierManifest } from '../../plan/restore.js'
import { forAutoscalers, forKruise } from '../apply/amend.js'
import { readLive } from '../apply/dry-run.js'
import { Rehearsal } from '../apply/rehearsal.js'
import { enlist, introduce, outcomeOf, writeInOrder } from '../apply/roll-out.js'
import { Awaiter } from '../await/awaiter.js'
import { unstickStatefulSets } from '../await/unstick.js'
import { causesOfError } from '../outcome.js'
import { budget, type Session } from '../session.js'
import { disposalRows, dispose, type Found, judgeDisposal } from './disposal.js'
import type { Ledger } from './ledger.js'

/** The step's deadline may have passed, so a rollback gets `timeout` again, within these bounds. */
const BUDGET_MS = { least: 60_000, most: 300_000 }

/** Sorts what the run wrote into what to restore and what to remove, leaving out what is no longer as it was left. */
async function survey(session: Session, written: Item[]): Promise<{ restore: Item[]; created: Found[] }> {
  const currents = await Promise.all(written.map(({ type, object }) => readLive(session, type, object.metadata)))
  const restore: Item[] = []
  const created: Found[] = []
  for (const [index, { live, type, settings, rule, written: ours, object }] of written.entries()) {
    const current = currents[index]
    if (!current || !ours) continue
    const earlier = live && withExactIntegers(earlierManifest(live, ours), object)
    const leave = (why: string): void => session.journal.warn(`Not rolled back, because ${why}.`, object)
    if (changedSince(ours, current)) leave('someone else has changed it since')
    else if (!live) created.push({ object: current, type })
    else if (earlier) restore.push({ object: earlier, locate: () => undefined, type, settings, rule })
    else leave('it held an integer too large to be read exactly')
  }
  return { restore, created }
}

export async function rollBack(run: Session, items: Item[], ledger: Ledger | undefined): Promise<Report['rollback']> {
  const changed = items.filter(({ written, change }) => written && change !== 'unchanged')
  const isTask = ({ object, change }: Item): boolean => object.kind === 'Job' || change === 'replaced'
  const tasks = changed.filter(isTask).map(({ object }) => labelOf(object))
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

  const restoring = async (): Promise<Report['result']> => {
    const { restore, created } = await survey(
      session,
      changed.filter((item) => !isTask(item)),
    )
    const rehearsal = new Rehearsal(session)
    awaiter.roster.prepare(restore)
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
    return result
  }
  const { result, objects = [], causes = [] } = await outcomeOf(session, awaiter, rows, restoring())
  return {
    result: refused.length > 0 ? 'failed' : result,
    objects: [...objects, ...removed],
    causes: [...refused, ...causes],
  }
}
