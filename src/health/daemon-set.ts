import { CONTROLLER_REVISION } from '../model/group-kinds.js'
import type { Expectation, Health, HealthRule, PodGroup, View } from '../model/health.js'
import type { ControllerRevision, DaemonSet, Pod, PodTemplate } from '../model/kinds.js'
import { annotationOf, isObserved } from '../model/object.js'
import { isReady, isSameTemplate, podsIn, restartsOf } from '../model/pods.js'
import { count } from '../model/words.js'
import { groupsByRevision, leftInPlace, NOT_OBSERVED, podMessage, readyNewPods, selected } from './workload.js'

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

function judge(object: DaemonSet, view: View, { observed }: Expectation<DaemonSet>): Health {
  const groups = groupsOf(object, view)
  if (!isObserved(object) || !object.status) return { state: 'progressing', message: NOT_OBSERVED, groups }

  const {
    desiredNumberScheduled: nodes,
    currentNumberScheduled,
    updatedNumberScheduled: updated = 0,
    numberAvailable = 0,
  } = object.status
  const old = currentNumberScheduled - updated
  const onDelete = object.spec?.updateStrategy?.type === 'OnDelete'
  const starting = podsIn(groups, 'new').filter((pod) => !isReady(pod))
  // In a growing cluster the target would never stop moving.
  const joined = starting.some(restartsOf)
    ? 0
    : Math.max(0, nodes - (observed?.status?.desiredNumberScheduled || nodes))
  const due = nodes - joined - (onDelete ? old : 0)
  const byStatus = Math.max(0, Math.min(updated, numberAvailable - old))
  const ready = view.sees(CONTROLLER_REVISION, object.metadata.namespace)
    ? readyNewPods(object, view, groups, byStatus)
    : byStatus
  const message = podMessage(ready, due, old)

  if ((old > 0 && !onDelete) || updated < due || ready < due || numberAvailable < due) {
    return { state: 'progressing', message, groups }
  }
  const notes = [
    ...leftInPlace(old),
    ...(joined > 0 ? [`${count(joined, 'node')} joined during the rollout, and their pods were not awaited.`] : []),
  ]
  return {
    state: 'ready',
    message,
    groups,
    notes,
    warnings: nodes === 0 ? ['It matches no node, so no pod was run.'] : [],
  }
}

export const daemonSet: HealthRule<DaemonSet> = {
  needs: (object) => selected(object, CONTROLLER_REVISION, 'Pod'),
  judge,
}
