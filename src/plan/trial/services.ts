// What a trial can do with each live Service that selects its pods.
import { TRIAL } from '../../model/annotations.js'
import type { Pod, Service } from '../../model/kinds.js'
import { matchesLabels } from '../../model/labels.js'
import { displayName, idOf, isDeleting, type KubeObject } from '../../model/object.js'
import { hasEnded, isReady } from '../../model/pods.js'
import { portsOf, resolves } from '../../model/services.js'
import { isBalancedByPod } from '../../projects/projects.js'
import type { Previewed } from '../item.js'
import { linkedAs } from '../links.js'
import { TEMPLATE_HASH } from './trial.js'

export interface TrialService {
  live: Service
  /** Absent unless it is among the manifests. Nothing else would put its selector back after a kill. */
  item?: Previewed
  /** A clause that says why a readiness gate keeps no pod out of it. Only its selector can then. */
  ignoresGate?: string
  /** Whether its selector can be kept on the live pods. */
  canPin: boolean
  /** A clause that says why blue-green cannot move all its traffic at once. */
  cannotSwitch?: string
}

/** Of the pods that a Service selects, the live ones that it is there for. */
function backendsAmong(pods: Pod[], service: Service): Pod[] {
  const ports = portsOf(service)
  return pods.filter(
    (pod) =>
      !hasEnded(pod) &&
      !isDeleting(pod) &&
      !pod.metadata.labels?.[TRIAL] &&
      pod.metadata.ownerReferences?.[0]?.kind !== 'Job' &&
      (ports.length === 0 || ports.some((port) => resolves(port, [pod]))),
  )
}

/** The label that tells the live pods from the trial's. There is none unless those that serve are of one revision. */
export function liveHashOf(service: Service, pods: Pod[]): string | undefined {
  const backends = backendsAmong(pods, service)
  const serving = backends.some(isReady) ? backends.filter(isReady) : backends
  const hashes = new Set(serving.map((pod) => pod.metadata.labels?.[TEMPLATE_HASH]))
  return hashes.size === 1 ? [...hashes][0] : undefined
}

/** `pods` are those that it selects now, unless they may not be listed. `tried` are the Deployments of its stage. */
export function trialService(
  { live, item }: Pick<TrialService, 'live' | 'item'>,
  pods: Pod[] | undefined,
  ingresses: KubeObject[],
  tried: KubeObject[],
): TrialService {
  const leading = ingresses.filter((each) => linkedAs(each, 'backend').map(idOf).includes(idOf(live)))
  // A pod's gate does not say which of its Services is meant, so it is no reason to refuse another's.
  const isBalanced = isBalancedByPod(live, leading, (item && pods) ?? [])
  const balanced = isBalanced ? 'a load balancer sends to its pods directly' : undefined
  const isTried = ({ metadata: { ownerReferences, labels } }: Pod): boolean =>
    tried.some(({ metadata }) => ownerReferences?.[0]?.name === `${metadata.name}-${labels?.[TEMPLATE_HASH]}`)
  const wanted = (item?.object ?? live) as Service
  const other = backendsAmong(pods ?? [], wanted).find(
    (pod) => !isTried(pod) && matchesLabels(wanted.spec?.selector, pod.metadata.labels),
  )
  return {
    live,
    item,
    ignoresGate: live.spec?.publishNotReadyAddresses ? 'it has `publishNotReadyAddresses`' : balanced,
    canPin: item !== undefined && (!pods || liveHashOf(live, pods) !== undefined),
    cannotSwitch: item
      ? (balanced ?? (other && `it also selects ${displayName(other)}, which is not on trial`))
      : 'it is not among the manifests',
  }
}
