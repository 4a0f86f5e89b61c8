// Edits to the manifests that depend on what is live. Each replaces the `object` of the items that it concerns.
import { AUTOSCALER } from '../../model/group-kinds.js'
import { annotationOf, displayName, idOf, isTrue } from '../../model/object.js'
import { podSpecsOf } from '../../model/pods.js'
import type { Item } from '../../plan/item.js'
import { holderOf, leaveReplicas, replicasOf } from '../../plan/replicas.js'
import { planRestarts } from '../../plan/restarts.js'
import { hookSettings } from '../../plan/settings.js'
import { leaveKruiseFields } from '../../projects/kruise/owned-fields.js'
import { listIfAllowed } from '../reads.js'
import type { Session } from '../session.js'
import { Rehearsal } from './rehearsal.js'

export function forKruise(items: Item[]): void {
  for (const item of items) if (item.live) item.object = leaveKruiseFields(item.object, item.live)
}

/**
 * Autoscalers are listed only if the apply would change some workload's replicas. An explicit zero is obeyed, and so is
 * any number that takes the place of an autoscaler whose id is in `toPrune`.
 */
export async function forAutoscalers(session: Session, items: Item[], toPrune = new Set<string>()): Promise<void> {
  const rescaled = items.filter(
    ({ object, live, preview }) =>
      live && preview && replicasOf(live) !== replicasOf(preview) && replicasOf(object) !== 0,
  )
  const namespaces = [...new Set(rescaled.map(({ object }) => object.metadata.namespace))]
  const lists = await Promise.all(namespaces.map((namespace) => listIfAllowed(session, AUTOSCALER, namespace)))
  const own = items
    .map(({ object }) => object)
    .filter(({ kind }) => kind === 'HorizontalPodAutoscaler' || kind === 'ScaledObject')
  const autoscalers = [...own, ...lists.flatMap((list) => list ?? [])]
  const staying = autoscalers.filter((each) => !toPrune.has(idOf(each)))
  for (const item of rescaled) {
    const { object, live } = item
    const holder =
      live && holderOf(live, replicasOf(object) === undefined ? autoscalers : staying, lists.every(Boolean))
    if (!holder) continue
    item.object = leaveReplicas(object, live)
    const text = `Its replicas were left at ${String(replicasOf(live))}, since the autoscaler \`${holder}\` holds them.`
    if (replicasOf(object) === undefined) session.journal.note(text, object)
    else
      session.journal.warn(`${text} Remove \`replicas\` from the manifest.`, object, item.locate(['spec', 'replicas']))
  }
}

/** An autoscaler may have acted while the earlier phases ran. */
export async function recheckReplicas(session: Session, rehearsal: Rehearsal, items: Item[]): Promise<void> {
  const sized = items.filter(({ object, live, needsWrite }) => needsWrite && live && replicasOf(object) !== undefined)
  await rehearsal.begin(sized)
  await forAutoscalers(session, sized)
  await rehearsal.catchUp(sized)
}

export function forConfigChanges({ options, journal }: Session, items: Item[]): void {
  const { objects, skipped } = planRestarts(items, options.restartOnConfigChange)
  for (const { workload, config } of skipped) {
    const advice = 'A restart would mean downtime; to have it, set `restart-on-config-change: true`.'
    journal.warn(
      `${displayName(config.object)} changed, not restarted. ${advice}`,
      workload.object,
      workload.locate([]),
    )
  }
  for (const [item, object] of objects) item.object = object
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
