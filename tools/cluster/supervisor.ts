// Runs the cluster's programs, inside its namespaces where it has them, and takes orders on a Unix socket.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import type net from 'node:net'
import { setTimeout as delay } from 'node:timers/promises'
import { connectAsAdmin } from './admin-api.ts'
import { forward } from './gateway.ts'
import { configureKubelet } from './kubelet.ts'
import { eventually } from './process.ts'
import { NODE_IP, readState } from './state.ts'
import { serverPrograms } from './tools.mjs'
import { ingressClass, trafficCommands } from './traffic.ts'

const FAR_ROUND_TRIP_MS = 50

let farBytes = 0
await new Promise<void>((resolve) => {
  const awaited = new Set(['near', 'far'])
  // Each is served as it arrives: a connection that it accepted with no handler would hang for ever.
  process.on('message', (name: string, server: net.Server) => {
    const { api } = readState(process.argv[2]).ports
    if (name === 'near') forward(server, api, 0)
    else forward(server, api, FAR_ROUND_TRIP_MS, (bytes) => (farBytes += bytes))
    awaited.delete(name)
    if (awaited.size === 0) resolve()
  })
})
const state = readState(process.argv[2])
const { ports } = state
const kubelet = state.noKubelet ? undefined : configureKubelet(state.folder)
const env = { PATH: [serverPrograms(), ...(kubelet?.path ?? []), process.env.PATH].join(':') }

function start(name: string, command: string, ...args: string[]) {
  const log = fs.openSync(`${name}.log`, 'a')
  return spawn(command, args, { env, stdio: ['ignore', log, log] })
}

const etcdUrl = `http://127.0.0.1:${ports.etcd}`
const startEtcd = () =>
  start(
    'etcd',
    'etcd',
    '--data-dir=etcd',
    '--unsafe-no-fsync',
    `--listen-client-urls=${etcdUrl}`,
    `--advertise-client-urls=${etcdUrl}`,
    `--listen-peer-urls=http://127.0.0.1:${ports.etcdPeer}`,
    // Without it, a watch with no resource version times out on this etcd.
    '--experimental-watch-progress-notify-interval=100ms',
  )

async function startApiServer() {
  const child = start(
    'apiserver',
    'kube-apiserver',
    `--etcd-servers=${etcdUrl}`,
    `--secure-port=${ports.api}`,
    `--bind-address=${kubelet ? '0.0.0.0' : '127.0.0.1'}`,
    `--advertise-address=${NODE_IP}`,
    '--service-cluster-ip-range=10.96.0.0/16',
    '--authorization-mode=RBAC',
    '--tls-cert-file=server.crt',
    '--tls-private-key-file=server.key',
    '--client-ca-file=ca.crt',
    '--token-auth-file=tokens.csv',
    '--service-account-issuer=https://kubernetes.default.svc',
    '--service-account-key-file=server.key',
    '--service-account-signing-key-file=server.key',
    '--kubelet-preferred-address-types=InternalIP',
    '--allow-privileged',
  )
  const api = connectAsAdmin(state, ports.api)
  await eventually(() => api.send('GET', '/readyz'), { seconds: 120, everyMs: 100 })
  return child
}

startEtcd()
if (kubelet) {
  start('registry', process.execPath, `${import.meta.dirname}/registry.ts`, kubelet.busybox)
  start('containerd', 'containerd', '--config=containerd.toml')
}
let apiServer = await startApiServer()
const asAdmin = '--kubeconfig=kubeconfig-inside'
const controller = [asAdmin, '--leader-elect=false', '--secure-port=0', '--kube-api-qps=1000', '--kube-api-burst=2000']
start(
  'controllers',
  'kube-controller-manager',
  ...controller,
  '--root-ca-file=ca.crt',
  '--service-account-private-key-file=server.key',
)
start('scheduler', 'kube-scheduler', ...controller)
start('simulated-node', process.execPath, `${import.meta.dirname}/simulated-node.ts`, state.folder)
if (kubelet) start('kubelet', 'kubelet', asAdmin, ...kubelet.flags)

async function restartApiServer(downMs: number) {
  apiServer.kill('SIGKILL')
  await once(apiServer, 'exit')
  await delay(downMs)
  apiServer = await startApiServer()
}

let traffic: Promise<unknown> | undefined
function carryTraffic() {
  const { path, commands } = trafficCommands()
  env.PATH += `:${path}`
  for (const [name, [command, ...args]] of Object.entries(commands)) start(name, command, ...args)
  return connectAsAdmin(state, ports.api).send('POST', '/apis/networking.k8s.io/v1/ingressclasses', ingressClass)
}

http
  .createServer(async (request, response) => {
    const [, order, argument] = request.url!.split('/')
    if (order === 'restart-api-server') await restartApiServer(Number(argument))
    if (order === 'carry-traffic') await (traffic ??= carryTraffic())
    response.end(order === 'far-bytes' ? String(farBytes) : '')
  })
  .listen('control.sock')
