// In what order objects are written: stages that are awaited, and within each, tiers that are not.
import { BOOKKEEPING } from '../model/annotations.js'
import { AUTOSCALER, CRD, INGRESS, INGRESS_CLASS, STORAGE_CLASS } from '../model/group-kinds.js'
import { distinctBy } from '../model/grouping.js'
import { annotationOf, type GroupKind, groupKindOf, idOf, isBuiltIn, isJob, type KubeObject } from '../model/object.js'
import { podSpecsOf } from '../model/pods.js'
import { capitalize } from '../model/words.js'
import { knownKind, revisionKindOf } from '../projects/projects.js'
import type { Item, Previewed } from './item.js'
import { dependenciesAmong, isProducer, selectorsAmong } from './links.js'

const SECTIONS = ['pre', 'main', 'post', 'pruned'] as const
/** `secrets`: the producers whose Secrets the rest reads. `held`: what the server accepts only once the rest is up. */
const PARTS = ['secrets', 'objects', 'held'] as const

/** An object's stage. Stages are ordered by these fields in turn. */
export interface Position {
  section: (typeof SECTIONS)[number]
  /** A phase, or a hook's weight. */
  number: number
  /** A hook's, since hooks run one at a time. */
  name?: string
  part: (typeof PARTS)[number]
}

export interface Placed<T = Previewed> {
  item: T
  position: Position
}

export interface Stage<T = Previewed> {
  position: Position
  items: T[]
}

export function inPhase(number = 0): Position {
  return { section: 'main', number, part: 'objects' }
}

export function comparePositions(a: Position, b: Position): number {
  const [nameA, nameB] = [a.name ?? '', b.name ?? '']
  return (
    SECTIONS.indexOf(a.section) - SECTIONS.indexOf(b.section) ||
    a.number - b.number ||
    Number(nameA > nameB) - Number(nameA < nameB) ||
    PARTS.indexOf(a.part) - PARTS.indexOf(b.part)
  )
}

export function titleOf({ section, number, name, part }: Position): string {
  if (section === 'pruned') return 'After the prune'
  const title = section === 'main' ? `Phase ${number}` : `${capitalize(section)}-hook ${name}`
  return part === 'objects' ? title : `${title}: ${part === 'secrets' ? 'its Secrets' : 'what had to wait for it'}`
}

const TIERS = ['foundations', 'config', 'bindings', 'workloads', 'controls'] as const
type Tier = (typeof TIERS)[number]

const TIER_OF_KIND: Record<GroupKind, Tier> = {
  Namespace: 'foundations',
  [CRD]: 'foundations',
  [STORAGE_CLASS]: 'foundations',
  [INGRESS_CLASS]: 'foundations',
  // One may bind only a role that exists.
  'RoleBinding.rbac.authorization.k8s.io': 'bindings',
  'ClusterRoleBinding.rbac.authorization.k8s.io': 'bindings',
  [AUTOSCALER]: 'workloads',
  [INGRESS]: 'workloads',
  'APIService.apiregistration.k8s.io': 'controls',
  'MutatingWebhookConfiguration.admissionregistration.k8s.io': 'controls',
  'ValidatingWebhookConfiguration.admissionregistration.k8s.io': 'controls',
  'ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io': 'controls',
}

export function isWorkload(object: KubeObject): boolean {
  return revisionKindOf(groupKindOf(object)) !== undefined || podSpecsOf(object).length > 0
}

function tierOf(object: KubeObject): Tier {
  const known = TIER_OF_KIND[groupKindOf(object)]
  if (known) return known
  if (knownKind(object).autoscales) return 'controls'
  // A token's Secret is removed unless its account exists.
  if ((object as { type?: unknown }).type === 'kubernetes.io/service-account-token') return 'bindings'
  if (isWorkload(object)) return 'workloads'
  // A custom resource may read config, and a workload may need it.
  return isBuiltIn(object) ? 'config' : 'bindings'
}

export function inTiers<T extends { object: KubeObject }>(items: T[]): T[][] {
  const byTier = Map.groupBy(items, ({ object }) => tierOf(object))
  return TIERS.map((tier) => byTier.get(tier) ?? []).filter(({ length }) => length > 0)
}

type Orderable = Pick<Item, 'object' | 'settings'> & Partial<Pick<Previewed, 'change'>>

/** A Job runs once, and a restarted pod reads its Secret once. So the Secret must be current by then. */
function awaitsProducers({ object, change }: Orderable, producer: Orderable): boolean {
  return (
    isJob(object) ||
    (isWorkload(object) && change !== 'created' && annotationOf(producer.object, BOOKKEEPING.restarts) !== undefined)
  )
}

/** Earliest first. Whatever an object needs moves up into its stage. */
export function inStages<T extends Orderable>(placed: Placed<T>[]): Stage<T>[] {
  const positions = new Map(placed.map(({ item, position }) => [item, position]))
  const last = placed
    .map(({ position }) => position)
    .reduce((a, b) => (comparePositions(a, b) < 0 ? b : a), inPhase(-Infinity))
  const hasProducers = placed.some(({ item }) => isProducer(item.object))
  const early = placed.filter(({ position }) => hasProducers || comparePositions(position, last) < 0)
  // An object may be listed twice, as a hook and as an ordinary object. Others need only the earlier of the two.
  const byTime = early.length > 0 ? placed.toSorted((a, b) => comparePositions(a.position, b.position)) : []
  const movable = distinctBy(byTime, ({ item }) => idOf(item.object)).flatMap(({ item, position }) =>
    position.part === 'held' ? [] : [item],
  )
  const [needsOf, selectorsOf] = [dependenciesAmong(movable), selectorsAmong(movable)]
  const pull = (item: T, position: Position): void => {
    // A Job gets no requests, so a Service that selects its pods need not come first.
    const selectors = selectorsOf(item.object).filter(({ object }) => !isJob(item.object) || object.kind !== 'Service')
    for (const needed of [...needsOf(item), ...selectors]) {
      const isFirst = isProducer(needed.object) && awaitsProducers(item, needed)
      const by: Position = isFirst ? { ...position, part: 'secrets' } : position
      if (comparePositions(positions.get(needed) ?? by, by) <= 0) continue
      positions.set(needed, by)
      pull(needed, by)
    }
  }
  for (const { item, position } of early) pull(item, positions.get(item) ?? position)

  const stages: Stage<T>[] = []
  for (const [item, position] of [...positions].sort(([, a], [, b]) => comparePositions(a, b))) {
    const stage = stages.at(-1)
    if (stage && comparePositions(stage.position, position) === 0) stage.items.push(item)
    else stages.push({ position, items: [item] })
  }
  return stages
}
