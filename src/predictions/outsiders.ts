// Services and Ingresses that are not the release's, but lead to what it takes away.
import { ANNOTATIONS } from '../model/annotations.js'
import type { FieldPath } from '../model/field.js'
import { INGRESS } from '../model/group-kinds.js'
import { distinctBy } from '../model/grouping.js'
import type { PodTemplate } from '../model/kinds.js'
import { termsOf } from '../model/labels.js'
import { annotationOf, type GroupKind, groupKindOf, idOf, type KubeObject } from '../model/object.js'
import { containerPortsOf, portsOf } from '../model/services.js'
import { asItWillBe, type Previewed } from '../plan/item.js'
import { Forecast, maySelect } from './forecast.js'
import type { Affected } from './prediction.js'
import { routedPortsOf } from './routes.js'
import { isTask, podField, podTemplateOf, templatePathOf } from './workloads.js'

interface Loss {
  live: KubeObject
  /** Absent where the object is pruned. */
  edit?: { item: Previewed; field: FieldPath }
}

function loses<T>(before: T, after: T, partsOf: (each: T) => unknown[]): boolean {
  const kept = partsOf(after)
  return partsOf(before).some((part) => part !== undefined && !kept.includes(part))
}

/** The workloads that are pruned, or whose pods lose a label or a port. */
export function workloadLosses(forecast: Forecast): Loss[] {
  const labels = ({ metadata }: PodTemplate): unknown[] => termsOf(metadata?.labels)
  const ports = (pod: PodTemplate): unknown[] =>
    containerPortsOf(pod).flatMap((port) => [port.name, port.containerPort])
  const edited = forecast.workloads.flatMap(({ item, template }): Loss[] => {
    const { live, object } = item
    const old = podTemplateOf(live)
    if (!live || !old) return []
    if (loses(old, template, ports))
      return [{ live, edit: { item, field: podField(object, ['containers', 0, 'ports']) } }]
    const field = [...(templatePathOf(object) ?? []), 'metadata', 'labels']
    return loses(old, template, labels) ? [{ live, edit: { item, field } }] : []
  })
  const pruned = forecast.pruned.filter(podTemplateOf).map((live) => ({ live }))
  return [...edited, ...pruned].filter(({ live }) => !isTask(live))
}

function serviceLosses({ items }: Forecast): Loss[] {
  const ports = (service: KubeObject): unknown[] => portsOf(service).flatMap(({ name, port }) => [name, port])
  return items.flatMap((item) =>
    item.live && groupKindOf(item.live) === 'Service' && loses(item.live, asItWillBe(item), ports)
      ? [{ live: item.live, edit: { item, field: ['spec', 'ports'] } }]
      : [],
  )
}

/** Each points to the line that takes from it. One that has an owner is that controller's to keep up. */
async function leadingTo(
  forecast: Forecast,
  groupKind: GroupKind,
  losses: Loss[],
  leadsTo: (outsider: KubeObject, live: KubeObject) => boolean,
): Promise<Affected[]> {
  const find = async ({ live, edit }: Loss): Promise<Affected[]> =>
    ((await forecast.reads.list(groupKind, live.metadata.namespace)) ?? [])
      .filter((each) => !forecast.item(each) && !forecast.isPruned(each) && !each.metadata.ownerReferences?.length)
      .filter((each) => leadsTo(each, live))
      .map((object) => ({
        object,
        live: object,
        preview: object,
        locate: () => edit?.item.locate(edit.field),
        settings: { predict: annotationOf(object, ANNOTATIONS.predict) !== 'false' && edit?.item.settings.predict },
      }))
  return distinctBy((await Promise.all(losses.map(find))).flat(), ({ object }) => idOf(object))
}

/** Nothing is listed unless a workload loses a label or a port, or is pruned. */
export function outsideServices(forecast: Forecast): Promise<Affected[]> {
  return leadingTo(forecast, 'Service', workloadLosses(forecast), (service, live) =>
    maySelect(service, podTemplateOf(live)),
  )
}

/** Nothing is listed unless a Service loses a port. A prune keeps a Service that an Ingress uses. */
export function outsideIngresses(forecast: Forecast): Promise<Affected[]> {
  return leadingTo(
    forecast,
    INGRESS,
    serviceLosses(forecast),
    (ingress, live) => routedPortsOf(live, [ingress]).length > 0,
  )
}
