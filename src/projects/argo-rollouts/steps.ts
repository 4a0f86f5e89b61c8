// Where an Argo Rollout stands in its strategy.
import {
  type ArgoRollout,
  currentStepOf,
  gatingRunsOf,
  isFullyPromoted,
  isRunning,
  pauseReasonsOf,
  stepsOf,
} from './rollout.js'

export interface Stage {
  /** Such as `step 2/4, weight 20%`; empty where there are no steps to tell of. */
  label: string
  /** How many new pods this stage calls for. */
  due: number
}

function canaryStage(rollout: ArgoRollout, desired: number): Stage {
  const steps = stepsOf(rollout)
  const index = rollout.status?.currentStepIndex ?? 0
  const step = steps[index]
  if (!step) return { label: '', due: desired }
  const passed = steps.slice(0, index + 1)
  const weight = passed.findLast(({ setWeight }) => setWeight !== undefined)?.setWeight ?? 0
  const scale = passed.findLast(({ setCanaryScale }) => setCanaryScale)?.setCanaryScale
  const activity = step.analysis ? ', analysis' : step.experiment ? ', experiment' : ''
  return {
    label: `step ${index + 1}/${steps.length}, weight ${weight}%${activity}`,
    due: scale?.replicas ?? Math.ceil((desired * (scale?.weight ?? weight)) / 100),
  }
}

function blueGreenStage(rollout: ArgoRollout, desired: number): Stage {
  const { blueGreen, currentPodHash } = rollout.status ?? {}
  const activity = gatingRunsOf(rollout).some(isRunning) ? ', analysis' : ''
  if (blueGreen?.activeSelector === currentPodHash) return { label: `active${activity}`, due: desired }
  const preview = rollout.spec?.strategy?.blueGreen?.previewReplicaCount
  const isPreview = blueGreen?.activeSelector && !blueGreen.scaleUpPreviewCheckPoint
  return { label: `preview${activity}`, due: isPreview ? (preview ?? desired) : desired }
}

export function stageOf(rollout: ArgoRollout): Stage {
  const desired = rollout.spec?.replicas ?? 1
  if (isFullyPromoted(rollout)) return { label: '', due: desired }
  return rollout.spec?.strategy?.blueGreen ? blueGreenStage(rollout, desired) : canaryStage(rollout, desired)
}

export interface Pause {
  text: string
  needsPerson: boolean
}

function pauseFor(reason: string, rollout: ArgoRollout): Pause {
  if (reason.startsWith('Inconclusive')) return { text: 'paused by an inconclusive analysis', needsPerson: true }
  const duration = currentStepOf(rollout)?.pause?.duration
  if (reason === 'CanaryPauseStep' && duration !== undefined) {
    return { text: `pausing for ${duration}${/^\d+$/.test(String(duration)) ? 's' : ''}`, needsPerson: false }
  }
  if (reason === 'BlueGreenPause' && rollout.spec?.strategy?.blueGreen?.autoPromotionEnabled !== false) {
    return { text: 'pausing before it promotes itself', needsPerson: false }
  }
  return { text: 'paused until promoted', needsPerson: true }
}

/** From the conditions, as the phase stays `Paused` for a moment after a promotion. */
export function pauseOf(rollout: ArgoRollout): Pause | undefined {
  if (rollout.spec?.paused) return { text: 'paused by spec.paused', needsPerson: true }
  const pauses = pauseReasonsOf(rollout).map((reason) => pauseFor(reason, rollout))
  return pauses.find(({ needsPerson }) => needsPerson) ?? pauses[0]
}
