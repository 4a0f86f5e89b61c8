// `plan` with a chart.
import { formatPath, valueAt, withValueAt } from '../../model/field.js'
import { idOf, type KubeObject } from '../../model/object.js'
import type { ObjectReport } from '../../model/report.js'
import { listSome } from '../../model/words.js'
import { differences } from '../../plan/diff.js'
import type { Item } from '../../plan/item.js'
import { hookEventsOf } from '../../projects/helm/annotations.js'
import { baseOf } from '../../projects/helm/storage.js'
import { identityOf } from '../evidence/tables.js'
import { plannedRow, removalRows } from '../execute/rows.js'
import type { Outcome } from '../outcome.js'
import type { Session } from '../session.js'
import { Helm } from './helm.js'
import { type Chosen, prepareChart, renderChart } from './prepare.js'
import { render } from './render.js'
import { readRevisions } from './revisions.js'

/** What differs between two renders is generated. It gets its earlier value, so that it is not shown as a change. */
function withoutGenerated({ journal }: Session, { rendered, earlier }: Chosen, again: Item[]): Item[] {
  const byId = (items: Item[]): Map<string, KubeObject> => new Map(items.map(({ object }) => [idOf(object), object]))
  const [second, before] = [byId(again), byId(earlier)]
  return rendered.ordinary.map((item) => {
    const [other, old] = [second.get(idOf(item.object)), before.get(idOf(item.object))]
    const paths = other ? differences(item.object, other).map(({ path }) => path) : []
    const known = paths.filter((path) => valueAt(old, path) !== undefined)
    if (known.length === 0) return item
    const object = known.reduce((each, path) => withValueAt(each, path, valueAt(old, path)), item.object)
    const text = `Each upgrade generates ${listSome(known.map((path) => `\`${formatPath(path)}\``))} anew, which is not shown as a change.`
    if (object.kind === 'Secret')
      journal.warn(`${text} To keep a value, give it to the chart.`, object, item.locate([]))
    else journal.note(text, object)
    return { ...item, object }
  })
}

export async function planChart(session: Session, helm: Helm): Promise<Outcome> {
  session.journal.phase('Check')
  const revisions = await readRevisions(session)
  const chosen = await renderChart(session, helm, revisions)
  const again = baseOf(revisions) && (await render(session, helm, chosen.chart, revisions))
  const rendered = again
    ? { ...chosen.rendered, ordinary: withoutGenerated(session, chosen, again.ordinary) }
    : chosen.rendered
  const { action, ordinary, hooks, crds, removal } = await prepareChart(session, { ...chosen, rendered }, revisions)

  const items = [...chosen.home, ...crds, ...ordinary]
  const objects = [
    ...items.map((item) => plannedRow(item, { steps: [], items })),
    ...removalRows(session, removal, 'skipped'),
  ]
  session.journal.changed = objects.some(({ change }) => change !== 'unchanged' && change !== 'kept')
  const hookRows = hooks.map(({ object }): ObjectReport => {
    const events = hookEventsOf(object).filter((event) => event.endsWith(action))
    return { ...identityOf(object), state: 'skipped', message: `${events.join(', ')} hook` }
  })
  return { result: 'succeeded', objects: [...objects, ...hookRows] }
}
