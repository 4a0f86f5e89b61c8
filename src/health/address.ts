// Services and Ingresses: ready once they have an address, if they should get one.
import { INGRESS_CLASS } from '../model/group-kinds.js'
import type { Expectation, Health, HealthRule, Problem, View } from '../model/health.js'
import type { Ingress, Service } from '../model/kinds.js'
import { annotationOf } from '../model/object.js'

/** Some controllers serve Ingresses with no class. They get this long to answer. */
const UNCLAIMED_WAIT_MS = 20_000
const WAITING = 'waiting for an address'

function addressOf(object: Service | Ingress): string | undefined {
  const first = object.status?.loadBalancer?.ingress?.[0]
  return first && (first.hostname ?? first.ip ?? 'an unnamed address')
}

function noAddress(object: Service | Ingress, view: View, remedy: string, field: string): Problem {
  return {
    code: 'no-address',
    title: `The ${object.kind} has no address.`,
    detail: view.events(object).at(-1)?.message,
    remedy: `${remedy} If none is ever published here, annotate it \`rollout-gate/wait: "false"\`.`,
    field: ['spec', field],
  }
}

function judgeService(object: Service, view: View): Health {
  if (object.spec?.type !== 'LoadBalancer') return { state: 'ready', message: object.spec?.type ?? 'ClusterIP' }
  const address = addressOf(object)
  if (address) return { state: 'ready', message: `at ${address}` }
  const problem = noAddress(object, view, "Check the cluster's load balancer controller and its quota.", 'type')
  return { state: 'progressing', message: WAITING, problems: [problem] }
}

function isClaimed(object: Ingress, view: View): boolean {
  if (annotationOf(object, 'kubernetes.io/ingress.class')) return true
  // The server fills in the default class, if there is one.
  if (!object.spec?.ingressClassName) return false
  return !view.sees(INGRESS_CLASS, undefined) || view.list(INGRESS_CLASS, undefined).length > 0
}

function judgeIngress(object: Ingress, view: View, { waitedMs, written }: Expectation<Ingress>): Health {
  const address = addressOf(object)
  if (address) return { state: 'ready', message: `at ${address}` }
  if (!isClaimed(object, view)) {
    const left = UNCLAIMED_WAIT_MS - waitedMs
    if (written && left > 0) return { state: 'progressing', message: WAITING, recheckInMs: left }
    return { state: 'applied', message: 'no address', warnings: ['It has no address, and no IngressClass claims it.'] }
  }
  const name = object.spec?.ingressClassName
  const problem = noAddress(object, view, 'Check that an ingress controller serves its class.', 'ingressClassName')
  const ref = { groupKind: INGRESS_CLASS, name: name ?? '' }
  if (name && view.sees(INGRESS_CLASS, undefined) && !view.get(ref)) {
    const title = `IngressClass \`${name}\` does not exist, so the Ingress has no address.`
    return {
      state: 'progressing',
      message: WAITING,
      problems: [{ ...problem, healing: 'might', title, missing: { ref } }],
    }
  }
  return { state: 'progressing', message: WAITING, problems: [problem] }
}

export const service: HealthRule<Service> = { judge: judgeService }

export const ingress: HealthRule<Ingress> = {
  needs: (object) =>
    object.metadata.uid && object.spec?.ingressClassName && !addressOf(object) ? [{ groupKind: INGRESS_CLASS }] : [],
  judge: judgeIngress,
}
