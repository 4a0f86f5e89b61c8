import fs from 'node:fs'
import path from 'node:path'
import { expect } from '@jest/globals'
import { deployment, image, imageOf, job, scenario, secret, sh, verdictOf } from './harness/index.js'

const keys = secret('keys', { KEY: 'not-for-the-log' })
const keyed = { envFrom: [{ secretRef: { name: 'keys' } }] }
const logsOf = ({ outputs }) => fs.readFileSync(path.join(path.dirname(outputs.report), 'logs.txt'), 'utf8')

scenario.withPods('a crash says who serves, what the error is, and how to go back', async ({ deploy, cli, get }) => {
  await deploy([keys, deployment()])
  const trace =
    'echo "panic: no bean $KEY"; for n in $(seq 1000); do printf "main.f$n()\\n\\t/a.go:$n\\n"; done; exit 2'
  const step = await deploy([keys, deployment({ tag: 'v2', container: { ...keyed, ...sh(trace) } })], { grace: '1s' })
  expect(step.summary.split('\n\n')[1]).toBe('**web: the previous version still serves, 1 of 1.**')
  expect(step.summary).toContain('Failed commit: `1111111`')
  expect(step.outputs.message).toBe('Deploy failed: Deployment/web: Container app crashed with exit code 2.')
  for (const text of [step.summary, step.errors[0].message, logsOf(step)]) expect(text).toContain('panic: no bean ***')
  expect(logsOf(step)).toContain('main.f500()')

  const [, command] = /^rollout-gate (rollback .*)/m.exec(step.summary)!
  expect((await cli([...command.split(' '), '--stable-for', '0'])).code).toBe(0)
  expect(imageOf(await get('deployment/web'))).toBe(image('v1'))
})

scenario.withPods("a successful Job's log is folded, masked, and withheld in public", async ({ deploy }) => {
  const migrate = (tag) => [keys, job({ tag, script: 'echo "migrated $((6*7)) with $KEY"', container: keyed })]
  const step = await deploy(migrate('v1'))
  expect(step.log).toContain('::group::Log of Job/migrate\n| migrated 42 with ***\n::endgroup::')
  expect(step.summary).toMatch(/<details>[^]*migrated 42/)
  expect((await deploy(migrate('v1'))).published).not.toContain('migrated 42')

  const inPublic = await deploy(migrate('v2'), {}, { event: { repository: { private: false } } })
  expect(verdictOf(inPublic)).toEqual(['succeeded'])
  expect(inPublic.published).not.toContain('migrated 42')
  expect(inPublic.summary).toContain('this repository is public')
})
