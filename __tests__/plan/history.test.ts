import { expect, test } from '@jest/globals'
import { deployBefore, hasWayBack, pausedAfter, withDeploy } from '../../src/plan/history.js'

/** A letter is a good deploy of those manifests, `-` a failed one, `?` a killed one, `p` a paused one, and `a1` a rollback to deploy 1. */
const historyOf = (text) =>
  text.split(' ').reduce((history, [digest, restores]) => {
    const result = { '-': 'failed', '?': 'progressing', p: 'paused' }[digest] ?? 'succeeded'
    return withDeploy(history, { digest, result, restores: restores && Number(restores) })
  }, [])

test.each([
  ['a', undefined],
  ['a b c', 2],
  ['a b -', 2],
  ['a b ?', 2],
  ['a - b', 1],
  ['a b b', 1],
  ['a b c b2', 1],
  ['a b a1 c', 3],
  ['a b ?1', 1],
  ['a b c b2 d b4', 1],
  [`a${' -'.repeat(12)}`, 1],
])('after %s, a rollback goes to %s', (text, number) => {
  expect(deployBefore(historyOf(text))?.number).toBe(number)
})

test.each([
  ['a p b', [2]],
  ['a p -', [2]],
  ['a p', []],
  ['p a b', []],
])('after %s, a rollback would pass the paused deploys %j', (text, numbers) => {
  const history = historyOf(text)
  expect(pausedAfter(history, deployBefore(history)).map(({ number }) => number)).toEqual(numbers)
})

test('ten are kept, each in a slot of its own', () => {
  const history = historyOf('a b c d e f g h i j k l m')
  expect([history.map(({ number }) => number), new Set(history.map(({ slot }) => slot)).size]).toEqual([
    [4, 5, 6, 7, 8, 9, 10, 11, 12, 13],
    10,
  ])
})

test.each([
  ['a -', true],
  ['a p b', true],
  ['a p -', false],
  ['-', false],
])('after %s and a failure, whether a rollback needs no revision is %s', (text, expected) => {
  expect(hasWayBack(historyOf(text))).toBe(expected)
})
