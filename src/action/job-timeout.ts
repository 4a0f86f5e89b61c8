// One budget for the steps of a job. It travels in the job's environment, which ends with the job.
import * as core from '@actions/core'
import { formatDuration } from '../model/duration.js'
import { Fault } from '../model/fault.js'
import type { Options } from '../model/options.js'
import type { Report } from '../model/report.js'
import { reportOfError } from '../rollout/run.js'

const STARTED = 'ROLLOUT_GATE_JOB_STARTED_MS'
const BUDGET = 'ROLLOUT_GATE_JOB_TIMEOUT_MS'
/** With less than this, a step could only be cut off in the middle of its writes. */
const LEAST_USEFUL_MS = 1000

function inherited(variable: string): number | undefined {
  return Number(process.env[variable]) || undefined
}

function spentReport(budget: number, { command }: Options): Report {
  const fault = new Fault({
    code: 'limit-exceeded',
    title: `The \`job-timeout\` of ${formatDuration(budget)} is spent, so this step did nothing.`,
    remedy: 'Raise `job-timeout`, or give this step a longer one of its own.',
  })
  return { ...reportOfError(fault, command), result: 'timed-out' }
}

/** Calls `run` with `timeout` lowered to what the job's budget has left. */
export async function withinJobTimeout(options: Options, run: (options: Options) => Promise<Report>): Promise<Report> {
  const budget = options.jobTimeout ?? inherited(BUDGET)
  if (budget === undefined) return run(options)

  const now = Date.now()
  const started = inherited(STARTED)
  if (started === undefined) {
    core.exportVariable(STARTED, now)
    core.exportVariable(BUDGET, budget)
  }
  const left = budget - (now - (started ?? now))
  if (left < LEAST_USEFUL_MS) return spentReport(budget, options)
  if (left >= options.timeout) return run(options)

  const report = await run({ ...options, timeout: left })
  if (report.result !== 'timed-out') return report
  const text = `The \`job-timeout\` of ${formatDuration(budget)} left this step ${formatDuration(left)}, less than its \`timeout\`.`
  return { ...report, warnings: [{ text }, ...report.warnings] }
}
