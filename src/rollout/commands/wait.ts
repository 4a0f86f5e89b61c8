// `wait` and `status`.
import { groupKindOf } from '../../model/object.js'
import type { Result } from '../../model/report.js'
import { assertImages } from '../../plan/images.js'
import { objectsOf } from '../../plan/item.js'
import { APPLICATION } from '../../projects/argo-cd/application.js'
import { Awaiter } from '../await/awaiter.js'
import { enlist, introduce } from '../await/enlist.js'
import { outcomeOf } from '../evidence/conclude.js'
import { findTargets } from '../load/live/targets.js'
import type { Outcome } from '../outcome.js'
import type { Session } from '../session.js'

export async function wait(session: Session): Promise<Outcome> {
  const { options, journal } = session
  journal.phase(options.command === 'status' ? 'Status' : 'Wait')
  const items = await findTargets(session)
  const objects = objectsOf(items)
  // What an Application deploys is known only once it has synced.
  const assertsLast = objects.some((object) => groupKindOf(object) === APPLICATION)
  if (!assertsLast) assertImages(objects, options.images)

  const awaiter = new Awaiter(session)
  awaiter.tracker.prepare(items)
  introduce(awaiter, items)
  for (const item of items) enlist(awaiter, item)
  const judging = async (): Promise<Result> => {
    const result = await (options.command === 'status' ? awaiter.snapshot() : awaiter.settle())
    if (assertsLast && (result === 'succeeded' || result === 'paused'))
      assertImages(objectsOf(awaiter.tracker.active()), options.images)
    return result
  }
  return outcomeOf(session, awaiter, items, judging())
}
