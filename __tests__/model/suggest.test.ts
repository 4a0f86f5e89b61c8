import { expect, test } from '@jest/globals'
import { closest } from '../../src/model/suggest.js'

test.each([
  ['uplaods', ['uploads', 'downloads'], 'uploads'],
  ['db_url', ['DB_URL'], 'DB_URL'],
  ['settings', ['settings-7f9c2b'], 'settings-7f9c2b'],
  ['db', ['ui'], undefined],
  ['tls-cert', ['payments'], undefined],
])('%s among %j may mean %s', (typed, candidates, meant) => {
  expect(closest(typed, candidates)).toBe(meant)
})
