// Probes that kill a container or keep it unready, and readiness gates.
import type { Problem } from '../model/health.js'
import type { Event, Pod } from '../model/kinds.js'
import { conditionOf, isTrue } from '../model/object.js'
import type { Exit } from './exits.js'
import { type ContainerScene, lastSeen, latest, timesSeen } from './scene.js'

type Probe = 'liveness' | 'startup' | 'readiness'

/** How a program ends when it is told to stop, or made to. */
const STOPPED = [0, 137, 143]

const REMEDIES: Record<Probe, string> = {
  liveness: "Check the probe's port and path. If the program is only slow to start, add a `startupProbe`.",
  startup: "Check the probe's port and path. If the program needs longer, raise its `failureThreshold`.",
  readiness: "Check the probe's port and path against what the program serves. If it needs longer, raise `timeout`.",
}

function failuresOf({ events }: ContainerScene, probe: Probe): Event[] {
  return events.filter(
    ({ reason, message }) => reason === 'Unhealthy' && message?.toLowerCase().startsWith(`${probe} probe`),
  )
}

function probeProblem(
  { container, path }: ContainerScene,
  probe: Probe,
  title: string,
  event: Event | undefined,
): Omit<Problem, 'healing'> {
  return {
    code: `${probe}-probe`,
    title,
    detail: event?.message,
    detailIsOutput: Boolean(container[`${probe}Probe`]?.exec),
    remedy: REMEDIES[probe],
    podField: [...path, `${probe}Probe`],
  }
}

export function probeKill(scene: ContainerScene, exit: Exit): Problem | undefined {
  for (const probe of ['liveness', 'startup'] as const) {
    const failures = failuresOf(scene, probe)
    const last = failures.at(-1)
    const enough =
      failures.reduce((sum, event) => sum + timesSeen(event), 0) >=
      (scene.container[`${probe}Probe`]?.failureThreshold ?? 3)
    // A startup probe also fails while a program crashes by itself; then the exit code is the program's own.
    const killed =
      STOPPED.includes(exit.exitCode) ||
      (probe === 'liveness' && last && lastSeen(last) >= (exit.startedAt ?? '') && outlivedProbe(scene, exit))
    if (!enough || !killed) continue
    const title = `Container \`${scene.container.name}\` was killed because its ${probe} probe failed.`
    return { ...probeProblem(scene, probe, title, last), healing: 'might' }
  }
  return undefined
}

function outlivedProbe({ container }: ContainerScene, { startedAt = '', finishedAt = '' }: Exit): boolean {
  const { initialDelaySeconds = 0, periodSeconds = 10, failureThreshold = 3 } = container.livenessProbe ?? {}
  return (
    Date.parse(finishedAt) - Date.parse(startedAt) >=
    (initialDelaySeconds + periodSeconds * (failureThreshold - 1)) * 1000
  )
}

export function readinessProblem(scene: ContainerScene): Problem | undefined {
  const { container, status } = scene
  const probe = status.started === false && container.startupProbe ? 'startup' : 'readiness'
  if (!status.state?.running || status.ready || !container[`${probe}Probe`]) return undefined
  const title = `Container \`${container.name}\` is running, but its ${probe} probe does not pass.`
  const event = latest(failuresOf(scene, probe), /./)
  return { ...probeProblem(scene, probe, title, event), healing: 'usually', reason: 'NotReady', log: 'current' }
}

export function gateProblem(pod: Pod): Problem | undefined {
  const gate = pod.spec?.readinessGates?.find(({ conditionType }) => !isTrue(pod, conditionType))?.conditionType
  if (!gate || !isTrue(pod, 'ContainersReady')) return undefined
  return {
    code: 'readiness-gate',
    healing: 'usually',
    title: `The containers are ready, but the readiness gate \`${gate}\` is not.`,
    detail: conditionOf(pod, gate)?.message ?? conditionOf(pod, 'Ready')?.message,
    remedy: "Check the controller that sets this condition, often a load balancer's, and its health check.",
    podField: ['readinessGates', { conditionType: gate }],
    reason: 'ReadinessGatesNotReady',
  }
}
