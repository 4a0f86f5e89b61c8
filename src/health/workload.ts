// What the rules of all workloads share: which pods are whose, and how to count them.
import { TRIAL } from '../model/annotations.js'
import { REPLICA_SET } from '../model/group-kinds.js'
import type { Health, Interest, PodGroup, View } from '../model/health.js'
import type { LabelSelector, Pod, ReplicaSet } from '../model/kinds.js'
import { displayName, isDeleting, type KubeObject } from '../model/object.js'
import { hasEnded, isReady, podsIn } from '../model/pods.js'
import { count } from '../model/words.js'

export const NOT_OBSERVED = 'waiting for its controller to see the change'

/** The objects of those kinds that the workload's selector matches. */
export function selected(workload: KubeObject, ...groupKinds: string[]): Interest[] {
  const selector = (workload.spec as { selector?: LabelSelector } | undefined)?.selector
  return groupKinds.map((groupKind) => ({ groupKind, namespace: workload.metadata.namespace, selector }))
}

export function podsOf(owner: KubeObject, view: View): Pod[] {
  return view.owned(owner, 'Pod') as Pod[]
}

/** One group for each ReplicaSet that is new or still has pods, the new one first. */
export function groupsByReplicaSet(workload: KubeObject, view: View, isNew: (set: ReplicaSet) => boolean): PodGroup[] {
  return (view.owned(workload, REPLICA_SET) as ReplicaSet[])
    .filter((set) => !set.metadata.labels?.[TRIAL])
    .map((set) => ({ name: displayName(set), isNew: isNew(set), owner: set, pods: podsOf(set, view) }))
    .filter((group) => group.isNew || group.pods.length > 0)
    .sort(newFirst)
}

/** The workload's own pods by their `controller-revision-hash`, the new ones first. */
export function groupsByRevision(
  workload: KubeObject,
  view: View,
  isNew: (hash: string, pod: Pod) => boolean,
): PodGroup[] {
  const hashOf = (pod: Pod): string => pod.metadata.labels?.['controller-revision-hash'] ?? 'unknown'
  return [...Map.groupBy(podsOf(workload, view), hashOf)]
    .map(([hash, pods]) => ({ name: `revision ${hash}`, isNew: isNew(hash, pods[0] as Pod), pods }))
    .sort(newFirst)
}

function newFirst(a: PodGroup, b: PodGroup): number {
  return Number(b.isNew) - Number(a.isNew)
}

/** New pods that are ready: counted from the pods where they can be read, because the status may lag. */
export function readyNewPods(workload: KubeObject, view: View, groups: PodGroup[], byStatus: number): number {
  return view.sees('Pod', workload.metadata.namespace) ? podsIn(groups, 'new').filter(isReady).length : byStatus
}

export function runningOldPods(groups: PodGroup[]): Pod[] {
  return podsIn(groups, 'old').filter((pod) => !isDeleting(pod) && !hasEnded(pod))
}

export const SCALED_TO_ZERO = 'It is scaled to zero, so no pod was run.'

export function scaledToZero(groups: PodGroup[]): Health {
  return { state: 'ready', message: 'scaled to zero', groups, notes: [SCALED_TO_ZERO] }
}

/** A note on the old pods, if any, that a partition or else `OnDelete` leaves in place. */
export function leftInPlace(pods: number, partition?: number | string, state = 'not replaced'): string[] {
  const why = partition === undefined ? 'its strategy is `OnDelete`' : `its partition is ${partition}`
  return pods > 0 ? [`${count(pods, 'old pod')} ${state}, because ${why}.`] : []
}

/** `2/3 new pods ready, 1 old` */
export function podMessage(ready: number, desired: number, old: number): string {
  return `${ready}/${desired} new pods ready${old > 0 ? `, ${old} old` : ''}`
}
