import { expect, test } from '@jest/globals'
import { parseQuantity } from '../../src/model/quantity.js'

test.each([
  [0.5, 0.5],
  ['700m', 0.7],
  ['1.5Gi', 1536 * 2 ** 20],
  ['2k', 2000],
  ['1e3', 1000],
  ['1E', 1e18],
  ['a lot', NaN],
  [undefined, NaN],
])('%s is %d', (quantity, amount) => {
  expect(parseQuantity(quantity)).toBe(amount)
})
