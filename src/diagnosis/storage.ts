// Claims that are missing or not bound.
import { awaitsConsumer, claimsOf, type ClaimUse, classNameOf, classOf } from '../model/claims.js'
import type { FieldPath } from '../model/field.js'
import { STORAGE_CLASS } from '../model/group-kinds.js'
import type { Problem, View } from '../model/health.js'
import type { PersistentVolumeClaim, Pod, StatefulSet, StorageClass } from '../model/kinds.js'
import { annotationOf, conditionOf, isDeleting, type KubeObject } from '../model/object.js'
import { latest } from './events.js'
import { doesNotExist } from './missing.js'

const CLASS_FIELD = ['spec', 'storageClassName']

function pendingReason(claim: PersistentVolumeClaim, view: View): Omit<Problem, 'title'> & { why: string } {
  const name = classNameOf(claim)
  const events = view.events(claim)
  const failure = latest(events, /^ProvisioningFailed/)
  const detail = (failure ?? events.at(-1))?.message
  const seen = view.sees(STORAGE_CLASS, undefined)
  const wantsVolume = claim.spec?.volumeName
  if (!wantsVolume && name && (seen ? !classOf(claim, view) : /storageclass\S* ".*" not found/.test(detail ?? ''))) {
    const { title, ...problem } = doesNotExist({ groupKind: STORAGE_CLASS, name })
    return { ...problem, why: title.replace(/\.$/, ''), detail }
  }
  const isDefault = (each: StorageClass): boolean =>
    annotationOf(each, 'storageclass.kubernetes.io/is-default-class') === 'true'
  if (!wantsVolume && name === undefined && !(view.list(STORAGE_CLASS, undefined) as StorageClass[]).some(isDefault)) {
    const why = 'it names no StorageClass, and the cluster has no default one'
    return {
      code: 'no-default-storage-class',
      why,
      detail,
      remedy: 'Set `storageClassName`, or mark a class as the default.',
    }
  }
  if (failure) {
    const remedy = "The provisioner keeps trying. Check the claim's size and access mode, and the storage quota."
    return { code: 'provisioning-failed', why: 'its provisioner reports an error', detail, remedy }
  }
  if (wantsVolume || !name || classOf(claim, view)?.provisioner === 'kubernetes.io/no-provisioner') {
    const remedy = 'Provide a free PersistentVolume of that class, size and access mode.'
    return { code: 'claim-pending', why: 'no PersistentVolume matches it', detail, remedy, stuck: true }
  }
  const remedy = `Check that the provisioner of class \`${name}\` is running.`
  return { code: 'claim-pending', why: 'no volume has been provisioned yet', detail, remedy }
}

/** `why` is the reason alone, for the table of unbound claims. */
export function claimProblem(claim: PersistentVolumeClaim, view: View): (Problem & { why: string }) | undefined {
  const name = claim.metadata.name
  if (claim.status?.phase === 'Lost') {
    const why = 'its PersistentVolume is gone or belongs to another'
    return {
      why,
      code: 'claim-lost',
      title: `Claim \`${name}\` is Lost: ${why}.`,
      detail: view.events(claim).at(-1)?.message,
      remedy: `Restore PersistentVolume \`${claim.spec?.volumeName}\`, or delete the claim to start with an empty one.`,
      culprit: claim,
    }
  }
  if (claim.status?.phase === 'Bound' || awaitsConsumer(claim, view)) return undefined
  const problem = pendingReason(claim, view)
  return { ...problem, title: `Claim \`${name}\` is not bound: ${problem.why}.`, culprit: claim, field: CLASS_FIELD }
}

function missingClaim({ ref }: ClaimUse, podField: FieldPath): Problem {
  return { ...doesNotExist(ref), key: ref.name, podField }
}

/** The claim's problem, pointing at whatever made the claim. */
function usedClaimProblem(workload: KubeObject, use: ClaimUse, view: View, refusal: string): Problem | undefined {
  const claim = view.get(use.ref) as PersistentVolumeClaim | undefined
  const volume = ['volumes', { name: use.volume }]
  const podField = [...volume, 'persistentVolumeClaim', 'claimName']
  if (!claim) {
    const absent = refusal.includes(`persistentvolumeclaim "${use.ref.name}" not found`)
    return absent && !use.ephemeral ? missingClaim(use, podField) : undefined
  }
  if (isDeleting(claim))
    return { ...missingClaim(use, podField), title: `Claim \`${use.ref.name}\` is being deleted.`, missing: undefined }
  const problem = claimProblem(claim, view)
  if (!problem) return undefined

  const perPod = { ...problem, culprit: undefined, key: `${problem.code}/${use.volume}` }
  if (use.ephemeral)
    return { ...perPod, field: undefined, podField: [...volume, 'ephemeral', 'volumeClaimTemplate', ...CLASS_FIELD] }
  const templates = (workload as StatefulSet).spec?.volumeClaimTemplates ?? []
  const index = templates.findIndex(({ metadata }) => metadata?.name === use.volume)
  return index < 0
    ? { ...problem, podField }
    : { ...perPod, field: ['spec', 'volumeClaimTemplates', index, ...CLASS_FIELD] }
}

/** For a pod that has no node yet. */
export function claimProblems(workload: KubeObject, pod: Pod, view: View): Problem[] {
  const { reason = 'Pending', message = '' } = conditionOf(pod, 'PodScheduled') ?? {}
  return claimsOf(pod).flatMap((use) => {
    const problem = usedClaimProblem(workload, use, view, message)
    return problem ? [{ ...problem, detail: problem.detail ?? (message || undefined), reason }] : []
  })
}
