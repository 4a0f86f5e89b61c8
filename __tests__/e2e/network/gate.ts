// What holds a run in mid-rollout until the test lets it go on: a load balancer that lacks its address, or a script.
import { eventually, type Scenario, service } from '../harness/index.js'
import { type frontEnd, isWatch } from './front-end.ts'

export const gate = service('gate', { selector: undefined, type: 'LoadBalancer', allocateLoadBalancerNodePorts: false })

export function openGate({ setStatus }: Scenario) {
  return setStatus('service/gate', { loadBalancer: { ingress: [{ hostname: 'gate.test' }] } })
}

export function untilGateIsWatched({ server, writes }: Awaited<ReturnType<typeof frontEnd>>) {
  const isWatched = () => server.requests.some((request) => isWatch(request) && request.path.endsWith('/services'))
  return eventually(() => writes.some((write) => write.includes('/services/gate')) && isWatched(), { everyMs: 50 })
}

/** A script that holds its container until `letGo`. Its last second lets that call return before the container ends. */
export const HOLD = 'until [ -e /tmp/go ]; do sleep 1; done; sleep 1'

export function letGo({ kubectl }: Scenario, workload: string) {
  return eventually(() => kubectl('exec', workload, '--', 'touch', '/tmp/go'))
}
