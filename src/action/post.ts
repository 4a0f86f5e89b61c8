// The action's post step. The runner starts it at the end of the job, even after a cancel or a kill.
import { requestsOf, takeInputs } from './inputs.js'
import { flushAndExit } from './lifetime.js'
import { warnOfGitHub } from './log.js'
import { owedOf } from './owed.js'
import { workflowOf } from './workflow.js'

export async function runPost(): Promise<void> {
  const owed = owedOf()
  if (!owed.commitStatus && !owed.deployment) return
  try {
    const { settle } = await import('./settle.js')
    await settle(owed, requestsOf(takeInputs(process.env)).token, workflowOf(process.env))
  } catch (error) {
    warnOfGitHub(error)
  }
  await flushAndExit(0)
}
