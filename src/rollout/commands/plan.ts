import { displayName } from '../../model/object.js'
import type { ObjectReport } from '../../model/report.js'
import { listSome } from '../../model/words.js'
import type { Item } from '../../plan/item.js'
import { prepare } from '../apply/prepare.js'
import { identityOf } from '../evidence/tables.js'
import type { Outcome } from '../outcome.js'
import { disposalRows } from '../release/disposal.js'
import type { Session } from '../session.js'

export async function plan(session: Session): Promise<Outcome> {
  const { items, deferred, disposal } = await prepare(session)
  if (deferred.size > 0) {
    const labels = (each: Iterable<Item>): string =>
      listSome([...new Set(each)].map(({ object }) => displayName(object)))
    session.journal.note(
      `Not fully validated, since the server needs ${labels([...deferred.values()].flat())} first: ${labels(deferred.keys())}.`,
    )
  }
  const objects = items.map(({ object, change, diff }): ObjectReport => ({
    ...identityOf(object),
    change,
    diff,
    state: 'skipped',
  }))
  session.journal.changed = items.some(({ change }) => change !== 'unchanged') || Boolean(disposal?.going.length)
  return { result: 'succeeded', objects: [...objects, ...(disposal ? disposalRows(session, disposal, 'skipped') : [])] }
}
