// Which objects of a release need which others.
import { CLAIM, STORAGE_CLASS } from '../model/claims.js'
import { type FieldPath, valueAt } from '../model/field.js'
import type { Crd, PodSpec, StatefulSet } from '../model/kinds.js'
import { beside, type GroupKind, groupKindOf, groupOf, idOf, type KubeObject, type Ref } from '../model/object.js'
import { itemsOf, matchesLabels, podSpecsOf, templateOf } from '../model/pods.js'
import { configUsesOf } from '../model/references.js'

export const CRD = 'CustomResourceDefinition.apiextensions.k8s.io'
const RBAC = 'rbac.authorization.k8s.io'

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

function podNeeds(object: KubeObject, spec: PodSpec): Ref[] {
  return [
    ...configUsesOf(spec).map(({ kind, name }) => beside(object, kind, name)),
    ...itemsOf(spec.volumes).map((volume) => beside(object, CLAIM, volume.persistentVolumeClaim?.claimName ?? '')),
    beside(object, 'ServiceAccount', spec.serviceAccountName ?? spec.serviceAccount ?? 'default'),
    { groupKind: 'PriorityClass.scheduling.k8s.io', name: spec.priorityClassName ?? '' },
    { groupKind: 'RuntimeClass.node.k8s.io', name: spec.runtimeClassName ?? '' },
  ]
}

function namedNeeds(object: KubeObject): Ref[] {
  const source = PRODUCERS[groupKindOf(object)]?.source
  const claims = [object, ...itemsOf((object as StatefulSet).spec?.volumeClaimTemplates)] as KubeObject[]
  const pullSecrets = itemsOf(valueAt(object, ['imagePullSecrets']) as { name: string }[] | undefined)
  return [
    { groupKind: 'Namespace', name: object.metadata.namespace ?? '' },
    { groupKind: 'kind', name: groupKindOf(object) },
    ...podSpecsOf(object).flatMap(({ spec }) => podNeeds(object, spec)),
    ...claims.map((claim) => ({ groupKind: STORAGE_CLASS, name: textAt(claim, ['spec', 'storageClassName']) ?? '' })),
    ...pullSecrets.map(({ name }) => beside(object, 'Secret', name)),
    scoped(object, `${textAt(object, ['roleRef', 'kind'])}.${RBAC}`, textAt(object, ['roleRef', 'name']) ?? ''),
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
  const providers = new Map<string, T[]>()
  for (const item of all) {
    for (const id of [idOf(item.object), ...provides(item.object).map(idOf)])
      providers.set(id, [...(providers.get(id) ?? []), item])
  }
  return (item) =>
    [...new Set(namedNeeds(item.object).flatMap((ref) => providers.get(idOf(ref)) ?? []))].filter(
      (other) => other !== item,
    )
}

/** Whether a Service or NetworkPolicy is what lets the workload's pods be reached, or reach out. */
export function serves(object: KubeObject, workload: KubeObject): boolean {
  if (object.metadata.namespace !== workload.metadata.namespace) return false
  const isService = groupKindOf(object) === 'Service' && workload.kind !== 'Job'
  const selector = valueAt(object, isService ? ['spec', 'selector'] : ['spec', 'podSelector', 'matchLabels'])
  return matchesLabels(selector as Record<string, string> | undefined, templateOf(workload)?.metadata?.labels)
}
