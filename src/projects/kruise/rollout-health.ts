// A Kruise Rollout. It has no failed phase: a bad release shows in its workload's pods.
import { NOT_OBSERVED } from '../../health/workload.js'
import type { Health, HealthRule } from '../../model/health.js'
import { isObserved } from '../../model/object.js'
import {
  hasSeen,
  isAtSteps,
  isManaging,
  isMidRelease,
  type KruiseRollout,
  type KruiseStep,
  kruiseStepsOf,
  progressReasonOf,
  stepStatusOf,
  workloadOf,
} from './rollout.js'

export const NOT_SEEN = 'waiting for Kruise to see the change'

/** How many pods of `total` a number or a percentage means. Only 100% means all of several. */
export function podsAt(share: unknown, total: number): number {
  if (typeof share !== 'string' || !share.endsWith('%')) return Math.min(Number(share) || 0, total)
  const pods = Math.min(Math.ceil((total * parseFloat(share)) / 100) || 0, total)
  return share !== '100%' && total > 1 ? Math.min(pods, total - 1) : pods
}

export function currentStepOf(rollout: KruiseRollout): KruiseStep | undefined {
  return kruiseStepsOf(rollout)[(stepStatusOf(rollout).currentStepIndex ?? 0) - 1]
}

export function shareOf(step: KruiseStep | undefined): number | string | undefined {
  return step?.replicas ?? (step?.weight === undefined ? undefined : `${step.weight}%`)
}

/** Where a release stands, for a Rollout whose phase is `Progressing`. */
export function releaseHealth(rollout: KruiseRollout): Health {
  const reason = progressReasonOf(rollout)
  if (reason === 'Initializing') return { state: 'progressing', message: 'starting the release' }
  if (reason === 'Cancelling') return { state: 'progressing', message: 'cancelling the release' }
  if (!isAtSteps(rollout)) return { state: 'progressing', message: 'finishing the release' }

  const { currentStepIndex: progress = 0, currentStepState } = stepStatusOf(rollout)
  const total = kruiseStepsOf(rollout).length
  const at = (state: Health['state'], what = ''): Health => ({
    state,
    message: `step ${progress}/${total}${what && `, ${what}`}`,
    progress,
  })
  if (rollout.spec?.strategy?.paused) return at('paused', 'paused by spec.strategy.paused')
  const step = currentStepOf(rollout)
  const passesAtOnce = progress === total && shareOf(step) === '100%' && !rollout.spec?.strategy?.blueGreen
  if (currentStepState !== 'StepPaused' || passesAtOnce) return at('progressing')
  const duration = step?.pause?.duration
  return duration === undefined ? at('paused', 'paused until promoted') : at('progressing', `pausing for ${duration}s`)
}

export const kruiseRollout: HealthRule<KruiseRollout> = {
  needs: (rollout) => [workloadOf(rollout) ?? []].flat(),
  judge(rollout, view, { pinned }) {
    if (!rollout.status?.phase || !isObserved(rollout)) return { state: 'progressing', message: NOT_OBSERVED }
    if (!isManaging(rollout)) {
      return { state: 'applied', message: 'disabled', notes: ['It is disabled, so its workload rolls out in one go.'] }
    }
    const { phase, message = phase } = rollout.status
    const ref = workloadOf(rollout)
    const workload = ref && view.get(ref)
    // Healthy can come before the pods are done, so a release that we saw ends with its workload.
    const sawRelease = [phase, pinned.status?.phase].includes('Progressing') || isMidRelease(workload)
    const parts = ref && sawRelease ? [ref] : undefined
    if (workload && isMidRelease(workload) && (phase === 'Healthy' || !hasSeen(rollout, workload))) {
      return { state: 'progressing', message: NOT_SEEN, parts }
    }
    if (phase === 'Progressing') return { ...releaseHealth(rollout), parts }
    return phase === 'Healthy'
      ? { state: 'ready', message: 'no release under way', parts }
      : { state: 'progressing', message }
  },
}
