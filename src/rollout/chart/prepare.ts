// Everything that `deploy` and `plan` do with a chart before the first write.
import { BOOKKEEPING } from '../../model/annotations.js'
import { withAnnotation } from '../../model/object.js'
import { count } from '../../model/words.js'
import { assertImages } from '../../plan/images.js'
import { isPreviewed, type Item, objectsOf, type Previewed } from '../../plan/item.js'
import { ownerMark } from '../../plan/record.js'
import type { Removal } from '../../plan/removal.js'
import { baseOf, contentOf, isServerSide, type Revision } from '../../projects/helm/storage.js'
import type { TrafficScope } from '../checks/traffic.js'
import { checkableImages } from '../load/unknown.js'
import { predict, readAhead } from '../prepare/predict.js'
import { preview } from '../prepare/preview.js'
import { ownNamespace } from '../release/ownership.js'
import type { Session } from '../session.js'
import { judgeDropped } from './data.js'
import { Helm } from './helm.js'
import { assertNamed, warnOfEarlyHooks, warnOfMissedHooks } from './hooks.js'
import { hooksFor, isTask, manifestsIn, toItems } from './items.js'
import { assertAccepted, previewHooks, previewOrdinary } from './preview.js'
import { loadChart, type LoadedChart, render, type Rendered } from './render.js'
import type { Foreseen } from './step.js'
import { withUnknownFields } from './values.js'

export interface Chosen {
  chart: LoadedChart
  rendered: Rendered
  /** The objects of the revision that Helm compares with. */
  earlier: Item[]
  /** The release's namespace, if it is missing. */
  home: Previewed[]
  major: number
}

export interface PreparedChart extends Foreseen {
  action: 'install' | 'upgrade'
  crds: Previewed[]
  removal: Removal
  isServerSide: boolean
  traffic: TrafficScope
}

/** We create it, and not Helm, so that `delete` knows whose it is. */
async function missingHome(session: Session): Promise<Previewed[]> {
  const release = { name: session.options.release ?? '', namespace: session.namespace }
  const item = await ownNamespace(session, release)
  if (!item || isPreviewed(item)) return []
  const marks = [BOOKKEEPING.release, BOOKKEEPING.createdBy]
  const object = marks.reduce((marked, name) => withAnnotation(marked, name, ownerMark(release)), item.object)
  return [await preview(session, { ...item, object })]
}

export async function renderChart(session: Session, helm: Helm, revisions: Revision[]): Promise<Chosen> {
  const base = baseOf(revisions)
  const chart = await loadChart(session, helm, revisions)
  const rendering = Promise.all([helm.majorVersion(), render(session, helm, chart, revisions)])
  const readEarlier = async (): Promise<Item[]> => toItems(session, manifestsIn(base && contentOf(base).manifest))
  const [[major, rendered], earlier, home] = await Promise.all([
    // An old Helm fails to render for its age.
    rendering.catch((error: unknown) => helm.majorVersion().then(() => Promise.reject(error as Error))),
    readEarlier(),
    base ? [] : missingHome(session),
  ])
  const ordinary = chart.hasUnknown ? rendered.ordinary.map(withUnknownFields) : rendered.ordinary
  return { chart, rendered: { ...rendered, ordinary }, earlier, home, major }
}

export async function prepareChart(session: Session, chosen: Chosen, revisions: Revision[]): Promise<PreparedChart> {
  const { options, journal } = session
  const { rendered, earlier, home, major } = chosen
  const action = baseOf(revisions) ? 'upgrade' : 'install'
  const due = hooksFor(rendered.hooks, action)
  const wanted = [...rendered.ordinary, ...due]
  assertImages(objectsOf(wanted), checkableImages(wanted, options.images))

  warnOfMissedHooks(session, rendered.hooks, revisions)

  const reads = readAhead(session, wanted)
  const [ordinary, hooks, allCrds, removal] = await Promise.all([
    previewOrdinary(session, rendered.ordinary, earlier),
    previewHooks(session, due),
    previewHooks(session, rendered.crds),
    judgeDropped(session, earlier, objectsOf(rendered.ordinary)),
  ])
  const crds = allCrds.filter(({ live }) => !live)
  const [latest] = revisions
  const onServer = major > 3 && (action === 'install' || !latest || isServerSide(contentOf(latest)))
  assertNamed(hooks, onServer)
  const first = hooksFor(hooks, action, ['pre'])
  warnOfEarlyHooks(session, first, ordinary)
  const isUncertain = !options.failFast || !rendered.release || first.some(isTask)
  await assertAccepted(session, [...home, ...crds, ...first, ...ordinary], { isUncertain, isServerSide: onServer })
  // A hook of an earlier revision is no fault that is already live.
  const items = [...home, ...crds, ...hooks.map((hook) => ({ ...hook, live: undefined, replaces: false })), ...ordinary]
  const failFast = options.failFast && rendered.release !== undefined
  await predict({ ...session, options: { ...options, failFast } }, { items, pruned: objectsOf(removal.going), reads })

  const changing = ordinary.filter(({ change }) => change !== 'unchanged')
  journal.say(`${count(ordinary.length, 'object')}, ${changing.length} to change, ${count(hooks.length, 'hook')}`)
  return {
    action,
    ordinary,
    hooks,
    crds,
    removal,
    isServerSide: onServer,
    traffic: { items: ordinary, pruned: objectsOf(removal.going), reads },
  }
}
