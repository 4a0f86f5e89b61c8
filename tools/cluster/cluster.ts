// A real one-node Kubernetes cluster that needs no Docker. docs/development.md describes it.
import { spawn } from 'node:child_process'
import fs from 'node:fs'
import http from 'node:http'
import os from 'node:os'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import { connectAsAdmin } from './admin-api.ts'
import { type KubeconfigParts, kubeconfigText, signCertificate } from './credentials.ts'
import { whyNoKubelet } from './isolation.ts'
import { eventually, exec, type ExecOptions } from './process.ts'
import { NODE_NAME, readState } from './state.ts'
import { containerRuntime, serverPrograms, trafficPrograms } from './tools.mjs'

export type Cluster = ReturnType<typeof openCluster>
export type Access = 'near' | 'far' | 'limited' | 'inside'

/** The running cluster whose state is in `folder`. */
export function openCluster(folder: string) {
  const state = readState(folder)
  const kubeconfigPath = (access: Access = 'near') => `${folder}/kubeconfig-${access}`
  const order = (path: string) =>
    new Promise<string>((resolve, reject) => {
      const options = { socketPath: `${folder}/control.sock`, path, agent: false }
      http.get(options, (response) => resolve(text(response))).on('error', reject)
    })
  return {
    folder,
    hasRealPods: !state.noKubelet,
    /** The node that the scheduler gives pods to. */
    node: state.noKubelet ? 'simulated' : NODE_NAME,
    port: state.ports.near,
    adminToken: state.adminToken,
    caPath: `${folder}/ca.crt`,
    api: connectAsAdmin(state, state.ports.near),
    kubeconfigPath,
    kubeconfig: (access?: Access) => fs.readFileSync(kubeconfigPath(access), 'utf8'),
    kubeconfigWith: (parts: KubeconfigParts) => kubeconfigText(state, parts),
    signCertificate: (subject: string, altNames?: string) => signCertificate(folder, subject, altNames),
    /** Kills the API server, and resolves once it is ready again. Every test that runs meanwhile feels it. */
    restartApiServer: async (downMs = 0) => void (await order(`/restart-api-server/${downMs}`)),
    /** How many bytes have been downloaded with the `far` kubeconfig. */
    farBytes: async () => Number(await order('/far-bytes')),

    /** Starts kube-proxy and Traefik, once. They stay until the cluster ends. */
    async carryTraffic() {
      if (state.noKubelet) throw new Error(`The cluster cannot carry requests: ${state.noKubelet}.`)
      // Nothing can be downloaded from inside.
      trafficPrograms()
      await order('/carry-traffic')
    },

    /** Runs a program in the cluster's network, which has no way out. */
    execInside(command: string, args: string[], options: ExecOptions = {}) {
      if (!state.insidePid) throw new Error(`The cluster has no network of its own: ${state.noKubelet}.`)
      const env = { PATH: process.env.PATH, HOME: folder, KUBECONFIG: kubeconfigPath('inside'), ...options.env }
      return exec('nsenter', [`--net=/proc/${state.insidePid}/ns/net`, command, ...args], { ...options, env })
    },

    async stop() {
      process.kill(state.keeperPid, 'SIGTERM')
      await eventually(() => !fs.existsSync(folder), { everyMs: 50 })
    },
  }
}

async function whenReady(folder: string): Promise<Cluster> {
  const cluster = await eventually(() => openCluster(folder), { seconds: 30, everyMs: 50 })
  const takesPods = async () => {
    await cluster.api.send('GET', '/api/v1/namespaces/default/serviceaccounts/default')
    const { spec, status } = JSON.parse(await cluster.api.send('GET', `/api/v1/nodes/${cluster.node}`))
    return !spec.taints?.length && status.conditions.some(({ type, status }) => type === 'Ready' && status === 'True')
  }
  await eventually(takesPods, { seconds: 120 })
  return cluster
}

function logTails(folder: string): string {
  const logs = fs.readdirSync(folder).filter((name) => name.endsWith('.log'))
  return logs.map((name) => `--- ${name}\n${fs.readFileSync(`${folder}/${name}`, 'utf8').slice(-1500)}`).join('\n')
}

/** A throwaway cluster ends with this process, however that ends; a lasting one runs until it is stopped. */
export async function startCluster(lifetime: 'throwaway' | 'lasting' = 'throwaway'): Promise<Cluster> {
  if (process.platform !== 'linux') throw new Error('The test cluster needs Linux.')
  const noKubelet = whyNoKubelet()
  if (noKubelet && process.env.TEST_REAL_PODS) throw new Error(`TEST_REAL_PODS is set, but ${noKubelet}.`)
  if (noKubelet) process.stderr.write(`Pods are simulated, because ${noKubelet}.\n`)
  else containerRuntime()
  serverPrograms()
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'rollout-gate-cluster-'))
  const log = fs.openSync(`${folder}/cluster.log`, 'a')
  const args = [`${import.meta.dirname}/keeper.ts`, folder, lifetime, ...(noKubelet ? [noKubelet] : [])]
  const keeper = spawn(process.execPath, args, { detached: true, stdio: ['ignore', log, log, 'ipc'] })
  keeper.unref()
  keeper.channel?.unref()
  try {
    return await whenReady(folder)
  } catch (cause) {
    const logs = logTails(folder)
    keeper.kill()
    throw new Error(`The test cluster did not start.\n${logs}`, { cause })
  }
}
