import type { Problem } from '../model/health.js'
import type { Deployment } from '../model/kinds.js'
import { conditionOf, type KubeObject } from '../model/object.js'

/** For a workload that reports its progress deadline as a Deployment does. */
export function deadlineOf(workload: KubeObject): Problem | undefined {
  const condition = conditionOf(workload, 'Progressing')
  if (condition?.reason !== 'ProgressDeadlineExceeded') return undefined
  const seconds = (workload as Deployment).spec?.progressDeadlineSeconds ?? 600
  return {
    code: 'progress-deadline',
    healing: 'never',
    title: `The rollout made no progress for ${seconds} s, its progress deadline.`,
    detail: condition.message,
    remedy: 'Fix what keeps the new pods from turning ready, or raise `progressDeadlineSeconds` if they are only slow.',
    field: ['spec', 'progressDeadlineSeconds'],
  }
}
