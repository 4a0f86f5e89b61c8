// Every form of kubeconfig, against the real API server.
import fs from 'node:fs'
import { expect } from '@jest/globals'
import { configMap, deployment, scenario, sh, type Step } from './harness/index.js'
import { frontEnd } from './network/front-end.ts'
import { gate, openGate, untilGateIsWatched } from './network/gate.ts'
import { plugin } from './network/plugin.ts'
import { PROXY_PASSWORD, tunnel } from './network/tunnels.ts'

const app = [deployment({ simulated: true })]
const settings = [configMap('settings', { a: '1' })]
const ADMINS = 'system:masters'

function expectGreen(step: Step, ...secrets: string[]) {
  expect([step.code, step.outputs.result]).toEqual([0, 'succeeded'])
  expect(step.masks).toEqual(expect.arrayContaining(secrets))
  for (const secret of secrets) expect(step.published).not.toContain(secret)
}

scenario('base64 from PowerShell, with the token masked', async ({ deploy, cluster }) => {
  const kubeconfig = Buffer.from(`\ufeff${cluster.kubeconfig()}`, 'utf16le').toString('base64')
  expectGreen(await deploy(settings, { kubeconfig: kubeconfig.replace(/.{76}/g, '$&\r\n') }), cluster.adminToken)
})

scenario('several files, a token file, and the namespace of the chosen context', async (world) => {
  const { cluster, namespace, workspace } = world
  const files = { 'certificate-authority-data': undefined, 'certificate-authority': 'ca.crt' }
  const context = { cluster: 'test', user: 'test', namespace }
  world.write({
    'kube/config': cluster.kubeconfigWith({ user: { tokenFile: 'token' }, cluster: files }),
    'kube/ca.crt': fs.readFileSync(cluster.caPath),
    'kube/token': `${cluster.adminToken}\n`,
    contexts: [{ contexts: [{ name: 'preview', context }] }],
  })
  const env = { KUBECONFIG: ['gone', 'contexts', 'kube/config'].map((name) => `${workspace}/${name}`).join(':') }
  const step = await world.deploy(
    settings,
    { kubeconfig: undefined, namespace: undefined, context: 'preview' },
    { env },
  )
  expectGreen(step, cluster.adminToken)
  expect(await world.get('configmap/settings')).not.toBeNull()
})

scenario.withPods("the runner's service account is used for `in-cluster`, and never for `auto`", async (world) => {
  const { cluster, namespace, workspace } = world
  const account = 'account/kubernetes.io/serviceaccount'
  world.write({
    [`${account}/token`]: cluster.adminToken,
    [`${account}/ca.crt`]: fs.readFileSync(cluster.caPath),
    [`${account}/namespace`]: namespace,
  })
  // The files appear at their usual path only in a mount namespace of this process's own.
  const inPod = `mount -t tmpfs none /var/run && cp -r account /var/run/secrets && exec ${process.execPath} "$0"`
  fs.writeFileSync(`${workspace}/node`, `#!/bin/sh\nexec unshare --mount sh -c '${inPod}' "$1"`, { mode: 0o700 })
  const env = { KUBERNETES_SERVICE_HOST: '127.0.0.1', KUBERNETES_SERVICE_PORT: String(cluster.port) }
  const deployWith = (kubeconfig: string) =>
    world.deploy(settings, { kubeconfig, namespace: undefined }, { env, node: `${workspace}/node` })
  expect((await deployWith('auto')).report.causes[0].code).toBe('invalid-kubeconfig')
  expectGreen(await deployWith('in-cluster'), cluster.adminToken)
  expect(await world.get('configmap/settings')).not.toBeNull()
})

scenario('a client certificate', async ({ deploy, cluster }) => {
  const { cert, key } = await cluster.signCertificate(`/CN=deployer/O=${ADMINS}`)
  const user = { 'client-certificate-data': btoa(cert), 'client-key-data': btoa(key) }
  expectGreen(await deploy(settings, { kubeconfig: cluster.kubeconfigWith({ user }) }), btoa(key))
})

scenario('a client certificate from a plugin', async (world) => {
  const { cert, key } = await world.cluster.signCertificate(`/CN=deployer/O=${ADMINS}`)
  world.write({ status: JSON.stringify({ clientCertificateData: cert, clientKeyData: key }) })
  const user = plugin(world, 'issue "$(cat status)"')
  expectGreen(await world.deploy(settings, { kubeconfig: world.cluster.kubeconfigWith({ user }) }))
})

scenario(
  "a plugin's token is renewed when it is revoked in mid-rollout, and the plugin sees no input",
  async (world) => {
    const { cluster, kubectl, namespace, workspace } = world
    await kubectl('create', 'serviceaccount', 'deployer')
    await kubectl(
      'create',
      'rolebinding',
      'deployer',
      '--clusterrole=cluster-admin',
      `--serviceaccount=${namespace}:deployer`,
    )
    const first = (await kubectl('create', 'token', 'deployer')).trim()
    world.write({ token: first })
    const user = plugin(world, `env > env; issue "{\\"token\\":\\"$(cat token)\\"}"`)
    let revoked = false
    using front = await frontEnd(world, {
      // The API server would go on accepting a deleted account's token for 10 s, from its cache.
      spoil({ headers }) {
        if (revoked && headers.authorization === `Bearer ${first}`) headers.authorization = 'Bearer revoked'
        return undefined
      },
    })
    const running = world.deploy([gate], { kubeconfig: front.kubeconfig({ user }), 'github-token': 'the-job-token' })
    await untilGateIsWatched(front)
    world.write({ token: cluster.adminToken })
    revoked = true
    front.server.reset()
    await openGate(world)
    expectGreen(await running, first, cluster.adminToken)
    expect(fs.readFileSync(`${workspace}/runs`, 'utf8')).toHaveLength(2)
    expect(fs.readFileSync(`${workspace}/env`, 'utf8')).not.toMatch(/INPUT_|the-job-token/)
  },
)

scenario("a plugin's token is renewed as it expires", async (world) => {
  const expiry = `$(date -u -d '+2 seconds' +%FT%TZ)`
  const user = plugin(
    world,
    `issue "{\\"token\\":\\"${world.cluster.adminToken}\\",\\"expirationTimestamp\\":\\"${expiry}\\"}"`,
  )
  using front = await frontEnd(world, {
    spoil: ({ query }) => query.dryRun !== undefined && front.injected.length < 2 && '429',
  })
  expectGreen(await world.deploy(settings, { kubeconfig: front.kubeconfig({ user }) }))
  expect(fs.readFileSync(`${world.workspace}/runs`, 'utf8').length).toBeGreaterThan(1)
})

scenario('impersonation', async ({ deploy, cluster }) => {
  const as = (more: object) => ({
    kubeconfig: cluster.kubeconfigWith({ user: { token: cluster.adminToken, as: 'guest', ...more } }),
  })
  expect((await deploy(settings, as({}))).report.causes[0].code).toBe('forbidden')
  expectGreen(
    await deploy(
      settings,
      as({ 'as-groups': ['other', ADMINS], 'as-uid': '7', 'as-user-extra': { 'a.test/b': ['c'] } }),
    ),
  )
})

scenario('tls-server-name, and insecure-skip-tls-verify', async (world) => {
  using front = await frontEnd(world, { altNames: 'DNS:api.test' })
  for (const cluster of [
    { 'tls-server-name': 'api.test' },
    { 'certificate-authority-data': undefined, 'insecure-skip-tls-verify': true },
  ]) {
    expectGreen(await world.deploy(settings, { kubeconfig: front.kubeconfig({ cluster }) }))
  }
})

for (const protocol of ['http1', 'plain'] as const) {
  scenario(`a front end that speaks ${protocol === 'plain' ? 'no TLS' : 'only HTTP/1.1'}`, async (world) => {
    using front = await frontEnd(world, { protocol })
    expectGreen(await world.deploy(app, { kubeconfig: front.kubeconfig() }))
  })
}

scenario.withPods('a path prefix behind a proxy serves writes, watches and logs', async (world) => {
  using front = await frontEnd(world, { prefix: '/k8s/clusters/c-1' })
  using proxy = await tunnel('http', front.server.port)
  const kubeconfig = front.kubeconfig({ cluster: { 'proxy-url': proxy.url() } })
  const step = await world.deploy([deployment({ container: sh('echo no database; exit 1') })], {
    kubeconfig,
    grace: '1s',
  })
  expect(step.report.causes[0]).toMatchObject({ code: 'crash', log: { text: expect.stringContaining('no database') } })
  expect(proxy.asked).toHaveLength(1)
})

for (const scheme of ['http', 'https', 'socks5'] as const) {
  scenario(`a proxy (${scheme}), from proxy-url and from HTTPS_PROXY`, async ({ deploy, cluster }) => {
    using proxy = await tunnel(scheme, cluster.port)
    const hidden = { server: 'https://api.invalid:6443', 'tls-server-name': 'localhost' }
    const through = (url: string | undefined, env = {}) =>
      deploy(
        settings,
        { kubeconfig: cluster.kubeconfigWith({ cluster: { ...hidden, 'proxy-url': url } }) },
        { env: { NODE_EXTRA_CA_CERTS: cluster.caPath, ...env } },
      )
    expectGreen(await through(proxy.url()), PROXY_PASSWORD)
    expectGreen(await through(undefined, { HTTPS_PROXY: proxy.url(), NO_PROXY: 'other.invalid' }), PROXY_PASSWORD)
    expect(proxy.asked).toEqual(['api.invalid:6443', 'api.invalid:6443'])
    const refused = await through(proxy.url('the wrong one'))
    expect(refused.report.causes[0].title).toMatch(/proxy .* does not accept/)
    expect(refused.published).not.toContain('wrong')
  })
}

scenario('NO_PROXY goes round the proxy', async ({ deploy, cluster }) => {
  using proxy = await tunnel('http', cluster.port)
  // Loopback under a spelling that is not exempt by itself.
  const mapped = { server: `https://[::ffff:127.0.0.1]:${cluster.port}`, 'tls-server-name': 'localhost' }
  const inputs = { kubeconfig: cluster.kubeconfigWith({ cluster: mapped }) }
  expectGreen(await deploy(settings, inputs, { env: { HTTPS_PROXY: proxy.url(), NO_PROXY: '::ffff:0:0/96' } }))
  expect(proxy.asked).toEqual([])
})
