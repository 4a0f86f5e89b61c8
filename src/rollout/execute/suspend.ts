// A Job that is left unfinished may still complete, after the step is red and perhaps rolled back.
import { ApiError, orRefusal } from '../../cluster/api.js'
import { BOOKKEEPING } from '../../model/annotations.js'
import type { Job } from '../../model/kinds.js'
import { isJob } from '../../model/object.js'
import { isAtWork, isBetweenTries } from '../../plan/jobs.js'
import type { WaitResult } from '../await/awaiter.js'
import type { Subject } from '../await/subject.js'
import { blameFor } from '../evidence/blame.js'
import { podsOfJob, readLive } from '../reads.js'
import type { Session } from '../session.js'
import { budget, pollUntil } from '../timing.js'

/** How long to look for a moment between two tries. */
const SUSPEND_WITHIN_MS = 5000

/** Returns whether the Job will do no more. */
async function suspendBetweenTries(run: Session, { awaited: { type }, object }: Subject): Promise<boolean> {
  const session = { ...run, signal: budget(SUSPEND_WITHIN_MS, run.host.cancelled) }
  const { cluster, signal, journal } = session
  const trySuspending = async (): Promise<boolean> => {
    const [job, pods] = await Promise.all([
      readLive(session, type, object.metadata) as Promise<Job | undefined>,
      podsOfJob(session, object as Job),
    ])
    if (!job || job.metadata.uid !== object.metadata.uid || !isAtWork(job, undefined, false)) return true
    if (!isBetweenTries(job, pods)) return false
    const metadata = { resourceVersion: job.metadata.resourceVersion, annotations: { [BOOKKEEPING.suspended]: 'true' } }
    const body = { metadata, spec: { suspend: true } }
    const reply = await orRefusal(cluster.patch(type, job.metadata, { format: 'merge', body }, { signal }))
    if (reply instanceof ApiError) return false
    journal.note('It was suspended, so that it cannot complete unseen. The next deploy runs it again.', object)
    return true
  }
  return pollUntil(trySuspending, signal).then(
    () => true,
    () => false,
  )
}

/** Suspends the Jobs that the run gave up on before its deadline, and warns of all others that go on. */
export async function suspendAbandonedJobs(session: Session, { result, roots, subjects }: WaitResult): Promise<void> {
  const unfinished = roots.filter((subject) => isJob(subject.object) && subject.health.state === 'progressing')
  const blamed = new Set(
    unfinished.length > 0 && result === 'failed' ? blameFor(subjects, result).map(({ subject }) => subject) : [],
  )
  await Promise.all(
    unfinished.map(async (subject) => {
      if (blamed.has(subject) && (await suspendBetweenTries(session, subject))) return
      const text = 'It still runs, and may yet complete: a running container is never stopped.'
      session.journal.warn(text, subject.object, subject.awaited.manifests?.[0]?.locate([]))
    }),
  )
}
