import { expect, test } from '@jest/globals'
import { statusOf } from '../../src/action/status.js'
import { reportWith } from '../report/reports.js'

test.each([
  ['deploy', 'succeeded', 'success'],
  ['deploy', 'paused', 'pending'],
  ['status', 'progressing', 'pending'],
  ['deploy', 'failed', 'failure'],
  ['deploy', 'timed-out', 'failure'],
  ['deploy', 'superseded', 'error'],
  ['deploy', 'cancelled', 'error'],
  ['promote', 'succeeded', 'success'],
  ['abort', 'succeeded', 'failure'],
  ['rollback', 'succeeded', 'failure'],
])('%s that is %s is %s', (command, result, state) => {
  expect(statusOf(reportWith({ command, result })).state).toBe(state)
})

test('a description is one short line that GitHub accepts', () => {
  const causes = [{ code: 'crash', title: `The \`app\` 🚀\ncrashes ${'again '.repeat(50)}`, remedy: '' }]
  const { description } = statusOf(reportWith({ result: 'failed', passed: false, causes }))
  expect(description).toMatch(/^[^\n`🚀]*app . crashes again[^\n]*…$/u)
  expect(description.length).toBeLessThanOrEqual(140)
})

test.each([
  [['10.0.0.1:5432', 'https://a.example', 'https://b.example'], undefined, 'https://a.example'],
  [['https://a.example'], 'https://given.example', 'https://given.example'],
  [['https://a.example'], 'javascript:alert(1)', undefined],
  [[], 'https://', undefined],
])('of %j and the input %s, the address is %s', (urls, given, url) => {
  expect(statusOf(reportWith({ urls }), given).url).toBe(url)
})
