// `wait` and `status`.
import { assertImages } from '../../plan/images.js'
import { objectsOf } from '../../plan/item.js'
import { knownKind } from '../../projects/projects.js'
import { withVerify } from '../checks/verify-step.js'
import { Executor } from '../execute/executor.js'
import type { CheckStep, WaitStep } from '../execute/plan.js'
import { findTargets, withoutOutdatedHooks } from '../load/live/targets.js'
import type { Outcome } from '../outcome.js'
import type { Session } from '../session.js'

/** The images of what deploys other objects, such as a GitOps application, are known only once it has done so. */
export function imageCheck(): CheckStep {
  return {
    type: 'check',
    run: ({ options }, { waited }) => Promise.resolve(assertImages(objectsOf(waited?.subjects ?? []), options.images)),
  }
}

export async function wait(session: Session, find = findTargets): Promise<Outcome> {
  const { options, journal } = session
  journal.phase(options.command === 'status' ? 'Status' : 'Wait')
  const items = withoutOutdatedHooks(session, await find(session))
  const assertsLast = items.some(({ object }) => knownKind(object).deployedImages !== undefined)
  if (!assertsLast) assertImages(objectsOf(items), options.images)

  const executor = new Executor(session)
  executor.watch(items)
  const waiting: WaitStep = { type: 'wait', items, once: options.command === 'status', passesPause: true }
  const steps = withVerify(options, items, [waiting, ...(assertsLast ? [imageCheck()] : [])])
  return (await executor.run({ items, steps })).outcome
}
