// Restarting the workloads whose config changes.
//
// The debt is written onto the config in the same request as its new data, and paid by a stamp on each pod template.
// A run that dies in between leaves the debt for the next one. Neither holds a digest of the data, which could be guessed.
import { createHash } from 'node:crypto'
import { BOOKKEEPING } from '../model/annotations.js'
import { valueAt } from '../model/field.js'
import {
  annotationOf,
  beside,
  groupKindOf,
  idOf,
  isConfig,
  type KubeObject,
  labelOf,
  withAnnotation,
} from '../model/object.js'
import type { Switch } from '../model/options.js'
import { templateOf } from '../model/pods.js'
import { configUsesOf } from '../model/references.js'
import { differences } from './diff.js'
import type { Item } from './item.js'

const ROLLING = /^(Deployment|StatefulSet|DaemonSet|CloneSet)\.apps(\.kruise\.io)?$|^Rollout\.argoproj\.io$/

export interface Restarts {
  /** The objects to apply instead, for the items that carry a debt or a stamp. */
  objects: Map<Item, KubeObject>
  /** Workloads that keep running on the old config. */
  skipped: { workload: Item; config: Item }[]
}

function changesData({ live, preview }: Item): boolean {
  return (
    !live ||
    (preview !== undefined &&
      differences(live, preview).some(({ path }) => path[0] === 'data' || path[0] === 'binaryData'))
  )
}

function meansDowntime(object: KubeObject): boolean {
  return object.kind === 'StatefulSet' || valueAt(object, ['spec', 'strategy', 'type']) === 'Recreate'
}

function changeToken({ live }: Item, users: Item[]): string {
  const versions = (live ? [live] : users.map((user) => user.live)).map(
    (each) => `${each?.metadata.uid}/${each?.metadata.resourceVersion}`,
  )
  return createHash('sha256').update(versions.join()).digest('hex').slice(0, 10)
}

function usersByConfig(items: Item[], workloads: Item[]): Map<Item, Item[]> {
  const configs = new Map(items.filter(({ object }) => isConfig(object)).map((item) => [idOf(item.object), item]))
  const users = new Map([...configs.values()].map((config): [Item, Item[]] => [config, []]))
  for (const workload of workloads) {
    // Pods that do not use it yet are replaced anyway.
    const idsIn = (object: KubeObject | undefined): string[] =>
      configUsesOf(templateOf(object)?.spec).flatMap((use) =>
        use.forNode ? [] : [idOf(beside(workload.object, use.kind, use.name))],
      )
    const before = idsIn(workload.live)
    for (const id of new Set(idsIn(workload.object).filter((each) => before.includes(each)))) {
      const config = configs.get(id)
      if (config) users.get(config)?.push(workload)
    }
  }
  return users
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
  const workloads = items.filter(({ object, live }) => live && ROLLING.test(groupKindOf(object)))
  const restarts: Restarts = { objects: new Map(), skipped: [] }
  const paid = new Map<Item, Map<string, string>>()
  for (const [config, users] of usersByConfig(items, workloads)) {
    let debt = annotationOf(config.live, BOOKKEEPING.restarts)
    if (users.length > 0 && changesData(config)) {
      const modeOf = (user: Item): Switch =>
        config.settings.restart === 'false' ? 'false' : (user.settings.restart ?? config.settings.restart ?? setting)
      const spared = users.filter((user) => modeOf(user) === 'auto' && meansDowntime(user.object))
      const due = users.filter((user) => modeOf(user) !== 'false' && !spared.includes(user))
      restarts.skipped.push(...spared.map((workload) => ({ workload, config })))
      if (due.length > 0) debt = [changeToken(config, due), ...due.map(({ object }) => labelOf(object))].join(' ')
    }
    const [token = '', ...owed] = debt?.split(' ') ?? []
    if (debt) restarts.objects.set(config, withAnnotation(config.object, BOOKKEEPING.restarts, debt))
    for (const user of users.filter(({ object }) => owed.includes(labelOf(object)))) {
      paid.set(user, new Map(paid.get(user)).set(labelOf(config.object), token))
    }
  }
  for (const workload of workloads) {
    const stamped = withStamp(workload, paid.get(workload))
    if (stamped !== workload.object) restarts.objects.set(workload, stamped)
  }
  return restarts
}
