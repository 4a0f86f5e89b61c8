// `stable-for`: a pod that is ready now may still die.
import { lastSeen, timesSeen } from '../../diagnosis/events.js'
import { failuresOf } from '../../diagnosis/probes.js'
import { formatDuration } from '../../model/duration.js'
import { valueAt } from '../../model/field.js'
import { REPLICA_SET } from '../../model/group-kinds.js'
import type { Health, View } from '../../model/health.js'
import type { Container, Event, Pod, PodSpec } from '../../model/kinds.js'
import { conditionOf, isDeleting, type KubeObject } from '../../model/object.js'
import type { Options } from '../../model/options.js'
import { containersOf, hasEnded, isReady, podsIn, podSpecsOf, restartsOf, statusesOf } from '../../model/pods.js'

const AUTO_WINDOW_MS = 10_000
/** For a probe's failure to reach us. */
const EVENT_DELAY_MS = 3000

export interface Clocks {
  elapsed: () => number
  /** The cluster's, in epoch milliseconds. */
  clusterNow: () => number
}

export interface Steadiness {
  health: Health
  /** The new pods that are ready: how many have stayed so, and which have yet to. */
  steadyPods: number
  unproven: Pod[]
}

function lastingContainers(spec: PodSpec | undefined): Container[] {
  return containersOf(spec).flatMap(({ container, path }) =>
    path[0] === 'containers' || container.restartPolicy === 'Always' ? [container] : [],
  )
}

/** A pod that has crashed once has shown that its probe does not prove much. */
function hasCrashed(pod: Pod): boolean {
  return statusesOf(pod).some(({ state, lastState }) => state?.running && lastState?.terminated)
}

/** Changes whenever the pod is ready anew. */
function spellOf(pod: Pod): string {
  return `${restartsOf(pod)} ${conditionOf(pod, 'Ready')?.lastTransitionTime}`
}

function hasHiddenPods(object: KubeObject, view: View): boolean {
  const chain = object.kind === 'Deployment' ? [REPLICA_SET, 'Pod'] : object.kind === 'Pod' ? [] : ['Pod']
  return (
    valueAt(object, ['spec', 'replicas']) !== 0 && chain.some((kind) => !view.sees(kind, object.metadata.namespace))
  )
}

export class Stability {
  private readonly spells = new Map<string | undefined, { spell: string; since: number }>()
  /** Whether any verdict has rested on time passing, which a silent watch would not contradict. */
  hasWaited = false

  constructor(
    private readonly setting: Options['stableFor'],
    private readonly clocks: Clocks,
  ) {}

  private lastedMs({ metadata: { uid } }: KubeObject, spell: string, earlierMs: () => number): number {
    const now = this.clocks.elapsed()
    const known = this.spells.get(uid)
    const since = known?.spell === spell ? known.since : now - earlierMs()
    this.spells.set(uid, { spell, since })
    return now - since
  }

  /** For time before this run there is only the cluster's clock, which counts in whole seconds. */
  private readyBeforeMs(pod: Pod, failures: Event[], view: View): number {
    const initial = view.initial(pod)
    if (!initial || !isReady(initial) || spellOf(initial) !== spellOf(pod)) return 0
    const moments = [
      conditionOf(pod, 'Ready')?.lastTransitionTime,
      ...statusesOf(pod).map(({ state }) => state?.running?.startedAt),
    ]
    const since = Math.max(...moments.map((moment) => Date.parse(moment ?? '') || 0), ...failures.map(lastSeen))
    return Math.max(0, this.clocks.clusterNow() - since - 1000)
  }

  private windowMs(doubtful: boolean): number {
    return this.setting === 'auto' ? (doubtful ? AUTO_WINDOW_MS : 0) : this.setting
  }

  /** A liveness probe that fails meanwhile may yet kill the pod, so it must have had time to pass. */
  private podLeftMs(pod: Pod, unprobed: boolean, view: View): number {
    const window = this.windowMs(unprobed || hasCrashed(pod))
    if (window === 0) return 0
    const failures = failuresOf(view.events(pod), 'liveness')
    const probeWaits = lastingContainers(failures.length > 0 ? pod.spec : undefined).map(
      ({ livenessProbe }) => (livenessProbe?.periodSeconds ?? 0) * 1000 + EVENT_DELAY_MS,
    )
    const spell = `${spellOf(pod)} ${timesSeen(failures)}`
    return Math.max(window, ...probeWaits) - this.lastedMs(pod, spell, () => this.readyBeforeMs(pod, failures, view))
  }

  /** Where pods cannot be read, the workload's status must stay ready, unless it was so before this run. */
  private statusLeftMs(object: KubeObject, settled: boolean, unprobed: boolean, written: boolean): number {
    const isNews = written || this.spells.has(object.metadata.uid)
    const lasted = this.lastedMs(object, String(settled), () => (isNews ? 0 : Infinity))
    return settled ? this.windowMs(unprobed) - lasted : 0
  }

  /** Holds back a ready or paused verdict until the new pods have stayed ready for their window. */
  apply(object: KubeObject, health: Health, view: View, written: boolean): Steadiness {
    if (!health.groups || object.kind === 'Job') return { health, steadyPods: 0, unproven: [] }
    const settled = health.state === 'ready' || health.state === 'paused'
    const pods = podsIn(health.groups, 'new').filter((pod) => !isDeleting(pod) && !hasEnded(pod))
    // Injected sidecars are not the manifest's containers.
    const unprobed = lastingContainers(podSpecsOf(object)[0]?.spec ?? pods[0]?.spec).some(
      ({ readinessProbe, startupProbe }) => !readinessProbe && !startupProbe,
    )
    const ready = pods.filter(isReady).map((pod) => ({ pod, left: this.podLeftMs(pod, unprobed, view) }))
    const unproven = ready.flatMap(({ pod, left }) => (left > 0 ? [pod] : []))
    const lefts = hasHiddenPods(object, view)
      ? [this.statusLeftMs(object, settled, unprobed, written)]
      : ready.map(({ left }) => left)
    const pending = lefts.filter((left) => left > 0)
    const recheckInMs = pending.reduce((least, left) => Math.min(least, left), health.recheckInMs ?? Infinity)
    const steadiness = { health: { ...health, recheckInMs }, steadyPods: ready.length - unproven.length, unproven }

    // A controller's status may lag behind a crash.
    const failing = pods.some((pod) => !isReady(pod) && (health.state === 'paused' || restartsOf(pod) > 0))
    if (!settled || (pending.length === 0 && !failing)) return steadiness
    this.hasWaited ||= pending.length > 0
    const message = health.message + (failing ? '' : `; they must stay so for ${formatDuration(this.windowMs(true))}`)
    return { ...steadiness, health: { ...steadiness.health, state: 'progressing', message } }
  }
}
