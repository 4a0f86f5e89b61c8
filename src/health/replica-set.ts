import type { Expectation, Health, HealthRule, View } from '../model/health.js'
import type { ReplicaSet } from '../model/kinds.js'
import { displayName, isObserved } from '../model/object.js'
import { NOT_OBSERVED, podsOf, readyNewPods, selected } from './workload.js'

function judge(object: ReplicaSet, view: View, { written }: Expectation<ReplicaSet>): Health {
  const pods = podsOf(object, view)
  const groups = [{ name: displayName(object), isNew: isObserved(object), pods }]
  if (!isObserved(object)) return { state: 'progressing', message: NOT_OBSERVED, groups }

  const desired = object.spec?.replicas ?? 1
  const { replicas = 0, availableReplicas = 0 } = object.status ?? {}
  const ready = readyNewPods(object, view, groups, availableReplicas)
  const done = replicas === desired && availableReplicas >= desired && ready >= desired
  const keptPods = written && (object.metadata.generation ?? 1) > 1 && pods.some((pod) => view.initial(pod))
  const notes = keptPods ? [`A ${object.kind} does not replace its pods when its template changes.`] : []
  return { state: done ? 'ready' : 'progressing', message: `${ready}/${desired} pods ready`, groups, notes }
}

export const replicaSet: HealthRule<ReplicaSet> = { needs: (object) => selected(object, 'Pod'), judge }

/** Its selector is a plain map of labels. */
export const replicationController: HealthRule<ReplicaSet> = {
  needs: ({ metadata, spec }) => [
    { groupKind: 'Pod', namespace: metadata.namespace, selector: { matchLabels: spec?.template?.metadata?.labels } },
  ],
  judge,
}
