// The host's side of running a kubelet: whether it can, and control groups of the cluster's own.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'

const HIERARCHIES = ['cpu', 'cpuacct', 'cpuset', 'memory', 'devices', 'freezer', 'blkio', 'pids', 'systemd']
export const NAMESPACES = ['--net', '--mount', '--pid', '--uts', '--cgroup', '--fork', '--mount-proc', '--kill-child']

/** Our own control group in each cgroup v1 hierarchy that has a mount to itself. */
function currentGroups(): string[] {
  const lines = fs.readFileSync('/proc/self/cgroup', 'utf8').matchAll(/^\d+:(?:name=)?(\w+):(.*)$/gm)
  return [...lines]
    .filter(([, name]) => HIERARCHIES.includes(name))
    .map(([, name, group]) => `/sys/fs/cgroup/${name}${group}`)
}

export function whyNoKubelet(): string | undefined {
  if (process.getuid?.() !== 0) return 'a kubelet needs root'
  if (currentGroups().length < HIERARCHIES.length) return 'the kubelet is set up for cgroup v1, one mount a controller'
  if (!fs.readFileSync('/etc/os-release', 'utf8').includes('bookworm'))
    return 'the pinned containerd is that of Debian 12'
  if (spawnSync('unshare', [...NAMESPACES, 'true']).status !== 0) return 'this machine does not allow new namespaces'
  return undefined
}

export function createControlGroups(name: string): string[] {
  return currentGroups().map((parent) => {
    const group = path.join(parent, name)
    fs.mkdirSync(group)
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
