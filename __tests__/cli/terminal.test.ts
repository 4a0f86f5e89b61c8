import { afterEach, beforeEach, expect, jest, test } from '@jest/globals'
import { Terminal } from '../../src/cli/terminal.js'
import { passed } from '../report/reports.js'

beforeEach(() => void jest.useFakeTimers())
afterEach(() => void jest.useRealTimers())

function printed(isTTY, env = {}) {
  let text = ''
  const terminal = new Terminal({ isTTY, columns: 20, write: (chunk) => (text += chunk) }, env)
  terminal.progress({ type: 'phase', title: 'Waiting for the rollout' })
  jest.advanceTimersByTime(200)
  terminal.progress({ type: 'line', text: 'web: ready' })
  terminal.end(passed({ target: undefined }))
  jest.advanceTimersByTime(200)
  return text
}

const PLAIN = 'Waiting for the rollout\n  web: ready\n\nDeploy succeeded (took 1 s)\n'

test('a pipe and a dumb terminal get plain lines', () => {
  expect([printed(false), printed(true, { TERM: 'dumb' })]).toEqual([PLAIN, PLAIN])
})

test('a terminal gets a status line that fits, and that leaves no trace', () => {
  const writes = printed(true, { NO_COLOR: '1' }).split('\r\x1b[2K')
  expect(writes).toContain('⠹ 0.2 s  Waiting fo')
  expect(writes.filter((text) => text.endsWith('\n')).join('')).toBe(PLAIN)
  expect(writes.at(-1)).toMatch(/\n$/)
})

test('a terminal gets colour', () => expect(printed(true)).toContain('\x1b[32mDeploy succeeded'))
