// Replicas that an autoscaler holds are not ours to set.
import { valueAt } from '../model/field.js'
import { fieldsOf, isOurs } from '../model/managed-fields.js'
import { displayName, type KubeObject } from '../model/object.js'
import { isByHand, managersOf } from './managers.js'

const AUTOSCALING_MANAGER = /^(kube-controller-manager|keda)/

export function replicasOf(object: KubeObject | undefined): unknown {
  return valueAt(object, ['spec', 'replicas'])
}

/** Those that keep the field when we drop it. */
function replicaManagers(live: KubeObject): string[] {
  return managersOf(live)
    .filter((entry) => fieldsOf(entry)['f:spec']?.['f:replicas'] && !isOurs(entry) && !isByHand(entry))
    .map(({ manager = '' }) => manager)
}

/** The autoscaler that holds the workload. Where autoscalers may not be listed, the field's owner tells. */
export function holderOf(live: KubeObject, autoscalers: KubeObject[], listed: boolean): string | undefined {
  const holder = autoscalers.find((each) => {
    const { kind = 'Deployment', name } = (valueAt(each, ['spec', 'scaleTargetRef']) ?? {}) as {
      kind?: string
      name?: string
    }
    return each.metadata.namespace === live.metadata.namespace && kind === live.kind && name === live.metadata.name
  })
  if (!holder) return listed ? undefined : replicaManagers(live).find((manager) => AUTOSCALING_MANAGER.test(manager))
  // A plain autoscaler is switched off at zero replicas, so it would never bring the workload back.
  const scalesFromZero =
    holder.kind === 'ScaledObject' || holder.metadata.ownerReferences?.some(({ kind }) => kind === 'ScaledObject')
  return replicasOf(live) === 0 && !scalesFromZero && valueAt(holder, ['spec', 'minReplicas']) !== 0
    ? undefined
    : displayName(holder)
}

/** Leaving the field out resets it to 1 if nobody else owns it yet; then the live number is sent instead. */
export function leaveReplicas(desired: KubeObject, live: KubeObject): KubeObject {
  const spec: Record<string, unknown> = { ...(desired.spec as object), replicas: replicasOf(live) }
  if (replicaManagers(live).length > 0) delete spec.replicas
  return { ...desired, spec }
}
