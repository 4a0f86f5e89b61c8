// Restarts the workloads, and runs the Jobs again, whose config changes.
//
// The config gets a mark in the same request as its new data: a token for the change, and the users that must restart.
// Each user's pod template then gets the token. If a run dies in between, the next one finds the mark and goes on. The
// token is no digest of the data, which could be guessed.
import { BOOKKEEPING, RESTARTED_AT } from '../model/annotations.js'
import { digest } from '../model/digest.js'
import { valueAt } from '../model/field.js'
import type { Link } from '../model/link.js'
import { ourEntry } from '../model/managed-fields.js'
import {
  annotationOf,
  displayName,
  groupKindOf,
  idOf,
  isConfig,
  isJob,
  type KubeObject,
  type Ref,
  refOf,
  withAnnotation,
} from '../model/object.js'
import type { Switch } from '../model/options.js'
import { templateOf } from '../model/pods.js'
import { revisionKindOf } from '../projects/projects.js'
import { type Difference, differences, isBookkeeping, isData } from './diff.js'
import type { Previewed } from './item.js'
import { linkedAs, linksOf, usedBy } from './links.js'

export interface Restarts {
  /** The objects to apply instead, for the items that carry a mark or a token. */
  objects: Map<Previewed, KubeObject>
  /** Workloads that keep running on old config. */
  skipped: { workload: Previewed; config: Ref }[]
}

/** A ConfigMap or Secret, with the item that holds its mark: itself, or its producer. */
interface Source {
  config: Ref
  holder: Previewed
  /** `runsOnIt` is false for a user whose present pods do not use the config. Those are replaced anyway. */
  users: { item: Previewed; runsOnIt: boolean }[]
}

export function versionToken(...objects: (KubeObject | undefined)[]): string {
  return digest(objects.map((each) => `${each?.metadata.uid}/${each?.metadata.resourceVersion}`).join(), 10)
}

/** A producer's spec stands for the data of its Secret. */
export function changesData({ object, live, preview }: Previewed): boolean {
  const counts = isConfig(object) ? isData : ({ path }: Difference): boolean => path[0] === 'spec'
  return !live || (preview !== undefined && differences(live, preview).some(counts))
}

/** Whether its pods are replaced in any case. */
export function changesTemplate({ live, preview }: Previewed): boolean {
  const found = live && preview ? differences(live, preview) : []
  return found.some((each) => each.path[1] === 'template' && !isBookkeeping(each))
}

function meansDowntime(object: KubeObject): boolean {
  return object.kind === 'StatefulSet' || valueAt(object, ['spec', 'strategy', 'type']) === 'Recreate'
}

/** A Job runs again for a ConfigMap that it mounts, such as its script. A rotated password is no reason to. */
function configOf(user: KubeObject | undefined): Set<string> {
  const links = user ? linksOf(user).filter(({ as }) => as === 'config') : []
  const isScript = ({ to, path }: Link): boolean => to.groupKind === 'ConfigMap' && path.includes('volumes')
  return new Set((user && isJob(user) ? links.filter(isScript) : links).map(({ to }) => idOf(to)))
}

function restartsAtAll({ object, settings: { run, hook } }: Previewed): boolean {
  return isJob(object) ? run === 'on-change' || (!run && !hook) : revisionKindOf(groupKindOf(object)) !== undefined
}

function sourcesAmong(items: Previewed[]): Source[] {
  const sources = items.flatMap((holder) =>
    (isConfig(holder.object) ? [refOf(holder.object)] : linkedAs(holder.object, 'product')).map((config): Source => ({
      config,
      holder,
      users: [],
    })),
  )
  const byId = Map.groupBy(sources, ({ config }) => idOf(config))
  for (const item of sources.length > 0 ? items.filter(restartsAtAll) : []) {
    const before = configOf(item.live)
    for (const id of configOf(item.object))
      for (const { users } of byId.get(id) ?? []) users.push({ item, runsOnIt: before.has(id) })
  }
  return sources
}

/** By the config's name, the token that a live workload has restarted for. */
function tokensOn(live: KubeObject | undefined): Map<string, string> {
  const text = templateOf(live)?.metadata?.annotations?.[BOOKKEEPING.restartedFor]
  return new Map(text?.split(' ').map((entry) => entry.split('=') as [string, string]))
}

/** The workload with the tokens that it has, and any that are added. */
export function withTokens(
  { object, live }: Pick<Previewed, 'object' | 'live'>,
  added: Map<string, string> = new Map(),
): KubeObject {
  const template = templateOf(object)
  const tokens = new Map([...tokensOn(live), ...added])
  if (!template || tokens.size === 0) return object
  const used = usedBy(object).map(displayName)
  const entries = [...tokens].filter(([name]) => used.includes(name)).map((entry) => entry.join('='))
  const text = entries.sort().join(' ') || undefined
  return {
    ...object,
    spec: { ...(object.spec as object), template: withAnnotation(template, BOOKKEEPING.restartedFor, text) },
  }
}

/** Whether `kubectl rollout restart`, or our own command, came after our last write to the config. */
function wasRestartedSince({ live }: Previewed, config: Previewed): boolean {
  const restartedAt = templateOf(live)?.metadata?.annotations?.[RESTARTED_AT]
  return !changesData(config) && Date.parse(restartedAt ?? '') >= Date.parse(ourEntry(config.live)?.time ?? '')
}

/** `versions` has the `versionToken` of each produced Secret that could be read, by its id. */
export function planRestarts(items: Previewed[], setting: Switch, versions = new Map<string, string>()): Restarts {
  const restarts: Restarts = { objects: new Map(), skipped: [] }
  const added = new Map<Previewed, Map<string, string>>()
  for (const { config, holder, users } of sourcesAmong(items)) {
    const modeOf = ({ object, settings }: Previewed): Switch => {
      if (holder.settings.restart === 'false') return 'false'
      return isJob(object) ? 'true' : (settings.restart ?? holder.settings.restart ?? setting)
    }
    const due = users.flatMap(({ item, runsOnIt }) => (runsOnIt && modeOf(item) !== 'false' ? [item] : []))
    const isChanging = due.length > 0 && changesData(holder)
    const version = isConfig(holder.object) ? undefined : versions.get(idOf(config))
    const newToken = (): string => version ?? versionToken(...(holder.live ? [holder] : due).map(({ live }) => live))
    const mark = isChanging
      ? [newToken(), ...due.map(({ object }) => displayName(object))].join(' ')
      : annotationOf(holder.live, BOOKKEEPING.restarts)
    if (!mark) continue
    restarts.objects.set(holder, withAnnotation(holder.object, BOOKKEEPING.restarts, mark))
    const [token = '', ...names] = mark.split(' ')
    // The token of a producer is the version of its Secret before the change. That Secret has not been rewritten.
    if (!isChanging && token === version) continue

    const listed = new Set(names)
    for (const { item, runsOnIt } of users.filter(({ item }) => listed.has(displayName(item.object)))) {
      // A new workload gets the token too, or the next run would restart it.
      const needsNoRestart = !runsOnIt || tokensOn(item.live).get(displayName(config)) === token
      const mode = modeOf(item)
      if (
        needsNoRestart ||
        mode === 'true' ||
        (mode === 'auto' && (!meansDowntime(item.object) || changesTemplate(item)))
      )
        added.set(item, new Map(added.get(item)).set(displayName(config), token))
      else if (mode === 'auto' && !wasRestartedSince(item, holder)) restarts.skipped.push({ workload: item, config })
    }
  }
  for (const item of items.filter(({ object }) => isJob(object) || revisionKindOf(groupKindOf(object)))) {
    const object = withTokens(item, added.get(item))
    if (object !== item.object) restarts.objects.set(item, object)
  }
  return restarts
}
