// What a dry run of a workload's pod says: Pod Security, LimitRanges, quota and policies.
import { readRefusal } from '../diagnosis/admission.js'
import { itemsOf } from '../model/field.js'
import type { Pod, PodSpec, StatefulSet } from '../model/kinds.js'
import { idOf, isDeleting, type KubeObject } from '../model/object.js'
import { containersOf, hasEnded } from '../model/pods.js'
import { parseQuantity } from '../model/quantity.js'
import { linkedAs } from '../plan/links.js'
import { changesRules } from './doubts.js'
import { Forecast, type Workload } from './forecast.js'
import { ALREADY_LIVE, type Certainty, type Prediction, prediction } from './prediction.js'
import { changesTemplate, isPodOf, podField, podTemplateOf, startsPods } from './workloads.js'

/** By cause: its class, and the kinds whose change may lift the refusal. A LimitRange's defaults count in a quota. */
const REFUSALS: Record<string, [Certainty, string[]]> = {
  'pod-security': ['certain', ['Namespace']],
  'limit-range': ['certain', ['LimitRange']],
  'quota-exceeded': ['missing', ['ResourceQuota', 'LimitRange']],
  'admission-denied': ['doubtful', []],
}

/** The pod that its controller would create. An account or a priority class that this run creates is left out. */
export function podFor(forecast: Forecast, workload: KubeObject): Pod {
  const { metadata, spec } = podTemplateOf(workload) ?? {}
  const toCome = linkedAs(workload, 'account', 'class').filter((ref) => forecast.item(ref) && !forecast.item(ref)?.live)
  const lacks = (kind: string): boolean => toCome.some((ref) => idOf(ref).startsWith(kind))
  const claims = itemsOf((workload as StatefulSet).spec?.volumeClaimTemplates).map(
    (claim) => claim.metadata?.name ?? '',
  )
  const volumes = [
    ...itemsOf(spec?.volumes).filter(({ name }) => !claims.includes(name)),
    ...claims.map((name) => ({ name, persistentVolumeClaim: { claimName: name } })),
  ]
  const { namespace, name } = workload.metadata
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: {
      name: '',
      generateName: `${name}-`,
      namespace,
      labels: metadata?.labels,
      annotations: metadata?.annotations,
    },
    spec: {
      ...(spec as PodSpec),
      volumes,
      ...(lacks('ServiceAccount') && { serviceAccountName: undefined, serviceAccount: undefined }),
      ...(lacks('PriorityClass') && { priorityClassName: undefined }),
    },
  }
}

/** What the pod counts for in a quota's `cpu`, `limits.memory` or `pods`, at most. */
function usageOf({ spec }: Pod, resource: string): number {
  if (resource.endsWith('pods')) return 1
  const [, list = 'requests', name = ''] = /^(?:(limits|requests)\.)?(.*)$/.exec(resource) ?? []
  return containersOf(spec)
    .map(({ container }) => container.resources?.[list as 'limits' | 'requests']?.[name])
    .reduce((sum, amount) => sum + (parseQuantity(amount) || 0), parseQuantity(spec?.overhead?.[name]) || 0)
}

/** From "requested: cpu=2, used: cpu=1, limited: cpu=2". */
function amountsIn(message: string, label: string): Map<string, number> {
  const pairs = new RegExp(`${label}: (\\S+?),?(?: |$)`).exec(message)?.[1]?.split(',') ?? []
  return new Map(pairs.map((pair) => pair.split('=')).map(([name = '', amount]) => [name, parseQuantity(amount)]))
}

/** Whether the quota may admit the pod once the old pods are gone. True also where we cannot tell. */
async function mayFindRoom(forecast: Forecast, { item }: Workload, message: string): Promise<boolean> {
  if (!message.includes('exceeded quota')) return false
  const [used, limited] = [amountsIn(message, 'used'), amountsIn(message, 'limited')]
  const fits = (kept: (resource: string) => number): boolean =>
    // The margin is for the rounding of sums such as 0.1 + 0.2.
    [...amountsIn(message, 'requested')].every(
      ([name, amount]) => kept(name) + amount <= (limited.get(name) ?? 0) + 1e-6,
    )
  if (!fits(() => 0)) return false
  if (!startsPods(item)) return true

  const pods = (await forecast.reads.list('Pod', item.object.metadata.namespace)) as Pod[] | undefined
  const changed = forecast.workloads.flatMap(({ item: { live, change } }) =>
    change === 'unchanged' ? [] : (live ?? []),
  )
  const old = [...changed, ...forecast.pruned]
  // A Job's pod ends by itself.
  const isLeaving = (pod: Pod): boolean =>
    isDeleting(pod) || (pod.spec?.restartPolicy ?? 'Always') !== 'Always' || old.some((each) => isPodOf(pod, each))
  const leaving = pods?.filter((pod) => !hasEnded(pod) && isLeaving(pod))
  return !leaving || fits((name) => leaving.reduce((sum, pod) => sum - usageOf(pod, name), used.get(name) ?? 0))
}

export async function predictAdmission(forecast: Forecast, workload: Workload): Promise<Prediction[]> {
  const { item } = workload
  const { object, live } = item
  // A Pod has had its own dry run.
  if (object.kind === 'Pod' || !changesTemplate(item)) return []
  const detail = await forecast.reads.refusalOf(podFor(forecast, object))
  if (!detail) return []
  const refusal = readRefusal(object, detail)
  const problem = { ...refusal, detail, field: refusal.field ?? podField(object, refusal.podField) }
  if (detail.includes('failed calling webhook')) return [prediction('doubtful', item, problem)]
  const [certainty, cures] = REFUSALS[problem.code] ?? []
  if (!certainty || !cures || (await mayFindRoom(forecast, workload, detail))) return []
  if (certainty === 'doubtful')
    return [
      prediction(
        certainty,
        item,
        problem,
        'Our dry-run pod has no owner and bears our identity, so a real one may pass.',
      ),
    ]

  const before = live && !startsPods(item) ? await forecast.reads.refusalOf(podFor(forecast, live)) : undefined
  const isOld = before !== undefined && readRefusal(object, before).code === problem.code
  const doubt = isOld ? ALREADY_LIVE : changesRules(forecast, object.metadata.namespace, cures)
  return [prediction(certainty, item, problem, doubt)]
}
