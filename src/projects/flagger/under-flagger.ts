// A Canary's target. Flagger keeps it at zero between releases, so its own status does not say what serves requests.
import { SCALED_TO_ZERO } from '../../health/workload.js'
import { valueAt } from '../../model/field.js'
import type { Health, HealthRule, Interest, View } from '../../model/health.js'
import { type KubeObject, refOf } from '../../model/object.js'
import { templateOf } from '../../model/pods.js'
import { CANARY, FLAGGER_MANAGER, isTargetOf, SCALE_TO_ZERO } from './canary.js'
import { isPromoted, primaryOf } from './primary.js'

/** Flagger puts no label on a target, but it scales it. Other workloads cost no extra request. */
function mayBeTarget(workload: KubeObject, view: View): boolean {
  const managers = [workload, view.initial(workload)].flatMap((each) => each?.metadata.managedFields ?? [])
  const isPrimary = workload.metadata.ownerReferences?.some(({ kind }) => kind === 'Canary')
  return !isPrimary && managers.some(({ manager = '' }) => FLAGGER_MANAGER.test(manager))
}

function interestsOf(workload: KubeObject, view: View): Interest[] {
  if (!mayBeTarget(workload, view)) return []
  return [{ groupKind: CANARY, namespace: workload.metadata.namespace }, primaryOf(refOf(workload))]
}

function isStopped(workload: KubeObject): boolean {
  return valueAt(workload.spec, ['replicas']) === 0 || SCALE_TO_ZERO in (templateOf(workload)?.spec?.nodeSelector ?? {})
}

function judgeTarget(workload: KubeObject, view: View, own: Health): Health {
  const { namespace } = workload.metadata
  const canary = view.list(CANARY, namespace).find((each) => isTargetOf(each, workload))
  const promoted = view.sees(CANARY, namespace) ? undefined : isPromoted(workload, view)
  if (!canary && promoted === undefined) return own
  const notes = own.notes?.filter((note) => note !== SCALED_TO_ZERO)
  const health =
    isStopped(workload) && own.state === 'ready'
      ? { ...own, message: 'scaled to zero by Flagger', notes, warnings: [] }
      : own
  if (canary) return { ...health, parts: [refOf(canary)] }
  // Without the right to list Canaries, only the primary tells of a promotion.
  if (promoted) return { ...health, parts: [primaryOf(refOf(workload))] }
  return health.state === 'ready'
    ? { ...health, state: 'progressing', message: 'waiting for Flagger to promote it' }
    : health
}

export function underFlagger(rule: HealthRule): HealthRule {
  return {
    ...rule,
    needs: (workload, view) => [...(rule.needs?.(workload, view) ?? []), ...interestsOf(workload, view)],
    judge(workload, view, expected) {
      const own = rule.judge(workload, view, expected)
      return mayBeTarget(workload, view) ? judgeTarget(workload, view, own) : own
    },
  }
}
