// The cluster as it is, and as it will be once the release is applied and pruned.
import { indexBy } from '../model/grouping.js'
import type { Pod, PodTemplate } from '../model/kinds.js'
import { termsOf } from '../model/labels.js'
import { type GroupKind, idOf, isDeleting, type KubeObject, type Ref } from '../model/object.js'
import { hasEnded } from '../model/pods.js'
import { podSelectorOf } from '../model/services.js'
import { asItWillBe, type Previewed } from '../plan/item.js'
import { linkedAs } from '../plan/links.js'
import { isTask, podTemplateOf } from './workloads.js'

/** Each gives undefined where it cannot tell, as for lack of a right. Nothing is predicted from that. */
export interface ClusterReads {
  /** Null if it does not exist. */
  get(ref: Ref): Promise<KubeObject | null | undefined>
  list(groupKind: GroupKind, namespace?: string, labelSelector?: string): Promise<KubeObject[] | undefined>
  /** Downloads one pod at most. */
  hasPods(namespace: string | undefined, labelSelector: string): Promise<boolean | undefined>
  names(groupKind: GroupKind, namespace?: string): Promise<string[] | undefined>
  /** The message with which the server refuses a dry run of the pod. */
  refusalOf(pod: Pod): Promise<string | undefined>
}

export interface Workload {
  item: Previewed
  template: PodTemplate
}

/** Controllers add these labels to their pods, so no template has them. */
const ADDED_LABEL = /(template|revision)-hash$|^(statefulset|apps|batch)\.kubernetes\.io\/|^(job-name|controller-uid)$/

/** Whether the Service may select the pods of this template. */
export function maySelect(service: KubeObject | undefined, template: PodTemplate | undefined): boolean {
  const selector = podSelectorOf(service)
  if (!selector || !template) return false
  const labels = template.metadata?.labels ?? {}
  return Object.entries(selector).every(([key, value]) => labels[key] === value || ADDED_LABEL.test(key))
}

export class Forecast {
  readonly workloads: Workload[]
  /** The Secrets that the release's controllers write. */
  readonly products: Ref[]
  private readonly byId: Map<string, Previewed>
  private readonly byLabel: Map<string, Workload[]>
  private readonly prunedIds: Set<string>

  constructor(
    readonly items: Previewed[],
    readonly pruned: KubeObject[],
    readonly reads: ClusterReads,
  ) {
    this.byId = new Map(items.map((item) => [idOf(item.object), item]))
    this.prunedIds = new Set(pruned.map(idOf))
    this.products = items.flatMap(({ object }) => linkedAs(object, 'product'))
    this.workloads = items.flatMap((item) => {
      const template = podTemplateOf(asItWillBe(item))
      return template ? [{ item, template }] : []
    })
    this.byLabel = indexBy(this.workloads, ({ item, template }) =>
      ['', ...termsOf(template.metadata?.labels)].map((term) => `${item.object.metadata.namespace} ${term}`),
    )
  }

  /** Whether the release runs pods that stay. */
  get hasWorkloads(): boolean {
    return this.workloads.some(({ item }) => !isTask(item.object))
  }

  item(ref: Ref | KubeObject): Previewed | undefined {
    return this.byId.get(idOf(ref))
  }

  isPruned(ref: Ref | KubeObject): boolean {
    return this.prunedIds.has(idOf(ref))
  }

  async before(ref: Ref): Promise<KubeObject | null | undefined> {
    const item = this.item(ref)
    return item ? (item.live ?? null) : this.reads.get(ref)
  }

  async after(ref: Ref): Promise<KubeObject | null | undefined> {
    const item = this.item(ref)
    if (item) return asItWillBe(item)
    return this.isPruned(ref) ? null : this.reads.get(ref)
  }

  workloadsIn(namespace: string | undefined): Workload[] {
    return this.byLabel.get(`${namespace} `) ?? []
  }

  /** The release's workloads whose new pods the Service may select. */
  selectedBy(service: KubeObject): Workload[] {
    const { namespace } = service.metadata
    const asked = Object.entries(podSelectorOf(service) ?? {}).filter(([key]) => !ADDED_LABEL.test(key))
    // Searching by the rarest label keeps a large release from taking quadratic time.
    const [fewest = this.workloadsIn(namespace)] = asked
      .map((pair) => this.byLabel.get(`${namespace} ${pair.join('=')}`) ?? [])
      .sort((a, b) => a.length - b.length)
    return fewest.filter(({ template }) => maySelect(service, template))
  }

  /** The pods that the Service selects now, but for those that are ending. */
  async podsOf(service: KubeObject | null | undefined): Promise<Pod[] | undefined> {
    const selector = service && podSelectorOf(service)
    if (!selector) return []
    const pods = await this.reads.list('Pod', service.metadata.namespace, termsOf(selector).join(','))
    return (pods as Pod[] | undefined)?.filter((pod) => !isDeleting(pod) && !hasEnded(pod))
  }
}
