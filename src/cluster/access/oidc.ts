// The `oidc` auth provider. Only this needs client-node's KubeConfig, so it loads on demand.
import { KubeConfig } from '@kubernetes/client-node/dist/config.js'
import { Fault } from '../../model/fault.js'
import { valueAt } from '../../model/field.js'
import { textOf } from './kubeconfig.js'

export async function oidcAuthorization(
  authProvider: object,
  mask: (secret: string) => void,
): Promise<string | undefined> {
  const config = new KubeConfig()
  const cluster = { name: 'unused', server: 'https://unused.invalid', skipTLSVerify: false }
  config.loadFromClusterAndUser(cluster, { name: 'oidc', authProvider })
  const headers: { Authorization?: string } = {}
  try {
    await config.applyToHTTPSOptions({ headers })
    return headers.Authorization
  } catch (error) {
    throw new Fault({
      code: 'credential-failed',
      title: "The kubeconfig's OIDC token could not be renewed.",
      detail: error instanceof SyntaxError ? undefined : (error as Error).message,
      remedy: 'Log in again, and store the new kubeconfig.',
    })
  } finally {
    // A renewal replaces the provider's tokens in place, so they are read afterwards.
    const secrets = ['id-token', 'refresh-token', 'client-secret'].map((name) =>
      valueAt(authProvider, ['config', name]),
    )
    for (const secret of secrets.map(textOf)) if (secret) mask(secret)
  }
}
