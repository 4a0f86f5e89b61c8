// In what order objects are written: phases that are awaited, and within each, tiers that are not.
import { AUTOSCALER, CRD, INGRESS, INGRESS_CLASS, STORAGE_CLASS } from '../model/group-kinds.js'
import { indexBy } from '../model/grouping.js'
import { type GroupKind, groupKindOf, isBuiltIn, type KubeObject } from '../model/object.js'
import { podSpecsOf } from '../model/pods.js'
import { ARGO_ROLLOUT } from '../projects/argo-rollouts/rollout.js'
import { dependenciesAmong, isProducer, serversAmong } from './dependencies.js'
import type { Item } from './item.js'

/** Steps between the numbered phases: for what produces a Job's Secret, and for what needs a webhook to be up. */
const BEFORE_JOBS = -0.25
export const AFTER_WEBHOOKS = 0.25

const FOUNDATION = 0
const CONFIG = 1
const BINDINGS = 2
const WORKLOADS = 3
const WEBHOOKS = 4

const TIERS: Record<GroupKind, number> = {
  Namespace: FOUNDATION,
  [CRD]: FOUNDATION,
  [STORAGE_CLASS]: FOUNDATION,
  [INGRESS_CLASS]: FOUNDATION,
  // One may bind only a role that exists, and a token's Secret is removed unless its account does.
  'RoleBinding.rbac.authorization.k8s.io': BINDINGS,
  'ClusterRoleBinding.rbac.authorization.k8s.io': BINDINGS,
  [AUTOSCALER]: WORKLOADS,
  [INGRESS]: WORKLOADS,
  'ScaledObject.keda.sh': WEBHOOKS,
  'APIService.apiregistration.k8s.io': WEBHOOKS,
  'MutatingWebhookConfiguration.admissionregistration.k8s.io': WEBHOOKS,
  'ValidatingWebhookConfiguration.admissionregistration.k8s.io': WEBHOOKS,
  'ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io': WEBHOOKS,
}

function tierOf(object: KubeObject): number {
  const known = TIERS[groupKindOf(object)]
  if (known !== undefined) return known
  if ((object as { type?: unknown }).type === 'kubernetes.io/service-account-token') return BINDINGS
  if (podSpecsOf(object).length > 0 || groupKindOf(object) === ARGO_ROLLOUT) return WORKLOADS
  // A custom resource may read config, and may itself be a workload's.
  return isBuiltIn(object) ? CONFIG : BINDINGS
}

function groupedBy<T>(items: T[], rank: (item: T) => number): [number, T[]][] {
  return [...indexBy(items, (item) => [rank(item)])].sort(([a], [b]) => a - b)
}

export function inTiers<T extends { object: KubeObject }>(items: T[]): T[][] {
  return groupedBy(items, ({ object }) => tierOf(object)).map(([, tier]) => tier)
}

/** Lowest first. Whatever an object needs moves up into its phase. */
export function inPhases(items: Item[]): [phase: number, items: Item[]][] {
  const phases = new Map(items.map((item) => [item, item.settings.phase]))
  const last = Math.max(...new Set(phases.values()))
  const hasProducers = items.some(({ object }) => isProducer(object))
  const early = items.filter((item) => item.settings.phase < last || (hasProducers && item.object.kind === 'Job'))
  const among = early.length > 0 ? items : []
  const [needsOf, serversOf] = [dependenciesAmong(among), serversAmong(among)]
  const pull = (item: Item, phase: number): void => {
    for (const needed of [...needsOf(item), ...serversOf(item)]) {
      // A Job runs once, so the Secret that it reads must be current by then, not merely on its way.
      const by = item.object.kind === 'Job' && isProducer(needed.object) ? phase + BEFORE_JOBS : phase
      if ((phases.get(needed) ?? 0) <= by) continue
      phases.set(needed, by)
      pull(needed, by)
    }
  }
  for (const item of early) pull(item, phases.get(item) ?? 0)
  return groupedBy(items, (item) => phases.get(item) ?? 0)
}
