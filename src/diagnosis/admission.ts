// Why a controller may not create its pods.
import type { PodGroup, Problem, View } from '../model/health.js'
import { beside, conditionOf, isDeleting, type KubeObject } from '../model/object.js'
import { containersOf, hasEnded, isReady, podSpecsOf } from '../model/pods.js'
import { lastSeen, latest } from './scene.js'

type Reading = Omit<Problem, 'healing'> & Partial<Pick<Problem, 'healing'>>

function resourcesField(workload: KubeObject, message: string): Problem['podField'] {
  const containers = containersOf(podSpecsOf(workload)[0]?.spec)
  const [, list = 'limits', resource] =
    /requested: (?:(limits|requests)\.)?(cpu|memory)/.exec(message) ?? /()(cpu|memory) usage/.exec(message) ?? []
  const culprit =
    containers.find(({ container }) => container.resources?.limits ?? container.resources?.requests) ??
    containers.at(-1)
  return (
    culprit && [
      ...culprit.path,
      'resources',
      ...(resource ? [list || (/minimum/.test(message) ? 'requests' : 'limits'), resource] : []),
    ]
  )
}

function read(workload: KubeObject, message: string): Reading {
  const account = /serviceaccount "([^"]+)" not found/.exec(message)?.[1]
  if (account) {
    const title = `ServiceAccount \`${account}\` does not exist.`
    const missing = { ref: beside(workload, 'ServiceAccount', account) }
    return {
      code: 'missing-service-account',
      title,
      remedy: 'Add it to the manifests, or correct the name.',
      podField: ['serviceAccountName'],
      missing,
    }
  }
  if (/(exceeded|failed) quota/.test(message)) {
    const remedy = /must specify/.test(message)
      ? 'Give every container the requests and limits that the quota counts.'
      : 'Ask for less, or raise the quota. A rolling update needs room for its surge too.'
    const where = /requested: (count\/)?pods=/.test(message)
      ? { field: ['spec', 'replicas'] }
      : { podField: resourcesField(workload, message) }
    return { code: 'quota-exceeded', title: "The namespace's ResourceQuota admits no new pod.", remedy, ...where }
  }
  if (/usage per (Container|Pod)|limit to request ratio/.test(message)) {
    const remedy = 'Bring the requests and limits within the range.'
    return {
      code: 'limit-range',
      title: "The namespace's LimitRange refuses the pods.",
      remedy,
      podField: resourcesField(workload, message),
    }
  }
  if (/violates PodSecurity/.test(message)) {
    const name = /containers? "([^"]+)"/.exec(message)?.[1]
    const path =
      containersOf(podSpecsOf(workload)[0]?.spec).find(({ container }) => container.name === name)?.path ?? []
    const remedy = 'Set the `securityContext` fields that the message lists.'
    return {
      code: 'pod-security',
      title: "The namespace's Pod Security level refuses the pods.",
      remedy,
      podField: [...path, 'securityContext'],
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

/** A ReplicaSet keeps the refusal as a condition. Other controllers leave only an event, which outlives its cause. */
function refusalOf(workload: KubeObject, groups: PodGroup[], view: View, writtenAt: number): string | undefined {
  const owner = groups.find((group) => group.isNew)?.owner ?? workload
  const condition = conditionOf(owner, 'ReplicaFailure')
  if (condition?.status === 'True') return condition.reason === 'FailedCreate' ? condition.message : undefined
  if (/^(Deployment|ReplicaSet)$/.test(owner.kind)) return undefined
  const event = latest(view.events(owner), /^FailedCreate/)
  if (!event || Date.parse(lastSeen(event)) < writtenAt) return undefined
  const createdSince = groups.some(({ pods }) =>
    pods.some((pod) => (pod.metadata.creationTimestamp ?? '') > lastSeen(event)),
  )
  return createdSince ? undefined : event.message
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
  // A quota may only slow a surge: room comes as pods turn ready and old ones go.
  const moving = groups.some(({ isNew, pods }) =>
    pods.some((pod) => isDeleting(pod) || (isNew && !isReady(pod) && !hasEnded(pod))),
  )
  return { healing: 'might', ...read(workload, detail), detail, trying: moving }
}
