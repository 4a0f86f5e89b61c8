// Which Jobs and hooks a deploy runs, and when.
import { ANNOTATIONS, BOOKKEEPING } from '../model/annotations.js'
import { digest } from '../model/digest.js'
import { CLAIM } from '../model/group-kinds.js'
import type { HookEvent, Occasion } from '../model/hook.js'
import { ourEntry } from '../model/managed-fields.js'
import { annotationOf, groupKindOf, idOf, isJob, type KubeObject, withAnnotation } from '../model/object.js'
import type { Item, Previewed } from './item.js'
import { hasSucceeded } from './jobs.js'
import { inPhase, isWorkload, type Placed, type Position } from './order.js'

/** What the release's record remembers. Without `release`, there are only the live objects to tell. */
export interface Past {
  /** Whether it has recorded objects, and whether the deploy that first did so has yet to succeed. */
  recorded: boolean
  installing: boolean
  /** What the Job with that id last succeeded for. */
  ranFor(id: string): string | undefined
}

/** `object` and `rerun` amend the item, which must then be dry-run again. */
export interface Scheduled extends Placed {
  object?: KubeObject
  rerun?: boolean
}

export interface Schedule {
  /** Whether install hooks are due, until a deploy has succeeded. */
  installing: boolean
  placed: Scheduled[]
  /** Jobs and hook Pods that do not run, and why. */
  idle: { item: Previewed; reason: string }[]
}

/** What a Job that runs once is remembered by. */
const ONCE = 'once'

function isTask({ object }: Item): boolean {
  return isJob(object) || groupKindOf(object) === 'Pod'
}

function isOnlyFor({ settings }: Item, occasion: Occasion): boolean {
  return settings.hook?.events.every((event) => event.endsWith(occasion)) ?? false
}

function isUnfinishedInstallHook(item: Previewed): boolean {
  return isTask(item) && isOnlyFor(item, 'install') && item.live !== undefined && !hasSucceeded(item.live)
}

function occasionOf(items: Previewed[], past: Past): Occasion {
  const lives = items.flatMap(({ live, settings }) => (live && !settings.hook ? [live] : []))
  if (past.installing || lives.some((live) => annotationOf(live, BOOKKEEPING.installing))) return 'install'
  if (lives.some(isWorkload)) return 'upgrade'
  if (items.some(isUnfinishedInstallHook)) return 'install'
  // Every workload may have been renamed. A claim, or an object that someone else made, may predate the release.
  const isOurs = (live: KubeObject): boolean =>
    live.metadata.namespace !== undefined && groupKindOf(live) !== CLAIM && ourEntry(live) !== undefined
  return past.recorded || lives.some(isOurs) ? 'upgrade' : 'install'
}

/** Changes with any manifest. A Secret's values stay out of it, as they could be guessed: its restart mark stands in. */
export function digestOf(items: Previewed[]): string {
  const parts = items
    .filter(({ object }) => !object.metadata.generateName)
    .map(({ object, unamended }) =>
      object.kind === 'Secret' ? [idOf(object), annotationOf(object, BOOKKEEPING.restarts)] : unamended,
    )
  return digest(JSON.stringify(parts), 10)
}

/** What its last successful run was for; empty if that is not known, and undefined if there was none. */
function lastSuccessOf({ object, live }: Previewed, past: Past): string | undefined {
  if (!live) return past.ranFor(idOf(object))
  return hasSucceeded(live) ? (annotationOf(live, BOOKKEEPING.ranFor) ?? '') : undefined
}

/** What to remember of a Job that has succeeded, for when its TTL has cleared it away. */
export function successMarkOf(job: KubeObject, manifest = job): string | undefined {
  const isOnce = annotationOf(manifest, ANNOTATIONS.run)?.trim().toLowerCase() === ONCE
  return isOnce ? ONCE : annotationOf(job, BOOKKEEPING.ranFor)
}

type Part = Pick<Schedule, 'placed' | 'idle'>

interface Deploy {
  occasion: Occasion
  past: Past
  digest: string
  /** Whether it changes any object but a hook's Job. */
  changes: boolean
}

/** Why a hook's Job does not run for this event, if it does not. */
function reasonToSkip(item: Previewed, event: HookEvent, { past, digest, changes }: Deploy): string | undefined {
  const { run } = item.settings
  const success = lastSuccessOf(item, past)
  if (success === undefined || run === 'always') return undefined
  if (run === 'once') return 'it runs once'
  if (run === 'on-change') return item.change === 'unchanged' ? 'it is unchanged' : undefined
  const [ranAt, ranOn] = success.split(' ')
  if (ranAt?.startsWith('pre-') && event.startsWith('post-')) return undefined
  if (isOnlyFor(item, 'install')) return 'it has already succeeded'
  // The digest also tells of a change by an earlier run that ended before this hook's turn.
  const isCurrent = ranOn === undefined ? item.change === 'unchanged' : ranOn === digest
  return isCurrent && !changes ? 'this deploy changes nothing' : undefined
}

function positionOf({ object, settings: { phase, hook } }: Item, event: HookEvent): Position {
  if (phase !== undefined) return inPhase(phase)
  const section = event.startsWith('pre-') ? 'pre' : 'post'
  return { section, number: hook?.weight ?? 0, name: object.metadata.name, part: 'objects' }
}

function eventsOf(item: Previewed, occasion: Occasion): HookEvent[] {
  const due = isUnfinishedInstallHook(item) ? 'install' : occasion
  const events = (['pre', 'post'] as const)
    .map((moment): HookEvent => `${moment}-${due}`)
    .filter((event) => item.settings.hook?.events.includes(event))
  return isTask(item) && item.settings.phase === undefined ? events : events.slice(0, 1)
}

function scheduleHookTask(item: Previewed, deploy: Deploy): Part {
  const events = eventsOf(item, deploy.occasion)
  const due = events.filter((event) => !reasonToSkip(item, event, deploy))
  if (due.length === 0) {
    const reason = events[0] && reasonToSkip(item, events[0], deploy)
    return { placed: [], idle: [{ item, reason: reason ?? `it is no ${deploy.occasion} hook` }] }
  }
  // An earlier run's Job that is still at work on the same thing is awaited, not repeated.
  const isOutdated = deploy.changes && !isOnlyFor(item, 'install')
  const earlierEvent = annotationOf(item.live, BOOKKEEPING.ranFor)?.split(' ')[0]
  const placed = due.map((event) => {
    const rerun = isOutdated || (earlierEvent ?? event) !== event || (item.live && hasSucceeded(item.live))
    const object = withAnnotation(item.object, BOOKKEEPING.ranFor, `${event} ${deploy.digest}`)
    return { item, object, rerun, position: positionOf(item, event) }
  })
  return { placed, idle: [] }
}

function scheduleOrdinary(item: Previewed, past: Past): Part {
  const { run, phase } = item.settings
  const position = inPhase(phase)
  if (!isJob(item.object)) return { placed: [{ item, position }], idle: [] }
  if (run === 'always') return { placed: [{ item, rerun: true, position }], idle: [] }
  if (run === 'once' && lastSuccessOf(item, past) !== undefined && (item.replaces || !item.live))
    return { placed: [], idle: [{ item, reason: 'it runs once' }] }
  const hasRun = item.live && hasSucceeded(item.live) && !item.replaces
  // It is still applied, for its labels and marks.
  return {
    placed: [{ item, position }],
    idle: hasRun ? [{ item, reason: run === 'once' ? 'it runs once' : 'it is unchanged' }] : [],
  }
}

export function schedule(items: Previewed[], past: Past): Schedule {
  const hasHooks = items.some(({ settings }) => settings.hook)
  const hasInstallHooks = items.some(({ settings }) => settings.hook?.events.some((event) => event.endsWith('install')))
  const occasion = hasHooks ? occasionOf(items, past) : 'upgrade'
  const ordinary = new Map(items.flatMap((item) => (item.settings.hook ? [] : [[idOf(item.object), item] as const])))
  const changes = [...ordinary.values()].some(({ change }) => change !== 'unchanged')
  const deploy = { occasion, past, changes, digest: hasHooks ? digestOf(items) : '' }

  const parts = items.map((item): Part => {
    if (!item.settings.hook) return scheduleOrdinary(item, past)
    if (isTask(item)) return scheduleHookTask(item, deploy)
    const [event] = eventsOf(item, occasion)
    // A hook with an ordinary twin only has to exist early. An install hook that exists has done its work.
    const twin = ordinary.get(idOf(item.object))
    const isNeedless = twin ? !changes || event?.startsWith('post-') : item.live && isOnlyFor(item, 'install')
    return { placed: event && !isNeedless ? [{ item, position: positionOf(item, event) }] : [], idle: [] }
  })
  const installing = hasInstallHooks && occasion === 'install'
  return { installing, placed: parts.flatMap(({ placed }) => placed), idle: parts.flatMap(({ idle }) => idle) }
}
