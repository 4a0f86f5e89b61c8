// Which hooks a deploy runs, and when.
import { BOOKKEEPING } from '../model/annotations.js'
import { generatedKeysOf } from '../model/generated.js'
import { CLAIM } from '../model/group-kinds.js'
import type { HookEvent, Occasion } from '../model/hook.js'
import { ourEntry } from '../model/managed-fields.js'
import { annotationOf, groupKindOf, idOf, isJob, type KubeObject, withAnnotation } from '../model/object.js'
import { idsOf, type Item, type Previewed } from './item.js'
import { hasSucceeded } from './jobs.js'
import { inPhase, isWorkload, type Position } from './order.js'
import { digestOf, lastSuccessOf, type Past, type Runs } from './runs.js'

/** What the hooks need to know of the whole deploy. */
export interface Deploy {
  occasion: Occasion
  past: Past
  digest: string
  /** Whether it changes any object but a hook's Job. */
  changes: boolean
  /** The ids of the objects that are no hook. */
  ordinary: Set<string>
}

const NO_CHANGE = 'this deploy changes nothing'

function isTask({ object }: Item): boolean {
  return isJob(object) || groupKindOf(object) === 'Pod'
}

export function isOnlyFor({ settings }: Item, occasion: Occasion): boolean {
  return settings.hook?.events.every((event) => event.endsWith(occasion)) ?? false
}

function isUnfinishedInstallHook(item: Previewed): boolean {
  return isTask(item) && isOnlyFor(item, 'install') && item.live !== undefined && !hasSucceeded(item.live)
}

/** Whether it is an install hook that has yet to succeed, or to be created. */
function isPendingInstallHook(item: Previewed, past: Past): boolean {
  const events = item.settings.hook?.events ?? []
  if (!events.some((event) => event.endsWith('install'))) return false
  if (!isTask(item)) return !item.live
  const success = lastSuccessOf(item, past)
  return success === undefined || (success.startsWith('pre-') && events.includes('post-install'))
}

function hasRunForUpgrade(item: Previewed): boolean {
  const ranFor = annotationOf(item.live, BOOKKEEPING.ranFor) ?? ''
  return item.live !== undefined && isTask(item) && (isOnlyFor(item, 'upgrade') || ranFor.includes('-upgrade'))
}

function installOrUpgrade(items: Previewed[], past: Past): Occasion {
  const lives = items.flatMap(({ live, settings }) => (live && !settings.hook ? [live] : []))
  const isInstalling = past.installing || lives.some((live) => annotationOf(live, BOOKKEEPING.installing))
  // An install that failed after its hooks is mended by an upgrade, as with Helm. That may bring a new migration.
  if (lives.some(isWorkload))
    return isInstalling && items.some((item) => isPendingInstallHook(item, past)) ? 'install' : 'upgrade'
  if (isInstalling || items.some(isUnfinishedInstallHook)) return 'install'
  if (items.some(hasRunForUpgrade)) return 'upgrade'
  // Every workload may have been renamed. A claim, or an object that someone else made, may predate the release.
  const isOurs = (live: KubeObject): boolean =>
    live.metadata.namespace !== undefined && groupKindOf(live) !== CLAIM && ourEntry(live) !== undefined
  return past.recorded || lives.some(isOurs) ? 'upgrade' : 'install'
}

/** Whether the release is still just as its first install left it. No upgrade hook has been due yet. */
function repeatsInstall({ occasion, past, digest, changes }: Deploy): boolean {
  return occasion === 'upgrade' && !changes && past.installed === digest
}

/** Why a hook's Job does not run for this event, if it does not. */
function reasonToSkip(item: Previewed, event: HookEvent, deploy: Deploy): string | undefined {
  const { past, digest, changes } = deploy
  const { run } = item.settings
  const success = lastSuccessOf(item, past)
  if (run === 'always') return undefined
  if (success === undefined) return !run && !item.live && repeatsInstall(deploy) ? NO_CHANGE : undefined
  if (run === 'once') return 'it runs once'
  if (run === 'on-change') return item.change === 'unchanged' ? 'it is unchanged' : undefined
  const [ranAt, ranOn] = success.split(' ')
  // The Job is both a pre- and a post-hook, and the last run ended between the two.
  if (ranAt === event.replace('post-', 'pre-') && event.startsWith('post-')) return undefined
  if (isOnlyFor(item, 'install')) return 'it has already succeeded'
  // The digest also reveals a change by an earlier run that ended before it reached this hook.
  const isCurrent = ranOn === undefined ? item.change === 'unchanged' : ranOn === digest
  return isCurrent && !changes ? NO_CHANGE : undefined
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

function scheduleHookTask(item: Previewed, deploy: Deploy): Runs {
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

/** A hook that is no Job or Pod is applied before the hooks that need it. */
function isHookObjectDue(item: Previewed, event: HookEvent, deploy: Deploy): boolean {
  const { ordinary, changes } = deploy
  // A hook that is also an ordinary object is applied early, and only if the deploy changes something.
  if (ordinary.has(idOf(item.object))) return changes && event.startsWith('pre-')
  if (!item.live && isOnlyFor(item, 'upgrade') && repeatsInstall(deploy)) return false
  // A chart makes a Secret an install hook so that its password is generated only once.
  return !(item.live && isOnlyFor(item, 'install') && generatedKeysOf(item.live).length > 0)
}

export function deployOf(items: Previewed[], past: Past): Deploy {
  const occasion = installOrUpgrade(items, past)
  const ordinary = new Set(idsOf(items.filter(({ settings }) => !settings.hook)))
  const counts = (item: Previewed): boolean =>
    !item.settings.hook || (!isTask(item) && !ordinary.has(idOf(item.object)) && eventsOf(item, occasion).length > 0)
  // An object that only upgrade hooks use is new to the first deploy after the install, even if that changes nothing.
  const isChanged = ({ change, settings }: Previewed): boolean =>
    change !== 'unchanged' && !(settings.hook && change === 'created')
  const changes = items.some((item) => isChanged(item) && counts(item))
  return { occasion, past, changes, ordinary, digest: digestOf(items) }
}

export function scheduleHook(item: Previewed, deploy: Deploy): Runs {
  if (isTask(item)) return scheduleHookTask(item, deploy)
  const [event] = eventsOf(item, deploy.occasion)
  const isDue = event && isHookObjectDue(item, event, deploy)
  return { placed: isDue ? [{ item, position: positionOf(item, event) }] : [], idle: [] }
}
