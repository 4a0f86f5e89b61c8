// The action's main step: options in, report out.
import { type Command, parseOptions, type ReadInput } from '../model/options.js'
import type { Report } from '../model/report.js'
import type { Host } from '../rollout/host.js'
import { reportOfError, run } from '../rollout/run.js'
import type { Announcement } from './announce.js'
import { type Requests, requestsOf, takeInputs } from './inputs.js'
import { withinJobTimeout } from './job-timeout.js'
import { flushAndExit, type Lifetime, watchLifetime } from './lifetime.js'
import { StepLog, warnOfGitHub } from './log.js'
import { writeResults } from './results.js'
import { type Workflow, workflowOf } from './workflow.js'

/** Resolves to a report whatever happens. */
async function reportOf(read: ReadInput, host: Host, lifetime: Lifetime, command?: Command): Promise<Report> {
  const abandoned = (): Report => ({
    ...reportOfError(new Error('The run did not stop in time after it was cancelled.'), command),
    result: 'cancelled',
  })
  try {
    return await Promise.race([
      withinJobTimeout(parseOptions(read), (options) => run(options, host)),
      lifetime.overdue.then(abandoned),
      lifetime.crashed.then((error) => reportOfError(error, command)),
    ])
  } catch (error) {
    return reportOfError(error, command)
  }
}

async function announce(requests: Requests, workflow: Workflow, stop: AbortSignal): Promise<Announcement | undefined> {
  if (!requests.commitStatus && !requests.environment && !requests.comment) return undefined
  const { announceStart } = await import('./announce.js')
  return announceStart(requests, workflow, stop)
}

export async function runAction(): Promise<void> {
  // Should the event loop ever run dry before the verdict, the step must not pass.
  process.exitCode = 1
  const lifetime = watchLifetime()
  const read = takeInputs(process.env)
  const requests = requestsOf(read)
  const workflow = workflowOf(process.env)
  const log = new StepLog()
  const host: Host = {
    workspace: process.env.GITHUB_WORKSPACE || process.cwd(),
    env: process.env,
    cancelled: lifetime.cancelled,
    isPublic: workflow.isPublic,
    onProgress: (progress) => log.progress(progress),
    onCredential: (secret) => log.mask(secret),
  }

  // The rollout does not wait for GitHub.
  const announcement = announce(requests, workflow, lifetime.closing).catch(warnOfGitHub)
  const report = await reportOf(read, host, lifetime, requests.command)
  writeResults(report)
  log.end(report)
  await announcement.then((started) => started?.finish(report)).catch(warnOfGitHub)
  await flushAndExit(report.passed ? 0 : 1)
}
