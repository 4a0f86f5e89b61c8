import { REPLICA_SET } from '../model/group-kinds.js'
import type { Expectation, Health, HealthRule, PodGroup, Problem, View } from '../model/health.js'
import type { Deployment } from '../model/kinds.js'
import { conditionOf, isObserved } from '../model/object.js'
import { isReady, isSameTemplate, podsIn, restartsOf } from '../model/pods.js'
import { deadlineOf } from './deadline.js'
import { groupsByReplicaSet, NOT_OBSERVED, podMessage, readyNewPods, scaledToZero, selected } from './workload.js'

/** Whether the deadline's message names a ReplicaSet that is not the new one. */
function isOfOldSet(object: Deployment, view: View, groups: PodGroup[], message = ''): boolean {
  const named = /^ReplicaSet "(.+?)"/.exec(message)?.[1]
  if (!named || !view.sees(REPLICA_SET, object.metadata.namespace)) return false
  return !groups.some((group) => group.isNew && group.owner?.metadata.name === named)
}

function deadlineProblem(object: Deployment, view: View, groups: PodGroup[], pinned: Deployment): Problem | undefined {
  const problem = deadlineOf(object)
  if (!problem || isOfOldSet(object, view, groups, problem.detail)) return undefined
  const [before, now] = [conditionOf(pinned, 'Progressing'), conditionOf(object, 'Progressing')]
  // An earlier attempt's deadline stays until a pod turns ready, though this run may have brought the cure.
  const isOld = before?.reason === now?.reason && before?.lastUpdateTime === now?.lastUpdateTime
  const startedAnew = podsIn(groups, 'new').some((pod) => {
    const initial = view.initial(pod)
    return (
      !isReady(pod) &&
      (!initial || initial.status?.phase !== pod.status?.phase || restartsOf(initial) < restartsOf(pod))
    )
  })
  return { ...problem, healing: isOld ? 'might' : 'never', trying: isOld && startedAnew }
}

function judge(object: Deployment, view: View, { pinned }: Expectation<Deployment>): Health {
  const observed = isObserved(object)
  // The revision annotation still names the old ReplicaSet while paused, recreating or rescaling.
  const groups = groupsByReplicaSet(
    object,
    view,
    (set) => observed && isSameTemplate(set.spec?.template, object.spec?.template),
  )
  if (!observed) return { state: 'progressing', message: NOT_OBSERVED, groups }

  const desired = object.spec?.replicas ?? 1
  const { replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = object.status ?? {}
  const old = replicas - updatedReplicas
  const byStatus = Math.max(0, Math.min(updatedReplicas, availableReplicas - old))
  const ready = view.sees(REPLICA_SET, object.metadata.namespace)
    ? readyNewPods(object, view, groups, byStatus)
    : byStatus
  const message = podMessage(ready, desired, old)

  if (old === 0 && updatedReplicas === desired && availableReplicas >= desired && ready >= desired) {
    return desired === 0 ? scaledToZero(groups) : { state: 'ready', message, groups }
  }
  if (object.spec?.paused && (old > 0 || !(updatedReplicas > 0 || groups.some((group) => group.isNew)))) {
    return { state: 'paused', message: `paused by spec.paused, ${message}`, groups }
  }
  const deadline = deadlineProblem(object, view, groups, pinned)
  return {
    state: deadline?.healing === 'never' ? 'failed' : 'progressing',
    message,
    groups,
    problems: deadline && [deadline],
  }
}

export const deployment: HealthRule<Deployment> = { needs: (object) => selected(object, REPLICA_SET, 'Pod'), judge }
