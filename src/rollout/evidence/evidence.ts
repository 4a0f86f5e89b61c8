// From a finding to a cause: its line, its log, its events, and a "did you mean".
import { timesSeen } from '../../diagnosis/events.js'
import { refineByLog } from '../../diagnosis/exits.js'
import { healingOf } from '../../model/causes.js'
import { naming } from '../../model/fault.js'
import { JOB } from '../../model/group-kinds.js'
import type { Problem } from '../../model/health.js'
import type { Event } from '../../model/kinds.js'
import type { Location, Manifest } from '../../model/manifest.js'
import { groupKindOf, idOf } from '../../model/object.js'
import { podSpecsOf } from '../../model/pods.js'
import type { Cause } from '../../model/report.js'
import type { Finding, Subject } from '../await/subject.js'
import type { Session } from '../session.js'
import { budget } from '../timing.js'
import { JobLogs } from './job-logs.js'
import { fetchEvents, suggestionFor } from './lookups.js'
import { type LogEvidence, PodOutput, quotesOutput } from './output.js'

const EARLY_READ_MS = 3000
/** With more problems than this, the later ones are printed without a look at their logs. */
const MOST_EARLY_LOGS = 50
const EVENTS = 6

const NO_LOG: LogEvidence = {}

/** Where the cause is known, routine events are noise, and so are those that repeat it. */
function isRelevant({ code, detail }: Problem, { type, message = '' }: Event): boolean {
  if (code === 'not-ready') return true
  const repeats = detail !== undefined && (detail.includes(message) || message.includes(detail))
  return type === 'Warning' && !repeats && !/^(Error: \w+$|Back-off )/.test(message)
}

export function causeId({ object }: Subject, { key, problem }: Finding): string {
  return `${idOf(problem.culprit ?? object)} ${key}`
}

export class Evidence {
  readonly output = new PodOutput()
  /** Of every object in the run, since the line to edit may be in another: a claim, for a pod that is pending. */
  readonly manifests = new Map<string, Manifest>()
  private readonly announced = new Set<string>()
  private readonly savedTries = new Set<string>()
  /** By container. A Job's pods may be gone by the time it has failed. */
  private readonly logs = new Map<string, Promise<LogEvidence>>()
  readonly jobLogs: JobLogs
  private stopped = false

  constructor(private readonly session: Session) {
    this.jobLogs = new JobLogs(session, this.output)
  }

  /** Learns where the run's objects are written, and which Secrets need not be read for masking. */
  register(manifests: Manifest[]): void {
    for (const manifest of manifests) {
      this.manifests.set(idOf(manifest.object), manifest)
      if (manifest.object.kind === 'Secret') this.output.known.add(idOf(manifest.object))
    }
  }

  private locate({ awaited }: Subject, { culprit, field, podField }: Problem): Location | undefined {
    const own = culprit && this.manifests.get(idOf(culprit))
    if (own) return own.locate(field ?? [])
    for (const manifest of awaited.manifests ?? []) {
      const [podSpec] = podSpecsOf(manifest.object)
      if (podField && podSpec) return manifest.locate([...podSpec.path, ...podField])
    }
    return awaited.manifests?.[0]?.locate(culprit ? [] : (field ?? []))
  }

  private async logOf(session: Session, subject: Subject, problem: Problem, withheld?: string): Promise<LogEvidence> {
    const { pod, container, log: run } = problem
    if (!pod || !container || !run) return NO_LOG
    const key = `${idOf(subject.object)} ${container}`
    const earlier = this.logs.get(key)
    const reading = this.output
      .logOf(session, pod, container, { withheld, previous: run === 'previous' })
      .then((found) => ((found.log ?? found.withheldLog) ? found : (earlier ?? NO_LOG)))
    this.logs.set(key, reading)
    return reading
  }

  /** `depth` is how much to read: Secrets for masking only, the log too, or everything. */
  async causeOf(session: Session, subject: Subject, finding: Finding, depth: 'brief' | 'log' | 'full'): Promise<Cause> {
    const { pod, culprit, missing } = finding.problem
    const withheld = pod && (await this.output.reasonToWithhold(session, pod))
    const hidesOutput = Boolean(withheld) || (pod !== undefined && this.output.expandsUnread(pod))
    const asOutput = (text: string | undefined): string | undefined =>
      hidesOutput || text === undefined ? undefined : session.masker.mask(text, 'output')
    const [{ log, withheldLog }, events, suggestion] = await Promise.all([
      depth === 'brief' && !withheld ? NO_LOG : this.logOf(session, subject, finding.problem, withheld),
      depth === 'full' ? fetchEvents(session, culprit ?? pod ?? subject.object) : [],
      depth === 'full' && missing ? suggestionFor(session, missing) : '',
    ])
    const problem = log ? refineByLog(finding.problem, log.text) : finding.problem
    const relevant = events.flatMap((event) => {
      const { reason = '' } = event
      const message = quotesOutput(event, pod) ? asOutput(event.message) : event.message
      return message !== undefined && isRelevant(problem, event) ? [{ reason, message, count: timesSeen([event]) }] : []
    })
    return {
      code: problem.code,
      title: problem.title,
      remedy: suggestion + problem.remedy,
      ...naming(culprit ?? subject.object),
      detail: problem.detailIsOutput ? asOutput(problem.detail) : problem.detail,
      location: this.locate(subject, problem),
      podCount: new Set(finding.problems.flatMap((each) => each.pod?.metadata.uid ?? [])).size || undefined,
      log,
      withheldLog,
      events: relevant.slice(-EVENTS),
    }
  }

  /** Prints each problem once, as soon as it is seen, and saves the log of each of a Job's tries. */
  notice(subject: Subject): void {
    this.jobLogs.notice(subject)
    for (const finding of subject.findings) {
      const { detail, code, pod, triedAt, log } = finding.problem
      const healing = healingOf(finding.problem)
      if (healing === 'usually' && !detail) continue
      const id = `${causeId(subject, finding)} ${code}`
      const isNew = !this.announced.has(id)
      const jobTry = groupKindOf(subject.object) === JOB && log && `${id} ${pod?.metadata.uid} ${triedAt} ${log}`
      if (!isNew && (!jobTry || this.savedTries.has(jobTry))) continue
      this.announced.add(id)
      if (jobTry) this.savedTries.add(jobTry)
      const session = { ...this.session, signal: budget(EARLY_READ_MS, this.session.signal) }
      const depth = jobTry || (healing !== 'usually' && this.announced.size <= MOST_EARLY_LOGS) ? 'log' : 'brief'
      this.causeOf(session, subject, finding, depth).then(
        (cause) =>
          isNew && !this.stopped && session.journal.tell({ type: 'problem', cause: { ...cause, log: undefined } }),
        () => this.announced.delete(id),
      )
    }
  }

  stop(): void {
    this.stopped = true
  }
}
