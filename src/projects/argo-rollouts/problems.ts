// Why an Argo Rollout is degraded.
import { deadlineOf } from '../../health/deadline.js'
import { itemsOf } from '../../model/field.js'
import type { Problem, View } from '../../model/health.js'
import { conditionOf, conditionsOf, isTrue, type KubeObject } from '../../model/object.js'
import { ARGO_HASH, type ArgoRollout, gatingRunsOf } from './rollout.js'

export const ANALYSIS_RUN = 'AnalysisRun.argoproj.io'

interface Result {
  phase?: string
  message?: string
}

type MetricResult = Result & { name?: string; measurements?: (Result & { value?: string })[] }
type AnalysisRun = KubeObject<unknown, Result & { metricResults?: MetricResult[] }>

function hasFailed(phase: string | undefined): boolean {
  return phase === 'Failed' || phase === 'Error'
}

/** What the metrics of this revision's latest failed run measured. */
function failedMetrics(rollout: ArgoRollout, view: View): string[] {
  const run = (view.owned(rollout, ANALYSIS_RUN) as AnalysisRun[])
    .filter(({ metadata }) => metadata.labels?.[ARGO_HASH] === rollout.status?.currentPodHash)
    .sort((a, b) => (a.metadata.creationTimestamp ?? '').localeCompare(b.metadata.creationTimestamp ?? ''))
    .findLast(({ status }) => hasFailed(status?.phase))
  return itemsOf(run?.status?.metricResults)
    .filter(({ phase }) => hasFailed(phase))
    .map(({ name, phase, message, measurements }) => {
      const last = itemsOf(measurements).findLast((measurement) => hasFailed(measurement.phase))
      const evidence = last?.value ? `measured ${last.value}` : (last?.message ?? message)
      return `AnalysisRun/${run?.metadata.name}: metric ${name}: ${phase}${evidence ? `, ${evidence}` : ''}`
    })
}

export function abortMessageOf(rollout: ArgoRollout): string | undefined {
  const condition = conditionsOf(rollout).find(({ reason }) => reason === 'RolloutAborted')
  return condition && (condition.message ?? '')
}

function abortProblem(rollout: ArgoRollout, view: View): Problem {
  const said = abortMessageOf(rollout) || rollout.status?.message || ''
  const background = rollout.status?.canary?.currentBackgroundAnalysisRunStatus ?? {}
  const run = [...gatingRunsOf(rollout), background].find(({ status }) => hasFailed(status))
  const again = 'or run `command: retry` to try this revision again. Applying the same manifest leaves it aborted.'
  if (!run && !/\bmetric\b|analysis/i.test(said)) {
    return {
      code: 'rollout-aborted',
      healing: 'never',
      title: 'The rollout was aborted, and goes back to its stable revision.',
      detail: said || undefined,
      remedy: `Deploy a fix, ${again}`,
    }
  }
  return {
    code: 'analysis-failed',
    healing: 'never',
    title: 'The new revision failed its analysis, so the rollout goes back to its stable revision.',
    detail: [said || run?.message, ...failedMetrics(rollout, view)].filter(Boolean).join('\n'),
    remedy: `Fix what the metric measures, ${again}`,
    field: ['spec', 'strategy'],
  }
}

function invalidSpecOf(rollout: ArgoRollout): Problem | undefined {
  if (!isTrue(rollout, 'InvalidSpec')) return undefined
  return {
    code: 'invalid-spec',
    // The controller looks again every 20 s, and what was missing may have been applied since.
    healing: 'might',
    title: 'Argo Rollouts finds its spec invalid.',
    detail: conditionOf(rollout, 'InvalidSpec')?.message,
    remedy: 'Correct the field that it names, or add the Service or AnalysisTemplate that is missing.',
    field: ['spec', 'strategy'],
  }
}

/** The API server refused the ReplicaSet, as a quota or a policy may. */
function failedCreationOf(rollout: ArgoRollout): Problem | undefined {
  const { reason, message } = conditionOf(rollout, 'Progressing') ?? {}
  if (reason !== 'ReplicaSetCreateError') return undefined
  return {
    code: 'invalid-spec',
    healing: 'might',
    title: 'Argo Rollouts could not create the ReplicaSet of the new revision.',
    detail: message,
    remedy: 'Correct what the message names: a field of the pod template, a quota or a policy.',
    field: ['spec', 'template'],
  }
}

/** Why no ReplicaSet exists for the current spec. */
export function refusalOf(rollout: ArgoRollout): Problem | undefined {
  return invalidSpecOf(rollout) ?? failedCreationOf(rollout)
}

export function failureOf(rollout: ArgoRollout, view: View): Problem | undefined {
  if (rollout.status?.abort || abortMessageOf(rollout) !== undefined) return abortProblem(rollout, view)
  const deadline = deadlineOf(rollout)
  const timedOut = /^ReplicaSet ".*-(\w+)"/.exec(deadline?.detail ?? '')?.[1]
  // The deadline of an earlier revision stays until the new one makes progress.
  if (timedOut && timedOut !== rollout.status?.currentPodHash) return undefined
  if (deadline || rollout.status?.phase !== 'Degraded') return deadline
  return {
    code: 'degraded',
    healing: 'might',
    title: 'Argo Rollouts calls it degraded.',
    detail: rollout.status.message,
    remedy: "Look at its events and at the controller's log.",
  }
}
