import { expect, test } from '@jest/globals'
import { shouldWait, warnOfEarlyHooks } from '../../../src/rollout/chart/hooks.js'
import { annotated, deployment, job, secret } from '../../../tools/harness/objects.ts'

const item = (object) => ({ object, settings: { wait: true } })
const hooks = [job({ name: 'run-migrations', script: 'true' }), secret('late', {})].map((each) =>
  item(annotated(each, { 'helm.sh/hook': 'post-install' })),
)
const starting = (container) => ({ pod: { initContainers: [{ name: 'init', ...container }] } })

test.each([
  ['need no hook', {}, true],
  ['wait for a database', starting({ name: 'wait-for-db', args: ['db:5432'] }), true],
  ['name the Job', starting({ command: ['sh', '-c', 'kubectl wait job/run-migrations'] }), false],
  ['wait for a migration', starting({ name: 'wait-for-app-migrations' }), false],
  ['use a post hook', { container: { envFrom: [{ secretRef: { name: 'late' } }] } }, false],
])('whether a post hook follows pods that %s', (_, options, expected) => {
  expect(shouldWait({ ordinary: [item(deployment(options))], hooks, action: 'install' })).toBe(expected)
})

test('warns of a pre hook that uses what Helm has yet to create', () => {
  const warnings: string[] = []
  const envFrom = ['new', 'live'].map((name) => ({ secretRef: { name } }))
  const first = [{ object: job({ script: 'true', container: { envFrom } }), locate: () => undefined }]
  const ordinary = [item(secret('new', {})), { ...item(secret('live', {})), live: {} }]
  warnOfEarlyHooks({ journal: { warn: (text) => warnings.push(text) } }, first, ordinary)
  expect(warnings).toEqual([expect.stringMatching(/^It uses Secret\/new, which/)])
})
