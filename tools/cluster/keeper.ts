// The process that owns a cluster: it sets it up, and removes every trace on SIGTERM or when its parent goes away.
import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import fs from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import { writeCredentials } from './credentials.ts'
import { createControlGroups, inNamespaces, removeControlGroup } from './isolation.ts'
import { eventually } from './process.ts'
import { NODE_IP, type State, writeState } from './state.ts'
import { containerRuntime } from './tools.mjs'

const [folder, lifetime, noKubelet] = process.argv.slice(2)

async function listen() {
  // Whoever connects before the supervisor has the socket is turned away, and tries again.
  const server = net.createServer((early) => early.destroy()).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return { server, port: (server.address() as net.AddressInfo).port }
}

function isolated(command: string[], groups: string[]): string[] {
  const isolate = ['bash', `${import.meta.dirname}/isolate.sh`, containerRuntime().busybox, NODE_IP]
  return inNamespaces([...isolate, ...command], groups)
}

const [near, far, api, etcd, etcdPeer] = await Promise.all(Array.from({ length: 5 }, listen))
const state: State = {
  folder,
  noKubelet,
  keeperPid: process.pid,
  adminToken: randomBytes(16).toString('hex'),
  limitedToken: randomBytes(16).toString('hex'),
  ports: { near: near.port, far: far.port, api: noKubelet ? api.port : 443, etcd: etcd.port, etcdPeer: etcdPeer.port },
}
await writeCredentials(state)
for (const { server } of [api, etcd, etcdPeer]) server.close()

const groups = noKubelet ? [] : createControlGroups(path.basename(folder))
const supervisor = [process.execPath, `${import.meta.dirname}/supervisor.ts`, folder]
const [command, ...args] = noKubelet ? supervisor : isolated(supervisor, groups)
const child = spawn(command, args, { cwd: folder, detached: true, stdio: ['ignore', 'inherit', 'inherit', 'ipc'] })

let stopping = false
async function stop() {
  if (stopping) return
  stopping = true
  try {
    process.kill(-child.pid!, 'SIGKILL')
  } catch {
    // It failed to start, and has gone already.
  }
  for (const group of groups) await eventually(() => removeControlGroup(group), { everyMs: 50 })
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  process.exit()
}
process.on('SIGTERM', stop)
if (lifetime === 'throwaway') process.on('disconnect', stop)
if (lifetime === 'throwaway' && !process.connected) await stop()
// The logs of a cluster that failed stay until someone stops it.
setInterval(() => {}, 60_000)

writeState({ ...state, insidePid: noKubelet ? undefined : child.pid })
// A listening socket stays in the host's network, whoever holds it: these two are the only way in.
for (const [name, { server }] of Object.entries({ near, far })) child.send(name, server, () => server.close())
