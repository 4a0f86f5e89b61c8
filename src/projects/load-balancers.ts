// Cloud load balancers that send to pods' addresses. They take each pod whose containers are ready, whatever its
// readiness gates say, and may set a gate of their own only on a pod that their Service selects.
import { itemsOf } from '../model/field.js'
import type { Pod, Service } from '../model/kinds.js'
import { annotationOf, type KubeObject } from '../model/object.js'

const GATE_PREFIX = 'target-health.'
const TO_PODS: [annotation: string, value: RegExp][] = [
  ['alb.ingress.kubernetes.io/target-type', /^ip$/],
  ['service.beta.kubernetes.io/aws-load-balancer-nlb-target-type', /^ip$/],
  ['service.beta.kubernetes.io/aws-load-balancer-type', /^nlb-ip$/],
  ['cloud.google.com/neg-status', /./],
]

/** For a live Service, the Ingresses that lead to it, and its pods. */
export function isBalancedByPod(service: Service, ingresses: KubeObject[], pods: Pod[]): boolean {
  const asks = (object: KubeObject): boolean =>
    TO_PODS.some(([name, value]) => value.test(annotationOf(object, name) ?? ''))
  const hasGate = ({ spec }: Pod): boolean =>
    itemsOf(spec?.readinessGates).some(({ conditionType }) => conditionType.startsWith(GATE_PREFIX))
  return [service, ...ingresses].some(asks) || pods.some(hasGate)
}
