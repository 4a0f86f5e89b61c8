// `stable-for`: a pod that is ready now may still die.
import { formatDuration } from '../../model/duration.js'
import type { Health, View } from '../../model/health.js'
import type { Pod, PodSpec } from '../../model/kinds.js'
import { conditionOf, isDeleting, type KubeObject } from '../../model/object.js'
import type { Options } from '../../model/options.js'
import { containersOf, hasEnded, isReady, podSpecsOf, restartsOf, statusesOf } from '../../model/pods.js'

const AUTO_WINDOW_MS = 10_000

export interface Clocks {
  elapsed: () => number
  /** The cluster's, in epoch milliseconds. */
  clusterNow: () => number
}

function lacksProbe(spec: PodSpec | undefined): boolean {
  return containersOf(spec).some(
    ({ container, path }) =>
      (path[0] === 'containers' || container.restartPolicy === 'Always') &&
      !container.readinessProbe &&
      !container.startupProbe,
  )
}

/** A pod that has crashed once has shown that its probe does not prove much. */
function hasCrashed(pod: Pod): boolean {
  return (pod.status?.containerStatuses ?? []).some(({ lastState }) => lastState?.terminated !== undefined)
}

/** Changes whenever the pod is ready anew. */
function spellOf(pod: Pod): string {
  return `${restartsOf(pod)} ${conditionOf(pod, 'Ready')?.lastTransitionTime}`
}

export class Stability {
  private readonly spells = new Map<string | undefined, { spell: string; since: number }>()
  /** Whether any verdict has rested on time passing, which a silent watch would not contradict. */
  hasWaited = false

  constructor(
    private readonly setting: Options['stableFor'],
    private readonly clocks: Clocks,
  ) {}

  private lastedMs(uid: string | undefined, spell: string, earlierMs: () => number): number {
    const now = this.clocks.elapsed()
    const known = this.spells.get(uid)
    if (known?.spell === spell) return now - known.since
    this.spells.set(uid, { spell, since: now - earlierMs() })
    return earlierMs()
  }

  /** For time before this run there is only the cluster's clock, which counts in whole seconds. */
  private readyBeforeMs(pod: Pod, view: View): number {
    const initial = view.initial(pod)
    if (!initial || !isReady(initial) || spellOf(initial) !== spellOf(pod)) return 0
    const moments = [
      conditionOf(pod, 'Ready')?.lastTransitionTime,
      ...statusesOf(pod).map(({ state }) => state?.running?.startedAt),
    ]
    const since = Math.max(...moments.map((moment) => Date.parse(moment ?? '') || 0))
    return Math.max(0, this.clocks.clusterNow() - since - 1000)
  }

  private windowMs(doubtful: boolean): number {
    return this.setting === 'auto' ? (doubtful ? AUTO_WINDOW_MS : 0) : this.setting
  }

  /** Holds back a ready or paused verdict until the new pods have stayed ready for their window. */
  apply(object: KubeObject, health: Health, view: View, written: boolean): { health: Health; steadyPods: number } {
    if (!health.groups || object.kind === 'Job') return { health, steadyPods: 0 }
    const settled = health.state === 'ready' || health.state === 'paused'
    const pods = health.groups
      .flatMap((group) => (group.isNew ? group.pods : []))
      .filter((pod) => !isDeleting(pod) && !hasEnded(pod))
    // Injected sidecars are not the manifest's containers.
    const unprobed = lacksProbe(podSpecsOf(object)[0]?.spec ?? pods[0]?.spec)
    const waits = pods.filter(isReady).map((pod) => {
      const window = this.windowMs(unprobed || hasCrashed(pod))
      return window && window - this.lastedMs(pod.metadata.uid, spellOf(pod), () => this.readyBeforeMs(pod, view))
    })
    const steadyPods = waits.filter((left) => left <= 0).length
    if (!settled) this.spells.delete(object.metadata.uid === pods[0]?.metadata.uid ? undefined : object.metadata.uid)
    else if (written && pods.length === 0 && !view.sees('Pod', object.metadata.namespace) && object.kind !== 'Pod') {
      waits.push(this.windowMs(unprobed) - this.lastedMs(object.metadata.uid, 'ready', () => 0))
    }

    const pending = waits.filter((left) => left > 0)
    const recheckInMs = pending.reduce((least, left) => Math.min(least, left), health.recheckInMs ?? Infinity)
    // A controller's status may lag behind a crash.
    const failing =
      health.state === 'paused'
        ? pods.some((pod) => !isReady(pod))
        : pods.some((pod) => !isReady(pod) && restartsOf(pod) > 0)
    if (!settled || (pending.length === 0 && !failing)) return { health: { ...health, recheckInMs }, steadyPods }
    this.hasWaited ||= pending.length > 0
    const message = failing
      ? health.message
      : `${health.message}; they must stay so for ${formatDuration(this.windowMs(true))}`
    return { health: { ...health, state: 'progressing', message, recheckInMs }, steadyPods }
  }
}
