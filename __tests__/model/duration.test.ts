import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { formatDuration, parseDuration } from '../../src/model/duration.js'

test.each([
  ['0', 0],
  ['90s', 90_000],
  ['250ms', 250],
  ['1h30m', 5_400_000],
  [' 1H 30M ', 5_400_000],
  ['5 min', 300_000],
  ['2 hours', 7_200_000],
  ['10 seconds', 10_000],
  ['1.5m', 90_000],
  ['.5s', 500],
])('%j is %i ms', (text, ms) => expect(parseDuration(text)).toBe(ms))

test.each(['', '10', '1m30', '-5s', 's', '1d', '1,5m', '5 months', '1e3s', '10m!', '1:30'])('%j is none', (text) => {
  expect(parseDuration(text)).toBeUndefined()
})

test.each([
  [0, '0 s'],
  [440, '0.4 s'],
  [9960, '10 s'],
  [119_400, '119 s'],
  [119_600, '2 min'],
  [125_000, '2 min 5 s'],
])('%i ms prints as %s', (ms, text) => expect(formatDuration(ms)).toBe(text))

test('terms add up', () =>
  fc.assert(
    fc.property(fc.nat(99), fc.nat(99), fc.nat(99), fc.nat(999), fc.constantFrom('', ' '), (h, m, s, ms, gap) => {
      expect(parseDuration([`${h}h`, `${m}m`, `${s}s`, `${ms}ms`].join(gap))).toBe(((h * 60 + m) * 60 + s) * 1000 + ms)
    }),
    { seed: 1 },
  ))

test('what is printed reads back within half a second', () =>
  fc.assert(
    fc.property(fc.nat(86_400_000), (ms) => Math.abs(parseDuration(formatDuration(ms)) - ms) <= 500),
    { seed: 1, numRuns: 1000 },
  ))
