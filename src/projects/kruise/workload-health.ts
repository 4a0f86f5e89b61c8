// Kruise's CloneSet, Advanced StatefulSet and Advanced DaemonSet. Their partition is how many pods stay old.
import { pausedOnceReady } from '../../health/custom/pause.js'
import { deadlineOf } from '../../health/deadline.js'
import {
  groupsByRevision,
  leftInPlace,
  NOT_OBSERVED,
  podMessage,
  readyNewPods,
  selected,
} from '../../health/workload.js'
import { CONTROLLER_REVISION } from '../../model/group-kinds.js'
import type { Expectation, Health, HealthRule, PodGroup, Problem, View } from '../../model/health.js'
import type { LabelSelector } from '../../model/kinds.js'
import { matchesSelector } from '../../model/labels.js'
import { nodeOf } from '../../model/nodes.js'
import {
  type Condition,
  conditionOf,
  conditionsOf,
  type GroupKind,
  isObserved,
  type KubeObject,
} from '../../model/object.js'
import { podsIn } from '../../model/pods.js'
import { count } from '../../model/words.js'
import type { KnownKind } from '../project.js'
import { podsAt } from './rollout-health.js'
import { shortHash } from './rollout.js'

interface Pacing {
  partition?: number | string
  paused?: boolean
  /** An Advanced DaemonSet updates only the nodes that match. */
  selector?: LabelSelector
}

type Workload = KubeObject<
  {
    replicas?: number
    progressDeadlineSeconds?: number
    updateStrategy?: Pacing & { type?: string; rollingUpdate?: Pacing }
  },
  {
    updateRevision?: string
    daemonSetHash?: string
    replicas?: number
    availableReplicas?: number
    updatedReplicas?: number
    updatedReadyReplicas?: number
    updatedAvailableReplicas?: number
    desiredNumberScheduled?: number
    currentNumberScheduled?: number
    updatedNumberScheduled?: number
    numberAvailable?: number
  }
>

interface Counts {
  desired: number
  total: number
  updated: number
  /** Of the updated ones. */
  available: number
}

function replicaCounts({ spec, status = {} }: Workload): Counts {
  const { replicas: total = 0, updatedReplicas: updated = 0, availableReplicas = 0 } = status
  const available =
    status.updatedAvailableReplicas ??
    Math.min(status.updatedReadyReplicas ?? updated, availableReplicas - (total - updated))
  return { desired: spec?.replicas ?? 1, total, updated: Math.max(updated, available), available }
}

function nodeCounts({ status = {} }: Workload): Counts {
  const { desiredNumberScheduled: desired = 0, updatedNumberScheduled: updated = 0, numberAvailable = 0 } = status
  const total = status.currentNumberScheduled ?? 0
  return { desired, total, updated, available: Math.min(updated, numberAvailable - (total - updated)) }
}

function groupsOf(workload: Workload, view: View): PodGroup[] {
  const wanted = shortHash(workload.status?.updateRevision ?? workload.status?.daemonSetHash)
  return groupsByRevision(workload, view, (hash) => isObserved(workload) && shortHash(hash) === wanted)
}

/**
 * A CloneSet neither clears this condition nor restarts its clock for a new revision. So after our write it counts only
 * once the whole deadline has passed, and otherwise only if it names the current revision.
 */
function deadlineState(
  workload: Workload,
  { written, waitedMs }: Expectation,
): Pick<Health, 'problems' | 'recheckInMs'> {
  const problem = deadlineOf(workload)
  if (!problem) return { problems: [] }
  if (!written)
    return { problems: String(problem.detail).includes(`${workload.status?.updateRevision} `) ? [problem] : [] }
  const leftMs = (workload.spec?.progressDeadlineSeconds ?? 0) * 1000 - waitedMs
  return leftMs > 0 ? { problems: [], recheckInMs: leftMs } : { problems: [problem] }
}

/**
 * A CloneSet never clears this condition either, so it counts only while Kruise has pods to update and none to wait for.
 * Refusals to create a pod are found in the workload's events, as for every workload.
 */
function updateRefusals(workload: Workload, { written, pinned }: Expectation): Problem[] {
  const wasThere = ({ type, lastTransitionTime }: Condition): boolean =>
    written &&
    conditionOf(pinned, type)?.lastTransitionTime === lastTransitionTime &&
    conditionOf(pinned, type) !== undefined
  return conditionsOf(workload)
    .filter(({ type, status }) => status === 'True' && /^FailedUpdate(?:Pod)?$/.test(type))
    .filter(({ message }) => !/the object has been modified/.test(String(message)))
    .map((condition) => ({
      code: 'pod-creation-failed',
      key: condition.type,
      // One from before our write may be about the earlier revision, so it is shown only at the deadline.
      healing: wasThere(condition) ? 'usually' : undefined,
      title: 'Kruise cannot update its pods.',
      detail: condition.message,
      remedy: 'Fix what the API server refuses.',
    }))
}

function pacingOf({ spec }: Workload): Pacing {
  return { ...spec?.updateStrategy, ...spec?.updateStrategy?.rollingUpdate }
}

/** How many old pods are on nodes that the update leaves out. */
function unselectedPods(selector: LabelSelector | undefined, groups: PodGroup[], view: View): number {
  if (!selector || !view.sees('Node', undefined)) return 0
  return podsIn(groups, 'old').filter((pod) => {
    const node = view.get({ groupKind: 'Node', name: nodeOf(pod) ?? '' })
    return !node || !matchesSelector(selector, node.metadata.labels)
  }).length
}

function judge(workload: Workload, view: View, expected: Expectation, counts: Counts): Health {
  const { desired, total, updated, available } = counts
  const groups = groupsOf(workload, view)
  if (!workload.status || !isObserved(workload)) return { state: 'progressing', message: NOT_OBSERVED, groups }

  const { partition, paused, selector } = pacingOf(workload)
  const old = Math.max(0, total - updated)
  const onDelete = workload.spec?.updateStrategy?.type === 'OnDelete'
  const unselected = unselectedPods(selector, groups, view)
  const kept = onDelete ? old : Math.min(Math.max(podsAt(partition, desired), unselected), old)
  const due = Math.max(0, desired - kept)
  const ready = Math.min(Math.max(0, available), groups.length > 0 ? readyNewPods(workload, view, groups, 0) : Infinity)
  const message = podMessage(ready, due, old)

  if (total === desired && ready >= due && !(paused && old > kept)) {
    const notes = [
      ...(unselected > 0
        ? [`${count(old, 'old pod')} not replaced, because its update has a node selector.`]
        : leftInPlace(old, onDelete ? undefined : (partition ?? 0))),
      ...(desired === 0 ? ['It wants no pods, so none was run.'] : []),
    ]
    return { state: 'ready', message, groups, notes }
  }
  if (paused && old > kept)
    return { state: pausedOnceReady(groups), message: `paused by its update strategy, ${message}`, groups }
  const { problems: late = [], recheckInMs } = deadlineState(workload, expected)
  const problems = [...late, ...(old > kept && ready >= updated ? updateRefusals(workload, expected) : [])]
  const state = late.length > 0 ? 'failed' : 'progressing'
  const warnings =
    selector && !view.sees('Node', undefined)
      ? ['Its update has a node selector. Grant `list` on nodes, or its end cannot be seen.']
      : undefined
  return { state, message, groups, problems, warnings, recheckInMs }
}

function ruleOf(countsOf: (workload: Workload) => Counts): HealthRule<Workload> {
  return {
    needs(workload) {
      const { selector } = pacingOf(workload)
      return [...selected(workload, 'Pod'), ...(selector ? [{ groupKind: 'Node', selector }] : [])]
    },
    judge: (workload, view, expected) => judge(workload, view, expected, countsOf(workload)),
  }
}

const kruiseReplicas = ruleOf(replicaCounts)
const kruiseDaemonSet = ruleOf(nodeCounts)

export const KRUISE_WORKLOADS: Record<GroupKind, KnownKind> = {
  'CloneSet.apps.kruise.io': { rule: kruiseReplicas, revisions: CONTROLLER_REVISION },
  'StatefulSet.apps.kruise.io': { rule: kruiseReplicas, revisions: CONTROLLER_REVISION },
  'DaemonSet.apps.kruise.io': { rule: kruiseDaemonSet, revisions: CONTROLLER_REVISION },
}
