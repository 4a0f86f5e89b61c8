// Edits to the manifests that depend on what is live.
import { BOOKKEEPING } from '../../model/annotations.js'
import { annotationOf, groupKindOf, isTrue, type KubeObject, labelOf, withAnnotation } from '../../model/object.js'
import { podSpecsOf } from '../../model/pods.js'
import type { Item } from '../../plan/item.js'
import { leaveKruiseFields } from '../../plan/operations/kruise.js'
import { holderOf, leaveReplicas, replicasOf } from '../../plan/replicas.js'
import { planRestarts } from '../../plan/restarts.js'
import { hookSettings } from '../../plan/settings.js'
import { listIfAllowed, type Session } from '../session.js'

export type Amendments = Map<Item, KubeObject>

export function forKruise(items: Item[]): Amendments {
  return new Map(items.map((item) => [item, item.live ? leaveKruiseFields(item.object, item.live) : item.object]))
}

/** Autoscalers are listed only if the apply would change some workload's replicas. An explicit zero is obeyed. */
export async function forAutoscalers(session: Session, items: Item[]): Promise<Amendments> {
  const rescaled = items.filter(
    ({ object, live, preview }) =>
      live && preview && replicasOf(live) !== replicasOf(preview) && replicasOf(object) !== 0,
  )
  const namespaces = [...new Set(rescaled.map(({ object }) => object.metadata.namespace))]
  const lists = await Promise.all(
    namespaces.map((namespace) => listIfAllowed(session, 'HorizontalPodAutoscaler.autoscaling', namespace)),
  )
  const own = items
    .map(({ object }) => object)
    .filter(({ kind }) => kind === 'HorizontalPodAutoscaler' || kind === 'ScaledObject')
  const autoscalers = [...own, ...lists.flatMap((list) => list ?? [])]
  const amendments: Amendments = new Map()
  for (const item of rescaled) {
    const { object, live } = item
    const holder = live && holderOf(live, autoscalers, lists.every(Boolean))
    if (!holder) continue
    amendments.set(item, leaveReplicas(object, live))
    const text = `Its replicas were left at ${String(replicasOf(live))}, since the autoscaler \`${holder}\` holds them.`
    if (replicasOf(object) === undefined) session.journal.note(text, object)
    else
      session.journal.warn(`${text} Remove \`replicas\` from the manifest.`, object, item.locate(['spec', 'replicas']))
  }
  return amendments
}

export function forConfigChanges({ options, journal }: Session, items: Item[]): Amendments {
  const { objects, skipped } = planRestarts(items, options.restartOnConfigChange)
  for (const { workload, config } of skipped) {
    const advice = 'A restart would mean downtime; to have it, set `restart-on-config-change: true`.'
    journal.warn(`${labelOf(config.object)} changed, not restarted. ${advice}`, workload.object, workload.locate([]))
  }
  return objects
}

/** `delete` removes a namespace only if it bears the release's mark as its creator. */
export function forNamespaces(items: Item[], mark: string | undefined): Amendments {
  const namespaces = items.filter(({ object }) => groupKindOf(object) === 'Namespace')
  const creatorOf = ({ live }: Item): string | undefined => (live ? annotationOf(live, BOOKKEEPING.createdBy) : mark)
  return new Map(namespaces.map((item) => [item, withAnnotation(item.object, BOOKKEEPING.createdBy, creatorOf(item))]))
}

/** Leaves out the Helm hooks that are not for this occasion. An install hook that has not succeeded yet runs again. */
export function withoutIdleHooks(items: Item[]): Item[] {
  const hooks = new Set(items.filter(({ object }) => annotationOf(object, 'helm.sh/hook')))
  if (hooks.size === 0) return items
  // Config may have been applied for a hook that then failed, so workloads tell best.
  const plain = items.filter((item) => !hooks.has(item) && item.object.kind !== 'Namespace')
  const workloads = plain.filter(({ object }) => podSpecsOf(object).length > 0)
  const witnesses = [workloads, plain, items].find((each) => each.length > 0) ?? []
  const occasion = witnesses.some(({ live }) => live) ? 'upgrade' : 'install'
  for (const hook of hooks) Object.assign(hook.settings, hookSettings(hook.object, occasion))
  const isUnfinished = ({ live }: Item): boolean => live?.kind === 'Job' && !isTrue(live, 'Complete')
  return items.filter(
    (item) => (item.settings.only ?? occasion) === occasion || (item.settings.only === 'install' && isUnfinished(item)),
  )
}
