// The post step's work: to close what the main step left open.
import { setStatusUnlessDecided } from './commit-status.js'
import { setDeploymentStatus } from './deployment.js'
import { senderOf } from './github.js'
import type { Outcome } from './outcome.js'
import type { Owed } from './owed.js'
import type { Workflow } from './workflow.js'

const KILLED: Outcome = { state: 'error', description: 'The step was stopped before it had a verdict' }

export async function settle(owed: Owed, token: string | undefined, workflow: Workflow): Promise<void> {
  const { commitStatus, deployment, outcome = KILLED } = owed
  const send = senderOf(token, workflow)
  await Promise.all([
    commitStatus && send(setStatusUnlessDecided(commitStatus, outcome)),
    deployment && send(setDeploymentStatus(deployment, outcome)),
  ])
}
