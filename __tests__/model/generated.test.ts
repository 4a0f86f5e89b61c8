import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { looksGenerated } from '../../src/model/generated.js'

test.each([
  'production',
  'orders-db.prod.svc',
  'eu-west-1',
  'shopUser2',
  'postgres',
  '2026-03-01',
  'admin@example.test',
  'https://x.test/Zx81Qw',
  'a: 1\nb: x7Kq92Lm',
  '-----BEGIN CERTIFICATE-----',
  'v1.24.3-rc1',
  'scram-sha-256',
])('%j is ordinary config', (value) => {
  expect(looksGenerated('key', btoa(value))).toBe(false)
})

test('a commit is no password', () => {
  expect(['GIT_SHA', 'token'].map((key) => looksGenerated(key, btoa('9f2c41d07be35a68c1d2')))).toEqual([false, true])
})

const LOWER = 'abcdefghijklmnopqrstuvwxyz'
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => index + 32))

test.each([
  ['letters and digits', `${LOWER}${LOWER.toUpperCase()}0123456789`, 10],
  ['letters', LOWER + LOWER.toUpperCase(), 16],
  ['hex', '0123456789abcdef', 32],
  ['any character', ASCII, 16],
])('99 in 100 random values of %s are recognised', async (_, alphabet, length) => {
  const value = fc.noBias(fc.string({ unit: fc.constantFrom(...alphabet), minLength: length, maxLength: length }))
  const missed = (await fc.sample(value, { numRuns: 2000, seed: 1 })).filter(
    (text) => !looksGenerated('password', btoa(text)),
  )
  expect(missed.length).toBeLessThan(20)
})
