import assert from 'node:assert/strict'
import fs from 'node:fs'
import type { Access } from '../cluster/cluster.ts'
import type { Env, Inputs } from '../harness/runner.ts'
import type { Scenario } from '../harness/scenario.ts'
import { TIMEOUT } from './release.ts'

export const FRONTS = {
  action: ({ action }: Scenario, inputs: Inputs, env: Env) => action({ ...inputs, kubeconfig: 'auto' }, { env }),

  cli({ cli, namespace }: Scenario, { command = 'deploy', ...inputs }: Inputs, env: Env) {
    const flags = Object.entries({ namespace, ...inputs }).flatMap(([name, value]) =>
      value === undefined ? [] : [`--${name}`, String(value)],
    )
    return cli([String(command), ...flags], { env })
  },
}

export type Front = keyof typeof FRONTS
export type Measurement = Awaited<ReturnType<typeof measure>>

/** What a case works with. */
export interface Bench {
  scenario: Scenario
  access: Access
  sized: (count: number) => number
  run: (inputs?: Inputs, exitCode?: number, env?: Env) => Promise<Measurement>
  record: (label: string, measurement: Measurement) => void
}

/** One run on the workspace's k8s/ folder, which must end with that exit code. */
export async function measure(
  scenario: Scenario,
  front: Front,
  access: Access,
  inputs: Inputs,
  code: number,
  stepEnv?: Env,
) {
  const { cluster, workspace } = scenario
  const env = {
    ...stepEnv,
    KUBECONFIG: cluster.kubeconfigPath(access),
    NODE_OPTIONS: `--require "${import.meta.dirname}/record-usage.cjs"`,
    USAGE_FILE: `${workspace}/usage.json`,
  }
  const bytesBefore = await cluster.farBytes()
  const ended = await FRONTS[front](scenario, { manifests: 'k8s', timeout: TIMEOUT, 'stable-for': '0', ...inputs }, env)
  const endedAt = performance.now()
  assert.equal(ended.code, code, `The ${front} ended with ${ended.code}:\n${ended.log.slice(-2000)}`)
  const usage: { cpuSeconds: number; peakBytes: number } = JSON.parse(fs.readFileSync(env.USAGE_FILE, 'utf8'))
  return {
    ...usage,
    endedAt,
    log: ended.log,
    seconds: ended.seconds,
    downloadedBytes: (await cluster.farBytes()) - bytesBefore,
  }
}
