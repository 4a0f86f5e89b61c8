// Whether a Job may be deleted without killing it in mid-work.
import type { Job, Pod } from '../model/kinds.js'
import { isTrue } from '../model/object.js'
import { hasEnded, statusesOf } from '../model/pods.js'

const CANNOT_START = /^(InvalidImageName|ErrImage|ImagePullBackOff|CreateContainer)/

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
  if (isTrue(job, 'Complete') || isTrue(job, 'Failed') || (job.spec?.suspend && active === 0)) return false
  if (!pods) return true
  if (overdue && succeeded + failed === 0 && !pods.some(hasStarted)) return false
  const open = pods.filter((pod) => !hasEnded(pod))
  return open.length === 0 || !open.every(isStuck)
}
