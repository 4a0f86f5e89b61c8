// Gives Helm the cluster and the user that we have.
import path from 'node:path'
import { type Entry, readKubeconfig } from '../../cluster/access/kubeconfig.js'
import { isRecord } from '../../model/field.js'
import type { Host } from '../host.js'
import type { Session } from '../session.js'
import { PrivateFiles } from './files.js'

const FILE_FIELDS = ['certificate-authority', 'client-certificate', 'client-key', 'tokenFile']

/** Helm would look for a relative path beside our copy. */
function withAbsolutePaths({ fields, folder }: Entry): Entry['fields'] {
  const resolved = { ...fields }
  for (const name of FILE_FIELDS) {
    if (typeof fields[name] === 'string' && fields[name]) resolved[name] = path.resolve(folder, fields[name])
  }
  const { exec } = fields
  if (isRecord(exec) && typeof exec.command === 'string' && /[\\/]/.test(exec.command))
    resolved.exec = { ...exec, command: path.resolve(folder, exec.command) }
  return resolved
}

export function helmEnvironment({ options, host, cluster, namespace }: Session, files: PrivateFiles): Host['env'] {
  // Each of these would send Helm to another cluster than the one that we judge, or make it print Secrets.
  const inherited = Object.entries(host.env).filter(([name]) => !/^HELM_(KUBE|DEBUG$)/.test(name))
  const env = { ...Object.fromEntries(inherited), HELM_KUBECONTEXT: cluster.context, HELM_NAMESPACE: namespace }
  if (options.kubeconfig.toLowerCase() === 'auto') return env
  const chosen = readKubeconfig({ ...options, env: host.env })
  const name = chosen.context
  const kubeconfig = {
    apiVersion: 'v1',
    kind: 'Config',
    contexts: [{ name, context: { cluster: name, user: name } }],
    clusters: [{ name, cluster: withAbsolutePaths(chosen.cluster) }],
    users: [{ name, user: withAbsolutePaths(chosen.user) }],
  }
  return { ...env, KUBECONFIG: files.add('kubeconfig', JSON.stringify(kubeconfig)) }
}
