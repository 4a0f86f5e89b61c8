// Which objects of a release need which others.
import { type FieldPath, isRecord, itemsOf, valueAt } from '../model/field.js'
import { CLAIM, CRD, RBAC_GROUP, STORAGE_CLASS } from '../model/group-kinds.js'
import { indexBy } from '../model/grouping.js'
import type { Crd, PodSpec, StatefulSet } from '../model/kinds.js'
import { matchesLabels, termsOf } from '../model/labels.js'
import { beside, type GroupKind, groupKindOf, groupOf, idOf, type KubeObject, type Ref } from '../model/object.js'
import { podSpecsOf, templateOf } from '../model/pods.js'
import { configUsesOf } from '../model/references.js'

/** Where a kind whose controller writes a Secret names it, and names its own source. */
const PRODUCERS: Record<GroupKind, { secret: FieldPath; source?: { path: FieldPath; kind: string } }> = {
  'ExternalSecret.external-secrets.io': {
    secret: ['spec', 'target', 'name'],
    source: { path: ['spec', 'secretStoreRef'], kind: 'SecretStore' },
  },
  'SealedSecret.bitnami.com': { secret: ['spec', 'template', 'metadata', 'name'] },
  'Certificate.cert-manager.io': {
    secret: ['spec', 'secretName'],
    source: { path: ['spec', 'issuerRef'], kind: 'Issuer' },
  },
}

const SOURCE = /^(Cluster)?(SecretStore\.external-secrets|Issuer\.cert-manager)\.io$/

export function isProducer(object: KubeObject): boolean {
  return groupKindOf(object) in PRODUCERS
}

function textAt(object: KubeObject, path: FieldPath): string | undefined {
  const value = valueAt(object, path)
  return typeof value === 'string' ? value : undefined
}

function scoped(object: KubeObject, groupKind: GroupKind, name: string): Ref {
  return groupKind.startsWith('Cluster') ? { groupKind, name } : beside(object, groupKind, name)
}

export function podNeeds(object: KubeObject, spec: PodSpec): Ref[] {
  return [
    ...configUsesOf(spec).map(({ kind, name }) => beside(object, kind, name)),
    ...itemsOf(spec.volumes).map((volume) => beside(object, CLAIM, volume.persistentVolumeClaim?.claimName ?? '')),
    beside(object, 'ServiceAccount', spec.serviceAccountName ?? spec.serviceAccount ?? 'default'),
    { groupKind: 'PriorityClass.scheduling.k8s.io', name: spec.priorityClassName ?? '' },
    { groupKind: 'RuntimeClass.node.k8s.io', name: spec.runtimeClassName ?? '' },
  ]
}

/** Each provider of a store or issuer names its credentials in its own way, so any name in it may be theirs. */
function credentialsIn(value: unknown, namespace: string | undefined): Ref[] {
  if (typeof value !== 'object' || value === null) return []
  const { name, secretName = name, namespace: named } = isRecord(value) ? value : {}
  const where = typeof named === 'string' ? named : namespace
  return [
    ...(typeof secretName === 'string' ? ['Secret', 'ConfigMap', 'ServiceAccount'] : []).map((groupKind) => ({
      groupKind,
      name: secretName as string,
      namespace: where,
    })),
    ...Object.values(value).flatMap((inner) => credentialsIn(inner, namespace)),
  ]
}

function namedNeeds(object: KubeObject): Ref[] {
  const source = PRODUCERS[groupKindOf(object)]?.source
  const claims = (
    groupKindOf(object) === CLAIM ? [object] : itemsOf((object as StatefulSet).spec?.volumeClaimTemplates)
  ) as KubeObject[]
  const pullSecrets = itemsOf(valueAt(object, ['imagePullSecrets']) as { name: string }[] | undefined)
  return [
    { groupKind: 'Namespace', name: object.metadata.namespace ?? '' },
    { groupKind: 'kind', name: groupKindOf(object) },
    ...podSpecsOf(object).flatMap(({ spec }) => podNeeds(object, spec)),
    ...claims.map((claim) => ({ groupKind: STORAGE_CLASS, name: textAt(claim, ['spec', 'storageClassName']) ?? '' })),
    ...(SOURCE.test(groupKindOf(object)) ? credentialsIn(object.spec, object.metadata.namespace) : []),
    ...pullSecrets.map(({ name }) => beside(object, 'Secret', name)),
    scoped(object, `${textAt(object, ['roleRef', 'kind'])}.${RBAC_GROUP}`, textAt(object, ['roleRef', 'name']) ?? ''),
    ...(source
      ? [
          scoped(
            object,
            `${textAt(object, [...source.path, 'kind']) ?? source.kind}.${groupOf(object)}`,
            textAt(object, [...source.path, 'name']) ?? '',
          ),
        ]
      : []),
  ]
}

/** What an object stands in for, besides itself: a CRD for its kind, a binding for its accounts' rights. */
function provides(object: KubeObject): Ref[] {
  const groupKind = groupKindOf(object)
  const producer = PRODUCERS[groupKind]
  if (producer) return [beside(object, 'Secret', textAt(object, producer.secret) ?? object.metadata.name)]
  if (groupKind === CRD)
    return [{ groupKind: 'kind', name: `${(object as Crd).spec?.names?.kind}.${(object as Crd).spec?.group}` }]
  if (groupKind === 'PersistentVolume')
    return [{ groupKind: STORAGE_CLASS, name: textAt(object, ['spec', 'storageClassName']) ?? '' }]
  return itemsOf(valueAt(object, ['subjects']) as { kind: string; name: string; namespace?: string }[] | undefined)
    .filter(({ kind }) => kind === 'ServiceAccount')
    .map(({ name, namespace }) => ({
      groupKind: 'ServiceAccount',
      name,
      namespace: namespace ?? object.metadata.namespace,
    }))
}

/** Returns the function that gives an object's direct needs among `all`. */
export function dependenciesAmong<T extends { object: KubeObject }>(all: T[]): (item: T) => T[] {
  const providers = indexBy(all, ({ object }) => [object, ...provides(object)].map(idOf))
  return (item) =>
    [...new Set(namedNeeds(item.object).flatMap((ref) => providers.get(idOf(ref)) ?? []))].filter(
      (other) => other !== item,
    )
}

function selectorOf(object: KubeObject): Record<string, string> | undefined {
  const path = groupKindOf(object) === 'Service' ? ['spec', 'selector'] : ['spec', 'podSelector', 'matchLabels']
  return valueAt(object, path) as Record<string, string> | undefined
}

/** Returns the function that gives the Services and NetworkPolicies that let a workload's pods be reached, or reach out. */
export function serversAmong<T extends { object: KubeObject }>(all: T[]): (item: T) => T[] {
  const keysOf = ({ metadata }: KubeObject, labels?: Record<string, string>): string[] =>
    termsOf(labels).map((term) => `${metadata.namespace} ${term}`)
  const askers = indexBy(all, ({ object }) => keysOf(object, selectorOf(object)))
  // A label that all of them ask for would make the search quadratic, so each is filed under its rarest.
  const rarestFirst = (a: string, b: string): number => (askers.get(a)?.length ?? 0) - (askers.get(b)?.length ?? 0)
  const byLabel = indexBy(all, ({ object }) => keysOf(object, selectorOf(object)).sort(rarestFirst).slice(0, 1))
  return ({ object: workload }) => {
    const labels = templateOf(workload)?.metadata?.labels
    return keysOf(workload, labels)
      .flatMap((key) => byLabel.get(key) ?? [])
      .filter(
        ({ object }) =>
          matchesLabels(selectorOf(object), labels) && !(object.kind === 'Service' && workload.kind === 'Job'),
      )
  }
}
