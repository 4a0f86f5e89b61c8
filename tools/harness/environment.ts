// The cluster and the bundle that a run of the tests, the demo or the benchmark uses.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { type Cluster, openCluster, startCluster } from '../cluster/cluster.ts'
import { killChildren, output } from '../cluster/process.ts'
import { runnerNode } from '../cluster/tools.mjs'
import useClients from '../cluster/use-clients.mjs'

export const ROOT = path.resolve(import.meta.dirname, '../..')

let opened: Cluster | undefined
export const testCluster = () => (opened ??= openCluster(process.env.TEST_CLUSTER!))
export const bundleFolder = () => path.resolve(process.env.TEST_DIST!)
/** A new folder, removed when the run ends. */
export const temporaryFolder = (prefix: string) => fs.mkdtempSync(path.join(process.env.TEST_TEMP!, `${prefix}-`))

/** Starts a cluster unless TEST_CLUSTER names one, and builds a bundle unless TEST_DIST does. Returns the clean-up. */
export async function setUp(): Promise<() => Promise<void>> {
  useClients()
  // Installed now, so that no test's time goes on it.
  runnerNode()
  const temp = (process.env.TEST_TEMP = fs.mkdtempSync(path.join(os.tmpdir(), 'rollout-gate-')))
  process.on('exit', () => {
    killChildren()
    fs.rmSync(temp, { recursive: true, force: true, maxRetries: 3 })
  })
  // A signal's default action would skip the handler above.
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    process.on(signal, () => process.exit(128 + os.constants.signals[signal]))

  const [, started] = await Promise.all([
    process.env.TEST_DIST || output(process.execPath, [`${ROOT}/.ci/bundle.mjs`, `${temp}/dist`]),
    process.env.TEST_CLUSTER ? undefined : startCluster(),
  ])
  process.env.TEST_DIST ||= `${temp}/dist`
  process.env.TEST_CLUSTER ||= started!.folder
  return async () => started?.stop()
}
