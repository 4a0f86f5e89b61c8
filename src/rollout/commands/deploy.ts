import { idOf, isConfig } from '../../model/object.js'
import type { ObjectReport, Result } from '../../model/report.js'
import { recheckReplicas } from '../apply/amend.js'
import { checkDeferred } from '../apply/deferred.js'
import { rollOut } from '../apply/phases.js'
import { prepare, type Prepared } from '../apply/prepare.js'
import { writeInOrder } from '../apply/write.js'
import { Awaiter } from '../await/awaiter.js'
import { introduce } from '../await/enlist.js'
import { advise } from '../checks/advice.js'
import { outcomeOf } from '../evidence/conclude.js'
import { couldNotObserve, type Outcome, outcomeOfError } from '../outcome.js'
import { deleteAll, disposalRows, dispose } from '../release/disposal.js'
import { rollBack, warnOfUnremovable } from '../release/restore.js'
import type { Session } from '../session.js'
import { budget } from '../timing.js'

const LAST_RECORD_MS = 1000

async function apply(session: Session, awaiter: Awaiter, prepared: Prepared): Promise<Result> {
  const { items, rehearsal, deferred, ledger, home, disposal } = prepared
  // The rollout may retire the last revision that uses a config.
  const retiring = disposal?.kept.filter(({ object, until }) => isConfig(object) && until === 'unused')
  await deleteAll(session, [...(disposal?.going ?? []), ...(retiring ?? [])], true)
  // The record comes before everything but the namespace that holds it.
  await writeInOrder(session, home ? [home] : [])
  await ledger?.record(session, items)
  await checkDeferred(session, rehearsal, items, deferred)
  return rollOut(session, awaiter, items, {
    afterWait: (members) => recheckReplicas(session, rehearsal, members),
    // A failure to add the UIDs loses nothing: each object also bears the release's mark.
    afterWrites: () => void ledger?.record(session, items).catch(() => undefined),
  })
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
    prepared = await prepare(session, (items) => awaiter.tracker.prepare(items))
  } catch (error) {
    awaiter.stop()
    throw error
  }
  const { items, ledger } = prepared
  introduce(awaiter, items)
  const [outcome] = await Promise.all([
    outcomeOf(session, awaiter, items, apply(session, awaiter, prepared)),
    session.options.rollback && warnOfUnremovable(session, items),
  ])
  if (ledger?.exists) await ledger.record({ ...session, signal: budget(LAST_RECORD_MS) }, items).catch(() => undefined)
  return finish(session, prepared, outcome).catch((error: unknown) => ({
    ...outcome,
    ...outcomeOfError(session, error),
  }))
}
