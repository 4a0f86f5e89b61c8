// Services that will find no pods, or no port of the name that they ask for.
import { isDeepStrictEqual } from 'node:util'
import { selectsNoPods, unknownPortName } from '../diagnosis/services.js'
import type { Problem } from '../model/health.js'
import type { Pod, PodTemplate, Service } from '../model/kinds.js'
import { matchesLabels, termsOf } from '../model/labels.js'
import type { KubeObject } from '../model/object.js'
import { isReady } from '../model/pods.js'
import {
  containerPortsOf,
  isPortNamed,
  podSelectorOf,
  portsOf,
  protocolOf,
  resolves,
  type ServicePort,
  targetOf,
} from '../model/services.js'
import { objectsOf } from '../plan/item.js'
import { mayBringPods } from './doubts.js'
import { Forecast, maySelect } from './forecast.js'
import { workloadLosses } from './outsiders.js'
import { type Affected, ALREADY_LIVE, type Prediction, prediction } from './prediction.js'
import { routedPortsOf } from './routes.js'
import { isPodOf, podTemplateOf } from './workloads.js'

/** The pod, or what takes its place. Labels and ports that its template never had will be added again, as by a webhook. */
function successorsOf(forecast: Forecast, pod: Pod): PodTemplate[] {
  if (forecast.pruned.some((object) => isPodOf(pod, object))) return []
  const { item, template } = forecast.workloads.find(({ item: { live } }) => live && isPodOf(pod, live)) ?? {}
  const old = podTemplateOf(item?.live)
  if (!template || !old) return [pod]
  const labels = Object.entries(pod.metadata.labels ?? {}).filter(([key]) => old.metadata?.labels?.[key] === undefined)
  const oldNames = containerPortsOf(old).map(({ name }) => name)
  const added = containerPortsOf(pod).filter(({ name }) => !oldNames.includes(name))
  return [
    {
      metadata: { labels: { ...Object.fromEntries(labels), ...template.metadata?.labels } },
      spec: { containers: [{ name: '', ports: [...containerPortsOf(template), ...added] }] },
    },
  ]
}

/** The live port that this one is: by its number, else by its name. */
export function formerPort(live: KubeObject | undefined, port: ServicePort): ServicePort | undefined {
  const old = portsOf(live).filter((each) => protocolOf(each) === protocolOf(port))
  return old.find((each) => each.port === port.port) ?? old.find((each) => each.name === port.name)
}

export async function predictService(forecast: Forecast, about: Affected): Promise<Prediction[]> {
  const service = (about.preview ?? about.object) as Service
  const { live } = about
  const selector = podSelectorOf(service)
  if (!selector) return []
  const ports = portsOf(service)
  const own = forecast.selectedBy(service).map(({ template }) => template)
  if (own.length > 0 && ports.every((port) => resolves(port, own))) return []

  const { namespace } = service.metadata
  // Another's pods may be thousands. Where this run cannot affect how they are reached, one of them is enough.
  const isAsBefore = (port: ServicePort): boolean => portsOf(live).some((old) => targetOf(old) === targetOf(port))
  const isOneEnough =
    own.length === 0 &&
    ports.every((port) => typeof targetOf(port) === 'number' || isAsBefore(port)) &&
    workloadLosses(forecast).length === 0
  if (isOneEnough && (await forecast.reads.hasPods(namespace, termsOf(selector).join(','))) !== false) return []

  const listing = isOneEnough ? Promise.resolve([]) : forecast.podsOf(service)
  const hasSameSelector = isDeepStrictEqual(selector, podSelectorOf(live))
  const [listed, listedBefore = []] = await Promise.all([listing, hasSameSelector ? listing : forecast.podsOf(live)])
  if (!listed) return []
  const successors = listed.flatMap((pod) => successorsOf(forecast, pod))
  const pods = [...own, ...successors.filter(({ metadata }) => matchesLabels(selector, metadata?.labels))]
  const dead = ports.filter((port) => !resolves(port, pods))
  if (pods.length > 0 && dead.length === 0) return []

  const nearby = forecast.workloadsIn(namespace)
  const ready = listedBefore.filter(isReady)
  const oldTemplates = [...nearby.map(({ item }) => item.live), ...forecast.pruned].map(podTemplateOf)
  const before = [...listedBefore, ...oldTemplates.flatMap((each) => (each && maySelect(live, each) ? [each] : []))]
  const routed = routedPortsOf(service, objectsOf(forecast.items))
  const isExposed = routed.length > 0 || ['LoadBalancer', 'NodePort'].includes(service.spec?.type ?? '')
  const judge = (problem: Problem, facts: { worksNow: boolean; isNeeded: boolean; isOld: boolean }): Prediction => {
    if (!facts.worksNow && facts.isOld) return prediction('doubtful', about, problem, ALREADY_LIVE)
    const isCertain = facts.worksNow || (facts.isNeeded && forecast.hasWorkloads)
    // Whoever makes other pods gives the release's own no port.
    const doubt = own.length > 0 ? undefined : mayBringPods(forecast, namespace)
    return prediction(isCertain ? 'certain' : 'doubtful', about, problem, doubt)
  }

  if (pods.length === 0) {
    const problem = selectsNoPods(service, [...nearby.map(({ template }) => template), ...ready])
    const isOld = before.length === 0 && hasSameSelector
    return [judge(problem, { worksNow: ready.length > 0, isNeeded: isExposed, isOld })]
  }
  return dead.map((port) => {
    const old = formerPort(live, port)
    return judge(unknownPortName(port, pods), {
      worksNow: old !== undefined && resolves(old, ready),
      isNeeded: routed.some((value) => isPortNamed(port, value)) || (isExposed && dead.length === ports.length),
      isOld: old !== undefined && targetOf(old) === targetOf(port) && !resolves(old, before),
    })
  })
}
