// Driving a workload: rolling it back, and the steps of the Kruise Rollout that stages it.
import {
  hasSeen,
  isManaging,
  isMidRelease,
  KRUISE,
  type KruiseRollout,
  rolloutOf,
  stepStatusKeyOf,
  stepStatusOf,
} from '../../model/controllers/kruise.js'
import { valueAt } from '../../model/field.js'
import { KRUISE_ROLLOUT } from '../../model/group-kinds.js'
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
} from './operation.js'
import { hasTemplate, historyOf, restore, rollBack } from './template.js'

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

export function operateWorkload(workload: KubeObject, request: Request, around: KubeObject[]): Operation | undefined {
  if (request.command === 'rollback') {
    if (valueAt(workload.spec, ['paused']) === true && !isMidRelease(workload)) {
      throw refusal(workload, 'It is paused, so a rollback would not start.', 'Set `spec.paused` to false first.')
    }
    const history = historyOf(workload, around)
    return rollBack(workload, history, ({ template }) => hasTemplate(workload, template), request.revision)
  }
  const rollout = rolloutOf(
    workload,
    around.filter((object) => groupKindOf(object) === KRUISE_ROLLOUT),
  )
  if (!rollout || !isManaging(rollout)) return undefined
  if (request.command === 'promote') return promote(workload, rollout)
  return request.command === 'abort' ? abort(workload, rollout, around) : undefined
}
