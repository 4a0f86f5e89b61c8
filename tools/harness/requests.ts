// Steady requests to a Service or an Ingress, to see which pods answer, and whether any request is lost.
import { eventually } from '../cluster/process.ts'
import { NODE_IP } from '../cluster/state.ts'
import { INGRESS_CLASS } from '../cluster/traffic.ts'
import { ROOT } from './environment.ts'
import { object, serve, sh } from './objects.ts'
import type { Scenario } from './scenario.ts'

export interface Answer {
  /** 0 where no answer came. `body` is then the error's code. */
  status: number
  body: string
}

export type Target = ({ service: string; port?: number } | { host: string }) & {
  headers?: Record<string, string>
  everyMs?: number
}

/** The fields of a container that answers with its image's tag, and outlives its endpoint as a real app should. */
export const answersWithTag = {
  ...sh(`echo $TAG >/www/index.html; ${serve}`),
  lifecycle: { preStop: { sleep: { seconds: 1 } } },
}

/** An Ingress that Traefik serves. Hosts are shared by all namespaces, so put the scenario's into `host`. */
export function servedIngress(name: string, host: string, service = name) {
  const paths = [{ path: '/', pathType: 'Prefix', backend: { service: { name: service, port: { number: 8080 } } } }]
  const spec = { ingressClassName: INGRESS_CLASS, rules: [{ host, http: { paths } }] }
  return object('networking.k8s.io/v1', 'Ingress', name, { spec })
}

/**
 * Resolves once the target has answered 200, and goes on requesting it. Needs real pods. Use it with `using`, so that a
 * failed test ends the requests too.
 */
export async function sendRequests({ cluster, get }: Scenario, { everyMs = 50, ...target }: Target) {
  await cluster.carryTraffic()
  const address =
    'host' in target ? NODE_IP : `${(await get(`service/${target.service}`)).spec.clusterIP}:${target.port ?? 8080}`
  const headers = { ...target.headers, ...('host' in target && { host: target.host }) }
  const settings = JSON.stringify({ url: `http://${address}/`, headers, everyMs })
  const running = cluster.execInside(process.execPath, [`${ROOT}/tools/cluster/requester.ts`, settings])
  let printed = ''
  running.child.stdout!.on('data', (chunk) => (printed += chunk))
  const all = (): Answer[] =>
    printed
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line))
  const end = () => void running.child.kill()
  const firstGood = () => all().findIndex(({ status }) => status === 200)
  await eventually(() => firstGood() >= 0).catch((cause) => {
    end()
    throw new Error(`Nothing answered 200. The last answer: ${JSON.stringify(all().at(-1))}`, { cause })
  })
  return {
    /** Every answer so far, from the first 200 on. */
    answers: () => all().slice(firstGood()),
    /** The answers to the next `count` requests. */
    async next(count: number): Promise<Answer[]> {
      // One request may be under way already.
      const from = all().length + 1
      await eventually(() => all().length >= from + count)
      return all().slice(from, from + count)
    },
    [Symbol.dispose]: end,
  }
}

/** How often each body came, as in `{ v1: 15, v2: 5 }`. */
export function tally(answers: Answer[]): Record<string, number> {
  return Object.fromEntries([...Map.groupBy(answers, ({ body }) => body)].map(([body, same]) => [body, same.length]))
}
