// One container of a pod, with all that its diagnosis reads.
import type { FieldPath } from '../model/field.js'
import type { View } from '../model/health.js'
import type { Container, ContainerStatus, Event, Pod } from '../model/kinds.js'
import { containersOf, statusesOf } from '../model/pods.js'
import { aboutContainer } from './events.js'

export type Exit = NonNullable<NonNullable<ContainerStatus['state']>['terminated']>

export interface ContainerContext {
  pod: Pod
  container: Container
  status: ContainerStatus
  /** As this run first found it, if the pod was there already. */
  before?: ContainerStatus
  /** From the pod spec. */
  path: FieldPath
  /** The events about this container, and all of its pod's, oldest first. */
  events: Event[]
  podEvents: Event[]
}

export function containerContextsOf(pod: Pod, view: View): ContainerContext[] {
  const initial = view.initial(pod)
  const podEvents = view.events(pod)
  return containersOf(pod.spec).flatMap(({ container, path }) => {
    const statusIn = (version: Pod): ContainerStatus | undefined =>
      statusesOf(version).find(({ name }) => name === container.name)
    const status = statusIn(pod)
    if (!status) return []
    const events = aboutContainer(podEvents, container.name)
    return [{ pod, container, status, before: initial && statusIn(initial), path, events, podEvents }]
  })
}

/** Such as "Init container `schema`". */
export function nameOf({ container, path }: Pick<ContainerContext, 'container' | 'path'>): string {
  const role =
    path[0] === 'containers' ? 'Container' : container.restartPolicy === 'Always' ? 'Sidecar' : 'Init container'
  return `${role} \`${container.name}\``
}

/** The field that says what the container runs. */
export function programField({ container, path }: Pick<ContainerContext, 'container' | 'path'>): FieldPath {
  return [...path, container.command ? 'command' : container.args ? 'args' : 'image']
}

export function isMeantToEnd({ pod, container, path }: ContainerContext): boolean {
  const policy =
    container.restartPolicy ?? (path[0] === 'containers' ? (pod.spec?.restartPolicy ?? 'Always') : 'OnFailure')
  return policy !== 'Always'
}

/** Since this run first saw it. */
export function newRestarts({ status, before }: ContainerContext): number {
  return status.restartCount - (before?.restartCount ?? 0)
}

export function durationMs({ startedAt = '', finishedAt = '' }: Exit): number {
  return Date.parse(finishedAt) - Date.parse(startedAt)
}
