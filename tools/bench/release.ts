import fs from 'node:fs'
import { eventually } from '../cluster/process.ts'
import { configMap, deployment, service, type WorkloadOptions } from '../harness/objects.ts'
import { createScenario, type Scenario } from '../harness/scenario.ts'

export const TIMEOUT = '30m'
export const OBJECTS_A_SERVICE = 3

export const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index))

/** Replaces k8s/ with services of a ConfigMap, a Service and a one-pod Deployment each, one file a service. */
export function writeRelease({ workspace, write }: Scenario, services: number, options: WorkloadOptions = {}) {
  fs.rmSync(`${workspace}/k8s`, { recursive: true, force: true })
  for (let index = 0; index < services; index++) {
    const name = `app-${index}`
    const container = { envFrom: [{ configMapRef: { name } }] }
    const workload = deployment({ name, container, simulated: true, ...options })
    write({ [`k8s/${name}.yaml`]: [configMap(name, { INDEX: `${index}` }), service(name), workload] })
  }
}

/** Returns only when the namespace is gone, so that its deletion does not slow the next measurement. */
export async function inNamespace<T>(body: (scenario: Scenario) => Promise<T>): Promise<T> {
  const scenario = await createScenario()
  try {
    return await body(scenario)
  } finally {
    await scenario.close()
    const path = `/api/v1/namespaces?fieldSelector=metadata.name=${scenario.namespace}`
    await eventually(async () => JSON.parse(await scenario.cluster.api.send('GET', path)).items.length === 0, {
      seconds: 1800,
    })
  }
}
