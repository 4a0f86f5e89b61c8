// Where a Service leads, and what leads to it. A pod and a pod template are read alike.
import { type FieldPath, itemsOf, valueAt } from './field.js'
import type { PodTemplate, Service } from './kinds.js'
import type { Link } from './link.js'
import { groupKindOf, type KubeObject } from './object.js'
import { containersOf } from './pods.js'

export type ServicePort = NonNullable<NonNullable<Service['spec']>['ports']>[number]

/** Undefined unless it is a Service that finds its endpoints by their labels. */
export function podSelectorOf(object: KubeObject | undefined): Record<string, string> | undefined {
  const { selector, type } = (object && groupKindOf(object) === 'Service' && (object as Service).spec) || {}
  return type !== 'ExternalName' && Object.keys(selector ?? {}).length > 0 ? selector : undefined
}

export function portsOf(service: KubeObject | undefined): ServicePort[] {
  return itemsOf((service as Service | undefined)?.spec?.ports)
}

export function targetOf({ port, targetPort }: ServicePort): string | number {
  return targetPort || port
}

export function targetField({ port, targetPort }: ServicePort): FieldPath {
  return ['spec', 'ports', { port }, targetPort ? 'targetPort' : 'port']
}

export function protocolOf({ protocol }: { protocol?: string }): string {
  return protocol ?? 'TCP'
}

export function containerPortsOf({ spec }: PodTemplate): { name?: string; containerPort: number; protocol?: string }[] {
  return containersOf(spec).flatMap(({ container }) => itemsOf(container.ports))
}

export function declares(pod: PodTemplate, port: ServicePort): boolean {
  const target = targetOf(port)
  return containerPortsOf(pod).some(
    (each) => (each.name === target || each.containerPort === target) && protocolOf(each) === protocolOf(port),
  )
}

/** The numbers that its probes connect to. */
export function probedPortsOf({ spec }: PodTemplate): (string | number)[] {
  return containersOf(spec)
    .flatMap(({ container }) => [container.readinessProbe, container.livenessProbe, container.startupProbe])
    .flatMap((probe) => (probe?.httpGet ?? probe?.tcpSocket ?? probe?.grpc)?.port ?? [])
}

/** Whether one of the pods is an endpoint of that port. A number always is one, but a name must be declared. */
export function resolves(port: ServicePort, pods: PodTemplate[]): boolean {
  return pods.some((pod) => typeof targetOf(port) === 'number' || declares(pod, port))
}

export interface BackendPort {
  /** The Service port's number or name. */
  value: string | number
  path: FieldPath
}

/** The port that an Ingress or a route gives beside a Service's name, if it gives one. */
export function backendPortOf(route: KubeObject, { path }: Link): BackendPort | undefined {
  return [['port'], ['port', 'number'], ['port', 'name']]
    .map((steps) => [...path.slice(0, -1), ...steps])
    .map((field) => ({ value: valueAt(route, field), path: field }))
    .find((found): found is typeof found & BackendPort => ['string', 'number'].includes(typeof found.value))
}

export function isPortNamed({ name, port }: ServicePort, value: string | number | undefined): boolean {
  return value !== undefined && (value === port || value === name)
}
