// Finds out which writes of a failed run arrived, and how each can be undone.
import { JOB } from '../../model/group-kinds.js'
import type { Job } from '../../model/kinds.js'
import { displayName, idOf, isConfig, isJob, type KubeObject, type Ref, refOf } from '../../model/object.js'
import type { Result } from '../../model/report.js'
import { hasLanded } from '../../plan/classify.js'
import { withExactIntegers } from '../../plan/integers.js'
import { idsOf, type Item, type Previewed } from '../../plan/item.js'
import { isAtWork } from '../../plan/jobs.js'
import { linkedAs } from '../../plan/links.js'
import type { Entry } from '../../plan/record.js'
import { changedSince, earlierManifest } from '../../plan/restore.js'
import type { Applied } from '../execute/state.js'
import { listIfAllowed, podsOfJob, readLive } from '../reads.js'
import type { Session } from '../session.js'

/** A write of the failed run that arrived, and the object as it is now. */
export interface Landed {
  item: Previewed
  reply: KubeObject
  current: KubeObject
}

export interface Survey {
  restore: Item[]
  created: Entry[]
  /** The best that the rollback can come to, if something must be left as it is. */
  atBest?: Result
}

export async function findLanded(session: Session, applied: Applied[]): Promise<Landed[]> {
  const find = async ({ item, reply: known }: Applied): Promise<Landed[]> => {
    const current = await readLive(session, item.type, item.object.metadata)
    const reply = known ?? (current && hasLanded(item, current) ? current : undefined)
    return current && reply ? [{ item, reply, current }] : []
  }
  return (await Promise.all(applied.map(find))).flat()
}

/** By the id of a ConfigMap or Secret, a Job that reads it and is still at work. */
async function configOfRunningJobs(session: Session, config: Ref[], own: Item[]): Promise<Map<string, KubeObject>> {
  const namespaces = new Set(config.map(({ namespace }) => namespace))
  const readOwn = (namespace?: string): Promise<(KubeObject | undefined)[]> =>
    Promise.all(
      own.flatMap(({ type, object }) =>
        isJob(object) && object.metadata.namespace === namespace ? [readLive(session, type, object.metadata)] : [],
      ),
    )
  const lists = await Promise.all(
    [...namespaces].map(async (each) => (await listIfAllowed(session, JOB, each)) ?? readOwn(each)),
  )
  // The failed run has waited for its own Jobs. Another one that has no pod running yet may be about to start.
  const ownIds = new Set(idsOf(own))
  const isOverdue = (job: Job): boolean =>
    ownIds.has(idOf(job)) ||
    session.cluster.now() - Date.parse(job.metadata.creationTimestamp ?? '') > session.options.grace
  const uses = await Promise.all(
    (lists.flat() as (Job | undefined)[]).map(async (job) => {
      const isRunning =
        job && isAtWork(job, undefined, false) && isAtWork(job, await podsOfJob(session, job), isOverdue(job))
      return isRunning ? linkedAs(job, 'config').map((ref) => [idOf(ref), job] as const) : []
    }),
  )
  return new Map(uses.flat())
}

function configWrittenBy(object: KubeObject): Ref[] {
  return isConfig(object) ? [refOf(object)] : linkedAs(object, 'product')
}

/**
 * Returns the function that gives a running Job whose config would change with one of these objects. Where Jobs cannot be
 * listed, those among `own` are read.
 */
export async function runningReaders(
  session: Session,
  objects: KubeObject[],
  own: Item[],
): Promise<(object: KubeObject) => KubeObject | undefined> {
  const inUse = await configOfRunningJobs(session, objects.flatMap(configWrittenBy), own)
  return (object) => configWrittenBy(object).flatMap((ref) => inUse.get(idOf(ref)) ?? [])[0]
}

/** Sorts the run's writes into what to restore and what to remove, leaving out what must not be touched. */
export async function survey(session: Session, landed: Landed[], all: Previewed[]): Promise<Survey> {
  const readerOf = await runningReaders(
    session,
    landed.map(({ current }) => current),
    all,
  )
  const found: Survey = { restore: [], created: [] }
  for (const { item, reply, current } of landed) {
    const { live, type, settings, rule, object } = item
    const earlier = live && withExactIntegers(earlierManifest(live, reply), object)
    const job = readerOf(object)
    const leave = (atBest: Result, why: string): void => {
      found.atBest = atBest
      session.journal.warn(`Not rolled back, because ${why}.`, object)
    }
    if (changedSince(reply, current)) leave('superseded', 'someone else has changed it since')
    else if (!live) found.created.push({ ...refOf(current), uid: current.metadata.uid ?? '' })
    else if (job) leave('failed', `${displayName(job)} still runs and reads it`)
    else if (earlier) found.restore.push({ object: earlier, locate: () => undefined, type, settings, rule })
    else leave('failed', 'it held an integer too large to be read exactly')
  }
  return found
}
