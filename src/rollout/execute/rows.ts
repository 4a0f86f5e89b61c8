// The report's row for each object of a plan, including those that the run did not reach.
import { ANNOTATIONS } from '../../model/annotations.js'
import { idOf } from '../../model/object.js'
import type { ObjectReport } from '../../model/report.js'
import { isPreviewed, type Item } from '../../plan/item.js'
import type { Removal } from '../../plan/removal.js'
import { identityOf } from '../evidence/tables.js'
import { withUnknownShown } from '../load/unknown.js'
import type { Session } from '../session.js'
import type { Plan } from './plan.js'
import { RunState } from './state.js'

export function notRun(reason: string): string {
  return `not run: ${reason}`
}

export function removalRows({ journal }: Session, { going, kept }: Removal, state: 'gone' | 'skipped'): ObjectReport[] {
  for (const { object, reason, until } of kept) {
    const how = until === 'annotated' ? ` To let it go, annotate it \`${ANNOTATIONS.prune}: "true"\`.` : ''
    journal.note(`Kept, because ${reason}.${how}`, object)
  }
  return [
    ...going.map(({ object }): ObjectReport => ({ ...identityOf(object), change: 'deleted', state })),
    ...kept.map(({ object, reason }): ObjectReport => ({
      ...identityOf(object),
      change: 'kept',
      state: 'skipped',
      message: reason,
    })),
  ]
}

/** The row of an item as it is planned. */
export function plannedRow(item: Item, { idle }: Plan): ObjectReport {
  const row: ObjectReport = { ...identityOf(item.object), state: 'skipped' }
  const reason = idle?.get(item)
  if (reason) return { ...row, change: 'unchanged', message: notRun(reason) }
  return isPreviewed(item) ? { ...row, ...withUnknownShown(item) } : row
}

/** `judged` has a row for each object that the latest wait knew, in its order. */
export function rowsOf(session: Session, plan: Plan, state: RunState, judged: ObjectReport[]): ObjectReport[] {
  const byId = new Map(state.waited?.roots.map(({ object }, index) => [idOf(object), judged[index]]))
  const rows = (state.items ?? plan.items).map((planned): [string, ObjectReport] => {
    const item = state.latest(planned)
    const id = idOf(item.object)
    if (plan.idle?.has(planned)) return [id, plannedRow(planned, plan)]
    const isWritten = state.applied.get(planned)?.reply !== undefined
    const row = byId.get(id) ?? { ...identityOf(item.object), state: isWritten ? 'applied' : 'skipped' }
    const isDone = isPreviewed(item) && (isWritten || item.change === 'unchanged')
    return [id, isDone ? { ...row, change: item.change, diff: item.diff } : row]
  })
  // An object that is applied twice, as a hook may be, is listed once, with its first change.
  const isChanged = ([, { change }]: (typeof rows)[number]): boolean => change !== undefined && change !== 'unchanged'
  const distinct = new Map([...rows, ...rows.filter(isChanged).reverse()])
  return [...distinct.values(), ...state.removals.flatMap((removal) => removalRows(session, removal, 'gone'))]
}
