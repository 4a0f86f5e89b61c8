// Which sequence carries out which command. Those that a deploy does not need load on demand.
import { setsLiveImages } from '../../model/combinations.js'
import type { Outcome } from '../outcome.js'
import type { Session } from '../session.js'
import { deploy } from './deploy.js'
import { plan } from './plan.js'

/** A whole release, unless single workloads are named. */
async function rollBack(session: Session): Promise<Outcome> {
  const { release, resources, selector } = session.options
  const isWhole = release && resources.length === 0 && !selector
  const outcome = isWhole ? await (await import('./history.js')).rollBackRelease(session) : undefined
  return outcome ?? (await import('./operate.js')).operate(session)
}

/** A release that only Helm knows goes through Helm, even without `chart`. */
async function isForHelm(session: Session): Promise<boolean> {
  const { chart, command, release, manifests, resources, selector } = session.options
  const namesObjects = manifests.length > 0 || resources.length > 0 || selector !== undefined
  if (chart || !release || namesObjects) return chart !== undefined
  return (
    ['rollback', 'history', 'delete'].includes(command) && (await import('../chart/held.js')).isHelmRelease(session)
  )
}

export async function runCommand(session: Session): Promise<Outcome> {
  if (await isForHelm(session)) return (await import('../chart/commands.js')).carryOutWithHelm(session)
  if (setsLiveImages(session.options)) return (await import('./set-images.js')).setLiveImages(session)
  switch (session.options.command) {
    case 'deploy':
      return deploy(session)
    case 'plan':
      return plan(session)
    case 'wait':
      return (await import('./wait.js')).wait(session)
    case 'delete':
      return (await import('./delete.js')).remove(session)
    case 'history':
      return (await import('./history.js')).history(session)
    case 'rollback':
      return rollBack(session)
    case 'status':
    case 'promote':
    case 'abort':
      return (await import('../strategy/commands.js')).onTrialOrLive(session)
    case 'retry':
    case 'sync':
    case 'restart':
      return (await import('./operate.js')).operate(session)
  }
}
