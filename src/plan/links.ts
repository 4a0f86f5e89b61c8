// What the table of links says about the objects of a release.
import { valueAt } from '../model/field.js'
import { followRows } from '../model/follow-links.js'
import {
  CLAIM,
  CONTROLLER_REVISION,
  CRD,
  CRON_JOB,
  DAEMON_SET,
  DEPLOYMENT,
  JOB,
  REPLICA_SET,
  STATEFUL_SET,
  STORAGE_CLASS,
} from '../model/group-kinds.js'
import { indexBy } from '../model/grouping.js'
import type { Crd } from '../model/kinds.js'
import { matchesLabels, termsOf } from '../model/labels.js'
import type { Link, LinkRow, Relation } from '../model/link.js'
import { BUILT_IN_LINKS, POD_LINKS, POD_SELECTORS } from '../model/links.js'
import { type GroupKind, groupKindOf, idOf, type KubeObject, type Ref } from '../model/object.js'
import { podSpecsOf, templateOf } from '../model/pods.js'
import { KNOWN_KINDS, revisionKindOf } from '../projects/projects.js'

const ROWS = new Map<GroupKind, LinkRow[]>([
  ...Object.entries(BUILT_IN_LINKS),
  ...[...KNOWN_KINDS].flatMap(([groupKind, { links }]): [GroupKind, LinkRow[]][] =>
    links ? [[groupKind, links]] : [],
  ),
])

const WITH_PODS = ['Pod', DEPLOYMENT, STATEFUL_SET, DAEMON_SET, REPLICA_SET, CONTROLLER_REVISION, JOB, CRON_JOB]
/** What must be in place before the object that names it. */
const PREREQUISITES: Relation[] = ['config', 'credential', 'claim', 'account', 'class', 'role', 'source']
/** Each of these applies to all pods and claims of its namespace. */
const LIMITS = ['LimitRange', 'ResourceQuota']

const cache = new WeakMap<KubeObject, Link[]>()

export function linksOf(object: KubeObject): Link[] {
  const known = cache.get(object)
  if (known) return known
  const { metadata, data } = object as KubeObject & { data?: object }
  const groupKind = groupKindOf(object)
  const holder = groupKind === CONTROLLER_REVISION ? { ...object, ...data } : object
  const links = [
    ...podSpecsOf(holder).flatMap(({ spec, path }) => followRows(POD_LINKS, spec, metadata, path)),
    ...followRows(ROWS.get(groupKind) ?? [], object, metadata),
  ]
  cache.set(object, links)
  return links
}

export function linkedAs(object: KubeObject, ...relations: Relation[]): Ref[] {
  return linksOf(object).flatMap(({ to, as }) => (relations.includes(as) ? [to] : []))
}

/** The objects that it needs. A binding works without its subjects, and a producer without its own Secret. */
export function usedBy(object: KubeObject): Ref[] {
  return linksOf(object).flatMap(({ to, as }) => (as === 'product' || as === 'subject' ? [] : [to]))
}

/** Whether its controller writes a Secret. */
export function isProducer(object: KubeObject): boolean {
  return ROWS.get(groupKindOf(object))?.some(({ as }) => as === 'product') ?? false
}

function uses({ to, as }: LinkRow, groupKind: GroupKind): boolean {
  return as === 'target'
    ? revisionKindOf(groupKind) !== undefined
    : as !== 'product' && as !== 'subject' && to === groupKind.replace(/^Cluster/, '')
}

/** The kinds whose objects may use one of this kind. */
export function kindsUsing(groupKind: GroupKind): GroupKind[] {
  const names = (row: LinkRow): boolean => uses(row, groupKind)
  return [
    ...(POD_LINKS.some(names) ? WITH_PODS : []),
    ...[...ROWS].flatMap(([from, rows]) => (rows.some(names) ? [from] : [])),
  ]
}

export function usesAcrossNamespaces(user: GroupKind, used: GroupKind): boolean {
  return ROWS.get(user)?.some((row) => row.anyNamespace && uses(row, used)) ?? false
}

/** The kind that a CRD defines. */
export function kindDefinedBy({ spec }: Crd): GroupKind {
  return `${spec?.names?.kind}.${spec?.group}`
}

function needsOf(object: KubeObject): string[] {
  const { namespace = '' } = object.metadata
  const isLimited = podSpecsOf(object).length > 0 || groupKindOf(object) === CLAIM
  return [
    idOf({ groupKind: 'Namespace', name: namespace }),
    `kind ${groupKindOf(object)}`,
    ...(isLimited ? [`limits of ${namespace}`] : []),
    ...linkedAs(object, ...PREREQUISITES).map(idOf),
  ]
}

/** An object also stands in for others: a CRD for its kind, a binding for its accounts' rights, a volume for its class. */
function providedBy(object: KubeObject): string[] {
  const groupKind = groupKindOf(object)
  const className = groupKind === 'PersistentVolume' && valueAt(object.spec, ['storageClassName'])
  return [
    ...[object, ...linkedAs(object, 'product', 'subject')].map(idOf),
    ...(groupKind === CRD ? [`kind ${kindDefinedBy(object as Crd)}`] : []),
    ...(LIMITS.includes(groupKind) ? [`limits of ${object.metadata.namespace}`] : []),
    ...(typeof className === 'string' ? [idOf({ groupKind: STORAGE_CLASS, name: className })] : []),
  ]
}

/** Returns the function that gives an object's direct needs among `all`. */
export function dependenciesAmong<T extends { object: KubeObject }>(all: T[]): (item: T) => T[] {
  const providers = indexBy(all, ({ object }) => providedBy(object))
  return (item) =>
    [...new Set(needsOf(item.object).flatMap((need) => providers.get(need) ?? []))].filter((other) => other !== item)
}

function selectorOf(object: KubeObject): Record<string, string> | undefined {
  const path = POD_SELECTORS[groupKindOf(object)]
  return path && (valueAt(object, path) as Record<string, string> | undefined)
}

/** Returns the function that gives the Services and NetworkPolicies that select a workload's pods. */
export function selectorsAmong<T extends { object: KubeObject }>(all: T[]): (workload: KubeObject) => T[] {
  const keysOf = ({ metadata }: KubeObject, labels?: Record<string, string>): string[] =>
    termsOf(labels).map((term) => `${metadata.namespace} ${term}`)
  const bySelectorTerm = indexBy(all, ({ object }) => keysOf(object, selectorOf(object)))
  // A label that all of them ask for would make the search quadratic, so each is filed under its rarest.
  const rarestFirst = (a: string, b: string): number =>
    (bySelectorTerm.get(a)?.length ?? 0) - (bySelectorTerm.get(b)?.length ?? 0)
  const byLabel = indexBy(all, ({ object }) => keysOf(object, selectorOf(object)).sort(rarestFirst).slice(0, 1))
  return (workload) => {
    const labels = templateOf(workload)?.metadata?.labels
    return keysOf(workload, labels)
      .flatMap((key) => byLabel.get(key) ?? [])
      .filter(({ object }) => matchesLabels(selectorOf(object), labels))
  }
}
