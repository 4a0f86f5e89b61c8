// Kruise has no flag to abort a release. It cancels one when the stable template is back.
import { valueAt } from '../../model/field.js'
import { DEPLOYMENT } from '../../model/group-kinds.js'
import { annotationOf, conditionOf, conditionsOf, groupKindOf, type KubeObject } from '../../model/object.js'
import {
  mergeWrite,
  NOTHING_MORE,
  nothingToAbort,
  notYetSeen,
  type Operation,
  refusal,
  type Write,
} from '../../operations/operation.js'
import { hasTemplate, historyOf, restore, type Revision } from '../../operations/template.js'
import {
  ANSWER_MS,
  isAtSteps,
  isBlocked,
  isMidRelease,
  jsonAnnotation,
  KRUISE,
  type KruiseRollout,
  kruiseStepsOf,
  progressReasonOf,
  shortHash,
  stepStatusOf,
} from './rollout.js'

export const ADVANCED_DAEMON_SET = 'DaemonSet.apps.kruise.io'

/** When the pod got its revision. An update in place keeps the pod. */
function revisedAt(pod: KubeObject): number {
  const { updateTimestamp } = jsonAnnotation(pod, 'apps.kruise.io/inplace-update-state')
  return Date.parse(typeof updateTimestamp === 'string' ? updateTimestamp : (pod.metadata.creationTimestamp ?? ''))
}

/** Kruise records no stable revision for a DaemonSet, so it is taken from a pod that is older than the release. */
function revisionBeforeRelease(rollout: KruiseRollout, pods: KubeObject[]): string | undefined {
  const began = Date.parse(conditionOf(rollout, 'Progressing')?.lastTransitionTime ?? '')
  const [oldest] = pods.filter((pod) => revisedAt(pod) <= began).sort((a, b) => revisedAt(a) - revisedAt(b))
  return oldest?.metadata.labels?.['controller-revision-hash']
}

function stableHashOf(workload: KubeObject, rollout: KruiseRollout, around: KubeObject[]): string {
  if (groupKindOf(workload) !== ADVANCED_DAEMON_SET) {
    return shortHash(workload.metadata.labels?.[KRUISE.stableRevision] ?? stepStatusOf(rollout).stableRevision)
  }
  if (rollout.status?.phase !== 'Progressing') throw notYetSeen(workload)
  return shortHash(
    revisionBeforeRelease(
      rollout,
      around.filter(({ kind }) => kind === 'Pod'),
    ),
  )
}

/**
 * Kruise may take the stable template for yet another release, and pause at its first step with the aborted pods still
 * running. It always does for a DaemonSet, and for other workloads once every pod is new. That release is skipped to its end.
 */
function skipSteps(rollout: KruiseRollout, stableHash: string): Operation | undefined {
  const reason = progressReasonOf(rollout)
  if (reason !== 'Initializing' && reason !== 'InRolling')
    return { summary: 'going back to the stable revision', writes: [] }
  const subject = (live: KruiseRollout): string => shortHash(stepStatusOf(live).canaryRevision)
  // Before its first pause the release does not control the partition yet, and would end without lifting it.
  const isPaused = reason === 'InRolling' && stepStatusOf(rollout).currentStepState === 'StepPaused'
  if (!isPaused || subject(rollout) !== stableHash) return undefined
  const canaryStatus = {
    currentStepIndex: kruiseStepsOf(rollout).length,
    nextStepIndex: -1,
    currentStepState: 'Completed',
  }
  const state = (live: KruiseRollout): boolean => stepStatusOf(live).currentStepState === 'Completed'
  const write = mergeWrite(rollout, { status: { canaryStatus } }, { subject, state }, 'status')
  // Kruise overwrites the whole status with the one that it last read, so the write may have to be sent again.
  return {
    summary: 'skipping the steps of the stable revision',
    writes: [write],
    next: untilCancelled(rollout, stableHash),
  }
}

function untilCancelled(rollout: KruiseRollout, stableHash: string): Operation['next'] {
  return { object: rollout, plan: (live) => skipSteps(live as KruiseRollout, stableHash) }
}

/**
 * Kruise sees a CloneSet's way back only while a pod of another revision is left. If it misses that moment, it takes the
 * stable template for a further release, which blue-green refuses. This writes what it would have written.
 */
function cancelIfBlocked(rollout: KruiseRollout, stableHash: string, waitedMs: number): Operation | undefined {
  if (!isAtSteps(rollout)) return NOTHING_MORE
  if (waitedMs < ANSWER_MS) return undefined
  if (!isBlocked(rollout)) return NOTHING_MORE
  const message = 'The workload has been rolled back'
  const conditions = conditionsOf(rollout).map((each) =>
    each.type === 'Progressing' ? { ...each, reason: 'Cancelling', message } : each,
  )
  const status = { message, conditions, blueGreenStatus: { updatedRevision: stableHash } }
  return {
    summary: 'cancelling the release',
    writes: [mergeWrite(rollout, { status }, { state: isBlocked }, 'status')],
  }
}

/** Kruise's webhook sets this with each new template, and a cancelled blue-green release waits forever behind it. */
function liftPartition(cloneSet: KubeObject, { template }: Revision): Write {
  const isSet = ({ spec }: KubeObject): boolean => valueAt(spec, ['updateStrategy', 'partition']) !== undefined
  return {
    ...mergeWrite(cloneSet, { spec: { updateStrategy: { partition: null } } }, { state: isSet }),
    isDue: (live) => hasTemplate(live, template) && isSet(live),
    landed: (live) => !isSet(live),
  }
}

export function abort(workload: KubeObject, rollout: KruiseRollout, around: KubeObject[]): Operation {
  if (!isMidRelease(workload)) throw nothingToAbort(workload)
  const hash = stableHashOf(workload, rollout, around)
  const revision = historyOf(workload, around).find((each) => each.hash === hash)
  if (!revision) throw refusal(workload, 'Its stable revision is no longer kept.', 'Deploy the version that you want.')
  const operation = hasTemplate(workload, revision.template)
    ? { summary: 'already aborted', writes: [] }
    : { summary: 'aborting', writes: restore(workload, revision) }
  if (groupKindOf(workload) === DEPLOYMENT) return operation
  if (rollout.spec?.strategy?.blueGreen) {
    return {
      ...operation,
      writes: [...operation.writes, liftPartition(workload, revision)],
      next: { object: rollout, plan: (live, waitedMs) => cancelIfBlocked(live as KruiseRollout, hash, waitedMs) },
    }
  }
  if (annotationOf(rollout, 'rollouts.kruise.io/rollback-in-batch') === 'true') return operation
  return { ...operation, next: untilCancelled(rollout, hash) }
}
