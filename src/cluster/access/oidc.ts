// The `oidc` auth provider. It pulls in client-node's KubeConfig, so it loads on demand.
import { once } from 'node:events'
import type { IncomingMessage } from 'node:http'
import https from 'node:https'
import { json } from 'node:stream/consumers'
import { OpenIDConnectAuth } from '@kubernetes/client-node/dist/oidc_auth.js'
import { Fault } from '../../model/fault.js'
import { isRecord, valueAt } from '../../model/field.js'
import { timeLimit } from '../abort.js'
import { dataOf, type Entry, textOf } from './kubeconfig.js'

const RENEWAL_MS = 30_000

/** client-node's own renewal always throws: it gives openid-client a string where that wants a URL. */
async function renew(
  provider: Entry,
  refresh_token: string,
): Promise<{ id_token: string; refresh_token: string; expires_at: number }> {
  const field = (name: string): string => textOf(provider.fields[name]) ?? ''
  const authority = dataOf(provider, 'idp-certificate-authority')
  const signal = timeLimit(RENEWAL_MS, undefined)
  const ask = async (url: string, options: https.RequestOptions = {}, body?: string): Promise<unknown> => {
    const request = https.request(url, { ...options, signal, ca: authority && Buffer.from(authority, 'base64') })
    const [response] = (await once(request.end(body), 'response')) as [IncomingMessage]
    if (response.statusCode === 200) return json(response)
    response.resume()
    throw new Error(`The issuer answered HTTP ${response.statusCode}.`)
  }
  const discovery = await ask(`${field('idp-issuer-url').replace(/\/$/, '')}/.well-known/openid-configuration`)
  const [client_id, secret] = [field('client-id'), field('client-secret')]
  const auth = secret ? `${encodeURIComponent(client_id)}:${encodeURIComponent(secret)}` : undefined
  const reply = await ask(
    textOf(valueAt(discovery, ['token_endpoint'])) ?? '',
    { method: 'POST', auth, headers: { 'content-type': 'application/x-www-form-urlencoded' } },
    new URLSearchParams({ grant_type: 'refresh_token', refresh_token, client_id }).toString(),
  )
  const id_token = textOf(valueAt(reply, ['id_token']))
  if (!id_token) throw new Error("The issuer's reply has no `id_token`.")
  return { id_token, refresh_token: textOf(valueAt(reply, ['refresh_token'])) ?? refresh_token, expires_at: 0 }
}

export async function oidcAuthorization(
  { name, fields, folder }: Entry,
  mask: (secret: string) => void,
): Promise<string | undefined> {
  const found = valueAt(fields, ['auth-provider', 'config'])
  const config = isRecord(found) ? found : {}
  const client = { refresh: (token: string) => renew({ name, fields: config, folder }, token) }
  const headers: { Authorization?: string } = {}
  try {
    await new OpenIDConnectAuth().applyAuthentication({ name, authProvider: { config } }, { headers }, client)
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
    const secrets = ['id-token', 'refresh-token', 'client-secret'].map((key) => textOf(config[key]))
    for (const secret of secrets) if (secret) mask(secret)
  }
}
