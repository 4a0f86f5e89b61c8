import { expect, test } from '@jest/globals'
import { describe, differences } from '../../src/plan/diff.js'
import { withExactIntegers } from '../../src/plan/integers.js'
import { named } from './objects.js'

test('integers past 2^53 are shown and restored exactly, or not at all', () => {
  const holding = (id) => named('x/v1', 'Widget', 'a', { spec: { id } })
  const [read, written] = [holding(2 ** 53), holding(JSON.rawJSON('9007199254740993'))]
  expect(describe(differences(holding(1), read), written)).toEqual([
    { path: 'spec.id', before: '1', after: '9007199254740993' },
  ])
  expect(JSON.stringify(withExactIntegers(read, written))).toContain('9007199254740993')
  expect(withExactIntegers(read, holding(1))).toBeUndefined()
})
