// Which ports of a Service must lead somewhere, and whether they do.
import type { PortProbe } from '../../cluster/api.js'
import { missingRight } from '../../diagnosis/rights.js'
import { closedPort, unknownPortName } from '../../diagnosis/services.js'
import { INGRESS } from '../../model/group-kinds.js'
import { distinctBy } from '../../model/grouping.js'
import type { Problem } from '../../model/health.js'
import type { Pod, PodTemplate, Service } from '../../model/kinds.js'
import type { KubeObject } from '../../model/object.js'
import {
  declares,
  isPortNamed,
  portsOf,
  probedPortsOf,
  protocolOf,
  type ServicePort,
  targetField,
  targetOf,
} from '../../model/services.js'
import { objectsOf } from '../../plan/item.js'
import { Forecast } from '../../predictions/forecast.js'
import type { Affected } from '../../predictions/prediction.js'
import { routedPortsOf } from '../../predictions/routes.js'
import { formerPort } from '../../predictions/services.js'
import type { Session } from '../session.js'

/** Of pods with different owners, for one port. */
const MOST_PROBES = 8

/** Only a TCP port can be tried, so any other number is believed. */
function isKnown(port: ServicePort, pods: PodTemplate[]): boolean {
  const target = targetOf(port)
  if (typeof target === 'number' && protocolOf(port) !== 'TCP') return true
  return pods.some((pod) => declares(pod, port) || (typeof target === 'number' && probedPortsOf(pod).includes(target)))
}

export function isSurelyOpen(service: KubeObject, pods: Pod[]): boolean {
  return portsOf(service).every((port) => isKnown(port, pods))
}

export class PortCheck {
  private readonly service: KubeObject

  /** `formerPods` are the templates that the Service selected before this run. */
  constructor(
    private readonly session: Session,
    private readonly forecast: Forecast,
    private readonly affected: Affected,
    private readonly formerPods: PodTemplate[],
  ) {
    this.service = affected.preview ?? affected.object
  }

  private workedBefore(port: ServicePort): boolean {
    const old = formerPort(this.affected.live, port)
    return old !== undefined && isKnown(old, this.formerPods)
  }

  private async routedPorts(): Promise<(string | number | undefined)[]> {
    const { forecast, service } = this
    const live = (await forecast.reads.list(INGRESS, service.metadata.namespace)) ?? []
    const others = live.filter((each) => !forecast.item(each) && !forecast.isPruned(each))
    return routedPortsOf(service, [...objectsOf(forecast.items), ...others])
  }

  /** Closed only if it is so on a pod of each owner. A port name that no pod has is closed. */
  private async probe(port: ServicePort, pods: Pod[]): Promise<PortProbe> {
    const { cluster, signal } = this.session
    const target = targetOf(port)
    if (typeof target === 'string') return { state: 'closed' }
    const tried = distinctBy(pods, ({ metadata }) => metadata.ownerReferences?.[0]?.uid ?? metadata.uid)
    const replies = await Promise.all(
      tried.slice(0, MOST_PROBES).map(({ metadata }) => cluster.probePort(metadata, target, signal)),
    )
    const told = replies.find(({ state }) => state === 'open') ?? replies.find(({ state }) => state === 'unknown')
    if (told) return told
    // Some network plugins enforce a policy by refusing the connection.
    const policies = await this.forecast.reads.names('NetworkPolicy.networking.k8s.io', this.service.metadata.namespace)
    return policies?.length
      ? { state: 'unknown', detail: 'the connection is refused, which a NetworkPolicy may be doing' }
      : { state: 'closed', detail: replies[0]?.detail }
  }

  private warnOf(port: ServicePort, { detail = '' }: PortProbe): void {
    const why = missingRight(detail) ? 'that needs the right to get `pods/proxy`' : detail
    this.session.journal.warn(
      `Whether its pods listen on port ${targetOf(port)} is not known: ${why}. Declare it as a \`containerPort\` if they do.`,
      this.service,
      this.affected.locate(targetField(port)),
    )
  }

  /** One port must work, and each that worked before or that an Ingress uses. Of another's Service, only those that worked. */
  async problemsOf(pods: Pod[]): Promise<Problem[]> {
    const ports = portsOf(this.service)
    const isOwn = this.forecast.item(this.service) !== undefined
    const unsure = ports.filter((port) => !isKnown(port, pods))
    // A headless Service may exist for its names in DNS alone, with a port that means nothing.
    const isHeadless = (this.service as Service).spec?.clusterIP === 'None'
    const needsAny = isOwn && !isHeadless && unsure.length === ports.length
    const isTheOnly = needsAny && ports.length === 1
    const routed = isOwn && unsure.length > 0 && !isTheOnly ? await this.routedPorts() : []
    const isNeeded = (port: ServicePort): boolean =>
      this.workedBefore(port) || routed.some((value) => isPortNamed(port, value))
    const tried = await Promise.all(
      unsure
        .filter((port) => needsAny || isNeeded(port))
        .map(async (port) => ({ port, ...(await this.probe(port, pods)) })),
    )
    const none = (...states: PortProbe['state'][]): boolean =>
      needsAny && !tried.some(({ state }) => states.includes(state))
    for (const each of tried)
      if (each.state === 'unknown' && (isNeeded(each.port) || none('open'))) this.warnOf(each.port, each)
    return tried
      .filter(({ port, state }) => state === 'closed' && (isNeeded(port) || none('open', 'unknown')))
      .map(({ port, detail }) =>
        typeof targetOf(port) === 'string' ? unknownPortName(port, pods) : closedPort(port, pods, detail),
      )
  }
}
