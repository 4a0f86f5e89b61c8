// Driving the steps of the Kruise Rollout that stages a workload.
import type { Interest } from '../../model/health.js'
import { conditionOf, groupKindOf, isObserved, type KubeObject } from '../../model/object.js'
import {
  mergeWrite,
  nothingToAbort,
  notYetSeen,
  type Operation,
  refusal,
  type Request,
  WAIT_FIRST,
  type Write,
} from '../../operations/operation.js'
import { hasTemplate, historyOf, restore, undo } from '../../operations/template.js'
import {
  hasSeen,
  isManaging,
  isMarkedByKruise,
  isMidRelease,
  KRUISE,
  KRUISE_ROLLOUT,
  type KruiseRollout,
  rolloutOf,
  stepStatusKeyOf,
  stepStatusOf,
} from './rollout.js'

function subject(rollout: KruiseRollout): unknown {
  const { canaryRevision, updatedRevision } = stepStatusOf(rollout)
  return canaryRevision ?? updatedRevision
}

function stepOf(rollout: KruiseRollout): unknown {
  const { currentStepIndex, currentStepState } = stepStatusOf(rollout)
  return [currentStepIndex, currentStepState]
}

function promote(workload: KubeObject, rollout: KruiseRollout): Operation {
  if (!isMidRelease(workload)) return { summary: 'no step is left to promote', writes: [] }
  if (rollout.status?.phase !== 'Progressing' || !isObserved(rollout) || !hasSeen(rollout, workload)) {
    throw notYetSeen(workload)
  }
  const writes: Write[] = []
  const isRolling = ['InRolling', 'Paused'].includes(conditionOf(rollout, 'Progressing')?.reason ?? '')
  if (isRolling && stepStatusOf(rollout).currentStepState === 'StepPaused') {
    const status = { [stepStatusKeyOf(rollout)]: { currentStepState: 'StepReady' } }
    writes.push(mergeWrite(rollout, { status }, { subject, state: stepOf }, 'status'))
  }
  if (rollout.spec?.strategy?.paused) {
    const body = { spec: { strategy: { paused: false } } }
    writes.push(mergeWrite(rollout, body, { subject, state: ({ spec }) => spec?.strategy?.paused }))
  }
  if (writes.length === 0) throw refusal(workload, 'Its release is not at a pause.', WAIT_FIRST)
  return { summary: 'promoting', writes }
}

/** Kruise has no flag for this: it cancels a release when the stable template is back. */
function abort(workload: KubeObject, rollout: KruiseRollout, around: KubeObject[]): Operation {
  if (!isMidRelease(workload)) throw nothingToAbort(workload)
  const stable = workload.metadata.labels?.[KRUISE.stableRevision] ?? stepStatusOf(rollout).stableRevision
  const revision = historyOf(workload, around).find(({ hash }) => hash === stable?.replace(/.*-/, ''))
  if (!revision) throw refusal(workload, 'Its stable revision is no longer kept.', 'Deploy the version that you want.')
  return hasTemplate(workload, revision.template)
    ? { summary: 'already aborted', writes: [] }
    : { summary: 'aborting', writes: restore(workload, revision) }
}

export function readsForStaged(workload: KubeObject, { command }: Request): Interest[] {
  const { namespace } = workload.metadata
  return isMarkedByKruise(workload) && command !== 'rollback' ? [{ groupKind: KRUISE_ROLLOUT, namespace }] : []
}

export function operateStaged(workload: KubeObject, request: Request, around: KubeObject[]): Operation | undefined {
  // Kruise pauses a Deployment in mid-release, and still notices its template going back.
  if (request.command === 'rollback') return isMidRelease(workload) ? undo(workload, request, around) : undefined
  const rollout = rolloutOf(
    workload,
    around.filter((object) => groupKindOf(object) === KRUISE_ROLLOUT),
  )
  if (!rollout || !isManaging(rollout)) return undefined
  if (request.command === 'promote') return promote(workload, rollout)
  return request.command === 'abort' ? abort(workload, rollout, around) : undefined
}
