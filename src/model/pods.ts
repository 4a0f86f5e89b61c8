// Reading pods and pod templates.
import { isDeepStrictEqual } from 'node:util'
import { entriesOf, type FieldPath, isRecord, itemsOf, valueAt } from './field.js'
import type { PodGroup } from './health.js'
import type { Container, ContainerStatus, Pod, PodSpec, PodTemplate } from './kinds.js'
import { annotationOf, conditionOf, isDeleting, isTrue, type KubeObject } from './object.js'

export interface FoundPodSpec {
  path: FieldPath
  spec: PodSpec
}

const CONTAINER_LISTS = ['initContainers', 'containers'] as const

/** Every pod spec in an object of any kind: whatever has a list of `containers`. */
export function podSpecsOf(object: KubeObject): FoundPodSpec[] {
  const found: FoundPodSpec[] = []
  const visit = (value: unknown, path: FieldPath): void => {
    if (typeof value !== 'object' || value === null) return
    if (isRecord(value) && Array.isArray(value.containers)) found.push({ path, spec: value as unknown as PodSpec })
    else for (const [key, item] of entriesOf(value)) visit(item, [...path, key])
  }
  if (object.kind === 'PodTemplate') visit((object as { template?: unknown }).template, ['template'])
  else if (object.kind !== 'CustomResourceDefinition') visit(object.spec, ['spec'])
  return found
}

/** Init containers first, each with its path from the pod spec. */
export function containersOf(spec: PodSpec | undefined): { container: Container; path: FieldPath }[] {
  return CONTAINER_LISTS.flatMap((list) =>
    itemsOf(spec?.[list]).map((container) => ({ container, path: [list, { name: container.name }] })),
  )
}

/** The container that `kubectl logs` would show. */
export function defaultContainerOf(pod: Pod): string {
  return annotationOf(pod, 'kubectl.kubernetes.io/default-container') ?? pod.spec?.containers[0]?.name ?? ''
}

export function statusesOf(pod: Pod): ContainerStatus[] {
  return [...(pod.status?.initContainerStatuses ?? []), ...(pod.status?.containerStatuses ?? [])]
}

export function restartsOf(pod: Pod): number {
  return statusesOf(pod).reduce((sum, status) => sum + status.restartCount, 0)
}

export function isReady(pod: Pod): boolean {
  return isTrue(pod, 'Ready') && !isDeleting(pod)
}

/** For a ready pod: when it last turned ready or restarted a container, by its node's clock. */
export function readySince(pod: Pod): number {
  const starts = statusesOf(pod).map(({ state }) => state?.running?.startedAt)
  return Math.max(...[conditionOf(pod, 'Ready')?.lastTransitionTime, ...starts].map((at) => Date.parse(at ?? '') || 0))
}

export function hasEnded(pod: Pod): boolean {
  return pod.status?.phase === 'Succeeded' || pod.status?.phase === 'Failed'
}

export function podsIn(groups: PodGroup[] | undefined, age: 'new' | 'old'): Pod[] {
  return (groups ?? []).flatMap((group) => (group.isNew === (age === 'new') ? group.pods : []))
}

/** The pod template of a workload that keeps it at `spec.template`. */
export function templateOf(object: KubeObject | undefined): PodTemplate | undefined {
  const template = (object?.spec as { template?: PodTemplate } | undefined)?.template
  return Array.isArray(template?.spec?.containers) ? template : undefined
}

/** Equal but for the hash label that a Deployment adds to its copy. */
export function isSameTemplate(a: PodTemplate | undefined, b: PodTemplate | undefined): boolean {
  const comparable = (template: PodTemplate | undefined): unknown[] => [
    { ...template?.metadata?.labels, 'pod-template-hash': '' },
    template?.metadata?.annotations ?? {},
    template?.spec,
  ]
  return isDeepStrictEqual(comparable(a), comparable(b))
}

/** The containers of all its pod specs that name an image. A path has an index, since a custom kind's may have no name. */
export function containersIn(object: KubeObject): { image: string; path: FieldPath }[] {
  return podSpecsOf(object).flatMap(({ spec, path }) =>
    CONTAINER_LISTS.flatMap((list) =>
      (Array.isArray(spec[list]) ? spec[list] : []).flatMap((container, index) => {
        const image = valueAt(container, ['image'])
        return typeof image === 'string' ? [{ image, path: [...path, list, index] }] : []
      }),
    ),
  )
}
