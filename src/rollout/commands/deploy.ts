import { idOf, isTrue } from '../../model/object.js'
import type { ObjectReport, Result } from '../../model/report.js'
import { CRD } from '../../plan/dependencies.js'
import type { Item } from '../../plan/item.js'
import { advise } from '../apply/advice.js'
import { readLive } from '../apply/dry-run.js'
import { type Prepared, prepare } from '../apply/prepare.js'
import { introduce, outcomeOf, rollOut, writeInOrder } from '../apply/roll-out.js'
import { Awaiter } from '../await/awaiter.js'
import { couldNotObserve, type Outcome, outcomeOfError } from '../outcome.js'
import { deleteAll, disposalRows, dispose } from '../release/disposal.js'
import { rollBack } from '../release/restore.js'
import { budget, pollUntil, type Session } from '../session.js'

/** A new kind, or a new namespace's ServiceAccount, takes a moment to be served. */
const APPEARS_WITHIN_MS = 10_000
const LAST_RECORD_MS = 1000

/** Writes what the deferred items wait for, and checks them as soon as it is there. */
async function checkDeferred(session: Session, { items, rehearsal, deferred }: Prepared): Promise<void> {
  for (let waiting = deferred; waiting.size > 0;) {
    const ready = [...new Set([...waiting.values()].flat())].filter((item) => !waiting.has(item))
    await writeInOrder(session, ready)
    const patience = budget(APPEARS_WITHIN_MS)
    const isServed = async ({ type, object }: Item): Promise<boolean> =>
      isTrue((await readLive(session, type, object.metadata)) ?? object, 'Established')
    const definitions = ready.filter(({ object }) => idOf(object).startsWith(CRD))
    await pollUntil(
      async () => patience.aborted || (await Promise.all(definitions.map(isServed))).every(Boolean),
      session.signal,
    )

    const due = [...waiting].flatMap(([item, needs]) => (needs.some((each) => waiting.has(each)) ? [] : [item]))
    const isEarly = (item: Item): boolean =>
      /^404|serviceaccount "default" not found/.test(
        `${rehearsal.refusals.get(item)?.status.code} ${rehearsal.refusals.get(item)?.message}`,
      )
    let unchecked = due
    await pollUntil(async () => {
      await rehearsal.repeat(unchecked)
      unchecked = unchecked.filter(isEarly)
      return unchecked.length === 0 || patience.aborted
    }, session.signal)
    await rehearsal.verify(due.length > 0 ? due : items)
    const checked = new Set(due)
    waiting = new Map([...waiting].filter(([item]) => !checked.has(item)))
  }
}

async function apply(session: Session, awaiter: Awaiter, prepared: Prepared): Promise<Result> {
  const { items, ledger, disposal } = prepared
  await deleteAll(session, disposal?.going ?? [], true)
  if (ledger) {
    // The record comes before everything but the namespace that holds it.
    const home = idOf({ groupKind: 'Namespace', name: ledger.release.namespace })
    await writeInOrder(
      session,
      items.filter(({ object, live }) => !live && idOf(object) === home),
    )
    await ledger.record(session, items)
  }
  await checkDeferred(session, prepared)
  // A failure to add the UIDs loses nothing: each object also bears the release's mark.
  return rollOut(session, awaiter, items, () => void ledger?.record(session, items).catch(() => undefined))
}

async function prune(session: Session, { ledger, leftovers }: Prepared): Promise<ObjectReport[]> {
  if (!ledger || !leftovers) return []
  session.journal.phase('Prune')
  // The rollout has retired revisions since the first look, and others may have taken objects over.
  const disposal = await leftovers(session)
  await dispose(session, disposal.going, 'asked')
  await ledger.forget(session, [...disposal.forgotten, ...disposal.going.map(({ object }) => idOf(object))])
  return disposalRows(session, disposal, 'gone')
}

async function finish(session: Session, prepared: Prepared, outcome: Outcome): Promise<Outcome> {
  const { options, host, journal } = session
  const { items, ledger } = prepared
  if (outcome.result === 'succeeded') {
    const [pruned] = await Promise.all([prune(session, prepared), advise(session, items)])
    return { ...outcome, objects: [...(outcome.objects ?? []), ...pruned] }
  }
  if (!options.rollback || outcome.result === 'paused') return outcome
  const obstacle = host.cancelled.aborted
    ? 'the run was cancelled'
    : outcome.result === 'superseded'
      ? 'someone else has deployed since'
      : couldNotObserve(outcome) && 'the cluster could not be observed'
  if (!obstacle) return { ...outcome, rollback: await rollBack(session, items, ledger) }
  journal.warn(`No rollback was tried, because ${obstacle}.`)
  return outcome
}

export async function deploy(session: Session): Promise<Outcome> {
  const awaiter = new Awaiter(session)
  let prepared: Prepared
  try {
    prepared = await prepare(session, (items) => awaiter.roster.prepare(items))
  } catch (error) {
    awaiter.stop()
    throw error
  }
  const { items, ledger } = prepared
  introduce(awaiter, items)
  const outcome = await outcomeOf(session, awaiter, items, apply(session, awaiter, prepared))
  if (ledger?.exists) await ledger.record({ ...session, signal: budget(LAST_RECORD_MS) }, items).catch(() => undefined)
  return finish(session, prepared, outcome).catch((error: unknown) => ({
    ...outcome,
    ...outcomeOfError(session, error),
  }))
}
