// A workload whose release a Kruise Rollout may be staging. Its own status then means little.
import { waitBriefly } from '../../health/custom/freshness.js'
import { pausedOnceReady } from '../../health/custom/pause.js'
import { deadlineOf } from '../../health/deadline.js'
import { groupsByReplicaSet, podMessage, runningOldPods } from '../../health/workload.js'
import { DEPLOYMENT } from '../../model/group-kinds.js'
import type { Expectation, Health, HealthRule, Interest, PodGroup, Problem, View } from '../../model/health.js'
import type { Deployment } from '../../model/kinds.js'
import { conditionOf, groupKindOf, isDeleting, isObserved, type KubeObject } from '../../model/object.js'
import { isReady, isSameTemplate, podsIn } from '../../model/pods.js'
import { currentStepOf, NOT_SEEN, podsAt, releaseHealth, shareOf } from './rollout-health.js'
import {
  hasSeen,
  isBlocked,
  isManaging,
  isMarkedByKruise,
  isMidRelease,
  jsonAnnotation,
  KRUISE,
  KRUISE_ROLLOUT,
  type KruiseRollout,
  rolloutOf,
} from './rollout.js'

/** How long Kruise gets to see that a blocked release has been reverted. */
const UNBLOCK_MS = 30_000

function interestsOf(workload: KubeObject): Interest[] {
  if (!isMarkedByKruise(workload)) return []
  const { namespace, name } = workload.metadata
  const canary = { groupKind: DEPLOYMENT, namespace, selector: { matchLabels: { [KRUISE.canaryOf]: name } } }
  const mayHaveCanary = groupKindOf(workload) === DEPLOYMENT && isMidRelease(workload)
  return [{ groupKind: KRUISE_ROLLOUT, namespace }, ...(mayHaveCanary ? [canary] : [])]
}

/** In the canary style, the new pods belong to a second Deployment. */
function allCanariesOf(workload: Deployment, view: View): Deployment[] {
  if (groupKindOf(workload) !== DEPLOYMENT) return []
  return (view.list(DEPLOYMENT, workload.metadata.namespace) as Deployment[]).filter(
    ({ metadata }) => metadata.labels?.[KRUISE.canaryOf] === workload.metadata.name,
  )
}

/** Those of the present template. Their pod metadata may be patched. */
function canariesOf(workload: Deployment, view: View): Deployment[] {
  return allCanariesOf(workload, view).filter(({ spec }) =>
    isSameTemplate({ spec: spec?.template.spec }, { spec: workload.spec?.template.spec }),
  )
}

function podsText(workload: Deployment, rollout: KruiseRollout | undefined, groups: PodGroup[]): string {
  const extra = jsonAnnotation(workload, KRUISE.extraStatus)
  const share = jsonAnnotation(workload, KRUISE.strategy).partition ?? shareOf(rollout && currentStepOf(rollout))
  const { desiredNumberScheduled: nodes } = (workload.status ?? {}) as { desiredNumberScheduled?: number }
  const due = Number(extra.expectedUpdatedReplicas) || podsAt(share, workload.spec?.replicas ?? nodes ?? 1)
  const ready = groups.length > 0 ? podsIn(groups, 'new').filter(isReady).length : Number(extra.updatedReadyReplicas)
  return due > 0 ? podMessage(ready || 0, due, runningOldPods(groups).length) : ''
}

function duringRelease(workload: Deployment, view: View, own: Health, stage: Health, rollout?: KruiseRollout): Health {
  const canaries = canariesOf(workload, view)
  const isDeployment = groupKindOf(workload) === DEPLOYMENT
  // Kruise's own patches keep raising the generation, so a new ReplicaSet is known by its template alone.
  const ownGroups = isDeployment
    ? groupsByReplicaSet(workload, view, (set) => isSameTemplate(set.spec?.template, workload.spec?.template))
    : (own.groups ?? [])
  const groups = [...canaries.flatMap((canary) => groupsByReplicaSet(canary, view, () => true)), ...ownGroups]
  const message = [stage.message, podsText(workload, rollout, groups)].filter(Boolean).join(', ')
  // The native controller is switched off, so a Deployment's own conditions are from before.
  const problems = [
    ...canaries.filter(isObserved).flatMap((canary) => deadlineOf(canary) ?? []),
    ...(isDeployment ? [] : (own.problems ?? [])),
  ]
  const isPaused = stage.state === 'paused' && (isDeployment || isObserved(workload))
  const unfailed = isPaused ? pausedOnceReady(groups) : 'progressing'
  const state = problems.some(({ healing }) => healing === 'never') ? 'failed' : unfailed
  return { ...stage, state, message, groups, problems, recheckInMs: own.recheckInMs }
}

/** Whether this run put the stable template back, so that a cancelled release is what it asked for. */
function isOurRevert(workload: KubeObject, view: View, { written, operation }: Expectation): boolean {
  const isUndo = operation?.command === 'abort' || operation?.command === 'rollback'
  return isUndo || (written && isMidRelease(view.initial(workload)))
}

function cancelled(rollout: KruiseRollout, own: Health): Health {
  return {
    state: 'failed',
    message: 'the release was cancelled',
    groups: own.groups,
    problems: [
      {
        code: 'rollout-aborted',
        healing: 'never',
        title: 'The release was cancelled, and the workload is back at its stable revision.',
        detail: conditionOf(rollout, 'Progressing')?.message,
        remedy: 'Find out who put the stable template back, then deploy again.',
      },
    ],
  }
}

/** If the release was blocked before our write, that write may be the way back. */
function blocked(rollout: KruiseRollout, view: View, expected: Expectation, groups: Health['groups']): Health {
  const { written, operation, waitedMs } = expected
  const mayBeStale = (written || operation !== undefined) && isBlocked(view.initial(rollout))
  const waiting = mayBeStale ? waitBriefly(NOT_SEEN, waitedMs, UNBLOCK_MS) : undefined
  if (waiting) return { ...waiting, groups }
  const problem: Problem = {
    code: 'release-blocked',
    title: 'Kruise does not release this template, because a blue-green release of another one is under way.',
    detail: rollout.status?.message,
    remedy: 'Run `command: abort` to go back to the stable revision, then deploy again.',
  }
  return { state: 'failed', message: 'blocked by the release before', groups, problems: [problem] }
}

function judge(workload: Deployment, view: View, expected: Expectation, own: Health): Health {
  const { namespace } = workload.metadata
  const rollout = rolloutOf(workload, view.list(KRUISE_ROLLOUT, namespace))
  const waiting = (message: string): Health =>
    duringRelease(workload, view, own, { state: 'progressing', message }, rollout)
  // Kruise removes its annotation at the start of finalising, while the workload is still paused.
  const began = isMidRelease(expected.pinned) || isMidRelease(workload)

  if (began && !view.sees(KRUISE_ROLLOUT, namespace)) {
    if (!isMidRelease(workload) && own.state !== 'paused') return own
    const warnings = ['Its Kruise Rollout cannot be read, so a pause for approval looks like progress.']
    return { ...waiting('released by Kruise'), warnings }
  }
  if (!rollout || !isManaging(rollout))
    return isMidRelease(workload) ? waiting('waiting for Kruise to stop managing it') : own

  if (isBlocked(rollout)) return blocked(rollout, view, expected, waiting(NOT_SEEN).groups)
  const isReleasing = rollout.status?.phase === 'Progressing'
  // After an update that bypassed Kruise, the generation that it has seen can stay old for good.
  const isFresh = isObserved(rollout) && (!began || hasSeen(rollout, expected.pinned))
  if (isReleasing && isFresh) return duringRelease(workload, view, own, releaseHealth(rollout), rollout)
  if (isReleasing || isMidRelease(workload) || (began && !isFresh)) return waiting(NOT_SEEN)
  if (!began) return own
  if (conditionOf(rollout, 'Succeeded')?.status === 'False' && !isOurRevert(workload, view, expected)) {
    return cancelled(rollout, own)
  }
  // Kruise lifts the partition at the end of a release, so old pods behind it are not a declared state.
  const isHeldBack =
    groupKindOf(workload) !== DEPLOYMENT && own.state === 'ready' && runningOldPods(own.groups ?? []).length > 0
  // A canary serves until the garbage collector has removed it, which comes after the end of the release.
  const hasCanary = allCanariesOf(workload, view).some((canary) => !isDeleting(canary))
  return own.state === 'paused' || isHeldBack || (own.state === 'ready' && hasCanary)
    ? { ...own, state: 'progressing', message: 'finishing the release', notes: [] }
    : own
}

/** A workload without Kruise's label or annotation is judged by `rule` alone, and costs no request. */
export function underKruise(rule: HealthRule): HealthRule {
  return {
    needs: (workload, view) => [...(rule.needs?.(workload, view) ?? []), ...interestsOf(workload)],
    judge(workload, view, expected) {
      const own = rule.judge(workload, view, expected)
      const isMarked = isMarkedByKruise(workload) || isMarkedByKruise(expected.pinned)
      return isMarked ? judge(workload as Deployment, view, expected, own) : own
    },
  }
}
