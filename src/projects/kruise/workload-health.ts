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
import type { Health, HealthRule, PodGroup, Problem, View } from '../../model/health.js'
import { conditionsOf, type GroupKind, isObserved, type KubeObject } from '../../model/object.js'
import type { KnownKind } from '../project.js'
import { podsAt } from './rollout-health.js'

interface Pacing {
  partition?: number | string
  paused?: boolean
  /** An Advanced DaemonSet updates only the nodes that match. */
  selector?: unknown
}

type Workload = KubeObject<
  { replicas?: number; updateStrategy?: Pacing & { type?: string; rollingUpdate?: Pacing } },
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

/** A feature gate shortens the pods' label to what follows the last hyphen. */
function groupsOf(workload: Workload, view: View): PodGroup[] {
  const short = (hash: unknown): string => String(hash).replace(/.*-/, '')
  const wanted = short(workload.status?.updateRevision ?? workload.status?.daemonSetHash)
  return groupsByRevision(workload, view, (hash) => isObserved(workload) && short(hash) === wanted)
}

function problemsOf(workload: Workload): Problem[] {
  const refusals = conditionsOf(workload)
    .filter(({ type, status }) => status === 'True' && /^Failed(?:Scale|Update|CreatePod|UpdatePod)$/.test(type))
    .map(({ type, message }): Problem => ({
      code: 'pod-creation-failed',
      key: type,
      healing: 'might',
      title: 'Kruise cannot create or update its pods.',
      detail: message,
      remedy: 'Fix what the API server refuses.',
    }))
  return [deadlineOf(workload) ?? [], refusals].flat()
}

function judge(workload: Workload, view: View, { desired, total, updated, available }: Counts): Health {
  const groups = groupsOf(workload, view)
  if (!workload.status || !isObserved(workload)) return { state: 'progressing', message: NOT_OBSERVED, groups }

  const strategy = workload.spec?.updateStrategy
  const { partition, paused, selector } = { ...strategy, ...strategy?.rollingUpdate }
  const old = Math.max(0, total - updated)
  const onDelete = strategy?.type === 'OnDelete'
  const kept = onDelete ? old : Math.min(podsAt(partition, desired), old)
  const due = Math.max(0, desired - kept)
  const ready = Math.min(Math.max(0, available), groups.length > 0 ? readyNewPods(workload, view, groups, 0) : Infinity)
  const message = podMessage(ready, due, old)

  if (total === desired && ready >= due && !(paused && old > kept)) {
    const notes = [
      ...leftInPlace(old, onDelete ? undefined : (partition ?? 0)),
      ...(desired === 0 ? ['It wants no pods, so none was run.'] : []),
    ]
    return { state: 'ready', message, groups, notes }
  }
  if (paused && old > kept)
    return { state: pausedOnceReady(groups), message: `paused by its update strategy, ${message}`, groups }
  const problems = problemsOf(workload)
  const state = problems.some(({ healing }) => healing === 'never') ? 'failed' : 'progressing'
  const warnings = selector ? ['Its update has a node selector, and the pods of other nodes stay old.'] : undefined
  return { state, message, groups, problems, warnings }
}

function ruleOf(countsOf: (workload: Workload) => Counts): HealthRule<Workload> {
  return {
    needs: (workload) => selected(workload, 'Pod'),
    judge: (workload, view) => judge(workload, view, countsOf(workload)),
  }
}

const kruiseReplicas = ruleOf(replicaCounts)
const kruiseDaemonSet = ruleOf(nodeCounts)

export const KRUISE_WORKLOADS: Record<GroupKind, KnownKind> = {
  'CloneSet.apps.kruise.io': { rule: kruiseReplicas, revisions: CONTROLLER_REVISION },
  'StatefulSet.apps.kruise.io': { rule: kruiseReplicas, revisions: CONTROLLER_REVISION },
  'DaemonSet.apps.kruise.io': { rule: kruiseDaemonSet, revisions: CONTROLLER_REVISION },
}
