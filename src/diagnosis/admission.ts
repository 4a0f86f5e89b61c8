// Why a controller may not create its pods.
import type { FieldPath } from '../model/field.js'
import { DEPLOYMENT, JOB, REPLICA_SET } from '../model/group-kinds.js'
import type { PodGroup, Problem, View } from '../model/health.js'
import type { Pod, PodSpec } from '../model/kinds.js'
import { beside, conditionOf, groupKindOf, isDeleting, type KubeObject } from '../model/object.js'
import { containersOf, hasEnded, isReady, podsIn, podSpecsOf } from '../model/pods.js'
import { lastSeen, latest } from './events.js'
import { doesNotExist } from './missing.js'
import { resourceField } from './resources.js'

function containerNamed(spec: PodSpec | undefined, name: string | undefined): FieldPath | undefined {
  return containersOf(spec).find(({ container }) => container.name === name)?.path
}

function quotaField(spec: PodSpec | undefined, message: string): Pick<Problem, 'field' | 'podField'> {
  const [, limits, resource] = /requested: (?:(limits)\.|requests\.)?([\w./-]+)=/.exec(message) ?? []
  if (resource?.endsWith('pods')) return { field: ['spec', 'replicas'] }
  if (resource && /create Claim/.test(message)) return { field: ['spec', 'volumeClaimTemplates'] }
  if (resource) return { podField: resourceField(spec, limits ? 'limits' : 'requests', resource) }
  const lacking = containerNamed(spec, /must specify \S+ for: ([\w-]+)/.exec(message)?.[1])
  return { podField: [...(lacking ?? ['containers', 0]), 'resources'] }
}

/** The template was valid, so the limit is a LimitRange's default. */
const ABOVE_DEFAULT_LIMIT = /must be less than or equal to (\S+) limit/

function limitRangeField(spec: PodSpec | undefined, message: string): FieldPath {
  const requested = ABOVE_DEFAULT_LIMIT.exec(message)?.[1]
  if (requested) return resourceField(spec, 'requests', requested)
  const [, bound, resource = ''] = /(maximum|minimum)? ?(\S+) (?:usage per|max limit to request)/.exec(message) ?? []
  return bound === 'minimum'
    ? resourceField(spec, 'requests', resource, 'least')
    : resourceField(spec, 'limits', resource)
}

function podSecurityField(spec: PodSpec | undefined, message: string): FieldPath {
  const namespace = /\b(hostNetwork|hostPID|hostIPC)=true/.exec(message)?.[1]
  const volume = /volumes? "([^"]+)"/.exec(message)?.[1]
  if (namespace ?? volume) return namespace ? [namespace] : ['volumes', { name: volume }]
  const container = containerNamed(spec, /containers? "([^"]+)"/.exec(message)?.[1]) ?? []
  if (/hostPort/.test(message)) return [...container, 'ports']
  return [...container, 'securityContext', ...(/securityContext\.(\w+)/.exec(message)?.slice(1) ?? [])]
}

/** `message` is the server's refusal of one of the workload's pods. */
export function readRefusal(workload: KubeObject, message: string): Problem {
  const spec = podSpecsOf(workload)[0]?.spec
  const account = /serviceaccount "([^"]+)" not found/.exec(message)?.[1]
  if (account) return { ...doesNotExist(beside(workload, 'ServiceAccount', account)), podField: ['serviceAccountName'] }
  if (/(exceeded|failed) quota/.test(message)) {
    const remedy = /must specify/.test(message)
      ? 'Give every container the requests and limits that the quota counts.'
      : 'Ask for less, or raise the quota. A rolling update needs room for its surge too.'
    const where = quotaField(spec, message)
    return { code: 'quota-exceeded', title: "The namespace's ResourceQuota admits no new pod.", remedy, ...where }
  }
  if (/usage per (Container|Pod)|limit to request ratio/.test(message) || ABOVE_DEFAULT_LIMIT.test(message)) {
    const remedy = 'Bring the requests and limits within the range.'
    return {
      code: 'limit-range',
      title: "The namespace's LimitRange refuses the pods.",
      remedy,
      podField: limitRangeField(spec, message),
    }
  }
  if (/violates PodSecurity/.test(message)) {
    const remedy = 'Change the fields that the message lists.'
    return {
      code: 'pod-security',
      title: "The namespace's Pod Security level refuses the pods.",
      remedy,
      podField: podSecurityField(spec, message),
    }
  }
  if (/admission webhook .* denied|ValidatingAdmissionPolicy/.test(message)) {
    return {
      code: 'admission-denied',
      title: 'An admission policy denies the pods.',
      remedy: 'Change the pod template as the policy asks.',
      podField: [],
    }
  }
  if (/failed calling webhook|timeout|timed out/i.test(message)) {
    const remedy = "The controller keeps trying. Check the webhook's own pods."
    return {
      code: 'pod-creation-failed',
      healing: 'usually',
      stuck: true,
      title: 'An admission check does not answer, so no pod can be created.',
      remedy,
      podField: [],
    }
  }
  const field = /PriorityClass/.test(message)
    ? ['priorityClassName']
    : /RuntimeClass/.test(message)
      ? ['runtimeClassName']
      : []
  return {
    code: 'pod-creation-failed',
    title: 'The pods cannot be created.',
    remedy: "Correct what the server's message names.",
    podField: field,
  }
}

/**
 * A ReplicaSet has a condition while it is refused, but never updates its message. Other controllers leave only an event,
 * which outlives its cause.
 */
function refusalOf(workload: KubeObject, groups: PodGroup[], view: View, writtenAt: number): string | undefined {
  const owner = groups.find((group) => group.isNew)?.owner ?? workload
  const condition = conditionOf(owner, 'ReplicaFailure')
  const event = latest(view.events(owner), /^FailedCreate/)
  if (condition?.status === 'True' && condition.reason === 'FailedCreate') {
    const isLater = event && lastSeen(event) >= Date.parse(condition.lastTransitionTime ?? '')
    return isLater ? event.message : condition.message
  }
  if ([DEPLOYMENT, REPLICA_SET].includes(groupKindOf(owner))) return undefined
  if (!event || lastSeen(event) < writtenAt) return undefined
  const createdSince = groups.some(({ pods }) =>
    pods.some((pod) => Date.parse(pod.metadata.creationTimestamp ?? '') >= lastSeen(event)),
  )
  // Some controllers append the whole pod as JSON, whose fields would be mistaken for the reason.
  return createdSince ? undefined : event.message?.replace(/, pod: \{.*/s, '')
}

/** `writtenAt` is when this run changed the workload, by the cluster's clock: older events are about an earlier spec. */
export function admissionProblem(
  workload: KubeObject,
  groups: PodGroup[],
  view: View,
  writtenAt: number,
): Problem | undefined {
  const detail = refusalOf(workload, groups, view, writtenAt)
  if (!detail) return undefined
  // A quota may only slow things down: room comes as pods turn ready and old ones go, or as a Job's pods end.
  const isBusy = (pod: Pod): boolean => !hasEnded(pod) && (groupKindOf(workload) === JOB || !isReady(pod))
  const moving = podsIn(groups, 'new').some(isBusy) || groups.some(({ pods }) => pods.some(isDeleting))
  return { ...readRefusal(workload, detail), detail, trying: moving }
}
