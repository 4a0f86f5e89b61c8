// The ConfigMaps and Secrets that a pod spec names.
import { type FieldPath, itemsOf } from './field.js'
import type { PodSpec } from './kinds.js'
import { containersOf } from './pods.js'

export interface ConfigUse {
  kind: 'ConfigMap' | 'Secret'
  name: string
  optional: boolean
  /** Of the name, from the pod spec. */
  path: FieldPath
  keys: { key: string; path: FieldPath }[]
  container?: string
  volume?: string
  /** Read by the node, so a change needs no restart. */
  forNode?: boolean
}

interface Source {
  name?: string
  secretName?: string
  optional?: boolean
  key?: string
  items?: { key: string }[]
}

export function configUsesOf(spec: PodSpec | undefined): ConfigUse[] {
  const uses: ConfigUse[] = []
  const add = (
    kind: ConfigUse['kind'],
    source: Source | undefined,
    path: FieldPath,
    where: Partial<ConfigUse>,
  ): void => {
    const field = source?.secretName === undefined ? 'name' : 'secretName'
    const name = source?.[field]
    if (!source || typeof name !== 'string') return
    const keys = source.key
      ? [{ key: source.key, path: [...path, 'key'] }]
      : itemsOf(source.items).map(({ key }) => ({ key, path: [...path, 'items', { key }, 'key'] }))
    uses.push({ kind, name, optional: source.optional === true, path: [...path, field], keys, ...where })
  }

  for (const { container, path } of containersOf(spec)) {
    const where = { container: container.name }
    for (const { name, valueFrom } of itemsOf(container.env)) {
      add('ConfigMap', valueFrom?.configMapKeyRef, [...path, 'env', { name }, 'valueFrom', 'configMapKeyRef'], where)
      add('Secret', valueFrom?.secretKeyRef, [...path, 'env', { name }, 'valueFrom', 'secretKeyRef'], where)
    }
    itemsOf(container.envFrom).forEach((from, index) => {
      add('ConfigMap', from.configMapRef, [...path, 'envFrom', index, 'configMapRef'], where)
      add('Secret', from.secretRef, [...path, 'envFrom', index, 'secretRef'], where)
    })
  }
  for (const volume of itemsOf(spec?.volumes)) {
    const path = ['volumes', { name: volume.name }]
    const where = { volume: volume.name }
    add('ConfigMap', volume.configMap, [...path, 'configMap'], where)
    add('Secret', volume.secret, [...path, 'secret'], where)
    add('Secret', volume.csi?.nodePublishSecretRef, [...path, 'csi', 'nodePublishSecretRef'], {
      ...where,
      forNode: true,
    })
    itemsOf(volume.projected?.sources).forEach((source, index) => {
      add('ConfigMap', source.configMap, [...path, 'projected', 'sources', index, 'configMap'], where)
      add('Secret', source.secret, [...path, 'projected', 'sources', index, 'secret'], where)
    })
  }
  itemsOf(spec?.imagePullSecrets).forEach((secret, index) => {
    add('Secret', { ...secret, optional: true }, ['imagePullSecrets', index], { forNode: true })
  })
  return uses
}
