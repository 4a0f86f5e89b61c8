// The action's post step. The runner starts it at the end of the job, even after a cancel or a kill.
import * as core from '@actions/core'
import { requestsOf, takeInputs } from './inputs.js'
import { flushAndExit } from './lifetime.js'
import { owedOf } from './owed.js'
import { workflowOf } from './workflow.js'

export async function runPost(): Promise<void> {
  const owed = owedOf()
  if (!owed.commitStatus && !owed.deployment) return
  try {
    const { settle } = await import('./settle.js')
    await settle(owed, requestsOf(takeInputs(process.env)).token, workflowOf(process.env))
  } catch (error) {
    core.warning(`Could not report to GitHub: ${String(error)}`)
  }
  await flushAndExit(0)
}
