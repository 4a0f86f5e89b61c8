import { expect, test } from '@jest/globals'
import { parseOptions } from '../../src/model/parse-options.js'

const CHART = { chart: 'shop', release: 'shop' }
const parse = (inputs) => parseOptions((name) => inputs[name])

test('the last entry for a key wins, and its value is taken whole', () => {
  expect(parse({ ...CHART, set: 'a=1\n# note\n b\\.c[0]=x=y,z \na=' }).chart?.set).toEqual([
    { key: 'b\\.c[0]', value: 'x=y,z', isTyped: false },
    { key: 'a', value: '', isTyped: false },
  ])
})

test.each([
  ['a.b=x\na[0]=y\nab=z\na=null', 'ab="z" a=null'],
  ['a[2]=z\na={x\\,y,1}\na[0]=w', 'a=[] a[1]=1 a[0]="w"'],
  ['a={}\nb=[]\nc=010', 'a=[] b="[]" c="010"'],
])('%j sets %s', (set, expected) => {
  const entries = parse({ ...CHART, set }).chart?.set ?? []
  expect(entries.map(({ key, value, isTyped }) => `${key}=${isTyped ? value : `"${value}"`}`).join(' ')).toBe(expected)
})

test.each([
  [{ chart: 'shop' }, '`chart` needs `release`.'],
  [{ manifests: 'k8s', values: 'prod.yaml' }, '`values` needs `chart`.'],
  [{ ...CHART, manifests: 'k8s' }, '`manifests` cannot be combined with `chart`.'],
  [{ ...CHART, 'pull-secrets': 'login' }, '`pull-secrets` cannot be combined with `chart`.'],
  [{ ...CHART, command: 'promote' }, '`promote` takes no `chart`.'],
  [{ ...CHART, 'chart-version': '' }, '`chart-version` is given but empty.'],
  [{ ...CHART, set: 'a=1\nhunter2' }, 'Line 2 of `set` is not `KEY=VALUE`.'],
])('refuses %j', (inputs, title) => expect(() => parse(inputs)).toThrow(title))
