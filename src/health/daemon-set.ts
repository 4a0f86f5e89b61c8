import { CONTROLLER_REVISION } from '../model/group-kinds.js'
import type { Expectation, Health, HealthRule, PodGroup, Problem, View } from '../model/health.js'
import type { ControllerRevision, DaemonSet, Pod, PodTemplate } from '../model/kinds.js'
import { deadNodes, nodeOf } from '../model/nodes.js'
import { annotationOf, isObserved } from '../model/object.js'
import { isReady, isSameTemplate, podsIn, restartsOf } from '../model/pods.js'
import { count, listSome } from '../model/words.js'
import {
  groupsByRevision,
  leftInPlace,
  NOT_OBSERVED,
  podMessage,
  podsOf,
  readyNewPods,
  runningOldPods,
  selected,
} from './workload.js'

function groupsOf(object: DaemonSet, view: View): PodGroup[] {
  const generation = annotationOf(object, 'deprecated.daemonset.template.generation')
  // After a return to an earlier template, its surviving pods are new again, though their generation is not.
  const hashes = (view.owned(object, CONTROLLER_REVISION) as ControllerRevision[])
    .filter(({ data }) =>
      isSameTemplate(
        (data as { spec?: { template?: PodTemplate } } | undefined)?.spec?.template,
        object.spec?.template,
      ),
    )
    .map((revision) => revision.metadata.labels?.['controller-revision-hash'])
  const isNew = (hash: string, pod: Pod): boolean =>
    hashes.includes(hash) || pod.metadata.labels?.['pod-template-generation'] === generation
  return groupsByRevision(object, view, (hash, pod) => isObserved(object) && isNew(hash, pod))
}

/** Kubernetes counts a dead node as unavailable, so with `maxUnavailable: 1` one dead node stops the update. */
function blockedByDeadNodes(dead: string[]): Problem {
  return {
    code: 'not-ready',
    stuck: true,
    title: `No further pod is replaced, because dead nodes count against \`maxUnavailable\`: ${listSome(dead)}.`,
    remedy: 'Remove the dead nodes, or raise `maxUnavailable` above their number.',
    field: ['spec', 'updateStrategy'],
  }
}

function judge(object: DaemonSet, view: View, { observed, ageMs = 0, waitedMs }: Expectation<DaemonSet>): Health {
  const all = groupsOf(object, view)
  if (!isObserved(object) || !object.status) return { state: 'progressing', message: NOT_OBSERVED, groups: all }

  const {
    desiredNumberScheduled: nodes,
    currentNumberScheduled,
    updatedNumberScheduled: updated = 0,
    numberAvailable = 0,
    numberMisscheduled,
  } = object.status
  const began = Date.parse(object.metadata.creationTimestamp ?? '') + ageMs - waitedMs
  const dead = deadNodes(podsOf(object, view), view, began)
  // The status has already left out a dead node whose taint the pods do not tolerate.
  // If all nodes are dead, none is skipped.
  const counted = Math.max(0, dead.length - (numberMisscheduled || 0))
  const skipped = counted < nodes ? counted : 0
  const isJudged = (pod: Pod): boolean => skipped === 0 || !dead.includes(nodeOf(pod) ?? '')
  const groups = all.map((group) => ({ ...group, pods: group.pods.filter(isJudged) }))
  const old = skipped > 0 ? runningOldPods(groups).length : currentNumberScheduled - updated
  const onDelete = object.spec?.updateStrategy?.type === 'OnDelete'
  const starting = podsIn(groups, 'new').filter((pod) => !isReady(pod))
  // Nodes that join meanwhile are not awaited, or the wait would never end in a growing cluster.
  const joined = starting.some(restartsOf)
    ? 0
    : Math.max(0, nodes - (observed?.status?.desiredNumberScheduled || nodes))
  const due = nodes - skipped - joined - (onDelete ? old : 0)
  const byStatus = Math.max(0, Math.min(updated, numberAvailable - old))
  const ready = view.sees(CONTROLLER_REVISION, object.metadata.namespace)
    ? readyNewPods(object, view, groups, byStatus)
    : byStatus
  const message = podMessage(ready, due, old) + (dead.length > 0 ? `, ${count(dead.length, 'dead node')}` : '')
  const warnings = [
    ...(nodes === 0 && dead.length === 0 ? ['It matches no node, so no pod was run.'] : []),
    ...(dead.length > 0
      ? [`It has no new pod on ${count(dead.length, 'node')} that died before this run: ${listSome(dead)}.`]
      : []),
  ]

  if ((old > 0 && !onDelete) || updated < due || ready < due || numberAvailable < due) {
    const isBlocked = skipped > 0 && old > 0 && !onDelete && ready + old >= due && starting.length === 0
    return {
      state: 'progressing',
      message,
      groups,
      ...(dead.length > 0 && { warnings }),
      problems: isBlocked ? [blockedByDeadNodes(dead)] : undefined,
    }
  }
  const notes = [
    ...leftInPlace(old),
    ...(joined > 0 ? [`${count(joined, 'node')} joined during the rollout, and their pods were not awaited.`] : []),
  ]
  return { state: 'ready', message, groups, notes, warnings, oldVersionOnly: old > 0 && updated === 0 }
}

export const daemonSet: HealthRule<DaemonSet> = {
  needs: (object) => selected(object, CONTROLLER_REVISION, 'Pod'),
  judge,
}
