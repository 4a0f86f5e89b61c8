// Reading claims.
import { CLAIM, STORAGE_CLASS } from './group-kinds.js'
import type { Interest, View } from './health.js'
import type { PersistentVolumeClaim, Pod, StorageClass } from './kinds.js'
import { annotationOf, beside, type Ref } from './object.js'

/** What tells why a claim is pending. Its events serve those who may not read classes. */
export function claimInterests(namespace: string | undefined): Interest[] {
  return [
    { groupKind: STORAGE_CLASS },
    { groupKind: 'Event', namespace, fieldSelector: `involvedObject.kind=${CLAIM}` },
  ]
}

export function classNameOf(claim: PersistentVolumeClaim): string | undefined {
  return annotationOf(claim, 'volume.beta.kubernetes.io/storage-class') ?? claim.spec?.storageClassName
}

export function classOf(claim: PersistentVolumeClaim, view: View): StorageClass | undefined {
  return view.get({ groupKind: STORAGE_CLASS, name: classNameOf(claim) ?? '' }) as StorageClass | undefined
}

/** Whether it is pending only because no pod that uses it has been placed. */
export function awaitsConsumer(claim: PersistentVolumeClaim, view: View): boolean {
  if (annotationOf(claim, 'volume.kubernetes.io/selected-node') || claim.spec?.volumeName) return false
  const mode = classOf(claim, view)?.volumeBindingMode
  if (mode) return mode === 'WaitForFirstConsumer'
  return view.events(claim).some(({ reason }) => reason === 'WaitForFirstConsumer' || reason === 'WaitForPodScheduled')
}

export interface ClaimUse {
  ref: Ref
  volume: string
  ephemeral: boolean
}

export function claimsOf(pod: Pod): ClaimUse[] {
  return (pod.spec?.volumes ?? []).flatMap(({ name: volume, persistentVolumeClaim, ephemeral }) => {
    const name = ephemeral ? `${pod.metadata.name}-${volume}` : persistentVolumeClaim?.claimName
    return name ? [{ ref: beside(pod, CLAIM, name), volume, ephemeral: Boolean(ephemeral) }] : []
  })
}
