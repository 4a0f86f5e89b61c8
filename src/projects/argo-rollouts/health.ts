// An Argo Rollout: canary or blue-green.
import { REACTION_MS, waitBriefly } from '../../health/custom/freshness.js'
import { pausedOnceReady } from '../../health/custom/pause.js'
import { superseded } from '../../health/identity.js'
import { groupsByReplicaSet, NOT_OBSERVED, podMessage, SCALED_TO_ZERO, selected } from '../../health/workload.js'
import { REPLICA_SET } from '../../model/group-kinds.js'
import type { Expectation, Health, HealthRule, Interest, PodGroup, View } from '../../model/health.js'
import { meansTheSame } from '../../model/normal-form.js'
import { annotationOf, type KubeObject } from '../../model/object.js'
import { isReady, podsIn } from '../../model/pods.js'
import { abortMessageOf, ANALYSIS_RUN, failureOf, refusalOf } from './problems.js'
import {
  ARGO_HASH,
  ARGO_REVISION,
  type ArgoRollout,
  hasObserved,
  isFullyPromoted,
  stableHashOf,
  templateSourceOf,
} from './rollout.js'
import { pauseOf, stageOf } from './steps.js'

const ABORT_END_MS = 30_000

function needs(rollout: ArgoRollout): Interest[] {
  const analyses = /analysis/i.test(JSON.stringify(rollout.spec?.strategy ?? {}))
  return [
    ...selected(rollout, REPLICA_SET, 'Pod'),
    ...[templateSourceOf(rollout) ?? []].flat(),
    ...(analyses ? [{ groupKind: ANALYSIS_RUN, namespace: rollout.metadata.namespace }] : []),
  ]
}

function hashOf(set: KubeObject): string | undefined {
  return set.metadata.labels?.[ARGO_HASH]
}

/** A change to the referenced workload does not raise the Rollout's generation. */
function lagsTemplateSource(rollout: ArgoRollout, view: View): boolean {
  const ref = templateSourceOf(rollout)
  const seen = rollout.status?.workloadObservedGeneration
  if (!ref || seen === undefined) return false
  const generation =
    view.get(ref)?.metadata.generation ?? annotationOf(rollout, 'rollout.argoproj.io/workload-generation')
  return Number(seen) < Number(generation)
}

/** When replicas and template change at once, the first pass stamps the new generation on the old status. */
function lagsReplicaSets(rollout: ArgoRollout, view: View): boolean {
  const revisionOf = (set: KubeObject): number => Number(annotationOf(set, ARGO_REVISION) ?? 0)
  const sets = view.owned(rollout, REPLICA_SET)
  const current = sets.find((set) => hashOf(set) === rollout.status?.currentPodHash)
  return sets.some((set) => !current || revisionOf(set) > revisionOf(current))
}

/** The same, before the new ReplicaSet shows. Some edits keep the hash, so this is only a short doubt. */
function keepsOldHash(rollout: ArgoRollout, view: View): boolean {
  const before = view.initial(rollout)
  return (
    before !== undefined &&
    before.status?.currentPodHash === rollout.status?.currentPodHash &&
    !meansTheSame(before.spec?.template, rollout.spec?.template)
  )
}

function groupsOf(rollout: ArgoRollout, view: View, newHash: string | undefined): PodGroup[] {
  const isMidway = !isFullyPromoted(rollout)
  return groupsByReplicaSet(rollout, view, (set) => newHash !== undefined && hashOf(set) === newHash).map((group) =>
    isMidway && group.owner && hashOf(group.owner) === stableHashOf(rollout)
      ? { ...group, name: `${group.name} (stable)` }
      : group,
  )
}

function readyPods(rollout: ArgoRollout, view: View, groups: PodGroup[], byStatus: number): number {
  const canCount = view.sees('Pod', rollout.metadata.namespace) && groups.some(({ isNew }) => isNew)
  return canCount ? podsIn(groups, 'new').filter(isReady).length : Math.max(0, byStatus)
}

/** After our own abort, the revision to await is the stable one. */
function judgeAbort(rollout: ArgoRollout, view: View): Health {
  const { abort, availableReplicas = 0, updatedReplicas = 0 } = rollout.status ?? {}
  if (!abort) return superseded('the abort was undone, or came too late')
  const desired = rollout.spec?.replicas ?? 1
  const groups = groupsOf(rollout, view, stableHashOf(rollout))
  const ready = readyPods(rollout, view, groups, availableReplicas - updatedReplicas)
  const isDone = abortMessageOf(rollout) !== undefined && ready >= desired
  const message = `${isDone ? 'aborted' : 'aborting'}, ${ready}/${desired} stable pods ready`
  return { state: isDone ? 'ready' : 'progressing', message, groups }
}

/** Before v1.0 there is no phase. */
function isComplete(rollout: ArgoRollout, desired: number): boolean {
  const { spec, status = {} } = rollout
  const { phase, replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = status
  if (!isFullyPromoted(rollout)) return false
  if (phase) return phase === 'Healthy'
  if (spec?.restartAt !== status.restartedAt || updatedReplicas < desired || availableReplicas < updatedReplicas) {
    return false
  }
  if (spec?.strategy?.blueGreen) return status.blueGreen?.activeSelector === status.currentPodHash
  return spec?.strategy?.canary?.trafficRouting !== undefined || replicas <= updatedReplicas
}

function awaitController(rollout: ArgoRollout, view: View, { waitedMs }: Expectation): Health | undefined {
  if (lagsTemplateSource(rollout, view) || lagsReplicaSets(rollout, view)) {
    return { state: 'progressing', message: NOT_OBSERVED }
  }
  if (keepsOldHash(rollout, view) && waitedMs < REACTION_MS) return waitBriefly(NOT_OBSERVED, waitedMs, REACTION_MS)
  // An abort and its condition go one after the other: on a retry, and on a return to an earlier revision.
  const isAbortOver = rollout.status?.abort ? isFullyPromoted(rollout) : abortMessageOf(rollout) !== undefined
  return isAbortOver ? waitBriefly('waiting for its controller to end the abort', waitedMs, ABORT_END_MS) : undefined
}

function judge(rollout: ArgoRollout, view: View, expected: Expectation<ArgoRollout>): Health {
  const held = (health: Health): Health => ({ ...health, groups: groupsOf(rollout, view, undefined) })
  if (!hasObserved(rollout)) return held({ state: 'progressing', message: NOT_OBSERVED })
  // No ReplicaSet is made for a refused spec, so its hash and its phase are those of the revision before.
  const refused = refusalOf(rollout)
  if (refused) return held({ state: 'progressing', message: 'its spec is refused', problems: [refused] })
  const waiting = awaitController(rollout, view, expected)
  if (waiting) return held(waiting)
  if (expected.operation?.command === 'abort') return judgeAbort(rollout, view)

  const {
    currentPodHash,
    currentStepIndex,
    replicas = 0,
    updatedReplicas = 0,
    availableReplicas = 0,
  } = rollout.status ?? {}
  const groups = groupsOf(rollout, view, currentPodHash)
  const old = Math.max(0, replicas - updatedReplicas)
  const { label, due } = stageOf(rollout)
  const ready = readyPods(rollout, view, groups, Math.min(updatedReplicas, availableReplicas - old))
  const tell = (...what: (string | undefined)[]): string =>
    [...what, podMessage(ready, due, old)].filter(Boolean).join(', ')

  const failure = failureOf(rollout, view)
  if (failure) {
    const state = failure.healing === 'never' ? 'failed' : 'progressing'
    return { state, message: tell(rollout.status?.abort ? 'aborted' : 'degraded'), groups, problems: [failure] }
  }
  const pause = pauseOf(rollout)
  if (!pause && isComplete(rollout, due) && (ready >= due || !groups.some(({ isNew }) => isNew))) {
    const notes = due === 0 ? [SCALED_TO_ZERO] : undefined
    return { state: 'ready', message: tell(), groups, notes }
  }
  const state = pause?.needsPerson ? pausedOnceReady(groups) : 'progressing'
  return { state, message: tell(label, pause?.text), groups, progress: currentStepIndex }
}

export const argoRollout: HealthRule<ArgoRollout> = { needs, judge }
