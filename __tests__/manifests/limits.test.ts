import { expect, test } from '@jest/globals'
import { LIMITS } from '../../src/manifests/limits.js'
import { causesOf, configMap, read } from './workspace.js'

/** Each anchor holds the one before it as `wrap` says. */
const chain = (length, first, wrap) =>
  `a0: &a0 ${first}\n${Array.from({ length }, (_, n) => `a${n + 1}: &a${n + 1} ${wrap(`*a${n}`)}\n`).join('')}`
const tenfold = (alias) => `[${Array(10).fill(alias).join()}]`
const half = Buffer.alloc(LIMITS.bytes / 2 + 1, '#')

test.each([
  ['bytes over two files', () => ({ 'a.yaml': half, 'b.yaml': half }), /32 MiB/],
  ['documents', () => `${configMap()}---\n`.repeat(LIMITS.objects + 1), /20,000 objects/],
  ['items of a List', () => `kind: List\nitems:\n${'- {}\n'.repeat(LIMITS.objects + 1)}`, /20,000 objects/],
  ['nesting', () => `a: ${'['.repeat(100_000)}`, /200 levels/],
  ['nesting by aliases', () => chain(300, '[]', (alias) => `[${alias}]`), /200 levels/],
  ['aliases of aliases', () => chain(12, '1', tenfold), /1,000,000 values/],
  ['aliases of a long string', () => chain(4, 'x'.repeat(100_000), tenfold), /32 MiB/],
  ['aliases of a long key', () => `k: &k ${'x'.repeat(100_000)}\n${chain(4, '{*k : 1}', tenfold)}`, /32 MiB/],
  ['one dense document', () => `a: [${'1,'.repeat(LIMITS.documentMarks)}]`, /750,000 lines/],
  ['many dense documents', () => `a: [${'1,'.repeat(500_000)}]\n---\n`.repeat(6), /2,500,000 lines/],
  ['lines to indent', () => `a: [\n${'1,\n'.repeat(200)}]\n---\n`.repeat(1000), /not indented/],
])('refuses too much: %s', async (_, files, title) => {
  expect(await causesOf(files())).toMatchObject([{ code: 'limit-exceeded', title: expect.stringMatching(title) }])
})

test('reads 10,000 objects, and places each', async () => {
  const manifests = await read(`${configMap()}---\n`.repeat(10_000))
  expect(manifests.map(({ locate }) => locate([]).line)).toEqual(Array.from({ length: 10_000 }, (_, n) => 5 * n + 2))
})

test('stops at 1,000 errors', async () => {
  expect(await causesOf('a: b: c\n---\n'.repeat(5000))).toHaveLength(1000)
})
