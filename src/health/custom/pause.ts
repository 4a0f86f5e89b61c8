import type { Health, PodGroup } from '../../model/health.js'
import { isDeleting } from '../../model/object.js'
import { hasEnded, isReady, podsIn } from '../../model/pods.js'

/** A pause can end a run green, so it does not count while a new pod is unready: that one may be crashing. */
export function pausedOnceReady(groups: PodGroup[]): Health['state'] {
  return podsIn(groups, 'new').every((pod) => isReady(pod) || isDeleting(pod) || hasEnded(pod))
    ? 'paused'
    : 'progressing'
}
