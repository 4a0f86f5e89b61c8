// The action's post step. The runner starts it at the end of the job, even after a cancel or a kill.
import * as core from '@actions/core'
import type { UnsentState } from './announce.js'
import { setStatusUnlessDecided } from './commit-status.js'
import { setDeploymentStatus } from './deployment.js'
import { senderOf } from './github.js'
import { githubInputsOf, takeInputs } from './inputs.js'
import { flushAndExit } from './lifetime.js'
import { StepLog, warnOfGitHub } from './log.js'
import { stopMainStep } from './main-process.js'
import { writeResults } from './results.js'
import { type GitHubStatus, statusOf } from './status.js'
import { workflowOf } from './workflow.js'

const KILLED: GitHubStatus = { state: 'error', description: 'The step was stopped before it had a verdict' }

export async function runPost(): Promise<void> {
  const report = await stopMainStep().catch(
    (error: unknown) => void core.warning(`Could not stop the run: ${String(error)}`),
  )
  if (report) {
    writeResults(report)
    new StepLog().end(report)
  }
  const { token, environmentUrl } = githubInputsOf(takeInputs(process.env))
  const { sha = '', commitStatus, deployment, ...unsent } = JSON.parse(core.getState('unsent') || '{}') as UnsentState
  const verdict = unsent.verdict ?? (report ? statusOf(report, environmentUrl) : KILLED)
  const send = senderOf(token, { ...workflowOf(process.env), sha }, new AbortController().signal)
  await Promise.all([
    commitStatus && send(setStatusUnlessDecided(commitStatus, verdict)),
    deployment && send(setDeploymentStatus(deployment, verdict)),
  ]).catch(warnOfGitHub)
  await flushAndExit(0)
}
