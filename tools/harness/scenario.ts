// One test's world: a namespace, a workspace, the admin's kubectl, and the built action and CLI.
import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { type Ended, exec, output, type Running } from '../cluster/process.ts'
import { bundleFolder, temporaryFolder, testCluster } from './environment.ts'
import { type Manifests, toYaml } from './objects.ts'
import { createJob, type Inputs, type StepOptions } from './runner.ts'

export type Scenario = Awaited<ReturnType<typeof createScenario>>

export async function createScenario(namespace = `t${randomBytes(4).toString('hex')}`) {
  const cluster = testCluster()
  const workspace = temporaryFolder('workspace')
  const job = createJob(workspace)
  const runs: Running<Ended>[] = []
  const track = <T extends Running<Ended>>(running: T) => (runs.push(running), running)

  await cluster.api.send('POST', '/api/v1/namespaces', { metadata: { name: namespace } })
  // No pod is admitted before this exists. The controller may be first to create it.
  const account = { metadata: { name: 'default' } }
  await cluster.api.send('POST', `/api/v1/namespaces/${namespace}/serviceaccounts`, account).catch((error) => {
    if (!error.message.includes('AlreadyExists')) throw error
  })

  const env = { ...job.baseEnv, KUBECONFIG: cluster.kubeconfigPath() }
  const adminEnv = { ...env, KUBECACHEDIR: `${cluster.folder}/kubectl-cache` }
  const kubectl = (args: string[], input?: string) =>
    output('kubectl', ['-n', namespace, ...args], { cwd: workspace, env: adminEnv, input })

  /** Writes files into the workspace. */
  function write(files: Record<string, Manifests | Buffer>) {
    for (const [name, content] of Object.entries(files)) {
      const file = path.join(workspace, name)
      fs.mkdirSync(path.dirname(file), { recursive: true })
      fs.writeFileSync(file, Buffer.isBuffer(content) ? content : toYaml(content))
    }
  }

  /** Runs the action with the admin's kubeconfig, in this namespace. An `undefined` input is one not given. */
  function action(inputs: Inputs, options: StepOptions = {}) {
    // Tests that are about stability ask for `auto`; the others need not wait 10 s.
    const defaults = { kubeconfig: cluster.kubeconfig(), namespace, timeout: '90s', 'stable-for': '0' }
    return track(job.runStep('main', { ...defaults, ...inputs }, options))
  }

  return {
    cluster,
    namespace,
    workspace,
    /** The CLI's environment: PATH, a home of its own, and the admin's KUBECONFIG. */
    env,
    write,
    action,

    /** Writes k8s/app.yaml, and runs the action on k8s/. */
    deploy(manifests: Manifests, inputs: Inputs = {}, options?: StepOptions) {
      write({ 'k8s/app.yaml': manifests })
      return action({ manifests: 'k8s', ...inputs }, options)
    },

    cli(args: string[], options: Omit<StepOptions, 'event' | 'node'> = {}) {
      const script = `${options.dist ?? bundleFolder()}/cli.js`
      const settings = { cwd: workspace, env: { ...env, ...options.env } }
      return track(exec(process.execPath, [script, ...args], settings))
    },

    kubectl: (...args: string[]) => kubectl(args),
    apply: (manifests: Manifests, ...flags: string[]) => kubectl(['apply', '-f', '-', ...flags], toYaml(manifests)),
    /** The object or list, or null where there is none. */
    get: async (...args: string[]) =>
      JSON.parse((await kubectl(['get', ...args, '--ignore-not-found', '-o', 'json'])) || 'null'),
    setStatus: (name: string, status: object) =>
      kubectl(['patch', name, '--subresource=status', '--type=merge', '-p', JSON.stringify({ status })]),

    /** Ends whatever still runs, deletes the namespace, and returns the log of each run. */
    async close(): Promise<string[]> {
      for (const { child } of runs) child.kill('SIGKILL')
      const ended = await Promise.all(runs)
      await cluster.api.send('DELETE', `/api/v1/namespaces/${namespace}`).catch((error) => {
        if (!error.message.includes('NotFound')) throw error
      })
      return ended.map(({ code, log }) => `${log}(exit code ${code})`)
    },
  }
}
