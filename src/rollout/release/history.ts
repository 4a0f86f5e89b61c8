// Notes each deploy of a release. Trouble in doing so fails no deploy.
import { ApiError } from '../../cluster/api.js'
import { Masker } from '../../masking/masker.js'
import { isJob, refOf } from '../../model/object.js'
import { envValuesOf } from '../../model/variables.js'
import { commitOf, rolledAt } from '../../plan/change-cause.js'
import { lastGood, type RecordedDeploy } from '../../plan/history.js'
import { imagesOf } from '../../plan/images.js'
import { objectsOf, type Previewed } from '../../plan/item.js'
import { digestOf } from '../../plan/runs.js'
import type { Execution } from '../execute/executor.js'
import type { Session } from '../session.js'
import { budget } from '../timing.js'
import { Inventory } from './inventory.js'
import { isLeftByRollback, saveSnapshot } from './snapshots.js'

/** The record must stay small. */
const MOST_IMAGES = 20
/** How long the last writes to the record may take. After the deadline or a cancel, they get the shorter time. */
const LAST_WRITE_MS = 10_000
const LATE_WRITE_MS = 1000

/** The entry of this run, as it stands before its first write. */
export function deployEntry(
  { host, options, startedAt }: Session,
  items: Previewed[],
  restores?: number,
): Omit<RecordedDeploy, 'number' | 'slot'> {
  const masker = new Masker()
  for (const value of envValuesOf(options.variables, host.env)) masker.addValue(value)
  const images = [...new Set(objectsOf(items).flatMap(imagesOf))]
    .slice(0, MOST_IMAGES)
    .map((image) => masker.mask(image, 'cluster'))
  const lasting = items.filter(
    ({ object, settings }) => !isJob(object) && !settings.hook && !isLeftByRollback(refOf(object)),
  )
  return {
    time: startedAt.toISOString(),
    ...host.origin,
    images,
    result: 'progressing',
    restores,
    digest: digestOf(lasting),
  }
}

/** Ends the run's part in the record, and saves what it applied. */
export async function closeRelease(
  run: Session,
  inventory: Inventory,
  items: Previewed[],
  { outcome, state }: Execution,
): Promise<void> {
  const session = { ...run, signal: budget(run.signal.aborted ? LATE_WRITE_MS : LAST_WRITE_MS) }
  const deploy = inventory.ownDeploy
  const [, saved] = await Promise.allSettled([
    inventory.close(session, state, outcome.result),
    deploy &&
      saveSnapshot(
        session,
        inventory,
        deploy,
        items.map((item) => state.current(item)),
      ),
  ])
  if (saved.status === 'fulfilled' || run.signal.aborted) return
  const why = saved.reason instanceof ApiError ? `: ${saved.reason.message}` : ''
  run.journal.warn(`What this deploy applied could not be kept, so \`command: rollback\` cannot return to it${why}.`)
}

/** Without a history, the workloads tell. */
export function lastGoodCommit(items: Previewed[], inventory: Inventory | undefined): string | undefined {
  const history = inventory?.record.history ?? []
  if (history.length > 0) return lastGood(history)?.commit
  return commitOf(items.flatMap(({ live }) => (live && rolledAt(live) ? [live] : [])))
}
