// Runs an `exec` credential plugin. client-node's runner has no time limit, no exec info and no choice of environment.
import { type ChildProcess, spawn } from 'node:child_process'
import path from 'node:path'
import { formatDuration } from '../../model/duration.js'
import { Fault } from '../../model/fault.js'
import { isRecord, valueAt } from '../../model/field.js'
import { parseJson } from '../../model/json.js'
import { onAbort } from '../abort.js'
import type { ClusterSettings } from '../api.js'
import { badKubeconfig } from './documents.js'
import { dataOf, type Entry, type Kubeconfig, listOf, textOf } from './kubeconfig.js'
import type { Issued } from './stored.js'

interface Plugin {
  command: string
  args: string[]
  env: ClusterSettings['env']
  apiVersion: string
  installHint?: string
}

const TIME_LIMIT_MS = 30_000
const RENEW_EARLY_MS = 30_000
const MAX_OUTPUT = 1 << 20
const VERSIONS = ['client.authentication.k8s.io/v1', 'client.authentication.k8s.io/v1beta1']
const SECRET_NAME = /(?:secret|password|token|key)$/i
const LOG_IN = 'Log in to the cloud in an earlier step, in a way that needs no browser or prompt.'

function failed({ command }: Plugin, what: string, remedy: string, words = ''): Fault {
  // A plugin may print a token that we have never seen, and so cannot mask by its value.
  const detail =
    words
      .replace(/[\w+=-]{40,}/g, '***')
      .trim()
      .slice(-2000) || undefined
  return new Fault({
    code: 'credential-failed',
    title: `The credential plugin \`${command}\` ${what}.`,
    detail,
    remedy,
  })
}

function clusterInfoOf(cluster: Entry): Record<string, unknown> {
  const { fields } = cluster
  return {
    server: fields.server,
    'tls-server-name': fields['tls-server-name'],
    'insecure-skip-tls-verify': fields['insecure-skip-tls-verify'],
    'certificate-authority-data': dataOf(cluster, 'certificate-authority'),
    'proxy-url': fields['proxy-url'],
    config: valueAt(fields, ['extensions', { name: 'client.authentication.k8s.io/exec' }, 'extension']),
  }
}

function pluginOf({ user, cluster }: Kubeconfig, settings: ClusterSettings): Plugin {
  const exec = user.fields.exec as Record<string, unknown>
  const [command, apiVersion = ''] = [textOf(exec.command), textOf(exec.apiVersion)]
  if (!command) throw badKubeconfig("The kubeconfig's `exec` has no `command`.")
  if (!VERSIONS.includes(apiVersion)) {
    throw badKubeconfig(
      `The kubeconfig's \`exec\` has \`apiVersion: ${apiVersion}\`, which is not supported.`,
      `Write the kubeconfig again with a current cloud CLI, which uses \`${VERSIONS.join('` or `')}\`.`,
    )
  }
  if (exec.interactiveMode === 'Always') {
    throw badKubeconfig("The kubeconfig's `exec` needs a terminal (`interactiveMode: Always`).", LOG_IN)
  }
  const args = listOf(exec.args).map(String)
  const variables = listOf(exec.env)
    .filter(isRecord)
    .map(({ name, value }) => [String(name), textOf(value) ?? ''] as const)
  const flags = args.flatMap((arg, index) => {
    const [, name, value = args[index + 1]] = /^--([\w-]+)(?:=(.*))?$/.exec(arg) ?? []
    return name && value && !value.startsWith('-') ? [[name, value] as const] : []
  })
  for (const [name, value] of [...variables, ...flags])
    if (value && SECRET_NAME.test(name)) settings.onCredential(value)
  const spec = { interactive: false, cluster: exec.provideClusterInfo === true ? clusterInfoOf(cluster) : undefined }
  return {
    command: path.basename(command) === command ? command : path.resolve(user.folder, command),
    args,
    env: {
      ...settings.env,
      ...Object.fromEntries(variables),
      KUBERNETES_EXEC_INFO: JSON.stringify({ kind: 'ExecCredential', apiVersion, spec }),
    },
    apiVersion,
    installHint: textOf(exec.installHint),
  }
}

/** Cloud CLIs are wrappers that start other programs, so the whole process group goes. */
function end(child: ChildProcess): void {
  try {
    if (child.pid) process.kill(process.platform === 'win32' ? child.pid : -child.pid, 'SIGKILL')
  } catch {
    // It has ended by itself.
  }
  child.stdout?.destroy()
  child.stderr?.destroy()
}

function outputOf(plugin: Plugin, closed: AbortSignal, limitMs: number): Promise<string> {
  closed.throwIfAborted()
  return new Promise((resolve, reject) => {
    const detached = process.platform !== 'win32'
    const child = spawn(plugin.command, plugin.args, { env: plugin.env, stdio: ['ignore', 'pipe', 'pipe'], detached })
    const output = { stdout: '', stderr: '' }
    const stop = (what: string): void => {
      reject(failed(plugin, what, LOG_IN, output.stderr))
      end(child)
    }
    const timer = setTimeout(stop, limitMs, `gave no credential within ${formatDuration(limitMs)}`)
    const forget = onAbort(closed, () => stop('was stopped'))
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text: string) => {
        output[name] += text
        if (output[name].length > MAX_OUTPUT) stop('printed far more than a credential')
      })
    }
    child.on('error', ({ code }: NodeJS.ErrnoException) => {
      const what = code === 'ENOENT' ? 'is not installed' : `cannot be run (${code})`
      reject(failed(plugin, what, 'Install it on the runner in an earlier step.', plugin.installHint))
    })
    child.on('close', (code, signal) => {
      clearTimeout(timer)
      forget()
      if (code === 0) resolve(output.stdout)
      else reject(failed(plugin, signal ? `ended on ${signal}` : `exited with code ${code}`, LOG_IN, output.stderr))
    })
  })
}

function toIssued(plugin: Plugin, output: string): Issued {
  const remedy = 'Run it by hand: it must print one ExecCredential as JSON, and nothing else.'
  const reply = parseJson(output)
  if (reply === undefined) throw failed(plugin, 'printed something other than JSON', remedy)
  if (valueAt(reply, ['apiVersion']) !== plugin.apiVersion) {
    throw failed(
      plugin,
      `did not answer in \`${plugin.apiVersion}\``,
      "Update it, or the kubeconfig's `exec.apiVersion`.",
    )
  }
  const [token, cert, key, expiry] = ['token', 'clientCertificateData', 'clientKeyData', 'expirationTimestamp'].map(
    (field) => textOf(valueAt(reply, ['status', field])),
  )
  if (!token && !(cert && key)) throw failed(plugin, 'gave neither a token nor a certificate with its key', remedy)
  // One that seems to have expired already shows a wrong clock; it serves until the server rejects it.
  const lifeMs = Date.parse(expiry ?? '') - Date.now()
  return {
    authorization: token && `Bearer ${token}`,
    certificate: cert && key ? { cert, key } : undefined,
    renewAt: lifeMs > 0 ? Date.now() + Math.max(lifeMs - RENEW_EARLY_MS, lifeMs / 2) : undefined,
  }
}

export async function runPlugin(
  kubeconfig: Kubeconfig,
  settings: ClusterSettings,
  closed: AbortSignal,
  limitMs: number = TIME_LIMIT_MS,
): Promise<Issued> {
  const plugin = pluginOf(kubeconfig, settings)
  return toIssued(plugin, await outputOf(plugin, closed, limitMs))
}
