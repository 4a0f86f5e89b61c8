// Rollouts that stand still although no new pod has a fault.
import type { Health, PodGroup, Problem, View } from '../model/health.js'
import type { Pod, StatefulSet } from '../model/kinds.js'
import { isDeleting, type KubeObject } from '../model/object.js'
import { hasEnded, isReady } from '../model/pods.js'
import { podProblems } from './pod.js'

function podsOf(groups: PodGroup[], isNew: boolean): Pod[] {
  return groups.filter((group) => group.isNew === isNew).flatMap((group) => group.pods)
}

/** A StatefulSet touches no pod while one of its pods is unready, not even to fix that one. */
function blockingPod(workload: KubeObject, old: Pod[], view: View): Problem | undefined {
  const pod = old.find((each) => !isReady(each))
  if (workload.kind !== 'StatefulSet' || !pod) return undefined
  const own = podProblems(workload, pod, view)[0]
  const { name, namespace } = pod.metadata
  return {
    code: 'blocked-by-old-pod',
    healing: own && own.healing !== 'usually' ? 'might' : 'usually',
    title: `The rollout is stuck behind \`${name}\`, a pod of an old revision that is not ready.`,
    detail: own && [own.title.replaceAll('`', ''), own.detail].filter(Boolean).join(' '),
    remedy: `A StatefulSet does not replace such a pod by itself. Delete it: \`kubectl -n ${namespace} delete pod ${name}\`.`,
    field: [
      'spec',
      (workload as StatefulSet).spec?.podManagementPolicy === 'Parallel' ? 'updateStrategy' : 'podManagementPolicy',
    ],
    detailIsOutput: own?.detailIsOutput,
    pod,
    reason: own?.reason ?? 'NotReady',
    attempt: own?.attempt,
  }
}

function lingeringPod(pod: Pod): Problem {
  const { name, finalizers = [], deletionGracePeriodSeconds } = pod.metadata
  const held = finalizers.length > 0
  return {
    code: 'old-pod-not-stopping',
    healing: 'usually',
    title: `The rollout waits for the old pod \`${name}\`, which is still terminating.`,
    detail: held ? `Its finalizers: ${finalizers.join(', ')}.` : undefined,
    remedy: held
      ? 'Check the controller that should remove the finalizer.'
      : `It has ${deletionGracePeriodSeconds} s to stop. Make the program end on SIGTERM, or lower \`terminationGracePeriodSeconds\`; past that time, check its node.`,
    podField: ['terminationGracePeriodSeconds'],
    pod,
    reason: 'Terminating',
  }
}

export function stallProblem(workload: KubeObject, groups: PodGroup[], view: View): Problem | undefined {
  if (podsOf(groups, true).some((pod) => !isReady(pod) && !hasEnded(pod))) return undefined
  const old = podsOf(groups, false)
  const stopping = old.find(isDeleting)
  return stopping ? lingeringPod(stopping) : blockingPod(workload, old, view)
}

/** For an object that is not done, when no family knows why: its pod's events and log are still shown. */
export function unexplained({ state, groups = [], message }: Health): Problem {
  if (state === 'paused') {
    const remedy =
      'Resume or promote it (`command: promote`). To end the step green at a pause, set `on-pause: succeed`.'
    return {
      code: 'paused',
      healing: 'usually',
      title: 'It is paused until a person acts.',
      detail: message,
      remedy,
      field: ['spec', 'paused'],
    }
  }
  const pod =
    podsOf(groups, true).find((each) => !isReady(each) && each.status?.phase !== 'Succeeded') ??
    podsOf(groups, true).find((each) => !hasEnded(each))
  const failed = state === 'failed'
  return {
    code: 'not-ready',
    healing: failed ? 'never' : 'usually',
    title: failed ? 'It failed.' : 'It is not ready yet.',
    detail: [message, pod?.status?.message].filter(Boolean).join(': '),
    remedy: failed ? 'See its events and its log.' : 'See its events and its log. If it is only slow, raise `timeout`.',
    pod,
    container: pod?.status?.initContainerStatuses?.find(({ ready }) => !ready)?.name ?? pod?.spec?.containers[0]?.name,
    reason: pod?.status?.reason ?? pod?.status?.phase,
    log: 'current',
  }
}
