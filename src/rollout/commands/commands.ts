// Which sequence carries out which command. Those that a deploy does not need load on demand.
import type { Outcome } from '../outcome.js'
import type { Session } from '../session.js'
import { deploy } from './deploy.js'
import { plan } from './plan.js'

export async function carryOut(session: Session): Promise<Outcome> {
  switch (session.options.command) {
    case 'deploy':
      return deploy(session)
    case 'plan':
      return plan(session)
    case 'wait':
    case 'status':
      return (await import('./wait.js')).wait(session)
    case 'delete':
      return (await import('./delete.js')).remove(session)
    case 'promote':
    case 'abort':
    case 'retry':
    case 'sync':
    case 'rollback':
      return (await import('./operate.js')).operate(session)
  }
}
