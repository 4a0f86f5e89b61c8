// The host's side of running a kubelet: whether it can, and control groups of the cluster's own.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'

const CGROUPS = '/sys/fs/cgroup'
const V1_HIERARCHIES = ['cpu', 'cpuacct', 'cpuset', 'memory', 'devices', 'freezer', 'blkio', 'pids', 'systemd']
const V2_CONTROLLERS = '+cpu +memory +pids'
const NAMESPACES = ['--net', '--mount', '--pid', '--uts', '--fork', '--mount-proc', '--kill-child']

const isV2 = () => fs.existsSync(`${CGROUPS}/cgroup.controllers`)

/** The groups in which the cluster's own are made, one for each hierarchy. */
function parentGroups(): string[] {
  // In v2 only the root can both hold processes and hand controllers down, so our own group will not do.
  if (isV2()) return [CGROUPS]
  const lines = fs.readFileSync('/proc/self/cgroup', 'utf8').matchAll(/^\d+:(?:name=)?(\w+):(.*)$/gm)
  return [...lines]
    .filter(([, name]) => V1_HIERARCHIES.includes(name))
    .map(([, name, group]) => `${CGROUPS}/${name}${group}`)
}

/** Under systemd they are usually on already. A container's root group refuses, as it is not the real root. */
function enableV2Controllers(): boolean {
  try {
    fs.writeFileSync(`${CGROUPS}/cgroup.subtree_control`, V2_CONTROLLERS)
    return true
  } catch {
    return false
  }
}

const succeeds = (command: string, ...args: string[]) => spawnSync(command, args).status === 0

export function whyNoKubelet(): string | undefined {
  if (process.getuid?.() !== 0) return 'a kubelet needs root'
  if (!succeeds('apt-get', '--version')) return 'containerd is installed with apt-get'
  if (!succeeds('unshare', ...NAMESPACES, '--cgroup', 'true')) return 'this machine does not allow new namespaces'
  if (isV2()) return enableV2Controllers() ? undefined : `${CGROUPS} does not hand down ${V2_CONTROLLERS}`
  if (parentGroups().length < V1_HIERARCHIES.length) return 'on cgroup v1, each controller needs a mount of its own'
  return undefined
}

/**
 * Wraps a command so that it runs in new namespaces, with `groups` as the root of its control groups. The outer `unshare`
 * stays in the caller's groups, so a service manager that kills those ends the cluster too.
 */
export function inNamespaces(command: string[], groups: string[]): string[] {
  const join = 'for group in $1; do echo $$ >"$group/cgroup.procs"; done; shift; exec unshare --cgroup "$@"'
  return ['unshare', ...NAMESPACES, 'sh', '-ec', join, 'sh', groups.join(' '), ...command]
}

export function createControlGroups(name: string): string[] {
  return parentGroups().map((parent) => {
    const group = path.join(parent, name)
    fs.mkdirSync(group)
    if (isV2()) return group
    // A new cpuset has no processors and no memory, and so admits no process.
    for (const file of ['cpuset.cpus', 'cpuset.mems'].filter((file) => fs.existsSync(`${group}/${file}`))) {
      fs.writeFileSync(`${group}/${file}`, fs.readFileSync(`${parent}/${file}`))
    }
    return group
  })
}

/** Throws while a process is left in it. */
export function removeControlGroup(group: string) {
  for (const entry of fs.readdirSync(group, { withFileTypes: true })) {
    if (entry.isDirectory()) removeControlGroup(path.join(group, entry.name))
  }
  fs.rmdirSync(group)
}
