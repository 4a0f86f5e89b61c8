// Driving the steps of the Kruise Rollout that stages a workload.
import { selected } from '../../health/workload.js'
import type { Interest } from '../../model/health.js'
import { groupKindOf, isObserved, type KubeObject } from '../../model/object.js'
import {
  mergeWrite,
  NOTHING_MORE,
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
  ANSWER_MS,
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

function approval(rollout: KruiseRollout): Write {
  const status = { [stepStatusKeyOf(rollout)]: { currentStepState: 'StepReady' } }
  return mergeWrite(rollout, { status }, { subject, state: stepOf }, 'status')
}

/** Kruise overwrites the whole status with the one that it last read, so an approval holds only once Kruise has moved on. */
function untilPassed(paused: KruiseRollout): Operation['next'] {
  const plan = (live: KruiseRollout, waitedMs: number): Operation | undefined => {
    if (live.metadata.uid === paused.metadata.uid && isAtSteps(live) && approval(paused).isDue(live))
      return { summary: 'promoting again, as Kruise undid it', writes: [approval(live)], next: untilPassed(paused) }
    return stepStatusOf(live).currentStepState === 'StepReady' && waitedMs < ANSWER_MS ? undefined : NOTHING_MORE
  }
  return { object: paused, plan }
}

function promote(workload: KubeObject, rollout: KruiseRollout): Operation {
  if (!isMidRelease(workload)) return { summary: 'no step is left to promote', writes: [] }
  if (rollout.status?.phase !== 'Progressing' || !isObserved(rollout) || !hasSeen(rollout, workload)) {
    throw notYetSeen(workload)
  }
  const isAtPause = isAtSteps(rollout) && stepStatusOf(rollout).currentStepState === 'StepPaused'
  const writes = isAtPause ? [approval(rollout)] : []
  if (rollout.spec?.strategy?.paused) {
    const body = { spec: { strategy: { paused: false } } }
    writes.push(mergeWrite(rollout, body, { subject, state: ({ spec }) => spec?.strategy?.paused }))
  }
  if (writes.length === 0) throw refusal(workload, 'Its release is not at a pause.', WAIT_FIRST)
  return { summary: 'promoting', writes, next: isAtPause ? untilPassed(rollout) : undefined }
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
