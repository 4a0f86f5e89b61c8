// What a pod template shows by itself, or beside the nodes.
import { invalidImageName } from '../diagnosis/images.js'
import { resourceField } from '../diagnosis/resources.js'
import { type FieldPath, itemsOf, valueAt } from '../model/field.js'
import { DAEMON_SET } from '../model/group-kinds.js'
import { isValidImage } from '../model/image.js'
import type { PodSpec } from '../model/kinds.js'
import { matchesLabels, termsOf } from '../model/labels.js'
import { groupKindOf } from '../model/object.js'
import { containersIn, containersOf } from '../model/pods.js'
import { parseQuantity } from '../model/quantity.js'
import { Forecast, type Workload } from './forecast.js'
import { ALREADY_LIVE, type Prediction, prediction } from './prediction.js'
import { podField, startsPods } from './workloads.js'

/** Nearly every node has this much, so the nodes, which may be thousands, are not listed for it. */
const MODEST: Record<string, number> = { cpu: 1, memory: 2 ** 31, 'ephemeral-storage': 2 ** 33 }

export function predictImages({ item, template }: Workload): Prediction[] {
  return containersOf(template.spec).flatMap(({ container: { image }, path }) => {
    // A blank image is filled in by a controller.
    if (typeof image !== 'string' || !image.trim() || isValidImage(image)) return []
    const isOld = item.live && !startsPods(item) && containersIn(item.live).some((each) => each.image === image)
    const problem = { ...invalidImageName(image), field: podField(item.object, [...path, 'image']) }
    return [prediction('certain', item, problem, isOld ? ALREADY_LIVE : undefined)]
  })
}

/** A limit stands for a request that is not given. */
function requestsOf(spec: PodSpec | undefined): Map<string, number> {
  const totals = new Map<string, number>()
  for (const { resources } of itemsOf(spec?.containers))
    for (const [name, amount] of Object.entries({ ...resources?.limits, ...resources?.requests }))
      totals.set(name, (totals.get(name) ?? 0) + parseQuantity(amount))
  return totals
}

export async function predictPlacement(
  forecast: Forecast,
  { item, template: { spec } }: Workload,
): Promise<Prediction[]> {
  if (spec?.nodeName || groupKindOf(item.object) === DAEMON_SET || !startsPods(item)) return []
  const large = [...requestsOf(spec)].filter(([name, amount]) => amount > (MODEST[name] ?? 0))
  const terms = termsOf(spec?.nodeSelector).filter((term) => term !== 'kubernetes.io/os=linux')
  const nodes = large.length + terms.length > 0 ? await forecast.reads.list('Node') : undefined
  if (!nodes) return []

  const warn = (why: string, remedy: string, field: FieldPath): Prediction[] => {
    const title = `The pods are unschedulable, as no node ${why}.`
    const problem = { code: 'unschedulable', title, remedy, field: podField(item.object, field) } as const
    return [prediction('doubtful', item, problem, 'An autoscaler may add one.')]
  }
  const selected = nodes.filter(
    ({ metadata }) => terms.length === 0 || matchesLabels(spec?.nodeSelector, metadata.labels),
  )
  if (selected.length === 0 && terms.length > 0)
    return warn(`has \`${terms.join(',')}\``, 'Select labels that a node has, or add such a node.', ['nodeSelector'])
  const [short] =
    large.find(
      ([name, amount]) =>
        !selected.some((node) => parseQuantity(valueAt(node.status, ['allocatable', name])) >= amount),
    ) ?? []
  return short
    ? warn(
        `has that much \`${short}\``,
        `Request less \`${short}\`, or add nodes.`,
        resourceField(spec, 'requests', short),
      )
    : []
}
