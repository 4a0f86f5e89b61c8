// Reading an Argo Rollout.
import { itemsOf } from '../../model/field.js'
import type { LabelSelector, PodTemplate } from '../../model/kinds.js'
import { type KubeObject, type Ref, workloadNamed, type WorkloadRef } from '../../model/object.js'

export const ARGO_ROLLOUT = 'Rollout.argoproj.io'
export const ARGO_HASH = 'rollouts-pod-template-hash'
export const ARGO_REVISION = 'rollout.argoproj.io/revision'

export interface CanaryStep {
  setWeight?: number
  setCanaryScale?: { replicas?: number; weight?: number; matchTrafficWeight?: boolean }
  pause?: { duration?: number | string }
  analysis?: unknown
  experiment?: unknown
}

export interface RunStatus {
  name?: string
  status?: string
  message?: string
}

interface Spec {
  replicas?: number
  paused?: boolean
  restartAt?: string
  selector?: LabelSelector
  template?: PodTemplate
  workloadRef?: WorkloadRef
  strategy?: {
    canary?: {
      steps?: CanaryStep[]
      stableService?: string
      canaryService?: string
      pingPong?: unknown
      trafficRouting?: { managedRoutes?: { name?: string }[] }
    }
    blueGreen?: {
      activeService?: string
      previewService?: string
      autoPromotionEnabled?: boolean
      previewReplicaCount?: number
    }
  }
}

interface Status {
  observedGeneration?: string
  workloadObservedGeneration?: string
  phase?: string
  message?: string
  abort?: boolean
  abortedAt?: string
  controllerPause?: boolean
  pauseConditions?: { reason?: string; startTime?: string }[]
  currentPodHash?: string
  stableRS?: string
  currentStepIndex?: number
  restartedAt?: string
  replicas?: number
  updatedReplicas?: number
  availableReplicas?: number
  canary?: {
    stableRS?: string
    currentStepAnalysisRunStatus?: RunStatus
    currentBackgroundAnalysisRunStatus?: RunStatus
  }
  blueGreen?: {
    activeSelector?: string
    scaleUpPreviewCheckPoint?: boolean
    prePromotionAnalysisRunStatus?: RunStatus
    postPromotionAnalysisRunStatus?: RunStatus
  }
}

export type ArgoRollout = KubeObject<Spec, Status>

/** The object that holds an Argo Rollout's pod template, where that is not the Rollout itself. */
export function templateSourceOf(object: KubeObject): Ref | undefined {
  return workloadNamed(object, (object as ArgoRollout).spec?.workloadRef)
}

/** A stamp that is not a number, or is above the generation, is a hash from before v0.10 and tells nothing. */
export function hasObserved({ metadata, status }: ArgoRollout): boolean {
  const stamp = String(status?.observedGeneration ?? '')
  return stamp !== '' && !(/^\d+$/.test(stamp) && Number(stamp) < (metadata.generation ?? 0))
}

export function stableHashOf({ status }: ArgoRollout): string | undefined {
  return status?.stableRS ?? status?.canary?.stableRS ?? status?.blueGreen?.activeSelector
}

export function isFullyPromoted(rollout: ArgoRollout): boolean {
  return rollout.status?.currentPodHash !== undefined && stableHashOf(rollout) === rollout.status.currentPodHash
}

export function stepsOf(rollout: ArgoRollout): CanaryStep[] {
  return itemsOf(rollout.spec?.strategy?.canary?.steps)
}

export function currentStepOf(rollout: ArgoRollout): CanaryStep | undefined {
  return stepsOf(rollout)[rollout.status?.currentStepIndex ?? 0]
}

export function pauseReasonsOf(rollout: ArgoRollout): string[] {
  return itemsOf(rollout.status?.pauseConditions).map(({ reason }) => String(reason))
}

/** The analyses that hold up the rollout while they run, unlike a background one. */
export function gatingRunsOf({ status }: ArgoRollout): RunStatus[] {
  return [
    status?.canary?.currentStepAnalysisRunStatus,
    status?.blueGreen?.prePromotionAnalysisRunStatus,
    status?.blueGreen?.postPromotionAnalysisRunStatus,
  ].flatMap((run) => run ?? [])
}

export function isRunning({ status }: RunStatus): boolean {
  return !status || status === 'Pending' || status === 'Running'
}
