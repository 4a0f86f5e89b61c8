import fs from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import { readKubeconfig } from '../../src/cluster/access/kubeconfig.js'
import { runPlugin } from '../../src/cluster/access/plugin.js'
import { eventually } from '../../tools/cluster/process.ts'
import { folderWith } from '../fixtures/folder.js'
import { causeOf } from '../model/fault.js'
import { json, status } from './loopback.ts'
import { configMap, kubeconfigOf, scripted, signal, TOKEN } from './scripted.ts'

const apiVersion = 'client.authentication.k8s.io/v1beta1'
const print = (status: object) => `cat <<END\n${JSON.stringify({ apiVersion, kind: 'ExecCredential', status })}\nEND`

function prepare(script: string, exec = {}) {
  const user = { exec: { apiVersion, command: './login', ...exec } }
  const folder = folderWith(
    {
      login: `#!/bin/sh\ncd "\${0%/*}"\n${script}`,
      config: JSON.stringify(kubeconfigOf({ user })),
    },
    { mode: 0o700 },
  )
  const masked: string[] = []
  const env = { KUBECONFIG: `${folder}/config`, PATH: process.env.PATH }
  const settings = { kubeconfig: 'auto', env, onCredential: (secret) => masked.push(secret) }
  return {
    masked,
    user: { exec: { ...user.exec, command: `${folder}/login` } },
    read: (name: string) => fs.readFileSync(`${folder}/${name}`, 'utf8'),
    run: (limitMs?: number, closed = signal) => runPlugin(readKubeconfig(settings), settings, closed, limitMs),
  }
}

test("a plugin gets exec info, its own variables and the given environment, but not the process's", async () => {
  const env = [{ name: 'AWS_SECRET_ACCESS_KEY', value: 'very secret' }]
  const args = ['--region', 'north', '--client-secret', 'also secret']
  const { run, read, masked } = prepare(`env > env; ${print({ token: TOKEN })}`, {
    env,
    args,
    provideClusterInfo: true,
  })
  expect(await run()).toEqual({ authorization: `Bearer ${TOKEN}` })
  expect(read('env')).toContain('AWS_SECRET_ACCESS_KEY=very secret')
  expect(read('env')).not.toMatch(/^HOME=/m)
  const spec = { interactive: false, cluster: { server: 'https://127.0.0.1:0' } }
  expect(JSON.parse(/KUBERNETES_EXEC_INFO=(.*)/.exec(read('env'))![1])).toEqual({
    kind: 'ExecCredential',
    apiVersion,
    spec,
  })
  expect(masked).toEqual(['very secret', 'also secret'])
})

test.each([
  ['is not installed', '', { command: 'no-such-plugin', installHint: 'Ask for it.' }, 'Ask for it.'],
  ['exited with code 3', `echo "bad session ${TOKEN}${TOKEN}" >&2; exit 3`, {}, 'bad session ***'],
  ['exited with code 1', 'read answer', {}, undefined],
  ['printed something other than JSON', `echo ${TOKEN}`, {}, undefined],
  ['printed far more', 'yes', {}, undefined],
  ['did not answer in', print({ token: TOKEN }), { apiVersion: 'client.authentication.k8s.io/v1' }, undefined],
  ['gave neither a token', print({}), {}, undefined],
])('a plugin that %s is reported as that', async (title, script, exec, detail) => {
  const cause = await causeOf(prepare(script, exec).run)
  expect(cause).toMatchObject({ code: 'credential-failed', title: expect.stringContaining(title), detail })
  expect(JSON.stringify(cause)).not.toContain(TOKEN)
})

test('a plugin that waits for a browser is ended, with what it started', async () => {
  const { run, read } = prepare('echo "Open this page" >&2; (while :; do echo >> beats; sleep 0.02; done) & wait')
  expect(await causeOf(() => run(700))).toMatchObject({
    title: expect.stringContaining('no credential within'),
    detail: 'Open this page',
  })
  await eventually(async () => read('beats') === (await delay(150).then(() => read('beats'))), { seconds: 5 })
})

test('a credential is renewed before it expires, unless the clock says that it has already', async () => {
  const renewAt = async (inMs: number) =>
    (await prepare(print({ token: TOKEN, expirationTimestamp: new Date(Date.now() + inMs) })).run()).renewAt
  expect(Math.round(((await renewAt(900_000))! - Date.now()) / 30_000)).toBe(29)
  expect(await renewAt(-900_000)).toBeUndefined()
})

test('many calls share one run of the plugin, and one more after a 401', async () => {
  const { user, read } = prepare(
    `printf x >> runs; read runs < runs; ${print({ token: 'token-$runs' }).replace('cat', '/bin/cat')}`,
  )
  let accepted = 'Bearer token-x'
  const { get, masked } = await scripted(
    ({ headers }, response) =>
      headers.authorization === accepted ? json(response, 200, configMap()) : status(response, 401),
    { user },
  )
  const burst = () => Promise.all(Array.from({ length: 20 }, () => get()))
  await burst()
  accepted = 'Bearer token-xx'
  await burst()
  expect(read('runs')).toBe('xx')
  expect(masked).toEqual(['token-x', 'token-xx'])
})
