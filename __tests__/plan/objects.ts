// Objects for the tables of the rules of a release.
import { make } from '../fixtures/objects.js'

export const named = (apiVersion, kind, name, { metadata, ...rest } = {} as Record<string, object>) =>
  make(apiVersion, kind, { metadata: { name, ...metadata }, ...rest })

export const runs = (pod = {}, { kind = 'Deployment', name = 'web', spec = {}, ...rest } = {}) =>
  named(kind === 'Job' ? 'batch/v1' : 'apps/v1', kind, name, {
    spec: { template: { spec: { containers: [{ name: 'app' }], ...pod } }, ...spec },
    ...rest,
  })

/** `'spec/replicas'` as a set of fields. A step in braces is a list item's key. */
export function fields(...paths: string[]) {
  const all = {}
  for (const path of paths)
    path.split('/').reduce((node, step) => (node[`${step.startsWith('{') ? 'k' : 'f'}:${step}`] ??= {}), all)
  return all
}

/** `'rollout-gate'` applies. `'kubectl:Apply'` and `'kubectl:scale'` name an operation and a subresource. */
export function managed(object, owners: Record<string, string[]>) {
  const managedFields = Object.entries(owners).map(([who, paths]) => {
    const [manager, how = manager === 'rollout-gate' ? 'Apply' : 'Update'] = who.split(':')
    const write = /^[A-Z]/.test(how) ? { operation: how } : { operation: 'Update', subresource: how }
    return { manager, ...write, fieldsV1: fields(...paths) }
  })
  return { ...object, metadata: { ...object.metadata, managedFields } }
}

export const scaled = (replicas, owners = {}) => managed(runs({}, { spec: { replicas } }), owners)

/** An item as the dry run gives it. Without `live` it is new. */
export function previewed(object, { live, settings, ...rest } = {} as Record<string, object>) {
  const change = !live ? 'created' : 'unchanged'
  return {
    object,
    unamended: object,
    live,
    preview: object,
    settings: { ...settings },
    change,
    needsWrite: !live,
    ...rest,
  }
}
