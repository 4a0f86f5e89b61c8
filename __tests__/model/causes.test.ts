import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import { CAUSE_CODES } from '../../src/model/causes.js'

test('the page of causes has exactly our codes', () => {
  const documented = [...fs.readFileSync('docs/causes.md', 'utf8').matchAll(/^\| `([a-z-]+)` /gm)].map(
    ([, code]) => code,
  )
  expect(documented.sort()).toEqual([...CAUSE_CODES].sort())
})
