// Holds our reading of YAML against kubectl's. YAML_SEED and YAML_CASES widen the search.
import { spawnSync } from 'node:child_process'
import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { Fault } from '../../src/model/fault.js'
import { readIn, workspaceWith } from '../manifests/workspace.js'

const seed = Number(process.env.YAML_SEED ?? 1)
const numRuns = Number(process.env.YAML_CASES ?? 600)
const REFUSED = 'refused'

const joined = (parts, maxLength, gap = '') =>
  fc.array(parts, { minLength: 1, maxLength, size: 'max' }).map((all) => all.join(gap))
const oneOf = (words) => fc.constantFrom(...words.split(' '))

const numeric = joined(oneOf('0 0 1 7 8 12 00 . . _ e E + - x X o O b F 0x 0o 0b'), 6).filter((text) => text !== '-')
const word = oneOf(
  'y Y n N yes Yes YES yEs no NO on On off OFF oFF true True TRUE tRue false ~ null Null NULL nULL = .inf -.Inf .nan ' +
    '12:30 1:30:00 2026-03-01 2026-03-01T10:00:00Z 500m 1Gi é 9007199254740992 9223372036854775808 1e400 0123e45',
)
const plain = fc.oneof(numeric, word)
const scalar = fc.oneof(
  { weight: 5, arbitrary: plain },
  plain.map((text) => `"${text}"`),
  fc.tuple(oneOf('!!str !!int !!bool !!null !Ref'), plain).map((parts) => parts.join(' ')),
  joined(oneOf(String.raw`a \n \t \x41 \u00e9 \U0001F600 \" \\ \_ \e # '`), 4).map((text) => `"${text}"`),
)
const indentedLines = (indents) =>
  joined(
    fc.tuple(fc.constantFrom(...indents), fc.constantFrom('a', 'b c ', '# d', '')).map((parts) => parts.join('')),
    5,
    '\n',
  )
const block = fc
  .tuple(oneOf('| |- |+ > >- >+ |2'), indentedLines(['    ', '      ']))
  .map(([header, lines]) => `\n  k: ${header}\n    first\n${lines}`)
const wrapped = fc
  .tuple(oneOf(`" '`), indentedLines(['', '  ', '    ', '\t']))
  .map(([quote, lines]) => `\n  k: ${quote}first\n${lines}${quote}`)
const flow = joined(word, 4, ',\n').map((items) => `\n  k: [\n${items}\n  ]`)
const pair = fc.oneof(
  fc.tuple(oneOf('a b c'), oneOf('1 2 *p *q')).map((parts) => parts.join(': ')),
  fc.constantFrom('<<: *p', '<<: *q', '<<: [*p, *q]', '<<: [*q, {c: 7}]', '"<<": 1'),
)
const merges = joined(pair, 5, '\n    ').map(
  (pairs) => `\n  p: &p {a: 3, b: 4}\n  q: &q {b: 5, c: 6}\n  r:\n    ${pairs}`,
)

function byKubectl(workspace) {
  const args = ['label', '--local', '-f', workspace, 'a=b', '-o', 'jsonpath={.metadata.name} {.spec}{"\\n"}']
  const { stdout, error } = spawnSync('kubectl', args, { encoding: 'utf8', maxBuffer: 2 ** 28 })
  if (error) throw error
  return new Map([...stdout.matchAll(/^(\S+) (.*)$/gm)].map(([, name, json]) => [name, JSON.parse(json)]))
}

async function byUs(workspace, file) {
  try {
    return JSON.parse(JSON.stringify((await readIn(workspace, [file]))[0].object.spec))
  } catch (error) {
    if (error instanceof Fault) return REFUSED
    throw error
  }
}

test.each([
  ['scalars', scalar.map((text) => `\n  k: ${text}`)],
  // kubectl refuses a key past int64, which we take as its digits.
  ['keys', plain.filter((text) => !/^\d{19}/.test(text)).map((text) => `\n  ${text}: v`)],
  ['strings and lists of many lines', fc.oneof(block, wrapped, flow)],
  ['anchors, merges and repeated keys', merges],
])('%s mean the same to us and to kubectl', async (_, specs) => {
  const cases = await fc.sample(fc.tuple(specs, fc.constantFrom('\n', '\r\n')), { seed, numRuns })
  const texts = cases.map(([spec, ending], index) =>
    `apiVersion: example.test/v1\nkind: Case\nmetadata: {name: c${index}}\nspec:${spec}`.replaceAll('\n', ending),
  )
  const workspace = workspaceWith(Object.fromEntries(texts.map((text, index) => [`c${index}.yaml`, text])))
  const theirs = byKubectl(workspace)
  const differences = new Set()
  for (const [index, [spec]] of cases.entries()) {
    const [ours, kubectl] = [await byUs(workspace, `c${index}.yaml`), theirs.get(`c${index}`) ?? REFUSED]
    if (canonical(ours) !== canonical(kubectl)) differences.add(JSON.stringify({ spec, ours, kubectl }))
  }
  expect(theirs.size).toBeGreaterThan(numRuns / 2)
  expect([...differences]).toEqual([])
})

function canonical(value) {
  const sorted = (_, item) =>
    item && typeof item === 'object' && !Array.isArray(item) ? Object.fromEntries(Object.entries(item).sort()) : item
  return JSON.stringify(value, sorted)
}
