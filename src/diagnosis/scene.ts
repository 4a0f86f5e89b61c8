// What a family of causes looks at.
import type { FieldPath } from '../model/field.js'
import type { View } from '../model/health.js'
import type { Container, ContainerStatus, Event, Pod } from '../model/kinds.js'
import { containersOf, statusesOf } from '../model/pods.js'

export interface ContainerScene {
  pod: Pod
  container: Container
  status: ContainerStatus
  /** From the pod spec. */
  path: FieldPath
  /** The pod's warnings about this container, oldest first. */
  events: Event[]
  /** Whether it has restarted since this run first saw it. */
  restarted: boolean
}

export function scenesOf(pod: Pod, view: View): ContainerScene[] {
  const statuses = statusesOf(pod)
  const initial = view.initial(pod)
  const events = view.events(pod)
  return containersOf(pod.spec).flatMap(({ container, path }) => {
    const named = ({ name }: ContainerStatus): boolean => name === container.name
    const status = statuses.find(named)
    if (!status) return []
    const before = (initial && statusesOf(initial).find(named)?.restartCount) ?? 0
    const own = events.filter((event) => event.involvedObject.fieldPath?.endsWith(`{${container.name}}`))
    return [{ pod, container, status, path, events: own, restarted: status.restartCount > before }]
  })
}

export function lastSeen(event: Event): string {
  return event.series?.lastObservedTime ?? event.lastTimestamp ?? event.eventTime ?? ''
}

export function timesSeen(event: Event): number {
  return event.series?.count ?? event.count ?? 1
}

export function latest(events: Event[], pattern: RegExp): Event | undefined {
  return events.findLast((event) => pattern.test(`${event.reason}: ${event.message}`))
}
