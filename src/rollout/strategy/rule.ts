// The health of a trial at one step.
import { podsOf, selected } from '../../health/workload.js'
import { formatDuration } from '../../model/duration.js'
import type { Expectation, Health, HealthRule, View } from '../../model/health.js'
import type { Pod, ReplicaSet } from '../../model/kinds.js'
import { conditionOf, conditionsOf, displayName, isObserved, refOf } from '../../model/object.js'
import { isReady } from '../../model/pods.js'
import { ownGatesOf, stateOf } from '../../plan/trial/trial.js'
import { isHeld, TAKEN_OVER } from './trial.js'

export interface Asked {
  /** What follows once its pods are ready. */
  then?: 'pause' | 'go on elsewhere'
  lastsMs?: number
  /** The pods need not stay ready for `stable-for`, as the new version has done so at the steps before. */
  isProven?: boolean
}

const PAUSED = {
  code: 'paused',
  title: 'Its trial is paused.',
  remedy: 'Run the same step with `command: promote` to go on, or with `command: abort` to remove the trial.',
} as const

const UNDER_WAY = {
  code: 'not-ready',
  title: 'Its trial is under way.',
  remedy: 'See the run that deploys it. If that was killed, deploy again, or use `command: promote` or `abort`.',
} as const

/** A pod behind the gate is never Ready, so its containers are judged instead. */
function asIfServing(pod: Pod): Pod {
  const containers = conditionOf(pod, 'ContainersReady') ?? { status: 'False' }
  const conditions = [...conditionsOf(pod).filter(({ type }) => type !== 'Ready'), { ...containers, type: 'Ready' }]
  return { ...pod, status: { ...pod.status, conditions } }
}

/** The gate has been opened, so it is not to blame while the pod's status catches up. */
function withoutGate(pod: Pod): Pod {
  return pod.spec ? { ...pod, spec: { ...pod.spec, readinessGates: ownGatesOf(pod.spec) } } : pod
}

function judge(asked: Asked, set: ReplicaSet, view: View, { pinned, waitedMs }: Expectation<ReplicaSet>): Health {
  if (!isHeld(pinned, view.get(refOf(set)))) {
    const problems = [{ ...TAKEN_OVER, healing: 'never' } as const]
    return { state: 'superseded', message: 'taken over by another run', ended: true, problems }
  }
  const isServing = Boolean(stateOf(pinned)?.pods.at(-1)?.[1])
  const pods = podsOf(set, view).map((pod) => (isServing ? withoutGate(pod) : asIfServing(pod)))
  const groups = [{ name: displayName(set), isNew: true, owner: set, pods }]
  const [ready, wanted] = [pods.filter(isReady).length, set.spec?.replicas ?? 0]
  const message = `${ready}/${wanted} trial pods ready${isServing ? '' : ', in no Service'}`
  if (!isObserved(set) || ready < wanted) return { state: 'progressing', message, groups }

  const { then, lastsMs = 0, isProven } = asked
  const recheckInMs = lastsMs - waitedMs
  if (recheckInMs > 0)
    return { state: 'progressing', message: `${message}; waiting for ${formatDuration(lastsMs)}`, groups, recheckInMs }
  const watched = isProven ? undefined : groups
  if (then === 'pause')
    return { state: 'paused', message: `${message}; waiting to be promoted`, groups: watched, problems: [PAUSED] }
  if (then) return { state: 'progressing', message, groups: watched, problems: [UNDER_WAY] }
  return { state: 'ready', message, groups: watched }
}

export function trialRule(asked: Asked): HealthRule<ReplicaSet> {
  return { needs: (set) => selected(set, 'Pod'), judge: (set, view, expected) => judge(asked, set, view, expected) }
}
