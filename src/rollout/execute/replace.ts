// Deletes a Job or Pod that cannot be changed in place, so that it can be created again.
import type { Job } from '../../model/kinds.js'
import { displayName, isJob, type KubeObject } from '../../model/object.js'
import type { Previewed } from '../../plan/item.js'
import { isAtWork } from '../../plan/jobs.js'
import { podsOfJob, readLive } from '../reads.js'
import type { Session } from '../session.js'
import { pollUntil } from '../timing.js'

async function mustBeAwaited(session: Session, job: Job, grace: number): Promise<boolean> {
  if (!isJob(job) || !isAtWork(job, undefined, false)) return false
  const pods = await podsOfJob(session, job)
  return isAtWork(job, pods, session.cluster.now() - Date.parse(job.metadata.creationTimestamp ?? '') > grace)
}

export async function deleteForReplacement(session: Session, { type, live, settings }: Previewed): Promise<void> {
  const { cluster, signal, journal, options } = session
  if (!live) return
  const stillThere = async (): Promise<KubeObject | undefined> => {
    const now = await readLive(session, type, live.metadata)
    return now?.metadata.uid === live.metadata.uid ? now : undefined
  }
  let told = false
  await pollUntil(async () => {
    const now = await stillThere()
    if (!now || !(await mustBeAwaited(session, now as Job, settings.grace ?? options.grace))) return true
    journal.activity = () => `waiting for the earlier ${displayName(live)} to end, since a running Job is never killed`
    if (!told) journal.say(`${live.metadata.name}: ${journal.activity()}`)
    told = true
    return false
  }, signal)
  await cluster.remove(type, live.metadata, { signal })
  await pollUntil(async () => !(await stillThere()), signal)
}
