// Reading a Kruise Rollout, and the labels and annotations that it puts on its workload.
import { isRecord, itemsOf } from '../../model/field.js'
import {
  annotationOf,
  conditionOf,
  idOf,
  type KubeObject,
  type Ref,
  workloadNamed,
  type WorkloadRef,
} from '../../model/object.js'

export const KRUISE_ROLLOUT = 'Rollout.rollouts.kruise.io'

/** How long a running Kruise takes at most to answer a write. */
export const ANSWER_MS = 10_000

export const KRUISE = {
  inProgress: 'rollouts.kruise.io/in-progressing',
  strategy: 'rollouts.kruise.io/deployment-strategy',
  extraStatus: 'rollouts.kruise.io/deployment-extra-status',
  originalStrategy: 'rollouts.kruise.io/original-deployment-strategy',
  workloadType: 'rollouts.kruise.io/workload-type',
  stableRevision: 'rollouts.kruise.io/stable-revision',
  canaryOf: 'rollouts.kruise.io/canary-deployment',
} as const

export interface KruiseStep {
  replicas?: number | string
  /** Of v1alpha1. */
  weight?: number
  pause?: { duration?: number }
}

export interface StepStatus {
  /** From 1. */
  currentStepIndex?: number
  currentStepState?: string
  observedWorkloadGeneration?: number
  stableRevision?: string
  canaryRevision?: string
  updatedRevision?: string
}

export type KruiseRollout = KubeObject<
  {
    disabled?: boolean
    workloadRef?: WorkloadRef
    objectRef?: { workloadRef?: WorkloadRef }
    strategy?: { paused?: boolean; canary?: { steps?: KruiseStep[] }; blueGreen?: { steps?: KruiseStep[] } }
  },
  { phase?: string; message?: string; canaryStatus?: StepStatus; blueGreenStatus?: StepStatus }
>

/** Empty if the annotation is absent or is not a JSON object. */
export function jsonAnnotation(object: KubeObject, name: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(annotationOf(object, name) ?? '{}')
    return isRecord(value) ? value : {}
  } catch {
    return {}
  }
}

export function isMidRelease(workload: KubeObject | undefined): boolean {
  return annotationOf(workload, KRUISE.inProgress) !== undefined
}

/** Whether a Kruise Rollout manages it, or once did. */
export function isMarkedByKruise(workload: KubeObject): boolean {
  return isMidRelease(workload) || workload.metadata.labels?.[KRUISE.workloadType] !== undefined
}

export function workloadOf(rollout: KruiseRollout): Ref | undefined {
  return workloadNamed(rollout, rollout.spec?.workloadRef ?? rollout.spec?.objectRef?.workloadRef)
}

export function isManaging({ spec, status }: KruiseRollout): boolean {
  return !spec?.disabled && !['Disabled', 'Disabling', 'Terminating'].includes(status?.phase ?? '')
}

/** Among the Rollouts of the workload's namespace. */
export function rolloutOf(workload: KubeObject, rollouts: KubeObject[]): KruiseRollout | undefined {
  const own = (rollouts as KruiseRollout[]).filter((rollout) => {
    const ref = workloadOf(rollout)
    return ref && idOf(ref) === idOf(workload)
  })
  return own.find(isManaging) ?? own[0]
}

export function stepStatusKeyOf(rollout: KruiseRollout): 'blueGreenStatus' | 'canaryStatus' {
  return rollout.spec?.strategy?.blueGreen ? 'blueGreenStatus' : 'canaryStatus'
}

export function stepStatusOf(rollout: KruiseRollout): StepStatus {
  return rollout.status?.[stepStatusKeyOf(rollout)] ?? {}
}

export function kruiseStepsOf({ spec }: KruiseRollout): KruiseStep[] {
  return itemsOf((spec?.strategy?.blueGreen ?? spec?.strategy?.canary)?.steps)
}

/** Kruise's own patches keep raising the workload's generation, so a later one counts too. */
export function hasSeen(rollout: KruiseRollout, workload: KubeObject): boolean {
  return (stepStatusOf(rollout).observedWorkloadGeneration ?? 0) >= (workload.metadata.generation ?? 0)
}

/** The stage of the release under way, such as `Initializing`, `InRolling` or `Finalising`. */
export function progressReasonOf(rollout: KruiseRollout): string | undefined {
  return conditionOf(rollout, 'Progressing')?.reason
}

/** At any other stage, the step in the status is left over. */
export function isAtSteps(rollout: KruiseRollout): boolean {
  return ['InRolling', 'Paused'].includes(progressReasonOf(rollout) ?? '')
}

/** A blue-green release takes no further template. */
export function isBlocked(rollout: KruiseRollout | undefined): boolean {
  return rollout !== undefined && isAtSteps(rollout) && /please rollback first/.test(String(rollout.status?.message))
}

/** Kruise gives a revision as `web-5f5766b6b9` in some places, and as `5f5766b6b9` in others. */
export function shortHash(revision: unknown): string {
  return String(revision).replace(/.*-/, '')
}
