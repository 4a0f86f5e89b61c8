// What a Service means to `verify`: its pods, their ports, and the names of its variables.
import type { Pod, Service } from '../../model/kinds.js'
import { matchesLabels } from '../../model/labels.js'
import { groupKindOf, type KubeObject } from '../../model/object.js'
import { containersOf, isReady, templateOf } from '../../model/pods.js'
import { portsOf, protocolOf, type ServicePort as Port, targetOf } from '../../model/services.js'

/** A Service, and the pods that it leads to for the script. They need not match its selector. */
export interface Backend {
  service: Service
  pods: Pod[]
}

export interface Endpoint {
  pod: Pod
  port: number
  /** The container that declares the port, if one does. */
  container?: string
}

/** One port of a Service. */
export interface ServicePort {
  service: Service
  variables: string[]
  scheme: 'http' | 'https'
  endpoints: Endpoint[]
}

/** A controller that stages a release pins its Services to one revision with such a label. */
const REVISION_LABEL = /(?:pod-template|revision)-hash$/
const TLS_PORTS = [443, 8443]

/** The labels of a pod, or of a workload's pods. */
export function podLabelsOf(object: KubeObject): Record<string, string> | undefined {
  return (groupKindOf(object) === 'Pod' ? object : templateOf(object))?.metadata?.labels
}

/** Whether the Service selects the pod, or the workload's pods, in whichever revision. */
export function selects({ metadata, spec }: Service, object: KubeObject): boolean {
  const selector = Object.entries(spec?.selector ?? {}).filter(([key]) => !REVISION_LABEL.test(key))
  return (
    metadata.namespace === object.metadata.namespace && matchesLabels(Object.fromEntries(selector), podLabelsOf(object))
  )
}

const isTcp = (port: { protocol?: string }): boolean => protocolOf(port) === 'TCP'

/** A name is looked up in each pod, since two workloads behind one Service may give it different numbers. */
function endpointOf(pod: Pod, target: string | number): Endpoint[] {
  for (const { container } of containersOf(pod.spec)) {
    const found = container.ports?.filter(isTcp).find((port) => port.name === target || port.containerPort === target)
    if (found) return [{ pod, port: found.containerPort, container: container.name }]
  }
  return typeof target === 'number' ? [{ pod, port: target }] : []
}

/** The Service's own name and number for the port prove nothing: a load balancer may end TLS there. */
function schemeOf({ appProtocol, targetPort }: Port, [endpoint]: Endpoint[]): ServicePort['scheme'] {
  const isTls = appProtocol
    ? appProtocol === 'https'
    : targetPort === 'https' || TLS_PORTS.includes(endpoint?.port ?? 0)
  return isTls ? 'https' : 'http'
}

function variableOf(...parts: (string | undefined)[]): string {
  return `SERVICE_${parts.filter(Boolean).join('_')}_URL`.toUpperCase().replace(/\W/g, '_')
}

/** Where two would share a variable, a Service's own name wins over a port's, and `namespace` over another. */
export function servicePortsOf(backends: Backend[], namespace: string): ServicePort[] {
  const isHome = ({ service }: Backend): number => Number(service.metadata.namespace === namespace)
  const ports = backends
    .toSorted((a, b) => isHome(b) - isHome(a))
    .flatMap(({ service, pods }) =>
      portsOf(service)
        .filter(isTcp)
        .map((port, index) => {
          const endpoints = pods.filter(isReady).flatMap((pod) => endpointOf(pod, targetOf(port)))
          const { name, namespace: own } = service.metadata
          const hasTwin = backends.some((other) => other.service !== service && other.service.metadata.name === name)
          const names = hasTwin ? [name, `${own}_${name}`] : [name]
          return {
            service,
            scheme: schemeOf(port, endpoints),
            endpoints,
            plain: index === 0 ? names.map((each) => variableOf(each)) : [],
            named: names.map((each) => variableOf(each, port.name ?? String(port.port))),
          }
        }),
    )
  const ownerOf = (variable: string): unknown =>
    ports.find(({ plain }) => plain.includes(variable)) ?? ports.find(({ named }) => named.includes(variable))
  return ports.map((port) => {
    const { plain, named, ...rest } = port
    return { ...rest, variables: [...plain, ...named].filter((variable) => ownerOf(variable) === port) }
  })
}
