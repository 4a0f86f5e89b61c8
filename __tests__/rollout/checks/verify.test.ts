import fs from 'node:fs'
import os from 'node:os'
import { expect, test } from '@jest/globals'
import { parseOptions } from '../../../src/model/parse-options.js'
import { verify } from '../../../src/rollout/checks/verify.js'
import { Journal } from '../../../src/rollout/journal.js'
import { eventually } from '../../../tools/cluster/process.ts'
import { fakeCluster } from '../../fixtures/cluster.js'

/** The deadline passes when the script prints `stop`. */
async function run(script, env = {}, release = []) {
  const session = fakeCluster().session({ verify: script })
  const deadline = new AbortController()
  const lines = []
  const journal = new Journal(({ masked }) => (masked === 'stop' ? deadline.abort() : lines.push(masked)))
  const host = { ...session.host, workspace: os.tmpdir(), env: { PATH: process.env.PATH, ...env } }
  const target = { backends: [], pods: [], release }
  const error = await verify({ ...session, host, journal, signal: deadline.signal }, target).catch((each) => each)
  return { lines, title: error?.causes[0].title }
}

test.each([
  ['echo a; echo b >&2; echo c >/dev/stderr; printf d', ['a', 'b', 'c', 'd'], undefined],
  ['[[ a == a ]]\r\necho bash', ['bash'], undefined],
  ['echo a\n(exit 3)\necho b', ['a'], 'The `verify` script failed with exit code 3.'],
  ['nope', ['verify: line 1: nope: command not found'], 'The `verify` script failed with exit code 127.'],
  ['cat; echo read nothing', ['read nothing'], undefined],
  ['echo "::add-mask::made-just-now"; echo made-just-now', ['::add-mask::***', '***'], undefined],
])('%j', async (script, lines, title) => expect(await run(script)).toEqual({ lines, title }))

test('the environment is that of a run step, with the public address', async () => {
  const env = { INPUT_KUBECONFIG: 'a', ACTIONS_RUNTIME_TOKEN: 'b', API_TOKEN: 'from-the-workflow', no_proxy: 'corp' }
  const ingress = { apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', spec: { rules: [{ host: 'shop.test' }] } }
  const { lines } = await run('echo $INPUT_KUBECONFIG $ACTIONS_RUNTIME_TOKEN $API_TOKEN $URL $NO_PROXY', env, [ingress])
  expect(lines).toEqual(['*** http://shop.test corp,127.0.0.1'])
})

const isAlive = (pid) => fs.existsSync(`/proc/${pid}`) && !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'))

test.each([
  ['left in the background', 'sleep 600 & echo $!', false],
  ['deaf to SIGTERM', 'trap "" TERM; sleep 600 & echo $!; echo stop; wait', true],
  ['in a group of its own', 'set -m; sleep 600 & echo $!', false],
  ['in a session of its own', "setsid sh -c 'echo $$; echo stop; exec sleep 600' & wait", true],
])('a child %s ends with the script', async (_, script, isLate) => {
  const { lines, title = '' } = await run(script)
  expect(title.includes('still running')).toBe(isLate)
  expect(lines[0]).toMatch(/^\d+$/)
  await eventually(async () => expect(isAlive(lines[0])).toBe(false))
})

test.each(['status', 'delete', 'abort', 'retry', 'sync', 'rollback'])('%s refuses a script', (command) => {
  expect(() => parseOptions((name) => ({ command, verify: 'true' })[name])).toThrow('cannot honour `verify`')
})
