// Reading a Flagger Canary.
import { idOf, type KubeObject, type Ref, workloadNamed, type WorkloadRef } from '../../model/object.js'

export const CANARY = 'Canary.flagger.app'
export const FLAGGER_MANAGER = /^flagger$/
/** Flagger stops a DaemonSet with this node selector, which no node matches. */
export const SCALE_TO_ZERO = 'flagger.app/scale-to-zero'

export type Canary = KubeObject<
  {
    targetRef?: WorkloadRef
    service?: { name?: string }
    analysis?: { interval?: string }
    suspend?: boolean
  },
  {
    phase?: string
    canaryWeight?: number
    iterations?: number
    /** Hashes of the target's pod template: the last that Flagger saw, and the one that the primary runs. */
    lastAppliedSpec?: string
    lastPromotedSpec?: string
    /** Digests by `configmap/NAME` and `secret/NAME`. */
    trackedConfigs?: Record<string, string>
  }
>

export function targetOf(canary: Canary): Ref | undefined {
  return workloadNamed(canary, canary.spec?.targetRef)
}

export function isTargetOf(canary: KubeObject, workload: KubeObject): boolean {
  const target = targetOf(canary as Canary)
  return target !== undefined && idOf(target) === idOf(workload)
}
