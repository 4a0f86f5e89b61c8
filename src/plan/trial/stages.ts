// Rearranges a deploy's stages, so that nothing that the live pods share is written before their trial has passed.
import { isDeepStrictEqual } from 'node:util'
import { distinctBy } from '../../model/grouping.js'
import type { Service } from '../../model/kinds.js'
import { groupKindOf, idOf, isJob, type KubeObject } from '../../model/object.js'
import { asItWillBe, idsOf, type Previewed } from '../item.js'
import { dependenciesAmong, linksOf } from '../links.js'
import { isWorkload, type Stage } from '../order.js'
import { changedConfigOf, servicesSelecting } from './candidates.js'
import { dataOf } from './trial.js'

export interface Arrangement {
  stages: Stage[]
  /** For each Deployment on trial: the config of which it gets copies. */
  copied: Map<Previewed, Previewed[]>
  /** For each Job of an earlier stage that reads such config: the Deployments whose copies it gets. */
  borrowers: Map<Previewed, Previewed[]>
}

export function isTask({ object }: Previewed): boolean {
  return isJob(object) || groupKindOf(object) === 'Pod'
}

/** New config that an earlier stage needs is written there, unless a live pod would pick it up. */
function configToCopy(deployment: Previewed, earlier: Previewed[], own: Previewed[]): Previewed[] {
  const shared = changedConfigOf(earlier, deployment.live)
  const existing = changedConfigOf(earlier, deployment.object).filter(({ live }) => live)
  const all = [...changedConfigOf(own, deployment.object, deployment.live), ...shared, ...existing]
  // New config without data is for a controller to fill, which would not fill a copy.
  const isToBeFilled = ({ object, live }: Previewed): boolean =>
    !live && Object.values(dataOf(object)).every((data) => Object.keys(data ?? {}).length === 0)
  return distinctBy(all, ({ object }) => idOf(object)).filter((item) => !isToBeFilled(item))
}

/** A Job that runs on copies differs from its manifest for good, so one that asks only for unchanged keys gets none. */
function readsChange({ object }: Previewed, config: Previewed): boolean {
  const valueOf = (each: KubeObject | undefined, key: string): unknown =>
    each && Object.values(dataOf(each)).map((data) => data?.[key])
  const changes = ({ key }: { key: string }): boolean =>
    !isDeepStrictEqual(valueOf(config.live, key), valueOf(asItWillBe(config), key))
  return linksOf(object).some(
    ({ to, keys }) => idOf(to) === idOf(config.object) && (keys.length === 0 || keys.some(changes)),
  )
}

function liveServicesOf(deployment: Previewed, items: Previewed[]): Previewed[] {
  return items.filter(
    ({ object, live }) =>
      live && groupKindOf(live) === 'Service' && servicesSelecting([object as Service], deployment.object).length > 0,
  )
}

export function arrange(planned: Stage[], tried: Previewed[]): Arrangement {
  const { stages, copied, borrowers }: Arrangement = { stages: [], copied: new Map(), borrowers: new Map() }
  // What comes before one trial is not held back again for a later one.
  let free = 0
  for (const stage of planned) {
    const deployments = stage.items.filter((item) => tried.includes(item))
    const earlier = stages.slice(free).flatMap(({ items }) => items)
    for (const deployment of deployments) copied.set(deployment, configToCopy(deployment, earlier, stage.items))
    const lendersTo = (user: Previewed): Previewed[] =>
      deployments.filter((each) => copied.get(each)?.some((config) => readsChange(user, config)))
    const held = idsOf(deployments.flatMap((each) => [...(copied.get(each) ?? []), ...liveServicesOf(each, earlier)]))
    const readers = earlier.filter((item) => item.needsWrite && isWorkload(item.object) && lendersTo(item).length > 0)
    for (const task of readers.filter((item) => isTask(item) && (!item.live || item.replaces)))
      borrowers.set(task, lendersTo(task))
    // A copy goes with the trial, so a workload that stays cannot read it, and must wait for the real config.
    const moved = earlier.filter(
      (item) => held.includes(idOf(item.object)) || (readers.includes(item) && !isTask(item)),
    )
    const left = stages
      .splice(free)
      .map((each) => ({ ...each, items: each.items.filter((item) => !moved.includes(item)) }))
    const items = distinctBy([...stage.items, ...moved.toReversed()], ({ object }) => idOf(object))
    stages.push(...left.filter((each) => each.items.length > 0), moved.length > 0 ? { ...stage, items } : stage)
    if (deployments.length > 0) free = stages.length
  }
  return { stages, copied, borrowers }
}

/** What the trial pods need from their own stage and cannot get a copy of, such as an account and its roles. */
export function prerequisites(stage: Stage, deployments: Previewed[], copied: Previewed[]): Previewed[] {
  const needsOf = dependenciesAmong(stage.items)
  const found = new Set(deployments)
  for (const item of found) for (const needed of needsOf(item)) found.add(needed)
  return [...found].filter((item) => !deployments.includes(item) && !copied.includes(item))
}
