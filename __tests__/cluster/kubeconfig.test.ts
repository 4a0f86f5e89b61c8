import { describe, expect, test } from '@jest/globals'
import { dump } from 'js-yaml'
import { openCredentials } from '../../src/cluster/access/credentials.js'
import { readKubeconfig } from '../../src/cluster/access/kubeconfig.js'
import { routeOf } from '../../src/cluster/access/route.js'
import { folderWith } from '../fixtures/folder.js'
import { causeOf } from '../model/fault.js'
import { json, serve } from './loopback.ts'
import { base64, identity, kubeconfigOf, signal, TOKEN } from './scripted.ts'

const yaml = (parts?) => dump(kubeconfigOf(parts))
const text = yaml({ context: { namespace: 'shop' } })

async function open(kubeconfig: string, { env = {}, context = undefined as string | undefined } = {}) {
  const masked: string[] = []
  const settings = {
    kubeconfig,
    context,
    env: { HOME: folderWith(), ...env },
    onCredential: (secret) => masked.push(secret),
  }
  const read = readKubeconfig(settings)
  const route = routeOf(read, settings)
  const credentials = await openCredentials(read, settings, signal)
  return { ...read, ...(await credentials.get()), route, masked }
}

describe('the input', () => {
  test.each(
    Object.entries({
      raw: text,
      JSON: JSON.stringify(kubeconfigOf({ context: { namespace: 'shop' } })),
      'CRLF and a byte-order mark': `\ufeff${text.replaceAll('\n', '\r\n')}`,
      'a document marker and a repeated key': `---\nkind: Config\nkind: Config\n${text}---\n`,
      'entries that are broken but unused': text.replace('clusters:\n', 'clusters:\n  - null\n  - name: old\n'),
      base64: base64(text),
      'wrapped base64': base64(text).replace(/.{64}/g, '$&\r\n'),
      'base64 of a byte-order mark': base64(`\ufeff${text}`),
      "base64 of PowerShell's UTF-16": base64(Buffer.from(`\ufeff${text}`, 'utf16le')),
    }),
  )('may be %s', async (_, input) => {
    const opened = await open(input)
    expect(opened).toMatchObject({ context: 'test', namespace: 'shop', headers: { authorization: `Bearer ${TOKEN}` } })
    expect(opened.masked).toContain(TOKEN)
  })

  const exec = { apiVersion: 'client.authentication.k8s.io/v1', command: 'login' }
  test.each(
    [
      ['~/.kube/config', /looks like a path/],
      ['/home/runner/cluster', /looks like a path/],
      ['C:\\Users\\me\\.kube\\config', /looks like a path/],
      ['deploy/clusters/prod.yaml', /looks like a path/],
      ['KUBE_CONFIG', /secret's name/],
      ['secrets.KUBECONFIG', /secret's name/],
      ['${{ secrets.KUBECONFIG }}', /secret's name/],
      [`${TOKEN}.${TOKEN}`, /is not a kubeconfig/],
      [base64(base64(text)), /is not a kubeconfig/],
      [text.replaceAll('\n', ' '), /not valid YAML at line 1\./],
      [text.replace(TOKEN, `*${TOKEN}`), /not valid YAML/],
      ['apiVersion: v1\nkind: Secret', /has no contexts/],
      ['auto', /no kubeconfig at .*\.kube/],
      ['in-cluster', /not a pod with a service account/],
      [text.replace('current-context: test', ''), /selects no context/],
      [yaml({ context: { cluster: 'other' } }), /no cluster `other`/],
      [yaml({ context: { user: 'other' } }), /no user `other`/],
      [yaml({ cluster: { server: '' } }), /no `server`/],
      [yaml({ cluster: { server: `ftp://me:${TOKEN}@host` } }), /`server` is not a usable address/],
      [yaml({ cluster: { 'certificate-authority-data': 'DATA+OMITTED' } }), /not the base64 of a PEM/],
      [yaml({ cluster: { 'certificate-authority': '/nowhere/ca.crt' } }), /`\/nowhere\/ca.crt` cannot be read/],
      [yaml({ user: { 'client-key': `${TOKEN}\n${TOKEN}` } }), /`client-key` cannot be read/],
      [yaml({ user: { 'client-key-data': base64(identity.key) } }), /only one of/],
      [yaml({ user: { token: 'REDACTED' } }), /the word `REDACTED`/],
      [yaml({ user: { token: `${TOKEN}\n${TOKEN}` } }), /line break/],
      [yaml({ user: { 'auth-provider': { name: 'gcp' } } }), /`gcp`, which Kubernetes has removed/],
      [yaml({ user: { exec: { ...exec, apiVersion: 'client.authentication.k8s.io/v1alpha1' } } }), /not supported/],
      [yaml({ user: { exec: { ...exec, interactiveMode: 'Always' } } }), /needs a terminal/],
    ].map(([input, title]) => [title, input]),
  )('is refused with %s, quoting no secret', async (title, input) => {
    const cause = await causeOf(() => open(input as string))
    expect(cause).toMatchObject({ code: 'invalid-kubeconfig', title: expect.stringMatching(title) })
    expect(JSON.stringify(cause)).not.toContain(TOKEN.slice(0, 10))
  })
})

describe('auto', () => {
  const folder = folderWith({
    '.kube/config': yaml({ name: 'home' }),
    empty: '',
    'a/config': dump({ ...kubeconfigOf({ name: 'a' }), users: [], 'current-context': '' }),
    'b/config': yaml({ name: 'a', cluster: { server: 'https://loses.test' }, user: { tokenFile: 'token' } }),
    'b/token': 'from-b\n',
    'c/config': yaml({ name: 'c' }),
  })
  const KUBECONFIG = ['missing', 'empty', 'a/config', 'b/config', 'c/config']
    .map((name) => `${folder}/${name}`)
    .join(':')

  test('merges files: the first value wins, and a path starts at its own file', async () => {
    const { context, server, headers } = await open('auto', { env: { KUBECONFIG, HOME: folder } })
    expect([context, server.hostname, headers.authorization]).toEqual(['a', '127.0.0.1', 'Bearer from-b'])
  })

  test('takes `context`, and lists the known ones for a wrong one', async () => {
    expect((await open('auto', { env: { KUBECONFIG }, context: 'c' })).context).toBe('c')
    expect((await causeOf(() => open('auto', { env: { KUBECONFIG }, context: 'd' }))).remedy).toContain('`a`, `c`')
  })

  test('reads the home folder only where KUBECONFIG is not set', async () => {
    expect((await open('auto', { env: { HOME: folder } })).context).toBe('home')
    const cause = await causeOf(() => open('auto', { env: { HOME: folder, KUBECONFIG: `${folder}/missing` } }))
    expect(cause.title).toMatch(/no kubeconfig at .*missing/)
  })

  test.each([text, base64(text), JSON.stringify(kubeconfigOf())])(
    'does not quote contents put in KUBECONFIG (%#)',
    async (KUBECONFIG) => {
      expect((await causeOf(() => open('auto', { env: { KUBECONFIG } }))).title).toMatch(
        /^`\$KUBECONFIG` holds contents/,
      )
    },
  )
})

describe('credentials', () => {
  test('data wins over a file, and the key is masked in both forms', async () => {
    const [cert, key] = [base64(identity.cert), base64(identity.key)]
    const user = { 'client-certificate-data': cert, 'client-key-data': key, 'client-key': '/nowhere' }
    const { certificate, masked } = await open(yaml({ user }))
    expect(certificate).toEqual(identity)
    expect(masked).toEqual(expect.arrayContaining([key, identity.key]))
  })

  test('a password is masked, alone and as it is sent', async () => {
    const { headers, masked } = await open(yaml({ user: { username: 'me', password: 'open sesame' } }))
    expect(headers.authorization).toBe(`Basic ${base64('me:open sesame')}`)
    expect(masked).toEqual(['open sesame', base64('me:open sesame')])
  })

  test("an OIDC provider's token is used while it is valid", async () => {
    const token = [{}, { exp: Date.now() / 1000 + 600 }, {}]
      .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
      .join('.')
    const config = { 'id-token': token, 'refresh-token': TOKEN }
    const { headers, masked } = await open(yaml({ user: { 'auth-provider': { name: 'oidc', config } } }))
    expect(headers.authorization).toBe(`Bearer ${token}`)
    expect(masked).toContain(TOKEN)
  })

  test("an OIDC provider's expired token is renewed, and the new tokens are masked", async () => {
    const issuer = await serve('http1', identity, ({ method }, response) =>
      json(
        response,
        200,
        method === 'GET'
          ? { token_endpoint: `${issuer.url}/token` }
          : { id_token: 'new-id', refresh_token: 'new-refresh' },
      ),
    )
    const config = {
      'id-token': 'expired',
      'refresh-token': TOKEN,
      'client-id': 'ci',
      'client-secret': 'hush',
      'idp-issuer-url': `${issuer.url}/dex/`,
      'idp-certificate-authority-data': base64(identity.cert),
    }
    const { headers, masked } = await open(yaml({ user: { 'auth-provider': { name: 'oidc', config } } })).finally(
      issuer.close,
    )
    expect(headers.authorization).toBe('Bearer new-id')
    expect(masked).toEqual(expect.arrayContaining(['new-id', 'new-refresh', 'hush']))
    expect(issuer.requests).toMatchObject([
      { path: '/dex/.well-known/openid-configuration' },
      {
        body: expect.stringContaining(`refresh_token=${TOKEN}`),
        headers: { authorization: `Basic ${base64('ci:hush')}` },
      },
    ])
  })

  test('impersonation has all its headers', async () => {
    const user = { as: 'me', 'as-uid': '7', 'as-groups': ['a', 'b'], 'as-user-extra': { 'acme.test/team': ['shop'] } }
    expect((await open(yaml({ user }))).headers).toEqual({
      'impersonate-user': ['me'],
      'impersonate-uid': ['7'],
      'impersonate-group': ['a', 'b'],
      'impersonate-extra-acme.test%2Fteam': ['shop'],
    })
  })

  test('a token does not leave the machine unencrypted', async () => {
    expect((await open(yaml({ cluster: { server: 'http://api.test' } }))).headers).toEqual({})
  })
})

describe('the proxy', () => {
  const proxyFor = async (server, env, cluster = {}) =>
    (await open(yaml({ cluster: { server, ...cluster } }), { env })).route.proxy

  test.each([
    ['https://api.acme.test', '', true],
    ['https://api.acme.test', '*', false],
    ['https://api.acme.test', 'other.test, ACME.test', false],
    ['https://api.acme.test', '.acme.test', false],
    ['https://api.acme.test', '*.acme.test', false],
    ['https://acme.test', '.acme.test', true],
    ['https://notacme.test', 'acme.test', true],
    ['https://acme.test:6443', 'acme.test:6443', false],
    ['https://acme.test:6443', 'acme.test:443', true],
    ['https://10.1.2.3', '10.0.0.0/8', false],
    ['https://11.1.2.3', '10.0.0.0/8,10.0.0.0/99,fd00::/8', true],
    ['https://[fd00::1]', 'fd00::/8', false],
    ['https://localhost:6443', '', false],
    ['http://acme.test', '', false],
  ])('HTTPS_PROXY for %s with NO_PROXY=%s: %s', async (server, no_proxy, used) => {
    expect((await proxyFor(server, { HTTPS_PROXY: 'proxy.test:3128', no_proxy }))?.url.href).toBe(
      used ? 'http://proxy.test:3128/' : undefined,
    )
  })

  test('`proxy-url` wins over the environment', async () => {
    const proxy = await proxyFor(
      'https://acme.test',
      { HTTPS_PROXY: 'a.test', NO_PROXY: '*' },
      { 'proxy-url': 'socks5://me:p%40ss@b.test' },
    )
    expect([proxy?.url.host, proxy?.password]).toEqual(['b.test', 'p@ss'])
  })
})
