// The ConfigMaps and Secrets that a pod spec names.
import type { FieldPath } from './field.js'
import { followRows } from './follow-links.js'
import type { PodSpec } from './kinds.js'
import { POD_LINKS } from './links.js'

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

export function configUsesOf(spec: PodSpec | undefined): ConfigUse[] {
  return followRows(POD_LINKS, spec, {}).flatMap(({ to: { groupKind: kind, name }, as, optional, path, keys }) => {
    if (kind !== 'ConfigMap' && kind !== 'Secret') return []
    const holder = typeof path[1] === 'object' ? (path[1].name as string) : undefined
    const where = path[0] === 'volumes' ? { volume: holder } : { container: holder }
    return [{ kind, name, optional, path, keys, forNode: as === 'credential', ...where }]
  })
}
