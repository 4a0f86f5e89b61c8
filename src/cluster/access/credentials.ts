// Who we are to the cluster, and the renewal of it.
import { isRecord } from '../../model/field.js'
import type { ClusterSettings } from '../api.js'
import { badKubeconfig } from './documents.js'
import { type Entry, type Kubeconfig, listOf, textOf } from './kubeconfig.js'
import { isLoopback } from './route.js'
import { type ClientCertificate, type Issued, readStored } from './stored.js'

export interface Credential {
  headers: Record<string, string | string[]>
  certificate?: ClientCertificate
  renewAt?: number
}

export interface Credentials {
  /** Known before any plugin has run. */
  storedCertificate?: ClientCertificate
  /** Calls that overlap share one renewal. */
  get(): Promise<Credential>
  /** The server did not accept this one, so the next `get` issues another. */
  reject(credential: Credential): void
}

/** A header carries bytes, which Node takes as Latin-1. */
function headerValues(value: unknown): string[] {
  return [value]
    .flat()
    .flatMap((item) => textOf(item) ?? [])
    .map((text) => Buffer.from(text).toString('latin1'))
}

function impersonationOf({ fields }: Entry): Credential['headers'] {
  const extra = isRecord(fields['as-user-extra']) ? Object.entries(fields['as-user-extra']) : []
  const all: [string, unknown][] = [
    ['user', fields.as],
    ['uid', fields['as-uid']],
    ['group', listOf(fields['as-groups'])],
    ...extra.map(([key, values]): [string, unknown] => [`extra-${encodeURIComponent(key)}`, values]),
  ]
  const headers = all.map(([name, value]) => [`impersonate-${name}`, headerValues(value)] as const)
  return Object.fromEntries(headers.filter(([, values]) => values.length))
}

function toCredential(issued: Issued, { server, user }: Kubeconfig, { onCredential }: ClusterSettings): Credential {
  const { authorization, certificate, renewAt } = issued
  if (authorization) onCredential(authorization.replace(/^\w+ /, ''))
  if (certificate) onCredential(certificate.key)
  const inTheClear = server.protocol === 'http:' && !isLoopback(server)
  const headers = { ...impersonationOf(user), ...(authorization && !inTheClear && { authorization }) }
  if (!/[^\x20-\x7e\x80-\xff]/.test(Object.values(headers).join())) return { headers, certificate, renewAt }
  throw badKubeconfig(
    'The token, or a name to impersonate, has a line break or another character that cannot be sent.',
    'Copy it again, as one line.',
  )
}

export async function openCredentials(
  kubeconfig: Kubeconfig,
  settings: ClusterSettings,
  closed: AbortSignal,
): Promise<Credentials> {
  const stored = (): Promise<Issued> => readStored(kubeconfig.user, settings.onCredential)
  const fromPlugin = async (): Promise<Issued> => (await import('./plugin.js')).runPlugin(kubeconfig, settings, closed)
  const first = await stored()
  // As in kubectl, a credential that is written out wins over a plugin.
  const usesPlugin = !first.authorization && !first.certificate && isRecord(kubeconfig.user.fields.exec)
  let current = usesPlugin ? undefined : toCredential(first, kubeconfig, settings)
  let renewal: Promise<Credential> | undefined

  return {
    storedCertificate: first.certificate,
    async get() {
      if (current && Date.now() < (current.renewAt ?? Infinity)) return current
      return (renewal ??= (usesPlugin ? fromPlugin() : stored())
        .then((issued) => (current = toCredential(issued, kubeconfig, settings)))
        .finally(() => (renewal = undefined)))
    },
    reject(credential) {
      if (current === credential) current = undefined
    },
  }
}
