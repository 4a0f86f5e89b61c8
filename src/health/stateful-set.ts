import type { Health, HealthRule, View } from '../model/health.js'
import type { StatefulSet } from '../model/kinds.js'
import { isObserved } from '../model/object.js'
import { isReady } from '../model/pods.js'
import {
  groupsByRevision,
  leftInPlace,
  NOT_OBSERVED,
  podMessage,
  readyNewPods,
  runningOldPods,
  scaledToZero,
  selected,
} from './workload.js'

function judge(object: StatefulSet, view: View): Health {
  const observed = isObserved(object)
  const groups = groupsByRevision(object, view, (hash) => observed && hash === object.status?.updateRevision)
  if (!observed) return { state: 'progressing', message: NOT_OBSERVED, groups }

  const desired = object.spec?.replicas ?? 1
  const {
    replicas = 0,
    updatedReplicas = 0,
    readyReplicas = 0,
    availableReplicas = readyReplicas,
  } = object.status ?? {}
  const onDelete = object.spec?.updateStrategy?.type === 'OnDelete'
  const partition = onDelete ? desired : (object.spec?.updateStrategy?.rollingUpdate?.partition ?? 0)
  const due = Math.max(desired - partition, Math.min(updatedReplicas, desired))
  const old = replicas - updatedReplicas
  const ready = readyNewPods(object, view, groups, Math.max(0, readyReplicas - old))
  const message = podMessage(ready, due, old)
  // Old pods that the strategy leaves in place do not count against this release.
  const unreadyOld = runningOldPods(groups).filter((pod) => !isReady(pod)).length

  if (replicas !== desired || updatedReplicas < due || ready < due || availableReplicas + unreadyOld < desired) {
    return { state: 'progressing', message, groups }
  }
  if (desired === 0) return scaledToZero(groups)
  const limit = onDelete ? undefined : partition
  const warnings = leftInPlace(unreadyOld, limit, 'not ready and left as is')
  return {
    state: 'ready',
    message,
    groups,
    notes: leftInPlace(old, limit),
    warnings,
    oldVersionOnly: old > 0 && updatedReplicas === 0,
  }
}

export const statefulSet: HealthRule<StatefulSet> = { needs: (object) => selected(object, 'Pod'), judge }
