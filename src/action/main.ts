// The action's main step: options in, report out.
import type { Command } from '../model/commands.js'
import { parseOptions, type ReadInput } from '../model/parse-options.js'
import type { Report } from '../model/report.js'
import type { Host } from '../rollout/host.js'
import { reportOfError, run } from '../rollout/run.js'
import { githubInputsOf, takeInputs } from './inputs.js'
import { withinJobTimeout } from './job-timeout.js'
import { flushAndExit, type Lifetime, watchLifetime } from './lifetime.js'
import { StepLog, warnOfGitHub } from './log.js'
import { newReportFile } from './main-process.js'
import { writeResults } from './results.js'
import { originOf, workflowOf } from './workflow.js'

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

export async function runAction(): Promise<void> {
  // If the process ends before there is a verdict, the step must fail.
  process.exitCode = 1
  const reportFile = newReportFile()
  const lifetime = watchLifetime(reportFile)
  const read = takeInputs(process.env)
  const requests = githubInputsOf(read)
  const workflow = workflowOf(process.env)
  const log = new StepLog()
  const host: Host = {
    workspace: process.env.GITHUB_WORKSPACE || process.cwd(),
    env: process.env,
    cancelled: lifetime.cancelled,
    isPublic: workflow.isPublic,
    origin: originOf(workflow),
    inputsFile: /\.github\/workflows\/[^@]+/.exec(process.env.GITHUB_WORKFLOW_REF ?? '')?.[0],
    onProgress: (progress) => log.progress(progress),
    onCredential: (secret) => log.mask(secret),
  }

  const ended = reportOf(read, host, lifetime, requests.command).then((report) => {
    writeResults(report, reportFile)
    log.end(report)
    return report
  })
  if (requests.commitStatus || requests.environment || requests.comment) {
    await import('./announce.js')
      .then(({ announce }) => announce(requests, workflow, ended, lifetime.closing))
      .catch(warnOfGitHub)
  }
  await flushAndExit((await ended).passed ? 0 : 1)
}
