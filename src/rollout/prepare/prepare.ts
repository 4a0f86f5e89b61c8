// Everything that `deploy` and `plan` do before the first write. It ends in a plan.
import { BOOKKEEPING } from '../../model/annotations.js'
import { Fault } from '../../model/fault.js'
import { annotationOf, idOf, type Ref, refOf, withAnnotation } from '../../model/object.js'
import type { Cause } from '../../model/report.js'
import { count } from '../../model/words.js'
import { hasWayBack } from '../../plan/history.js'
import { asItWillBe, idsOf, isPreviewed, type Item, objectsOf, type Previewed } from '../../plan/item.js'
import { inStages, type Placed, type Stage } from '../../plan/order.js'
import { decodeRecord, ownerMark, PRUNING } from '../../plan/record.js'
import type { Past, Scheduled } from '../../plan/runs.js'
import { schedule } from '../../plan/schedule.js'
import { PROJECTS } from '../../projects/projects.js'
import type { Plan } from '../execute/plan.js'
import { emptyEntry, type Loaded } from '../load/load.js'
import { mayBeUnknownItem } from '../load/unknown.js'
import { lastGoodCommit } from '../release/history.js'
import { Inventory } from '../release/inventory.js'
import { homesOf, openInventory } from '../release/open.js'
import { ownNamespace } from '../release/ownership.js'
import { findRemoval } from '../release/removal.js'
import type { Session } from '../session.js'
import { findTrials, withoutTraces } from '../strategy/find.js'
import type { Trials } from '../strategy/prepare.js'
import { amend, FOR_DEPLOY } from './amendments.js'
import { deferRefused, failingAnyway } from './deferred.js'
import { noteUnrolledTags, warnOfIdleJobs } from './notices.js'
import { predict, readAhead } from './predict.js'
import { assertWritable, preview, previewAll, withObject } from './preview.js'
import { deploySteps, isNewHome } from './steps.js'

export interface Prepared {
  plan: Plan
  /** The objects that the plan applies. */
  stages: Stage[]
  trials?: Trials
}

/** For a deploy of what an earlier one applied. */
export interface Restoring {
  number: number
  /** Whether a recorded object that is not among the items stays as it is. */
  spares: (entry: Ref) => boolean
}

/** The objects get the likeliest mark at once, so that their dry run need not wait for the record. */
async function previewWithRelease(session: Session, loaded: Item[]): Promise<[Previewed[], Inventory?]> {
  const { release: name, namespace: given } = session.options
  if (!name) return [await previewAll(session, loaded)]
  const release = { name, namespace: homesOf(session, loaded)[0] }
  const marked = loaded.map((item) => ({
    ...item,
    object: withAnnotation(item.object, BOOKKEEPING.release, ownerMark(release)),
  }))
  const isImplied = given && !idsOf(loaded).includes(idOf({ groupKind: 'Namespace', name: given }))
  const [items, inventory, namespace] = await Promise.all([
    previewAll(session, marked),
    openInventory(session, name, loaded),
    isImplied ? ownNamespace(session, release) : undefined,
  ])
  if (!namespace) return [items, inventory]
  return [[isPreviewed(namespace) ? namespace : await preview(session, namespace), ...items], inventory]
}

function pastOf(inventory: Inventory | undefined): Past {
  const { entries, installing, installed } = inventory?.record ?? decodeRecord(undefined)
  return { recorded: entries.size > 0, installing, installed, ranFor: (id) => entries.get(id)?.ranFor }
}

/** Dry-runs the Jobs that are to run again. Without a record, new objects bear the mark of an unfinished install. */
async function previewScheduled(session: Session, placed: Scheduled[], marksInstall: boolean): Promise<Placed[]> {
  return Promise.all(
    placed.map(async ({ item, position, object = item.object, rerun }) => {
      const isMarked =
        marksInstall && !item.settings.hook && (!item.live || annotationOf(item.live, BOOKKEEPING.installing))
      const marked = isMarked ? withAnnotation(object, BOOKKEEPING.installing, 'true') : object
      // A hook that serves two events needs an item for each.
      return { item: await withObject(session, item.settings.hook ? { ...item } : item, marked, rerun), position }
    }),
  )
}

function projectRefusals(items: Previewed[]): Cause[] {
  return items.flatMap((item) => {
    const { live, change } = item
    return live && change !== 'unchanged' ? PROJECTS.flatMap((project) => project.refuses?.(item, live) ?? []) : []
  })
}

export async function prepare(
  session: Session,
  { items: loaded, blankFiles, promotes }: Loaded,
  restoring?: Restoring,
): Promise<Prepared> {
  const { options, journal } = session
  const previewing = previewWithRelease(session, loaded)
  const reads = readAhead(session, loaded)
  const finding = findTrials(session, objectsOf(loaded).map(refOf))
  // The dry runs say better what is wrong with a manifest.
  finding.catch(() => undefined)
  const [previewed, inventory] = await previewing
  journal.liveCommit = lastGoodCommit(previewed, inventory)
  journal.record = inventory && {
    namespace: inventory.release.namespace,
    hasGoodDeploy: hasWayBack(inventory.record.history),
  }
  const wanted = new Set(idsOf(previewed))
  const candidates = [...(options.prune && inventory ? inventory.record.entries.values() : [])].filter(
    (entry) => !wanted.has(idOf(entry)) && !restoring?.spares(entry) && !mayBeUnknownItem(session, loaded, entry),
  )
  const context = { stale: new Set(candidates.map(idOf)), release: inventory?.release }
  const amended = await withoutTraces(session, await amend(session, FOR_DEPLOY, previewed, context))

  const timetable = schedule(amended, pastOf(inventory))
  const { installing, placed: scheduled, idle } = timetable
  const staying = [...amended.map(asItWillBe), ...(inventory ? [inventory.asObject] : [])]
  const pruning = candidates.length > 0 ? { candidates, staying } : undefined
  const isHomeless = amended.some((item) => isNewHome(item, inventory))
  const [checked, foreseen] = await Promise.all([
    previewScheduled(session, scheduled, installing && !inventory),
    pruning && findRemoval(session, pruning, inventory),
    // Otherwise the record's first write is the run's first.
    (isHomeless || pruning) && inventory?.checkRights(session),
  ])

  const { placed, deferred } = deferRefused(session, checked, objectsOf(foreseen?.going ?? []))
  const items = placed.map(({ item }) => item)
  await assertWritable(session, [
    ...items.filter((item) => !deferred.has(item)),
    ...(await failingAnyway(session, [...deferred.keys()])),
  ])
  const refusals = [...projectRefusals(items), ...(foreseen?.going.length ? blankFiles.map(emptyEntry) : [])]
  if (refusals.length > 0) throw new Fault(refusals)

  // A hook may be idle for one event and run for another.
  const idleIds = new Set(idle.flatMap(({ item }) => (item.settings.hook ? [] : [idOf(item.object)])))
  const running = items.filter(({ object }) => !idleIds.has(idOf(object)))
  await predict(session, { items: running, pruned: objectsOf(foreseen?.going ?? []), reads })

  if (items.some(({ live }) => PROJECTS.some((project) => project.chartReleaseOf?.(live))))
    await (await import('../chart/held.js')).warnOfHelmReleases(session, items)

  const request = { stages: inStages(placed), manifests: amended, found: await finding, promotes }
  const hasTrials = options.strategy !== undefined || request.found.length > 0 || promotes
  const trials = hasTrials ? await (await import('../strategy/prepare.js')).prepareTrials(session, request) : undefined
  const { stages } = trials ?? request
  noteUnrolledTags(session, items)
  warnOfIdleJobs(session, idle, stages)
  journal.say(
    `${count(items.length, 'object')}, ${items.filter(({ change }) => change !== 'unchanged').length} to change`,
  )
  const prune = pruning && { scope: { ...pruning, pending: PRUNING }, foreseen }
  const steps = deploySteps(session, {
    stages,
    deferred,
    inventory,
    schedule: timetable,
    wanted,
    context,
    reads,
    prune,
    restores: restoring?.number,
    trials,
  })
  // A Job that does not run may still be applied, for its labels and marks.
  const byId = new Map(items.map((item) => [idOf(item.object), item]))
  const notRun = idle.flatMap(({ item, reason }) =>
    item.settings.hook && byId.has(idOf(item.object)) ? [] : [[byId.get(idOf(item.object)) ?? item, reason] as const],
  )
  notRun.push(...(trials?.done ?? []).map((item) => [item, 'it ran before the trial'] as const))
  return {
    stages,
    trials,
    plan: { steps, items: [...new Set([...items, ...notRun.map(([item]) => item)])], idle: new Map(notRun), inventory },
  }
}
