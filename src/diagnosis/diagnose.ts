// From an object that is not done to the roots of its trouble.
import { CLAIM, claimInterests, claimsOf } from '../model/claims.js'
import type { Health, Interest, Problem, View } from '../model/health.js'
import type { Claim, Pod } from '../model/kinds.js'
import { conditionOf, groupKindOf, isDeleting, isObserved, type KubeObject } from '../model/object.js'
import { hasEnded, isReady } from '../model/pods.js'
import { admissionProblem } from './admission.js'
import { podProblems } from './pod.js'
import { stallProblem } from './stalls.js'
import { claimProblem } from './storage.js'

/** A controller's own verdicts that only echo a pod's fault, where there is one. */
const ECHOES = ['progress-deadline', 'job-failed', 'degraded']

function newPods({ groups = [] }: Health): Pod[] {
  return groups.filter((group) => group.isNew).flatMap((group) => group.pods)
}

/** What only a diagnosis reads. A quick, healthy rollout never asks for it. */
export function diagnosisNeeds(object: KubeObject, health: Health): Interest[] {
  const { namespace } = object.metadata
  if (!namespace) return []
  const pods = newPods(health)
  const events = (fieldSelector: string): Interest => ({ groupKind: 'Event', namespace, fieldSelector })
  const unplaced = pods.some((pod) => conditionOf(pod, 'PodScheduled')?.status === 'False')
  return [
    events('type=Warning'),
    // Autoscalers report their progress as normal events.
    ...(unplaced ? [events('type=Normal,involvedObject.kind=Pod,reason!=Scheduled,source!=kubelet')] : []),
    ...(pods.some((pod) => !pod.spec?.nodeName && claimsOf(pod).length > 0)
      ? [{ groupKind: CLAIM, namespace }, ...claimInterests(namespace)]
      : []),
  ]
}

/** A Job's next try is a new pod, and its pods may be deleted as it fails. */
function jobProblems(job: KubeObject, health: Health, view: View): Problem[] {
  const failed = health.state === 'failed'
  const pods = [...newPods(health), ...(failed ? view.departed(job) : [])]
    .filter((pod) => pod.status?.phase !== 'Succeeded' && (failed || !isDeleting(pod)))
    .sort((a, b) => (b.metadata.creationTimestamp ?? '').localeCompare(a.metadata.creationTimestamp ?? ''))
  const ended = pods.filter(hasEnded).length
  const retrying = pods.some((pod) => !hasEnded(pod))
  return pods
    .flatMap((pod) => podProblems(job, pod, view))
    .map((problem) => {
      if (!problem.pod || !hasEnded(problem.pod) || problem.healing !== 'might') return problem
      return { ...problem, healing: ended > 1 ? 'might' : 'usually', attempt: ended, trying: retrying }
    })
}

function rootProblems(object: KubeObject, health: Health, view: View, writtenAt: number): Problem[] {
  const groupKind = groupKindOf(object)
  if (groupKind === CLAIM) return [claimProblem(object as Claim, view) ?? []].flat()
  const { groups } = health
  if (!groups) return []
  // A pod that its controller has replaced is history.
  const counts = (pod: Pod): boolean =>
    !isDeleting(pod) && !isReady(pod) && (groupKind === 'Pod' || !hasEnded(view.initial(pod) ?? { ...pod, status: {} }))
  const ofPods =
    groupKind === 'Job.batch'
      ? jobProblems(object, health, view)
      : newPods(health)
          .filter(counts)
          .flatMap((pod) => podProblems(object, pod, view))
  const refusal = admissionProblem(object, groups, view, writtenAt)
  if (ofPods.length > 0 || refusal) return [...ofPods, ...(refusal ? [refusal] : [])]
  return [(isObserved(object) && health.state === 'progressing' && stallProblem(object, groups, view)) || []].flat()
}

function asJobFailure(root: Problem, failure: Problem): Problem {
  if (root.code !== 'crash') return root
  const title = `The Job failed: ${root.title.replace(/^\w/, (letter) => letter.toLowerCase())}`
  return {
    ...root,
    code: failure.code,
    title,
    detail: [failure.detail, root.detail].filter(Boolean).join('\n'),
    remedy: failure.remedy,
  }
}

/** Roots first. `writtenAt` is when this run changed the object, by the cluster's clock, or 0. */
export function diagnose(object: KubeObject, health: Health, view: View, writtenAt: number): Problem[] {
  const own = health.problems ?? []
  if (health.state === 'superseded' || health.state === 'ready' || health.state === 'applied') return own
  const roots = rootProblems(object, health, view, writtenAt)
  const echo = own.find(({ code }) => ECHOES.includes(code))
  // A Job that ran out of time killed its own pods: their exit is the echo.
  if (echo?.code === 'job-failed' && echo.field) {
    const [killed] = roots.filter(({ key }) => key?.startsWith('exit/'))
    const others = roots.filter(({ key }) => !key?.startsWith('exit/'))
    return [
      ...others,
      { ...echo, pod: killed?.pod, container: killed?.container, log: killed?.log, reason: killed?.reason },
    ]
  }
  if (roots.length === 0) return own
  if (health.state !== 'failed')
    return [...roots, ...own.filter((problem) => problem !== echo || problem.code === 'progress-deadline')]
  const final = roots.map((root): Problem => ({
    ...(echo?.code === 'job-failed' ? asJobFailure(root, echo) : root),
    healing: 'never',
  }))
  return [...final, ...own.filter(({ code }) => code !== 'job-failed')]
}
