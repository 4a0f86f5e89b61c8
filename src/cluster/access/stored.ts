// The credential that a kubeconfig holds or points to.
import type { RequestOptions } from 'node:https'
import path from 'node:path'
import { KubeConfig } from '@kubernetes/client-node/dist/config.js'
import type { User } from '@kubernetes/client-node/dist/config_types.js'
import { Fault } from '../../model/fault.js'
import { isRecord, valueAt } from '../../model/field.js'
import type { Issued } from './credentials.js'
import { badKubeconfig, readNamedFile } from './documents.js'
import { dataOf, type Entry, textOf } from './kubeconfig.js'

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

/** client-node skips `tokenFile`, and prefers a file to data where kubectl does the opposite, so it is given no files. */
function userOf(entry: Entry): User {
  const tokenFile = textOf(entry.fields.tokenFile)
  const user = {
    name: entry.name,
    token: tokenFile
      ? readNamedFile(path.resolve(entry.folder, tokenFile), "kubeconfig's `tokenFile`").toString().trim()
      : textOf(entry.fields.token),
    username: textOf(entry.fields.username),
    password: textOf(entry.fields.password) ?? '',
    certData: dataOf(entry, 'client-certificate'),
    keyData: dataOf(entry, 'client-key'),
    authProvider: providerOf(entry),
  }
  if (user.token === 'REDACTED') throw badKubeconfig("The kubeconfig's token is the word `REDACTED`.")
  if (!user.certData !== !user.keyData)
    throw badKubeconfig('The kubeconfig has only one of a client certificate and its key.')
  return user
}

function secretsOf({ password, keyData, authProvider }: User): string[] {
  const oidc = ['id-token', 'refresh-token', 'client-secret'].map((field) => valueAt(authProvider, ['config', field]))
  return [password, keyData, ...oidc].flatMap((secret) => textOf(secret) ?? [])
}

export async function readStored(entry: Entry, onCredential: (secret: string) => void): Promise<Issued> {
  const user = userOf(entry)
  const config = new KubeConfig()
  // Only the user matters here: the route to the cluster is ours.
  config.loadFromClusterAndUser({ name: 'unused', server: 'https://unused.invalid', skipTLSVerify: false }, user)
  const options: RequestOptions & { headers: { Authorization?: string }; cert?: Buffer; key?: Buffer } = { headers: {} }
  try {
    await config.applyToHTTPSOptions(options)
  } catch (error) {
    throw new Fault({
      code: 'credential-failed',
      title: "The kubeconfig's OIDC token could not be renewed.",
      detail: error instanceof SyntaxError ? undefined : (error as Error).message,
      remedy: 'Log in again, and store the new kubeconfig.',
    })
  } finally {
    // Afterwards, since a renewal replaces the provider's tokens in place.
    for (const secret of secretsOf(user)) onCredential(secret)
  }
  const { cert, key, auth, headers } = options
  return {
    authorization: headers.Authorization ?? (auth ? `Basic ${Buffer.from(auth).toString('base64')}` : undefined),
    certificate: cert && key && { cert: cert.toString(), key: key.toString() },
    renewAt: entry.fields.tokenFile || user.authProvider ? Date.now() + REREAD_MS : undefined,
  }
}
