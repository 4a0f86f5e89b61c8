// Restarting the workloads whose config changes.
//
// The debt is written onto the config in the same request as its new data, and paid by a stamp on each pod template.
// A run that dies in between leaves the debt for the next one. Neither holds a digest of the data, which could be guessed.
import { BOOKKEEPING } from '../model/annotations.js'
import { digest } from '../model/digest.js'
import { valueAt } from '../model/field.js'
import {
  annotationOf,
  beside,
  displayName,
  groupKindOf,
  idOf,
  isConfig,
  type KubeObject,
  withAnnotation,
} from '../model/object.js'
import type { Switch } from '../model/options.js'
import { templateOf } from '../model/pods.js'
import { configUsesOf } from '../model/references.js'
import { revisionKindOf } from '../projects/projects.js'
import { differences, isBookkeeping, isData } from './diff.js'
import type { Item } from './item.js'

export interface Restarts {
  /** The objects to apply instead, for the items that carry a debt or a stamp. */
  objects: Map<Item, KubeObject>
  /** Workloads that keep running on the old config. */
  skipped: { workload: Item; config: Item }[]
}

interface User {
  workload: Item
  /** Whether its present pods use the config. If not, they are replaced anyway. */
  runsOnIt: boolean
}

function changesData({ live, preview }: Item): boolean {
  return !live || (preview !== undefined && differences(live, preview).some(isData))
}

/** Whether its pods are replaced in any case. */
function changesTemplate({ live, preview }: Item): boolean {
  const found = live && preview ? differences(live, preview) : []
  return found.some((each) => each.path[1] === 'template' && !isBookkeeping(each))
}

function meansDowntime(object: KubeObject): boolean {
  return object.kind === 'StatefulSet' || valueAt(object, ['spec', 'strategy', 'type']) === 'Recreate'
}

function changeToken({ live }: Item, users: Item[]): string {
  const versions = (live ? [live] : users.map((user) => user.live)).map(
    (each) => `${each?.metadata.uid}/${each?.metadata.resourceVersion}`,
  )
  return digest(versions.join(), 10)
}

function configIdsOf(workload: KubeObject | undefined): Set<string> {
  const uses = configUsesOf(templateOf(workload)?.spec).filter(({ forNode }) => !forNode)
  return new Set(workload && uses.map(({ kind, name }) => idOf(beside(workload, kind, name))))
}

function usersByConfig(items: Item[], workloads: Item[]): [Item, User[]][] {
  const configs = items.filter(({ object }) => isConfig(object))
  const users = new Map(configs.map((config): [string, [Item, User[]]] => [idOf(config.object), [config, []]]))
  for (const workload of workloads) {
    const before = configIdsOf(workload.live)
    for (const id of configIdsOf(workload.object)) users.get(id)?.[1].push({ workload, runsOnIt: before.has(id) })
  }
  return [...users.values()]
}

function withStamp({ object, live }: Item, paid: Map<string, string> | undefined): KubeObject {
  const template = templateOf(object)
  const current = templateOf(live)?.metadata?.annotations?.[BOOKKEEPING.restartedFor]
  if (!template || (!current && !paid)) return object
  const used = configUsesOf(template.spec).map(({ kind, name }) => `${kind}/${name}`)
  const entries = new Map([
    ...(current?.split(' ') ?? []).map((entry) => entry.split('=') as [string, string]),
    ...(paid ?? []),
  ])
  const stamp = [...entries]
    .filter(([label]) => used.includes(label))
    .map((entry) => entry.join('='))
    .sort()
    .join(' ')
  return {
    ...object,
    spec: {
      ...(object.spec as object),
      template: withAnnotation(template, BOOKKEEPING.restartedFor, stamp || undefined),
    },
  }
}

export function planRestarts(items: Item[], setting: Switch): Restarts {
  const workloads = items.filter(({ object }) => revisionKindOf(groupKindOf(object)))
  const restarts: Restarts = { objects: new Map(), skipped: [] }
  const paid = new Map<Item, Map<string, string>>()
  for (const [config, users] of usersByConfig(items, workloads)) {
    const modeOf = ({ settings }: Item): Switch =>
      config.settings.restart === 'false' ? 'false' : (settings.restart ?? config.settings.restart ?? setting)
    const due: Item[] = []
    for (const { workload, runsOnIt } of users.length > 0 && changesData(config) ? users : []) {
      if (!runsOnIt || modeOf(workload) === 'false') continue
      if (modeOf(workload) === 'true' || !meansDowntime(workload.object)) due.push(workload)
      else if (!changesTemplate(workload)) restarts.skipped.push({ workload, config })
    }
    const debt =
      due.length > 0
        ? [changeToken(config, due), ...due.map(({ object }) => displayName(object))].join(' ')
        : annotationOf(config.live, BOOKKEEPING.restarts)
    if (!debt) continue
    restarts.objects.set(config, withAnnotation(config.object, BOOKKEEPING.restarts, debt))
    const [token = '', ...labels] = debt.split(' ')
    const owed = new Set(labels)
    // A debtor that is created anew pays too, or the run after would restart it for nothing.
    for (const { workload, runsOnIt } of users) {
      if (owed.has(displayName(workload.object)) && !(runsOnIt && modeOf(workload) === 'false'))
        paid.set(workload, new Map(paid.get(workload)).set(displayName(config.object), token))
    }
  }
  for (const workload of workloads) {
    const stamped = withStamp(workload, paid.get(workload))
    if (stamped !== workload.object) restarts.objects.set(workload, stamped)
  }
  return restarts
}
