// One run, from options to report.
import { openCluster } from '../cluster/cluster.js'
import { Masker } from '../masking/masker.js'
import { redact } from '../masking/redact.js'
import type { Command } from '../model/commands.js'
import { digest } from '../model/digest.js'
import { formatDuration } from '../model/duration.js'
import type { Options } from '../model/options.js'
import type { Progress, Report } from '../model/report.js'
import { withoutRepeatedCauses } from './evidence/warnings.js'
import type { Host } from './host.js'
import { Journal } from './journal.js'
import { causesOfError, isPass, type Outcome, outcomeOfError } from './outcome.js'
import type { Session } from './session.js'
import { budget } from './timing.js'

const HEARTBEAT_MS = 10_000

function emptyReport(command: Command): Report {
  return {
    command,
    result: 'failed',
    passed: false,
    changed: false,
    durationMs: 0,
    causes: [],
    warnings: [],
    notes: [],
    failedPods: [],
    unboundPvcs: [],
    objects: [],
    urls: [],
  }
}

/** For an error that comes before a run can start, such as bad input. */
export function reportOfError(error: unknown, command: Command = 'deploy'): Report {
  return redact({ ...emptyReport(command), causes: causesOfError(error) }, new Masker())
}

/** Only a deploy is known to roll out this run's commit. */
function commitsOf({ result }: Outcome, { command }: Options, { origin }: Host, live?: string): Report['commits'] {
  const hasFailed = command === 'deploy' && (result === 'failed' || result === 'timed-out')
  return hasFailed && origin?.commit ? { failed: origin.commit, live } : undefined
}

/** Never rejects: a failure is data in the report. */
export async function run(options: Options, host: Host): Promise<Report> {
  const start = performance.now()
  const elapsed = (): number => performance.now() - start
  const signal = budget(options.timeout, host.cancelled)
  const masker = new Masker()
  const tell = (progress: Progress): void => {
    heartbeat.refresh()
    host.onProgress(redact(progress, masker))
  }
  const journal = new Journal(tell)
  const heartbeat = setInterval(
    () => journal.say(masker.mask(`After ${formatDuration(elapsed())}: ${journal.activity()}`, 'cluster')),
    HEARTBEAT_MS,
  )
  const onCredential = (secret: string): void => {
    masker.addValue(secret)
    host.onCredential(secret)
  }

  let session: Session | undefined
  let outcome: Outcome
  try {
    const cluster = await openCluster({
      kubeconfig: options.kubeconfig,
      context: options.context,
      env: host.env,
      onCredential,
    })
    session = {
      options,
      host,
      cluster,
      masker,
      journal,
      namespace: options.namespace ?? cluster.namespace,
      signal,
      startedAt: new Date(),
      elapsed,
    }
    // Most of the program loads only now, while the connection opens.
    const { runCommand: carryOut } = await import('./commands/commands.js')
    outcome = await carryOut(session)
  } catch (error) {
    outcome = session ? outcomeOfError(session, error) : { result: 'failed', causes: causesOfError(error) }
  }
  clearInterval(heartbeat)
  session?.cluster.close()

  const report: Report = {
    ...emptyReport(options.command),
    ...outcome,
    passed: isPass(outcome.result, options),
    changed: journal.changed,
    durationMs: Math.round(elapsed()),
    target: session && {
      cluster: digest(session.cluster.server, 12),
      context: session.cluster.context,
      namespace: session.namespace,
    },
    release: options.release,
    commits: commitsOf(outcome, options, host, journal.liveCommit),
    record: journal.record,
    warnings: withoutRepeatedCauses([...journal.warnings.values()], outcome),
    notes: [...journal.notes.values()],
  }
  return redact(report, masker)
}
