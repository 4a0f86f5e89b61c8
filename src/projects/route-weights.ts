// The weights that a controller moves in a route. A route's rules are one value to the server, so a manifest cannot
// leave just the weights out: they are copied from the live route.
import { isDeepStrictEqual } from 'node:util'
import { isRecord, valueAt } from '../model/field.js'
import type { KubeObject } from '../model/object.js'
import { type Controller, holdersOf, isWrittenBy, type OwnedField } from './owned-field.js'

const ROUTES =
  /^((HTTP|GRPC|TCP|TLS|UDP|Apisix)Route|VirtualService|VirtualRouter|TrafficSplit|TraefikService|HTTPProxy)\./
const WEIGHT_ANNOTATION = /\/(canary-weight|backend-weights|actions\..+)$/
const BACKEND_NAMES = [
  'destination.subset',
  'destination.host',
  'name',
  'service',
  'serviceName',
  'virtualNodeRef.name',
]

interface Pacing {
  /** Whether the controller splits requests between these backends. */
  paces(backends: unknown[]): boolean
  /** Whether the controller added this rule, such as one for a header. */
  added(rule: unknown): boolean
}

function nameOf(backend: unknown): string {
  const names = BACKEND_NAMES.map((path) => valueAt(backend, path.split('.')))
  return String(names.find((name) => typeof name === 'string')).replace(/\..*/, '')
}

/** A controller may put `web-primary` and `web-canary` in the place of `web`. */
const baseNameOf = (backend: unknown): string => nameOf(backend).replace(/-(primary|canary)$/, '')

function isWeighted(list: unknown[]): boolean {
  return list.some((item) => valueAt(item, ['weight']) !== undefined)
}

/** The backends of a rule of any shape. */
export function backendsIn(rule: unknown): string[] {
  const lists = Object.values(isRecord(rule) ? rule : {}).filter((value) => Array.isArray(value))
  return lists.filter(isWeighted).flat().map(nameOf)
}

function withLiveWeights(stated: unknown[], current: unknown[]): unknown[] {
  return current.map((backend) => {
    const own = stated.find((each) => nameOf(each) === nameOf(backend))
    return isRecord(own) ? { ...own, weight: valueAt(backend, ['weight']) } : backend
  })
}

function keepInRules(stated: unknown[], current: unknown[], pacing: Pacing): unknown[] {
  const isAdded = (rule: unknown): boolean => pacing.added(rule)
  const own = current.filter((rule) => !isAdded(rule))
  const rules = stated
    .filter((rule) => !isAdded(rule))
    .map((rule, index) => {
      const name = valueAt(rule, ['name'])
      // Rules without a name may have moved, so the first live one with paced weights to give is taken.
      const candidates = [own[index], ...own].filter((each) => valueAt(each, ['name']) === name)
      const kept = candidates.map((each) => keepWeights(rule, each, pacing))
      return kept.find((each) => !isDeepStrictEqual(each, rule)) ?? rule
    })
  return current.reduce<unknown[]>(
    (all, rule, index) => (isAdded(rule) ? [...all.slice(0, index), rule, ...all.slice(index)] : all),
    rules,
  )
}

function keepWeights(stated: unknown, current: unknown, pacing: Pacing): unknown {
  if (isRecord(stated) && isRecord(current)) {
    return Object.fromEntries(
      Object.entries(stated).map(([key, value]) => [key, keepWeights(value, current[key], pacing)]),
    )
  }
  if (!Array.isArray(stated) || !Array.isArray(current)) return stated
  if (!isWeighted(current)) return keepInRules(stated, current, pacing)
  const isSameSplit = isDeepStrictEqual(new Set(stated.map(baseNameOf)), new Set(current.map(baseNameOf)))
  return isSameSplit && pacing.paces(current) ? withLiveWeights(stated, current) : stated
}

/** `added` tells the rules that the controller puts into a route by itself. */
export function routeWeights(
  controller: Controller,
  added: (rule: unknown, holders: KubeObject[], stated: unknown) => boolean = () => false,
): OwnedField[] {
  const inRules: OwnedField = {
    kinds: ROUTES,
    at: ['spec.*'],
    value(field) {
      const holders = holdersOf(controller, field)
      if (!holders) return field.stated
      const routed = holders.flatMap((holder) => controller.routedBy(holder))
      const isRouted = (backend: unknown): boolean =>
        holders.length === 0 || routed.includes(nameOf(backend)) || routed.includes(baseNameOf(backend))
      return keepWeights(field.stated, field.current, {
        paces: (backends) => backends.filter(isRouted).length >= 2,
        added: (rule) => added(rule, holders, field.stated),
      })
    },
  }
  const inAnnotations: OwnedField = {
    kinds: /^Ingress\.networking\.k8s\.io$/,
    at: ['metadata.annotations.*'],
    value: (field) =>
      WEIGHT_ANNOTATION.test(field.path.at(-1) as string) && isWrittenBy(controller, field)
        ? field.current
        : field.stated,
  }
  return [inRules, inAnnotations]
}
