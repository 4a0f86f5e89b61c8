// The credential that a kubeconfig holds or points to.
import path from 'node:path'
import { isRecord } from '../../model/field.js'
import { badKubeconfig, readNamedFile } from './documents.js'
import { dataOf, type Entry, textOf } from './kubeconfig.js'

export interface ClientCertificate {
  cert: string
  key: string
}

export interface Issued {
  authorization?: string
  certificate?: ClientCertificate
  /** In epoch milliseconds. Absent where it never needs renewal unless it is rejected. */
  renewAt?: number
}

const REREAD_MS = 60_000
const REMOVED_PROVIDERS: Record<string, string> = {
  gcp: 'Use `gke-gcloud-auth-plugin`, or google-github-actions/get-gke-credentials.',
  azure: 'Convert the kubeconfig with `kubelogin convert-kubeconfig`.',
}

function providerOf({ fields }: Entry): Record<string, unknown> | undefined {
  const provider = fields['auth-provider']
  if (!isRecord(provider)) return undefined
  if (provider.name === 'oidc') return provider
  const name = textOf(provider.name) ?? ''
  throw badKubeconfig(
    `The kubeconfig uses the auth provider \`${name}\`, which Kubernetes has removed.`,
    REMOVED_PROVIDERS[name] ?? 'Use an `exec` credential plugin.',
  )
}

function tokenOf({ fields, folder }: Entry): string | undefined {
  const file = textOf(fields.tokenFile)
  const token = textOf(
    file ? String(readNamedFile(path.resolve(folder, file), "kubeconfig's `tokenFile`")) : fields.token,
  )
  if (token === 'REDACTED') throw badKubeconfig("The kubeconfig's token is the word `REDACTED`.")
  return token
}

export async function readStored(user: Entry, onCredential: (secret: string) => void): Promise<Issued> {
  const [username, password] = [textOf(user.fields.username), textOf(user.fields.password)]
  const [cert, key] = [dataOf(user, 'client-certificate'), dataOf(user, 'client-key')]
  if (!cert !== !key) throw badKubeconfig('The kubeconfig has only one of a client certificate and its key.')
  for (const secret of [password, key]) if (secret) onCredential(secret)
  const provider = providerOf(user)
  const fromProvider = provider && (await (await import('./oidc.js')).oidcAuthorization(user, onCredential))
  const token = tokenOf(user)
  const basic = username && `Basic ${Buffer.from(`${username}:${password ?? ''}`).toString('base64')}`
  const decode = (data: string): string => Buffer.from(data, 'base64').toString()
  return {
    authorization: token ? `Bearer ${token}` : (fromProvider ?? basic),
    certificate: cert && key ? { cert: decode(cert), key: decode(key) } : undefined,
    renewAt: user.fields.tokenFile || provider ? Date.now() + REREAD_MS : undefined,
  }
}
