// Probes that kill a container or keep it unready, and readiness gates.
import type { Problem } from '../model/health.js'
import type { Event, Pod } from '../model/kinds.js'
import { conditionOf, isTrue } from '../model/object.js'
import { type ContainerContext, durationMs, type Exit, nameOf, newRestarts } from './container.js'
import { lastSeen, latest, matching, timesSeen } from './events.js'

type Probe = 'liveness' | 'startup' | 'readiness'

/** The exit codes of a program that got SIGTERM or SIGKILL. */
const STOPPED = [0, 137, 143]

const REMEDIES: Record<Probe, string> = {
  liveness: "Check the probe's port and path. If the program is only slow to start, add a `startupProbe`.",
  startup: "Check the probe's port and path. If the program needs longer, raise its `failureThreshold`.",
  readiness: "Check the probe's port and path against what the program serves. If it needs longer, raise `timeout`.",
}

export function failuresOf(events: Event[], probe: Probe): Event[] {
  return matching(events, new RegExp(`^Unhealthy: ${probe} probe`, 'i'))
}

/** How far into the container's current run that probe was last seen to fail. */
export function failedAtMs({ events, status }: ContainerContext, probe: Probe): number {
  const last = failuresOf(events, probe).at(-1)
  return (last ? lastSeen(last) : 0) - Date.parse(status.state?.running?.startedAt ?? '')
}

function timingOf(
  { container }: ContainerContext,
  probe: Probe,
): { threshold: number; periodMs: number; earliestKillMs: number } {
  const { initialDelaySeconds = 0, periodSeconds = 10, failureThreshold = 3 } = container[`${probe}Probe`] ?? {}
  return {
    threshold: failureThreshold,
    periodMs: periodSeconds * 1000,
    earliestKillMs: (initialDelaySeconds + periodSeconds * (failureThreshold - 1)) * 1000,
  }
}

function probeProblem(
  { container, path }: ContainerContext,
  probe: Probe,
  title: string,
  event: Event | undefined,
): Problem {
  return {
    code: `${probe}-probe`,
    title,
    detail: event?.message,
    detailIsOutput: Boolean(container[`${probe}Probe`]?.exec),
    remedy: REMEDIES[probe],
    podField: [...path, `${probe}Probe`],
  }
}

/** Whether the run was long enough for the probe to kill it. Times are in whole seconds, and true if unknown. */
function lastedUntilKill(context: ContainerContext, probe: Probe, exit: Exit): boolean {
  return !(durationMs(exit) < timingOf(context, probe).earliestKillMs - 1000)
}

/** Reads both the `Killing` event and the probe's failures, because a node drops events once it has sent many. */
function wasKilledBy(context: ContainerContext, probe: Probe, exit: Exit): boolean {
  const isOfThatRun = (event: Event | undefined): boolean =>
    event !== undefined && lastSeen(event) >= Date.parse(exit.startedAt ?? '')
  if (isOfThatRun(latest(context.events, new RegExp(`^Killing: .* failed ${probe} probe`)))) return true
  const failures = failuresOf(context.events, probe)
  const { threshold } = timingOf(context, probe)
  if (!lastedUntilKill(context, probe, exit)) return false
  const [enough, stopped] = [timesSeen(failures) >= threshold, STOPPED.includes(exit.exitCode)]
  // A startup probe also fails while a program crashes by itself; then the exit code is the program's own.
  return probe === 'liveness' && isOfThatRun(failures.at(-1)) ? enough || stopped : enough && stopped
}

/** Whether it ended as a container does that the node kills for a probe or for its `postStart` hook. */
export function mayBeNodeKill(context: ContainerContext, exit: Exit): boolean {
  const { container } = context
  const hadTime = (['liveness', 'startup'] as const).some(
    (probe) => container[`${probe}Probe`] && lastedUntilKill(context, probe, exit),
  )
  return STOPPED.includes(exit.exitCode) && (hadTime || container.lifecycle?.postStart !== undefined)
}

export function probeKill(context: ContainerContext, exit: Exit): Problem | undefined {
  const probe = (['liveness', 'startup'] as const).find((each) => wasKilledBy(context, each, exit))
  if (!probe) return undefined
  const { threshold, periodMs, earliestKillMs } = timingOf(context, probe)
  const title = `${nameOf(context)} was killed because its ${probe} probe failed.`
  const isAboutToKill = failedAtMs(context, probe) > Math.max(0, earliestKillMs - periodMs)
  return {
    ...probeProblem(context, probe, title, failuresOf(context.events, probe).at(-1)),
    failingMs: threshold * periodMs,
    // The node restarts it at once, so it is nearly always running. Only its first retry is awaited.
    trying: Boolean(context.status.state?.running) && !isAboutToKill && newRestarts(context) <= 1,
  }
}

export function readinessProblem(context: ContainerContext): Problem | undefined {
  const { container, status } = context
  const probe = status.started === false && container.startupProbe ? 'startup' : 'readiness'
  if (!status.state?.running || status.ready || !container[`${probe}Probe`]) return undefined
  const title = `${nameOf(context)} is running, but its ${probe} probe does not pass.`
  const event = failuresOf(context.events, probe).at(-1)
  return { ...probeProblem(context, probe, title, event), healing: 'usually', reason: 'NotReady', log: 'current' }
}

export function gateProblem(pod: Pod): Problem | undefined {
  const gate = pod.spec?.readinessGates?.find(({ conditionType }) => !isTrue(pod, conditionType))?.conditionType
  if (!gate || !isTrue(pod, 'ContainersReady')) return undefined
  return {
    code: 'readiness-gate',
    title: `The containers are ready, but the readiness gate \`${gate}\` is not.`,
    detail: conditionOf(pod, gate)?.message ?? conditionOf(pod, 'Ready')?.message,
    remedy: "Check the controller that sets this condition, often a load balancer's, and its health check.",
    podField: ['readinessGates', { conditionType: gate }],
    reason: 'ReadinessGatesNotReady',
  }
}
