// Requests, limits and quotas as numbers.
import { quantityToScalar } from '@kubernetes/client-node/dist/util.js'
import { type FieldPath, valueAt } from '../model/field.js'
import type { PodSpec } from '../model/kinds.js'
import type { KubeObject } from '../model/object.js'
import { containersOf } from '../model/pods.js'

/** NaN for what is absent, or in a form that the library does not read. */
function amountOf(quantity: unknown): number {
  try {
    return typeof quantity === 'string' ? Number(quantityToScalar(quantity)) : NaN
  } catch {
    return NaN
  }
}

/** That request or limit, in the container that has the most of it, or the least. */
export function resourceField(
  spec: PodSpec | undefined,
  list: 'requests' | 'limits',
  resource: string,
  extreme: 'most' | 'least' = 'most',
): FieldPath {
  const sign = extreme === 'most' ? -1 : 1
  const [found] = containersOf(spec)
    .map(({ container, path }) => ({ path, amount: amountOf(container.resources?.[list]?.[resource]) }))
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
    const stated = (field: string): number => amountOf(valueAt(quota, ['status', field, resource]))
    return stated('used') + amountOf(wanted) <= stated('hard')
  })
}
