import { displayName } from '../../model/object.js'
import { listSome } from '../../model/words.js'
import { type Item, objectsOf } from '../../plan/item.js'
import { plannedRow, removalRows } from '../execute/rows.js'
import { loadRelease } from '../load/load.js'
import type { Outcome } from '../outcome.js'
import { prepare } from '../prepare/prepare.js'
import type { Session } from '../session.js'

export async function plan(session: Session): Promise<Outcome> {
  const { plan: planned, trials } = await prepare(session, await loadRelease(session))
  const names = (items: Iterable<Item>): string => listSome(objectsOf([...new Set(items)]).map(displayName))
  const objects = planned.items.map((item) => plannedRow(item, planned))
  for (const step of planned.steps) {
    if (step.type === 'delete' && step.foreseen) objects.push(...removalRows(session, step.foreseen, 'skipped'))
    if (step.type === 'validate' && step.deferred.size > 0) {
      const { deferred } = step
      session.journal.note(
        `Not fully validated, since the server needs ${names([...deferred.values()].flat())} first: ${names(deferred.keys())}.`,
      )
    }
  }
  session.journal.changed = objects.some(({ change }) => change !== 'unchanged' && change !== 'kept')
  return { result: 'succeeded', objects, trials: trials?.foreseen }
}
