import { isDeepStrictEqual } from 'node:util'
import type { Health, HealthRule, View } from '../model/health.js'
import type { Pod, ReplicaSet } from '../model/kinds.js'
import { displayName, isObserved } from '../model/object.js'
import { NOT_OBSERVED, podsOf, readyNewPods, selected } from './workload.js'

/** Admission may add to a pod, so only what the template sets is compared. */
function isOutdated(pod: Pod, { spec }: ReplicaSet): boolean {
  return (spec?.template?.spec?.containers ?? []).some(({ name, image, command, args, env = [] }) => {
    const running = pod.spec?.containers.find((container) => container.name === name)
    const hasVariables = env.every((variable) => running?.env?.some((each) => isDeepStrictEqual(each, variable)))
    return (
      !hasVariables || !isDeepStrictEqual([image, command, args], [running?.image, running?.command, running?.args])
    )
  })
}

function judge(object: ReplicaSet, view: View): Health {
  const pods = podsOf(object, view)
  const groups = [{ name: displayName(object), isNew: isObserved(object), pods }]
  if (!isObserved(object)) return { state: 'progressing', message: NOT_OBSERVED, groups }

  const desired = object.spec?.replicas ?? 1
  const { replicas = 0, availableReplicas = 0 } = object.status ?? {}
  const ready = readyNewPods(object, view, groups, availableReplicas)
  const done = replicas === desired && availableReplicas >= desired && ready >= desired
  const outdated = (object.metadata.generation ?? 1) > 1 ? pods.filter((pod) => isOutdated(pod, object)).length : 0
  const notes = outdated > 0 ? [`A ${object.kind} does not replace its pods when its template changes.`] : []
  const message = `${ready}/${desired} pods ready`
  const oldVersionOnly = outdated > 0 && outdated === pods.length
  return { state: done ? 'ready' : 'progressing', message, groups, notes, oldVersionOnly }
}

export const replicaSet: HealthRule<ReplicaSet> = { needs: (object) => selected(object, 'Pod'), judge }

/** Its selector is a plain map of labels. */
export const replicationController: HealthRule<ReplicaSet> = {
  needs: ({ metadata, spec }) => [
    { groupKind: 'Pod', namespace: metadata.namespace, selector: { matchLabels: spec?.template?.metadata?.labels } },
  ],
  judge,
}
