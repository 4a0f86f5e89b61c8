// Requests, limits and quotas as numbers.
import { type FieldPath, valueAt } from '../model/field.js'
import type { PodSpec } from '../model/kinds.js'
import type { KubeObject } from '../model/object.js'
import { containersOf } from '../model/pods.js'
import { parseQuantity } from '../model/quantity.js'

/** That request or limit, in the container that has the most of it, or the least. */
export function resourceField(
  spec: PodSpec | undefined,
  list: 'requests' | 'limits',
  resource: string,
  extreme: 'most' | 'least' = 'most',
): FieldPath {
  const sign = extreme === 'most' ? -1 : 1
  const [found] = containersOf(spec)
    .map(({ container, path }) => ({ path, amount: parseQuantity(container.resources?.[list]?.[resource]) }))
    .filter(({ amount }) => amount >= 0)
    .sort((a, b) => sign * (a.amount - b.amount))
  return [...(found?.path ?? ['containers', 0]), 'resources', list, resource]
}

/** From "exceeded quota: team, requested: pods=1,cpu=2, used: …". */
export function refusedByQuota(message = ''): { quota: string; requested: string[][] } | undefined {
  const [, quota, requested] = /exceeded quota: (\S+), requested: (\S+),/.exec(message) ?? []
  return quota && requested ? { quota, requested: requested.split(',').map((pair) => pair.split('=')) } : undefined
}

export function hasRoom(quota: KubeObject, requested: string[][]): boolean {
  return requested.every(([resource = '', wanted]) => {
    const stated = (field: string): number => parseQuantity(valueAt(quota, ['status', field, resource]))
    return stated('used') + parseQuantity(wanted) <= stated('hard')
  })
}
