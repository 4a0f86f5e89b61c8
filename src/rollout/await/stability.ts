// `stable-for`: a pod that is ready now may still die.
import { containerContextsOf, durationMs } from '../../diagnosis/container.js'
import { OUTLASTED_MS } from '../../diagnosis/exits.js'
import { formatDuration } from '../../model/duration.js'
import { valueAt } from '../../model/field.js'
import { DEPLOYMENT, JOB, REPLICA_SET } from '../../model/group-kinds.js'
import type { Health, View } from '../../model/health.js'
import type { Pod } from '../../model/kinds.js'
import { groupKindOf, isDeleting, type KubeObject } from '../../model/object.js'
import type { Options } from '../../model/options.js'
import { hasEnded, isReady, podsIn, podSpecsOf, readySince, restartsOf } from '../../model/pods.js'
import { livenessOf } from './liveness.js'

const AUTO_WINDOW_MS = 10_000
/** The longest that a pod is watched for an earlier crash, or for its first liveness probe. */
const LONGEST_WAIT_MS = 60_000

export interface Clocks {
  elapsed: () => number
  /** The cluster's, in epoch milliseconds. */
  clusterNow: () => number
}

export interface StabilityResult {
  health: Health
  /** The new pods that are ready: how many have stayed so, and which have yet to. */
  stablePods: number
  unproven: Pod[]
}

function hasHiddenPods(object: KubeObject, view: View): boolean {
  const kinds = { [DEPLOYMENT]: [REPLICA_SET, 'Pod'], Pod: [] }[groupKindOf(object)] ?? ['Pod']
  return (
    valueAt(object, ['spec', 'replicas']) !== 0 && kinds.some((kind) => !view.sees(kind, object.metadata.namespace))
  )
}

/** For each container that has crashed: when it will have outlasted its previous run, by the node's clock. */
function crashesOutlastedAt(pod: Pod, view: View): number[] {
  return containerContextsOf(pod, view).flatMap(({ status: { state, lastState } }) => {
    if (!state?.running || !lastState?.terminated) return []
    const previousMs = durationMs(lastState.terminated) || 0
    return [Date.parse(state.running.startedAt ?? '') + Math.min(previousMs + OUTLASTED_MS, LONGEST_WAIT_MS) || 0]
  })
}

export class Stability {
  /** By UID: an object's state, since when it has had it by our clock, and whether we saw it in another before. */
  private readonly seen = new Map<string | undefined, { state: string; since: number; changed: boolean }>()
  /** Whether a verdict has waited for time to pass. The pods are then read again, in case their watch has stalled. */
  hasWaited = false
  private readonly isAuto: boolean
  private readonly windowMs: number

  constructor(
    setting: Options['stableFor'],
    private readonly clocks: Clocks,
    /** `status` cannot wait, so it believes a pod's probes unless the pod has crashed or turned unready. */
    private readonly judgesOnce = false,
  ) {
    this.isAuto = setting === 'auto'
    this.windowMs = setting === 'auto' ? AUTO_WINDOW_MS : setting
  }

  private lasted({ metadata: { uid } }: KubeObject, state: string, earlierMs: number): [ms: number, changed: boolean] {
    const now = this.clocks.elapsed()
    let known = this.seen.get(uid)
    if (known?.state !== state) known = { state, since: known ? now : now - earlierMs, changed: known !== undefined }
    this.seen.set(uid, known)
    return [now - known.since, known.changed]
  }

  /** How long each ready pod has yet to be watched, and the notes on probes that are not awaited. */
  private podsLeftMs(object: KubeObject, pods: Pod[], view: View): { lefts: number[]; notes: string[] } {
    const stateOf = (pod: Pod): string => `${restartsOf(pod)} ${readySince(pod)}`
    const isProbed = (podSpecsOf(object)[0]?.spec ?? pods[0]?.spec)?.containers.every(
      ({ readinessProbe, startupProbe }) => readinessProbe ?? startupProbe,
    )
    const watched = pods.map((pod) => {
      const [initial, since] = [view.initial(pod), readySince(pod)]
      // For the time before this run there is only the cluster's clock, which counts in whole seconds.
      const wasReady = initial && isReady(initial) && stateOf(initial) === stateOf(pod)
      const earlierMs = wasReady ? Math.max(0, this.clocks.clusterNow() - since - 1000) : 0
      const [readyMs, wasUnready] = this.lasted(pod, stateOf(pod), earlierMs)
      const until = (moments: number[]): number => Math.max(...moments) - since - readyMs
      const crashes = crashesOutlastedAt(pod, view)
      const liveness = livenessOf(object, pod, view, LONGEST_WAIT_MS)
      const isSuspect = !this.isAuto || wasUnready || crashes.length > 0
      return {
        own: Math.max(
          isSuspect ? this.windowMs - readyMs : 0,
          until([...liveness.retries, ...(this.isAuto ? crashes : [])]),
        ),
        shared:
          this.isAuto && !(this.judgesOnce && isProbed)
            ? Math.max(this.windowMs - readyMs, until(liveness.firstTurns))
            : 0,
        lateMs: this.isAuto ? until(liveness.lateTurns) : 0,
      }
    })
    // The pod that was ready first proves the revision, so a rolling update does not wait again for its last pod.
    const shared = Math.min(...watched.map((each) => each.shared))
    const isUnchecked = watched.length > 0 && watched.every(({ lateMs }) => lateMs > 0)
    return {
      lefts: watched.map(({ own }) => Math.max(own, shared)),
      notes: isUnchecked
        ? ['Its liveness probe has not run yet: it may begin more than a minute after the start.']
        : [],
    }
  }

  /** Where pods cannot be read, the workload's status must stay ready, unless it was so before this run. */
  private statusLeftMs(object: KubeObject, settled: boolean, written: boolean): number {
    const [lastedMs] = this.lasted(object, String(settled), written ? 0 : Infinity)
    return settled ? this.windowMs - lastedMs : 0
  }

  /** Holds back a ready or paused verdict until the new pods have stayed up. */
  apply(object: KubeObject, health: Health, view: View, written: boolean): StabilityResult {
    if (!health.groups || groupKindOf(object) === JOB) return { health, stablePods: 0, unproven: [] }
    const settled = health.state === 'ready' || health.state === 'paused'
    const pods = podsIn(health.groups, 'new').filter((pod) => !isDeleting(pod) && !hasEnded(pod))
    const ready = pods.filter(isReady)
    const { lefts, notes } = this.podsLeftMs(object, this.windowMs > 0 ? ready : [], view)
    const unproven = ready.filter((_, index) => (lefts[index] ?? 0) > 0)
    const waits = hasHiddenPods(object, view) ? [this.statusLeftMs(object, settled, written)] : lefts
    const pending = waits.filter((left) => left > 0)
    const recheckInMs = Math.min(...pending, health.recheckInMs ?? Infinity)
    const result = { stablePods: ready.length - unproven.length, unproven }

    // A controller's status may lag behind a crash.
    const failing = pods.some((pod) => !isReady(pod) && (health.state === 'paused' || restartsOf(pod) > 0))
    if (!settled) return { ...result, health: { ...health, recheckInMs } }
    if (pending.length === 0 && !failing)
      return { ...result, health: { ...health, recheckInMs, notes: [...(health.notes ?? []), ...notes] } }
    this.hasWaited ||= pending.length > 0
    const why = this.isAuto ? 'checking that they stay up' : `they must stay so for ${formatDuration(this.windowMs)}`
    const message = failing ? health.message : `${health.message}; ${why}`
    return { ...result, health: { ...health, recheckInMs, state: 'progressing', message } }
  }
}
