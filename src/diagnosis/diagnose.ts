// Finds the root causes for an object that is not done.
import { healingOf } from '../model/causes.js'
import { claimInterests, claimsOf } from '../model/claims.js'
import { CLAIM, DAEMON_SET, JOB } from '../model/group-kinds.js'
import type { Health, Interest, PodGroup, Problem, View } from '../model/health.js'
import type { PersistentVolumeClaim, Pod } from '../model/kinds.js'
import { nodeInterests } from '../model/nodes.js'
import { conditionOf, groupKindOf, isDeleting, isObserved, type KubeObject } from '../model/object.js'
import { containersOf, hasEnded, isReady, podsIn, restartsOf } from '../model/pods.js'
import { admissionProblem } from './admission.js'
import { jobProblems } from './jobs.js'
import { evictionProblem } from './placement.js'
import { podProblems, recentExits } from './pod.js'
import { stallProblem } from './stalls.js'
import { claimProblem } from './storage.js'

/** What the run knows beyond the view. */
export interface History {
  /** When this run changed the object, by the cluster's clock, or 0. */
  writtenAt: number
  /** New pods that are ready, but have yet to stay so. */
  unproven: Pod[]
  honoursTries?: boolean
}

function listOf(problem: Problem | undefined): Problem[] {
  return problem ? [problem] : []
}

function mayBeProbeKilled(pod: Pod): boolean {
  return restartsOf(pod) > 0 && containersOf(pod.spec).some(({ container: c }) => c.livenessProbe ?? c.startupProbe)
}

export function warningsIn(namespace: string | undefined): Interest {
  return { groupKind: 'Event', namespace, fieldSelector: 'type=Warning' }
}

/** What only a diagnosis reads. A quick, healthy rollout never asks for it. */
export function diagnosisNeeds(object: KubeObject, health: Health): Interest[] {
  const { namespace } = object.metadata
  if (!namespace) return []
  const pods = podsIn(health.groups, 'new')
  const events = (fieldSelector: string): Interest => ({ groupKind: 'Event', namespace, fieldSelector })
  const unplaced = pods.some((pod) => conditionOf(pod, 'PodScheduled')?.status === 'False')
  return [
    warningsIn(namespace),
    // An autoscaler's progress, and a node's reason for killing a container, are Normal events.
    ...(unplaced ? [events('type=Normal,involvedObject.kind=Pod,reason!=Scheduled,source!=kubelet')] : []),
    ...(groupKindOf(object) === DAEMON_SET ? nodeInterests([...pods, ...podsIn(health.groups, 'old')]) : []),
    ...(pods.some(mayBeProbeKilled) ? [events('reason=Killing')] : []),
    ...(pods.some((pod) => !pod.spec?.nodeName && claimsOf(pod).length > 0)
      ? [{ groupKind: CLAIM, namespace }, ...claimInterests(namespace)]
      : []),
  ]
}

function newPodProblems(workload: KubeObject, groups: PodGroup[], view: View): Problem[] {
  return podsIn(groups, 'new').flatMap((pod) => {
    if (isDeleting(pod) || isReady(pod)) return []
    if (!hasEnded(pod) || groupKindOf(workload) === 'Pod') return podProblems(workload, pod, view)
    // An ended pod has been replaced, so its exit codes are no fault. Only an eviction during this run is reported.
    const initial = view.initial(pod)
    return initial && hasEnded(initial) ? [] : listOf(evictionProblem(pod)).map((problem) => ({ ...problem, pod }))
  })
}

/** An earlier run's progress deadline must not end this one before the grace of the pods' own faults does. */
function controllerProblems(own: Problem[], roots: Problem[]): Problem[] {
  const rootDecides = roots.some((root) => healingOf(root) === 'might')
  return own
    .filter(({ code }) => code !== 'degraded')
    .map((each) => (each.code === 'progress-deadline' && rootDecides ? { ...each, healing: 'usually' } : each))
}

/** Root causes come first. */
export function diagnose(object: KubeObject, health: Health, view: View, history: History): Problem[] {
  const { writtenAt, unproven, honoursTries } = history
  const { state, groups, problems: own = [] } = health
  if (state === 'superseded' || state === 'ready' || state === 'applied') return own
  if (groupKindOf(object) === CLAIM) return [...listOf(claimProblem(object as PersistentVolumeClaim, view)), ...own]
  if (!groups) return own

  const refusals = listOf(admissionProblem(object, groups, view, writtenAt))
  if (groupKindOf(object) === JOB) return jobProblems(object, health, view, refusals, honoursTries)
  const roots = [
    ...newPodProblems(object, groups, view),
    ...unproven.flatMap((pod) => recentExits(pod, view)),
    ...refusals,
  ]
  // Old pods block nothing while the new ones are ready and only wait for `stable-for`.
  if (roots.length === 0 && unproven.length === 0 && state === 'progressing' && isObserved(object))
    roots.push(...listOf(stallProblem(object, groups, view, writtenAt)))
  if (state === 'failed') return [...roots.map((root): Problem => ({ ...root, healing: 'never' })), ...own]
  return roots.length > 0 ? [...roots, ...controllerProblems(own, roots)] : own
}
