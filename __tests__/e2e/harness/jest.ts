import { test } from '@jest/globals'
import { testCluster } from '../../../tools/harness/environment.ts'
import { createScenario, type Scenario } from '../../../tools/harness/scenario.ts'

type Body = (scenario: Scenario) => Promise<unknown>

async function play(name: string, body: Body) {
  const scenario = await createScenario()
  try {
    await body(scenario)
  } catch (error) {
    // The prefix keeps a runner from obeying the workflow commands in these logs.
    const logs = (await scenario.close()).join('\n\n').replace(/^/gm, '  | ')
    process.stderr.write(`\nLogs of the failed test "${name}":\n${logs}\n`)
    throw error
  }
  await scenario.close()
}

const define =
  (register: typeof test.skip | typeof test.concurrent) => (name: string, body: Body, timeoutMs?: number) =>
    register(name, () => play(name, body), timeoutMs)

const { hasRealPods } = testCluster()

/** A concurrent test with a scenario of its own. If it fails, the log of each of its runs is printed. */
export const scenario = Object.assign(define(test.concurrent), {
  withPods: define(hasRealPods ? test.concurrent : test.skip),
  /** Not concurrent: for a test that disturbs the whole cluster. */
  alone: define(test),
})
