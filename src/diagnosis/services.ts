// Why traffic cannot arrive: at a Service's pods, or from an Ingress or a route at its Service.
import type { Problem } from '../model/health.js'
import type { PodTemplate } from '../model/kinds.js'
import { termsOf } from '../model/labels.js'
import type { KubeObject } from '../model/object.js'
import {
  type BackendPort,
  containerPortsOf,
  podSelectorOf,
  portsOf,
  probedPortsOf,
  type ServicePort,
  targetField,
  targetOf,
} from '../model/services.js'
import { didYouMean } from '../model/suggest.js'
import { listSome } from '../model/words.js'

/** "Did you mean", else what there is, else nothing. */
function choices(typed: string | number, offered: (string | number | undefined)[], lead: string): string {
  const all = [...new Set(offered.flatMap((each) => (each ? [String(each)] : [])))]
  const guess = typeof typed === 'string' ? didYouMean(typed, all) : ''
  return guess || all.length === 0 ? guess : `${lead} ${listSome(all.map((each) => `\`${each}\``))}. `
}

/** `nearby` are the pods that it may have been meant for. */
export function selectsNoPods(service: KubeObject, nearby: PodTemplate[]): Problem {
  const selector = podSelectorOf(service) ?? {}
  const terms = termsOf(selector)
  const present = nearby.flatMap(({ metadata }) => termsOf(metadata?.labels))
  const stray = terms.findIndex((term) => !present.includes(term))
  return {
    code: 'no-endpoints',
    title: `It selects no pods: none has \`${terms.join(',')}\`.`,
    remedy: `${stray < 0 ? '' : didYouMean(terms[stray] ?? '', present)}Make the selector match the labels of a pod template.`,
    field: ['spec', 'selector', ...(stray < 0 ? [] : Object.keys(selector).slice(stray, stray + 1))],
  }
}

export function unknownPortName(port: ServicePort, pods: PodTemplate[]): Problem {
  const names = pods.flatMap(containerPortsOf).map(({ name }) => name)
  return {
    code: 'no-endpoints',
    title: `Its port ${port.port} leads nowhere: none of its pods has a port named \`${targetOf(port)}\`.`,
    remedy: `${choices(targetOf(port), names, 'They have')}Correct \`targetPort\`, or give the container's port that name.`,
    field: targetField(port),
  }
}

export function closedPort(port: ServicePort, pods: PodTemplate[], detail: string | undefined): Problem {
  const numbers = pods.flatMap((pod) => [
    ...containerPortsOf(pod).map(({ containerPort }) => containerPort),
    ...probedPortsOf(pod).filter((each) => typeof each === 'number'),
  ])
  return {
    code: 'port-closed',
    title: `Its port ${port.port} leads nowhere: nothing listens on port ${targetOf(port)} of its pods.`,
    detail,
    remedy: `${choices(targetOf(port), numbers, 'They declare or probe')}Correct \`targetPort\`, or make the server listen there, and not only on 127.0.0.1. If it opens the port late, give it a readiness probe.`,
    field: targetField(port),
  }
}

export function unknownServicePort(service: KubeObject, { value, path }: BackendPort): Problem {
  const offered = portsOf(service).map(({ name, port }) => (typeof value === 'string' ? (name ?? port) : port))
  return {
    code: 'missing-backend',
    title: `Service \`${service.metadata.name}\` has no port \`${value}\`.`,
    remedy: `${choices(value, offered, 'It has')}Name a \`port\` of the Service, not of its pods.`,
    field: path,
  }
}
