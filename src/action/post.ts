// The action's post step. The runner starts it at the end of the job, even after a cancel or a kill.
import * as core from '@actions/core'
import type { Unsent } from './announce.js'
import { setStatusUnlessDecided } from './commit-status.js'
import { setDeploymentStatus } from './deployment.js'
import { senderOf } from './github.js'
import { requestsOf, takeInputs } from './inputs.js'
import { flushAndExit } from './lifetime.js'
import { warnOfGitHub } from './log.js'
import type { GitHubStatus } from './status.js'
import { workflowOf } from './workflow.js'

const KILLED: GitHubStatus = { state: 'error', description: 'The step was stopped before it had a verdict' }

export async function runPost(): Promise<void> {
  const { commitStatus, deployment, verdict = KILLED } = JSON.parse(core.getState('unsent') || '{}') as Unsent
  const send = senderOf(
    requestsOf(takeInputs(process.env)).token,
    workflowOf(process.env),
    new AbortController().signal,
  )
  await Promise.all([
    commitStatus && send(setStatusUnlessDecided(commitStatus, verdict)),
    deployment && send(setDeploymentStatus(deployment, verdict)),
  ]).catch(warnOfGitHub)
  await flushAndExit(0)
}
