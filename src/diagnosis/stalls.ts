// Rollouts that stand still although no new pod has a fault.
import { healingOf } from '../model/causes.js'
import { valueAt } from '../model/field.js'
import { DEPLOYMENT, STATEFUL_SET } from '../model/group-kinds.js'
import type { Health, PodGroup, Problem, View } from '../model/health.js'
import type { Pod, StatefulSet } from '../model/kinds.js'
import { groupKindOf, isDeleting, type KubeObject } from '../model/object.js'
import { containersOf, hasEnded, isReady, podsIn, statusesOf } from '../model/pods.js'
import { nameOf, programField } from './container.js'
import { podProblems } from './pod.js'

/** A StatefulSet touches no pod while one of its pods is unready, not even to fix that one. */
function blockingPod(workload: KubeObject, old: Pod[], view: View, writtenAt: number): Problem | undefined {
  const pod = old.find((each) => !isReady(each))
  if (groupKindOf(workload) !== STATEFUL_SET || !pod) return undefined
  const own = podProblems(workload, pod, view)[0]
  const { name, namespace } = pod.metadata
  return {
    code: 'blocked-by-old-pod',
    healing: !own || healingOf(own) === 'usually' ? 'usually' : undefined,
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
    // A new template cannot cure an old pod, so its next try is not awaited for that.
    triedAt: own?.triedAt && Math.max(own.triedAt, writtenAt),
    trying: own?.trying,
  }
}

function terminatingPod(pod: Pod): Problem {
  const { name, finalizers = [], deletionGracePeriodSeconds } = pod.metadata
  const held = finalizers.length > 0
  return {
    code: 'old-pod-not-stopping',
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

export function stallProblem(
  workload: KubeObject,
  groups: PodGroup[],
  view: View,
  writtenAt: number,
): Problem | undefined {
  const rollsOn = groupKindOf(workload) === DEPLOYMENT && valueAt(workload, ['spec', 'strategy', 'type']) !== 'Recreate'
  if (rollsOn || podsIn(groups, 'new').some((pod) => !isReady(pod) && !hasEnded(pod))) return undefined
  const old = podsIn(groups, 'old')
  const stopping = old.find(isDeleting)
  return stopping ? terminatingPod(stopping) : blockingPod(workload, old, view, writtenAt)
}

/** Points at the pod's first unready container, or else its main one. */
export function awaitedContainer(pod: Pod): Partial<Problem> {
  const waited = statusesOf(pod).find(({ ready }) => !ready)
  const found = containersOf(pod.spec).find(({ container }) => container.name === waited?.name)
  const isInit = found?.path[0] === 'initContainers' && !found.container.restartPolicy && waited?.state?.running
  return {
    pod,
    container: waited?.name ?? pod.spec?.containers[0]?.name,
    reason: pod.status?.reason ?? pod.status?.phase,
    log: 'current',
    ...(isInit && { title: `${nameOf(found)} has not finished.`, podField: programField(found) }),
  }
}

/** For an object that is not done, when no rule knows why: its pod's events and log are still shown. */
export function unexplained({ state, groups, message }: Health): Problem {
  if (state === 'paused') {
    const remedy =
      'Resume or promote it (`command: promote`). To end the step green at a pause, set `on-pause: succeed`.'
    return {
      code: 'paused',
      title: 'It is paused until a person acts.',
      detail: message,
      remedy,
      field: ['spec', 'paused'],
    }
  }
  const pods = podsIn(groups, 'new')
  const pod =
    pods.find((each) => !isReady(each) && each.status?.phase !== 'Succeeded') ?? pods.find((each) => !hasEnded(each))
  const failed = state === 'failed'
  return {
    code: 'not-ready',
    healing: failed ? 'never' : undefined,
    title: failed ? 'It failed.' : 'It is not ready yet.',
    detail: [message, pod?.status?.message].filter(Boolean).join(': '),
    remedy: failed ? 'See its events and its log.' : 'See its events and its log. If it is only slow, raise `timeout`.',
    ...(pod && awaitedContainer(pod)),
  }
}
