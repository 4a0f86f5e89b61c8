// Driving an Argo Rollout, with the patches of its kubectl plugin.
import { idOf, type KubeObject } from '../../model/object.js'
import {
  mergeWrite,
  missingWorkload,
  nothingToAbort,
  notYetSeen,
  type Operation,
  refusal,
  type Request,
  WAIT_FIRST,
  type Write,
} from '../../operations/operation.js'
import { restartWrite } from '../../operations/restart.js'
import { historyOf, rollBack } from '../../operations/template.js'
import { refusalOf } from './problems.js'
import {
  type ArgoRollout,
  gatingRunsOf,
  hasObserved,
  isFullyPromoted,
  isRunning,
  pauseReasonsOf,
  templateSourceOf,
} from './rollout.js'

function subject({ spec, status }: ArgoRollout): unknown {
  return [spec?.template, status?.currentPodHash]
}

function statusWrite(rollout: ArgoRollout, status: object, state: (rollout: ArgoRollout) => unknown): Write {
  return mergeWrite(rollout, { status }, { subject, state }, 'status')
}

function endPause(rollout: ArgoRollout): Write {
  const { canary, currentStepIndex = 0 } = rollout.status ?? {}
  // The controller would pause again on the same inconclusive step. Any other analysis it runs again.
  const isStuck =
    canary?.currentStepAnalysisRunStatus?.status === 'Inconclusive' ||
    pauseReasonsOf(rollout).includes('InconclusiveExperiment')
  const onward = isStuck ? { controllerPause: false, currentStepIndex: currentStepIndex + 1 } : {}
  const state = ({ status }: ArgoRollout): unknown => [status?.currentStepIndex, status?.pauseConditions]
  return statusWrite(rollout, { pauseConditions: null, ...onward }, state)
}

function promote(rollout: ArgoRollout): Operation {
  if (rollout.status?.abort) throw refusal(rollout, 'It is aborted.', 'Run `command: retry`, or deploy a fix.')
  if (refusalOf(rollout)) {
    throw refusal(
      rollout,
      'Its latest revision has no ReplicaSet, so there is nothing to promote.',
      'Run `command: status` to see why.',
    )
  }
  const isAnalysing = gatingRunsOf(rollout).some(isRunning)
  const writes = pauseReasonsOf(rollout).length > 0 && !isAnalysing ? [endPause(rollout)] : []
  if (rollout.spec?.paused) {
    writes.push(mergeWrite(rollout, { spec: { paused: false } }, { subject, state: ({ spec }) => spec?.paused }))
  }
  if (writes.length > 0) return { summary: 'promoting', writes }
  if (isFullyPromoted(rollout)) return { summary: 'already promoted', writes }
  if (isAnalysing) throw refusal(rollout, 'Its analysis is still running, and is never skipped.', WAIT_FIRST)
  throw refusal(rollout, 'It is not at a pause, so promoting it would skip a step.', WAIT_FIRST)
}

function setAbort(rollout: ArgoRollout, abort: boolean): Write[] {
  return [statusWrite(rollout, { abort }, ({ status }) => [Boolean(status?.abort), status?.abortedAt])]
}

function abort(rollout: ArgoRollout): Operation {
  if (rollout.status?.abort) return { summary: 'already aborted', writes: [] }
  if (isFullyPromoted(rollout) || !rollout.status?.stableRS) {
    throw nothingToAbort(rollout)
  }
  return { summary: 'aborting', writes: setAbort(rollout, true) }
}

/** Its controller replaces the pods that are older than this time, in whole seconds. A new template would start a release. */
function restart(rollout: ArgoRollout, now: number): Operation {
  const restartAt = new Date(now + 2000).toISOString().replace(/\.\d+/, '')
  const write = restartWrite(rollout, { restartAt }, (live) => (live as ArgoRollout).spec?.restartAt)
  return { summary: 'restarting', writes: [write] }
}

export function operateArgoRollout(
  rollout: ArgoRollout,
  request: Request,
  around: KubeObject[],
): Operation | undefined {
  if (request.command === 'sync') return undefined
  const ref = templateSourceOf(rollout)
  const holder = ref ? around.find((object) => idOf(object) === idOf(ref)) : rollout
  if (!holder) throw missingWorkload(rollout)
  // Its pause, or its hash, would be that of the template before.
  const lagsHolder = Number(rollout.status?.workloadObservedGeneration) < (holder.metadata.generation ?? 0)
  if (!hasObserved(rollout) || (ref && lagsHolder)) {
    throw notYetSeen(rollout)
  }
  switch (request.command) {
    case 'promote':
      return promote(rollout)
    case 'restart':
      return restart(rollout, request.now())
    case 'abort':
      return abort(rollout)
    case 'retry':
      return rollout.status?.abort
        ? { summary: 'retrying', writes: setAbort(rollout, false) }
        : { summary: 'not aborted, so there is nothing to retry', writes: [] }
    case 'rollback':
      return rollBack(
        holder,
        historyOf(rollout, around),
        ({ hash }) => hash === rollout.status?.currentPodHash,
        request.revision,
      )
  }
}
