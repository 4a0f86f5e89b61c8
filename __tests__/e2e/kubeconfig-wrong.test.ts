// A wrong address, certificate or credential is told apart, in plain words that quote no secret.
import net from 'node:net'
import { expect } from '@jest/globals'
import { listen, serve } from '../cluster/loopback.ts'
import { deployment, scenario, type Scenario } from './harness/index.js'
import { EXEC_VERSION, plugin } from './network/plugin.ts'

const WRONG_TOKEN = 'a-token-of-another-cluster'
type Wrong = (world: Scenario) => Promise<object> | object
const WRONG: [string, string, RegExp, Wrong][] = [
  [
    'a closed port',
    'cluster-unreachable',
    /connection is refused/,
    () => ({ cluster: { server: 'https://127.0.0.1:0' } }),
  ],
  [
    'a port that says nothing',
    'cluster-unreachable',
    /does not answer/,
    async () => ({ cluster: { server: `https://127.0.0.1:${(await listen(net.createServer())).port}` } }),
  ],
  [
    'a port without TLS',
    'cluster-unreachable',
    /does not speak TLS/,
    async () => ({ cluster: { server: `https://127.0.0.1:${(await serve('plain', {}, () => {})).port}` } }),
  ],
  [
    'no authority',
    'untrusted-certificate',
    /certificate-authority-data/,
    () => ({ cluster: { 'certificate-authority-data': undefined } }),
  ],
  [
    'another name',
    'untrusted-certificate',
    /tls-server-name/,
    () => ({ cluster: { 'tls-server-name': 'other.test' } }),
  ],
  [
    'a wrong path',
    'cluster-unreachable',
    /no Kubernetes API under/,
    ({ cluster }) => ({ cluster: { server: `https://127.0.0.1:${cluster.port}/api` } }),
  ],
  ['a wrong token', 'unauthenticated', /does not accept/, () => ({ user: { token: WRONG_TOKEN } })],
  ['no credential', 'unauthenticated', /got no credential/, () => ({ user: {} })],
  [
    'a missing plugin',
    'credential-failed',
    /not installed[^]*the hint/,
    () => ({ user: { exec: { apiVersion: EXEC_VERSION, command: 'no-such-plugin', installHint: 'the hint' } } }),
  ],
  [
    'a failing plugin',
    'credential-failed',
    /exited with code 1[^]*session expired/,
    (world) => ({
      user: {
        exec: {
          ...plugin(world, 'echo "session expired for $API_TOKEN" >&2; exit 1').exec,
          env: [{ name: 'API_TOKEN', value: WRONG_TOKEN }],
        },
      },
    }),
  ],
]

for (const [what, code, words, parts] of WRONG) {
  scenario(`${what} is told apart`, async (world) => {
    const step = await world.deploy([deployment()], { kubeconfig: world.cluster.kubeconfigWith(await parts(world)) })
    expect([step.code, step.outputs.result, step.report.causes.map((cause) => cause.code)]).toEqual([
      1,
      'failed',
      [code],
    ])
    expect(step.summary).toMatch(words)
    expect(step.published).not.toMatch(new RegExp(`${WRONG_TOKEN}|${world.cluster.adminToken}`))
  })
}
