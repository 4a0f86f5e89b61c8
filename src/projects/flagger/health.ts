// A Flagger Canary. Its generation does not change on a release, and it notices one only at its next tick.
import { isDeepStrictEqual } from 'node:util'
import { REACTION_MS, waitBriefly } from '../../health/custom/freshness.js'
import { NO_ANSWER } from '../../health/custom/general.js'
import { parseDuration } from '../../model/duration.js'
import { valueAt } from '../../model/field.js'
import type { Expectation, Health, HealthRule, View } from '../../model/health.js'
import { conditionOf, type KubeObject, type Ref, workloadNamed, type WorkloadRef } from '../../model/object.js'

type Canary = KubeObject<
  {
    targetRef?: WorkloadRef
    analysis?: { interval?: string }
    suspend?: boolean
  },
  { phase?: string; canaryWeight?: number; iterations?: number; lastAppliedSpec?: string }
>

const DEFAULT_INTERVAL_MS = 60_000

function targetOf(canary: Canary): Ref | undefined {
  return workloadNamed(canary, canary.spec?.targetRef)
}

/** The target's pod template changed during this run, and the status is still about the one before. */
function lagsTarget(canary: Canary, view: View, pinned: Canary): boolean {
  const ref = targetOf(canary)
  const target = ref && view.get(ref)
  const before = target && view.initial(target)
  if (!before || isDeepStrictEqual(valueAt(before.spec, ['template']), valueAt(target.spec, ['template']))) return false
  const earlier = (view.initial(canary) ?? pinned).status?.lastAppliedSpec
  return earlier !== undefined && earlier === canary.status?.lastAppliedSpec
}

function judge(canary: Canary, view: View, { pinned, waitedMs }: Expectation<Canary>): Health {
  const { phase, canaryWeight = 0, iterations = 0 } = canary.status ?? {}
  if (canary.spec?.suspend) return { state: 'paused', message: 'paused by spec.suspend' }
  if (!phase) return { state: 'progressing', message: NO_ANSWER }
  if (phase === 'Waiting' || phase === 'WaitingPromotion') return { state: 'paused', message: 'waiting for approval' }
  if (!['Initialized', 'Succeeded', 'Failed'].includes(phase)) {
    const message = `${String(phase).toLowerCase()}${canaryWeight ? `, weight ${canaryWeight}%` : ''}`
    return { state: 'progressing', message, progress: canaryWeight + iterations }
  }
  if (lagsTarget(canary, view, pinned)) {
    // Flagger starts no analysis for a return to the promoted template, so this wait needs an end.
    const interval = parseDuration(String(canary.spec?.analysis?.interval)) ?? DEFAULT_INTERVAL_MS
    return (
      waitBriefly('waiting for Flagger to see the change', waitedMs, 2 * interval + REACTION_MS) ?? {
        state: 'applied',
        message: 'no analysis began',
        warnings: ['Its target changed, but Flagger began no analysis within two intervals.'],
      }
    )
  }
  if (phase !== 'Failed') return { state: 'ready', message: phase.toLowerCase() }
  return {
    state: 'failed',
    message: 'analysis failed',
    problems: [
      {
        code: 'analysis-failed',
        healing: 'never',
        title: 'The canary failed its analysis, and Flagger went back to the primary.',
        detail: conditionOf(canary, 'Promoted')?.message,
        remedy:
          "The Canary's events name the failed check. Deploy a fix: Flagger does not try the same template again.",
        field: ['spec', 'analysis'],
      },
    ],
  }
}

export const flaggerCanary: HealthRule<Canary> = {
  needs: (canary) => [targetOf(canary) ?? []].flat(),
  judge,
}
