// Which sequence carries out which command for a Helm release.
import type { Outcome } from '../outcome.js'
import type { Session } from '../session.js'
import { deleteChart } from './delete.js'
import { deployChart } from './deploy.js'
import { Helm } from './helm.js'
import { chartHistory, waitForChart } from './inspect.js'
import { planChart } from './plan.js'
import { rollBackChart } from './rollback.js'

const WITH_HELM = { deploy: deployChart, plan: planChart, rollback: rollBackChart, delete: deleteChart }

export async function carryOutWithHelm(session: Session): Promise<Outcome> {
  const { command } = session.options
  if (command === 'history') return chartHistory(session)
  if (command === 'wait' || command === 'status') return waitForChart(session)
  const helm = new Helm(session)
  try {
    return await WITH_HELM[command as keyof typeof WITH_HELM](session, helm)
  } finally {
    helm.files.close()
  }
}
