// Leaves `spec.replicas` to an autoscaler that manages it.
import { valueAt } from '../model/field.js'
import { AUTOSCALER } from '../model/group-kinds.js'
import { fieldsOf, isOurs } from '../model/managed-fields.js'
import { displayName, groupKindOf, idOf, type KubeObject, type Ref } from '../model/object.js'
import { knownKind } from '../projects/projects.js'
import { linkedAs } from './links.js'
import { isByHand, managersOf } from './managers.js'

export function replicasOf(object: KubeObject | undefined): unknown {
  return valueAt(object, ['spec', 'replicas'])
}

/** The other field managers of `spec.replicas`. They keep the value when we stop applying it. */
function replicaManagers(live: KubeObject, through?: 'scale'): string[] {
  return managersOf(live)
    .filter((entry) => fieldsOf(entry)['f:spec']?.['f:replicas'] && !isOurs(entry) && !isByHand(entry))
    .filter(({ subresource, manager = '' }) => !through || (subresource === through && !manager.startsWith('kubectl')))
    .map(({ manager = '' }) => manager)
}

/** Empty unless it is an autoscaler. */
export function targetsOf(object: KubeObject): Ref[] {
  return groupKindOf(object) === AUTOSCALER || knownKind(object).autoscales ? linkedAs(object, 'target') : []
}

/** The autoscaler that holds the workload. Where autoscalers may not be listed, the field's owner tells. */
export function holderOf(live: KubeObject, autoscalers: KubeObject[], listed: boolean): string | undefined {
  const holder = autoscalers.find((each) => targetsOf(each).some((ref) => idOf(ref) === idOf(live)))
  if (!holder) return listed ? undefined : replicaManagers(live, 'scale')[0]
  // A plain autoscaler is switched off at zero replicas, so it would never bring the workload back.
  const scalesFromZero = [holder, ...(holder.metadata.ownerReferences ?? [])].some((each) => knownKind(each).autoscales)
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
