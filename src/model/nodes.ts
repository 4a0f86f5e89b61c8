// A DaemonSet that tolerates every taint keeps a pod on a dead node. That pod neither starts nor stops.
import type { Interest, View } from './health.js'
import type { Pod } from './kinds.js'
import { conditionOf, isDeleting } from './object.js'
import { isReady, statusesOf } from './pods.js'

/** Until it is bound, a DaemonSet's pod names its node in its affinity. */
export function nodeOf({ spec }: Pod): string | undefined {
  const terms = spec?.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms
  return spec?.nodeName ?? terms?.[0]?.matchFields?.[0]?.values?.[0]
}

/** The nodes that may be dead: those of unready pods for which no kubelet reports a starting container. */
export function nodeInterests(pods: Pod[]): Interest[] {
  return pods
    .filter((pod) => !isReady(pod) && (isDeleting(pod) || statusesOf(pod).every(({ ready }) => ready)))
    .flatMap((pod) => nodeOf(pod) ?? [])
    .map((name) => ({ groupKind: 'Node', name }))
}

/** The nodes of these pods that have been down since before `time`, by the cluster's clock. */
export function deadNodes(pods: Pod[], view: View, time: number): string[] {
  const isDead = (name: string): boolean => {
    const node = view.get({ groupKind: 'Node', name })
    const { status = 'True', message = '', lastTransitionTime = '' } = (node && conditionOf(node, 'Ready')) ?? {}
    // A node that only lacks its network may be waiting for this very DaemonSet.
    return status !== 'True' && !/network|\bcni\b/i.test(message) && Date.parse(lastTransitionTime) <= time
  }
  return [...new Set(pods.filter((pod) => !isReady(pod)).flatMap((pod) => nodeOf(pod) ?? []))].filter(isDead)
}
