// When a ready pod's liveness probes will have run.
import { isDeepStrictEqual } from 'node:util'
import { containerContextsOf } from '../../diagnosis/container.js'
import { lastSeen, timesSeen } from '../../diagnosis/events.js'
import { failuresOf } from '../../diagnosis/probes.js'
import type { View } from '../../model/health.js'
import type { Container, Pod } from '../../model/kinds.js'
import type { KubeObject } from '../../model/object.js'
import { containersOf, podSpecsOf, readySince } from '../../model/pods.js'

/** Times are in whole seconds, and a failure's event must reach the server. */
const EVENT_DELAY_MS = 2000

const handlerOf = (probe: Container['livenessProbe']): unknown[] => [
  probe?.httpGet,
  probe?.tcpSocket,
  probe?.grpc,
  probe?.exec,
]

/** The containers whose liveness probe differs from their readiness and startup probes. Injected ones do not count. */
export function withOwnLiveness(workload: KubeObject, pod: Pod | undefined): string[] {
  return containersOf(podSpecsOf(workload)[0]?.spec ?? pod?.spec).flatMap(({ container }) => {
    const { name, livenessProbe, readinessProbe, startupProbe } = container
    const isAnswered = [readinessProbe, startupProbe].some(
      (probe) => probe && isDeepStrictEqual(handlerOf(probe), handlerOf(livenessProbe)),
    )
    return livenessProbe && !isAnswered ? [name] : []
  })
}

/**
 * Moments by the node's clock. `firstTurns` and `lateTurns`: a probe has run once, within `limitMs` of the start or later.
 * `retries`: a probe that failed has run again, or has had its container killed.
 */
export function livenessOf(
  workload: KubeObject,
  pod: Pod,
  view: View,
  limitMs: number,
): Record<'firstTurns' | 'lateTurns' | 'retries', number[]> {
  const turns: ReturnType<typeof livenessOf> = { firstTurns: [], lateTurns: [], retries: [] }
  for (const { container, status, events } of containerContextsOf(pod, view)) {
    if (!container.livenessProbe) continue
    const {
      initialDelaySeconds = 0,
      periodSeconds = 10,
      timeoutSeconds = 1,
      failureThreshold = 3,
    } = container.livenessProbe
    const [delayMs, turnMs] = [initialDelaySeconds * 1000, (periodSeconds + timeoutSeconds) * 1000]
    const readyAt = readySince(pod)
    const startedAt = Date.parse(status.state?.running?.startedAt ?? '') || readyAt
    const isOwn = withOwnLiveness(workload, pod).includes(container.name)
    // It does not run until the startup probe has passed.
    const firstAt = Math.max(startedAt + delayMs, container.startupProbe ? readyAt : 0) + turnMs + EVENT_DELAY_MS
    if (isOwn) turns[delayMs + turnMs <= limitMs ? 'firstTurns' : 'lateTurns'].push(firstAt)

    // A probe that never passes has had its container killed by then. Later failures are those of a busy pod.
    const provenAt = firstAt + failureThreshold * turnMs + limitMs
    const failures = failuresOf(events, 'liveness').filter(
      (event) => lastSeen(event) >= (isOwn ? startedAt : readyAt) && lastSeen(event) <= provenAt,
    )
    // A container that is being killed is probed no more, and stays ready for as long as it ignores SIGTERM.
    const mayBeStopping = timesSeen(failures) >= failureThreshold
    const stopMs = mayBeStopping ? (pod.spec?.terminationGracePeriodSeconds ?? 30) * 1000 : 0
    const waitMs = Math.min(Math.max(turnMs, stopMs), limitMs) + EVENT_DELAY_MS
    turns.retries.push(...failures.map((event) => lastSeen(event) + waitMs))
  }
  return turns
}
