// Whether a Job may be deleted or suspended without killing it in mid-work.
import { BOOKKEEPING } from '../model/annotations.js'
import { itemsOf } from '../model/field.js'
import type { Job, Pod } from '../model/kinds.js'
import { annotationOf, isTrue, type KubeObject } from '../model/object.js'
import { hasEnded, statusesOf } from '../model/pods.js'

const CANNOT_START = /^(InvalidImageName|ErrImage|ImagePullBackOff|CreateContainer)/

export function hasSucceeded(task: KubeObject): boolean {
  return isTrue(task, 'Complete') || (task as Pod).status?.phase === 'Succeeded'
}

export function wasGivenUp(job: Job): boolean {
  return Boolean(job.spec?.suspend) && annotationOf(job, BOOKKEEPING.suspended) !== undefined
}

/** Whether none of its containers runs, sidecars aside, and none has just done the work. */
export function isBetweenTries(job: Job, pods: Pod[] | undefined): boolean {
  if (!pods) return !job.status?.active
  const isBusy = (pod: Pod): boolean => {
    const sidecars = itemsOf(pod.spec?.initContainers).filter(({ restartPolicy }) => restartPolicy === 'Always')
    const own = statusesOf(pod).filter((status) => !sidecars.some(({ name }) => name === status.name))
    return (
      own.some(({ state }) => state?.running) ||
      (own.length > 0 && own.every(({ state }) => state?.terminated?.exitCode === 0))
    )
  }
  return (
    !pods.some((pod) => !hasEnded(pod) && isBusy(pod)) &&
    pods.filter(hasSucceeded).length < (job.spec?.completions ?? 1)
  )
}

function isStuck(pod: Pod): boolean {
  const states = statusesOf(pod).map(({ state }) => state)
  return (
    states.some((state) => CANNOT_START.test(state?.waiting?.reason ?? '')) && !states.some((state) => state?.running)
  )
}

function hasStarted(pod: Pod): boolean {
  return statusesOf(pod).some(({ state, restartCount }) => restartCount > 0 || (state?.running ?? state?.terminated))
}

/**
 * A Job whose pods cannot start does no work, and would never end. Nor does one that is `overdue` with none started:
 * its pods are not admitted, placed or mounted. `pods` is undefined where they could not be read.
 */
export function isAtWork(job: Job, pods: Pod[] | undefined, overdue: boolean): boolean {
  const { active = 0, succeeded = 0, failed = 0 } = job.status ?? {}
  if (isTrue(job, 'Complete') || isTrue(job, 'Failed') || (job.spec?.suspend && (active === 0 || wasGivenUp(job))))
    return false
  if (!pods) return true
  if (overdue && succeeded + failed === 0 && !pods.some(hasStarted)) return false
  const open = pods.filter((pod) => !hasEnded(pod))
  return open.length === 0 || !open.every(isStuck)
}
