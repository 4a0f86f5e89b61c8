// The `kubeconfig` input, to parsed documents. Nothing here quotes the input: any part of it may be a secret.
import { existsSync, readFileSync } from 'node:fs'
import { isIPv6 } from 'node:net'
import { homedir } from 'node:os'
import path from 'node:path'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { loadAll, YAML11_SCHEMA, YAMLException } from 'js-yaml'
import { Fault } from '../../model/fault.js'
import { isRecord } from '../../model/field.js'
import type { ClusterSettings } from '../api.js'

export interface KubeconfigDocument {
  content: Record<string, unknown>
  /** What its relative paths start from. */
  folder: string
}

type Env = ClusterSettings['env']

const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount'
const STORE_IT = 'Store the output of `kubectl config view --minify --flatten` in the secret, raw or as base64.'

export function badKubeconfig(title: string, remedy: string = STORE_IT): Fault {
  return new Fault({ code: 'invalid-kubeconfig', title, remedy })
}

/** Whether text that should be a path is YAML, JSON, PEM or base64 instead, and so must not be shown. */
function looksLikeContents(text: string): boolean {
  return /[\n"]|^[\w+/=]{200,}$|^eyJ/.test(text)
}

export function readNamedFile(file: string, what: string): Buffer {
  try {
    return readFileSync(file)
  } catch (error) {
    const shown = looksLikeContents(file) ? '' : ` \`${file}\``
    throw badKubeconfig(
      `The ${what}${shown} cannot be read (${(error as NodeJS.ErrnoException).code}).`,
      `The file must be on the machine that runs this step. ${STORE_IT}`,
    )
  }
}

function parse(text: string, what: string): unknown {
  try {
    return loadAll(text, { schema: YAML11_SCHEMA, json: true }).find((document) => document !== null)
  } catch (error) {
    const line = error instanceof YAMLException && error.mark ? ` at line ${error.mark.line + 1}` : ''
    throw badKubeconfig(`${what} is not valid YAML${line}.`, `Its line breaks or indents may be lost. ${STORE_IT}`)
  }
}

function fromFile(file: string): KubeconfigDocument {
  const what = `The kubeconfig \`${file}\``
  const content = parse(legacyHookDecode(readNamedFile(file, 'kubeconfig')), what) ?? {}
  if (!isRecord(content)) throw badKubeconfig(`${what} is not a kubeconfig.`, 'If it is base64, decode it first.')
  return { content, folder: path.dirname(path.resolve(file)) }
}

function fromFiles(env: Env): KubeconfigDocument[] {
  if (looksLikeContents(env.KUBECONFIG ?? '')) {
    throw badKubeconfig(
      '`$KUBECONFIG` holds contents, but must hold paths.',
      'Give the contents as the `kubeconfig` input instead.',
    )
  }
  const listed = env.KUBECONFIG?.split(path.delimiter).filter(Boolean) ?? []
  const files = listed.length ? listed : [path.join(env.HOME ?? homedir(), '.kube', 'config')]
  const found = files.filter((file) => existsSync(file))
  if (found.length) return found.map(fromFile)
  throw badKubeconfig(
    `There is no kubeconfig at ${files.map((file) => `\`${file}\``).join(' or ')}.`,
    "Give `kubeconfig`, or log in to the cluster in an earlier step. For the runner's own service account, use `kubeconfig: in-cluster`.",
  )
}

function fromServiceAccount({ KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port }: Env): KubeconfigDocument {
  if (!host || !port || !existsSync(`${SERVICE_ACCOUNT}/token`)) {
    throw badKubeconfig(
      '`kubeconfig` is `in-cluster`, but this is not a pod with a service account token.',
      "Use a runner inside the cluster, with `automountServiceAccountToken` on, or give a kubeconfig's contents.",
    )
  }
  const name = 'in-cluster'
  const server = `https://${isIPv6(host) ? `[${host}]` : host}:${port}`
  const namespace = readNamedFile(`${SERVICE_ACCOUNT}/namespace`, "service account's namespace").toString()
  const content = {
    'current-context': name,
    contexts: [{ name, context: { cluster: name, user: name, namespace } }],
    clusters: [{ name, cluster: { server, 'certificate-authority': 'ca.crt' } }],
    users: [{ name, user: { tokenFile: 'token' } }],
  }
  return { content, folder: SERVICE_ACCOUNT }
}

function mistakeIn(input: string): Fault {
  const useSecret = 'Write `kubeconfig: ${{ secrets.NAME }}`.'
  if (
    /^(?:[~.$]|\/|[A-Za-z]:\\).{0,300}$|^.{1,200}(?:\.(?:ya?ml|conf|json)|[\\/](?:kube)?config)$/.test(input) &&
    !input.includes('{{')
  ) {
    return badKubeconfig(
      '`kubeconfig` looks like a path, but must be the contents.',
      'To use a file, set the `KUBECONFIG` environment variable to its path and leave `kubeconfig` out.',
    )
  }
  if (/^(?:\$?\{\{.*\}\}|(?:secrets\.)?[\w-]{1,60})$/.test(input)) {
    return badKubeconfig("`kubeconfig` looks like a secret's name, but must be its value.", useSecret)
  }
  return badKubeconfig('`kubeconfig` is not a kubeconfig, raw or as base64.')
}

function fromText(input: string): KubeconfigDocument {
  // Every kubeconfig has a colon, and no base64 has one.
  const isRaw = input.includes(':')
  const text = isRaw ? input : legacyHookDecode(Buffer.from(input, 'base64'))
  if (!/clusters|contexts|apiVersion/.test(text)) throw mistakeIn(input)
  const content = parse(text, isRaw ? '`kubeconfig`' : '`kubeconfig`, decoded from base64,')
  if (!isRecord(content)) throw mistakeIn(input)
  return { content, folder: process.cwd() }
}

/** In the order of their precedence. */
export function readDocuments({ kubeconfig, env }: Pick<ClusterSettings, 'kubeconfig' | 'env'>): KubeconfigDocument[] {
  const input = kubeconfig.trim()
  if (input.toLowerCase() === 'auto') return fromFiles(env)
  return [input.toLowerCase() === 'in-cluster' ? fromServiceAccount(env) : fromText(input)]
}
