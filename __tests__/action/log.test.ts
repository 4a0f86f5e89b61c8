import { expect, jest, test } from '@jest/globals'
import { StepLog } from '../../src/action/log.js'
import { reportWith } from '../report/reports.js'

function printed(use) {
  const write = jest.spyOn(process.stdout, 'write').mockReturnValue(true)
  try {
    use(new StepLog())
    return write.mock.calls.map(([text]) => text.trimEnd())
  } finally {
    write.mockRestore()
  }
}

test('a credential is masked once, without the lines that would hide harmless text', () => {
  const key = '-----BEGIN PRIVATE KEY-----\r\nMIIEvQIBADAN\r\n  Bgkqhki  \r\n}\r\n-----END PRIVATE KEY-----\r\n'
  expect(printed((log) => [key, key, ''].forEach((secret) => log.mask(secret)))).toEqual([
    '::add-mask::MIIEvQIBADAN',
    '::add-mask::Bgkqhki',
  ])
})

test('the verdict follows the last group, and nothing follows the verdict', () => {
  const lines = printed((log) => {
    log.progress({ type: 'phase', title: 'Apply' })
    log.progress({ type: 'phase', title: 'Await\n::error::injected' })
    log.end(reportWith({}))
    log.progress({ type: 'phase', title: 'Late' })
  })
  expect(lines.slice(0, 4)).toEqual([
    '::group::Apply',
    '::endgroup::',
    '::group::Await%0A::error::injected',
    '::endgroup::',
  ])
  expect(lines.at(-1)).toContain('succeeded')
})
