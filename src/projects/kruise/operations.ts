// Driving the steps of the Kruise Rollout that stages a workload.
import { selected } from '../../health/workload.js'
import type { Interest } from '../../model/health.js'
import { groupKindOf, isObserved, type KubeObject } from '../../model/object.js'
import {
  mergeWrite,
  notYetSeen,
  type Operation,
  refusal,
  type Request,
  WAIT_FIRST,
  type Write,
} from '../../operations/operation.js'
import { undo } from '../../operations/template.js'
import { abort, ADVANCED_DAEMON_SET } from './abort.js'
import {
  hasSeen,
  isAtSteps,
  isManaging,
  isMarkedByKruise,
  isMidRelease,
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
  if (isAtSteps(rollout) && stepStatusOf(rollout).currentStepState === 'StepPaused') {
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

export function readsForStaged(workload: KubeObject, { command }: Request): Interest[] {
  if (!isMarkedByKruise(workload) || command === 'rollback') return []
  const needsPods = command === 'abort' && groupKindOf(workload) === ADVANCED_DAEMON_SET
  return [
    { groupKind: KRUISE_ROLLOUT, namespace: workload.metadata.namespace },
    ...(needsPods ? selected(workload, 'Pod') : []),
  ]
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
