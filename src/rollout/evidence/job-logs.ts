// The logs of Jobs that succeed. Each is read as its Job completes, since a TTL or the next hook may delete its pods.
import { isJob, isTrue } from '../../model/object.js'
import { defaultContainerOf, podsIn } from '../../model/pods.js'
import type { JobLog } from '../../model/report.js'
import type { Subject } from '../await/subject.js'
import type { Session } from '../session.js'
import { budget } from '../timing.js'
import { PodOutput } from './output.js'

/** A node that does not answer must not hold up a good release. */
const READ_MS = 2000
const MOST_JOBS = 20

export class JobLogs {
  private readonly reading = new Map<string | undefined, Promise<JobLog[]>>()

  constructor(
    private readonly session: Session,
    private readonly output: PodOutput,
  ) {}

  notice({ object, awaited, health }: Subject): void {
    const { options, host, journal } = this.session
    const { uid } = object.metadata
    // A Job that an earlier deploy ran says nothing about this one.
    const isOfThisRun = awaited.written || options.command === 'wait'
    if (!isJob(object) || !isOfThisRun || !isTrue(object, 'Complete') || options.logs === 'never') return
    if (this.reading.has(uid) || this.reading.size >= MOST_JOBS) return
    // The pods' watch may lag behind the Job's.
    const pods = podsIn(health.groups, 'new').filter(({ status }) => status?.phase !== 'Failed')
    const pod = pods.find(({ status }) => status?.phase === 'Succeeded') ?? pods[0]
    if (!pod) return
    const session = { ...this.session, signal: budget(READ_MS, host.cancelled) }
    const read = async (): Promise<JobLog[]> => {
      const withheld = await this.output.reasonToWithhold(session, pod)
      const found = await this.output.logOf(session, pod, defaultContainerOf(pod), { withheld })
      return (found.log ?? found.withheldLog) ? [{ object: journal.nameOf(object), ...found }] : []
    }
    this.reading.set(uid, read())
  }

  async all(): Promise<JobLog[] | undefined> {
    const logs = (await Promise.all(this.reading.values())).flat()
    return logs.length > 0 ? logs : undefined
  }
}
