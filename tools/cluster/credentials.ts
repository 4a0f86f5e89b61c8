import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import { dump } from 'js-yaml'
import { output } from './process.ts'
import { NODE_IP, type State } from './state.ts'

export interface KubeconfigParts {
  /** Replaces the admin's token. */
  user?: object
  /** These two are merged over the defaults; `undefined` removes a field. */
  cluster?: object
  context?: object
}

async function createCertificate(folder: string, name: string, subject: string, ...more: string[]) {
  const key = ['-newkey', 'rsa:2048', '-nodes', '-keyout', `${name}.key`]
  await output('openssl', ['req', '-x509', '-days', '30', ...key, '-out', `${name}.crt`, '-subj', subject, ...more], {
    cwd: folder,
  })
}

const SIGNED = ['-CA', 'ca.crt', '-CAkey', 'ca.key', '-addext', 'basicConstraints=critical,CA:FALSE']

/** A key and certificate, in PEM, signed by the authority that the API server trusts and is signed by. */
export async function signCertificate(folder: string, subject: string, altNames?: string) {
  const name = `signed-${randomBytes(4).toString('hex')}`
  await createCertificate(
    folder,
    name,
    subject,
    ...SIGNED,
    ...(altNames ? ['-addext', `subjectAltName=${altNames}`] : []),
  )
  const read = (suffix: string) => fs.readFileSync(`${folder}/${name}.${suffix}`, 'utf8')
  return { cert: read('crt'), key: read('key') }
}

export function kubeconfigText(state: State, { user, cluster, context }: KubeconfigParts = {}): string {
  const server = `https://127.0.0.1:${state.ports.near}`
  const authority = fs.readFileSync(`${state.folder}/ca.crt`, 'base64')
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': 'test',
    clusters: [{ name: 'test', cluster: { server, 'certificate-authority-data': authority, ...cluster } }],
    users: [{ name: 'test', user: user ?? { token: state.adminToken } }],
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'test', ...context } }],
  }
  return dump(JSON.parse(JSON.stringify(config)), { lineWidth: -1 })
}

export async function writeCredentials(state: State) {
  const { folder, ports } = state
  const names = `subjectAltName=IP:127.0.0.1,IP:10.96.0.1,IP:${NODE_IP},DNS:localhost,DNS:kubernetes.default.svc`
  await createCertificate(folder, 'ca', '/CN=test-authority')
  await createCertificate(folder, 'server', '/CN=test-server', ...SIGNED, '-addext', names)
  const at = (port: number) => ({ cluster: { server: `https://127.0.0.1:${port}` } })
  const files = {
    'tokens.csv': `${state.adminToken},admin,1,system:masters\n${state.limitedToken},limited,2\n`,
    'kubeconfig-near': kubeconfigText(state),
    'kubeconfig-far': kubeconfigText(state, at(ports.far)),
    'kubeconfig-inside': kubeconfigText(state, at(ports.api)),
    'kubeconfig-limited': kubeconfigText(state, { user: { token: state.limitedToken } }),
  }
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(`${folder}/${name}`, text, { mode: 0o600 })
}
