// When each object of a deploy is applied, and which Jobs do not run.
import type { Job } from '../model/kinds.js'
import { isJob } from '../model/object.js'
import { deployOf, isOnlyFor, scheduleHook } from './hooks.js'
import { asLive, type Previewed } from './item.js'
import { hasSucceeded, isAtWork } from './jobs.js'
import { inPhase } from './order.js'
import { lastSuccessOf, type Past, type Runs, type Scheduled } from './runs.js'

export interface Schedule extends Runs {
  /** Whether install hooks are due. They stay due until a deploy has succeeded. */
  installing: boolean
  /** The digest of the manifests, if this is the first install of a release with hooks. */
  installs?: string
}

function scheduleOrdinary(item: Previewed, past: Past): Runs {
  const { run, phase } = item.settings
  const position = inPhase(phase)
  if (!isJob(item.object)) return { placed: [{ item, position }], idle: [] }
  if (run === 'always') return { placed: [{ item, rerun: true, position }], idle: [] }
  if (run === 'once' && lastSuccessOf(item, past) !== undefined && (item.replaces || !item.live))
    return { placed: [], idle: [{ item, reason: 'it runs once' }] }
  const hasRun = item.live && hasSucceeded(item.live) && !item.replaces
  // A Job that has run is still applied, for its labels and marks.
  return {
    placed: [{ item, position }],
    idle: hasRun ? [{ item, reason: run === 'once' ? 'it runs once' : 'it is unchanged' }] : [],
  }
}

/** A Job that may run only once, and is running, is awaited as it is. Replacing it after its end would run it twice. */
function withoutSecondRun(scheduled: Scheduled): Scheduled {
  const { item, position } = scheduled
  const { live, replaces, settings } = item
  const isInstallHook = isOnlyFor(item, 'install') && settings.hook?.events.length === 1
  const runsOnce = settings.run ? settings.run === 'once' : isInstallHook
  const isRunning = live && isJob(live) && (live as Job).status?.ready && isAtWork(live as Job, undefined, false)
  return runsOnce && isRunning && (replaces || scheduled.rerun) ? { item: asLive(item, live), position } : scheduled
}

export function schedule(items: Previewed[], past: Past): Schedule {
  const hooks = items.flatMap(({ settings }) => settings.hook ?? [])
  const deploy = hooks.length > 0 ? deployOf(items, past) : undefined
  const runs = items.map((item) =>
    deploy && item.settings.hook ? scheduleHook(item, deploy) : scheduleOrdinary(item, past),
  )
  const isInstall = deploy?.occasion === 'install'
  return {
    installing: isInstall && hooks.some(({ events }) => events.some((event) => event.endsWith('install'))),
    installs: isInstall ? deploy.digest : undefined,
    placed: runs.flatMap(({ placed }) => placed.map(withoutSecondRun)),
    idle: runs.flatMap(({ idle }) => idle),
  }
}
