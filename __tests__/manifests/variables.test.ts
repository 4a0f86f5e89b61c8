import { describe, expect, test } from '@jest/globals'
import { load } from 'js-yaml'
import { fillText } from '../../src/manifests/fill-text.js'
import { Variables } from '../../src/manifests/references.js'
import { readManifests } from '../../src/manifests/read.js'
import { typedValue } from '../../src/manifests/typed-value.js'
import { toVariables } from '../../src/model/variables.js'
import { faultOf } from '../model/fault.js'
import { configMap, workspaceWith } from './workspace.js'

const AWKWARD = 'a: "b", \'c\' # d\n---\n- {e} $& ${HOST} \\n\u0085'
const variables = () => new Variables(toVariables('X\nHOST=pr-7\nN=2\nUNSET'), { X: AWKWARD })
const read = (files) =>
  readManifests(['.'], {
    workspace: workspaceWith(files),
    env: process.env,
    signal: new AbortController().signal,
    variables: variables(),
  })

const FORMS = [
  ['data:\n  a: ${X}\n', { a: AWKWARD }],
  ['data:\r\n  a: ${X}\r\n  b: |\r\n    ${HOST}\r\n', { a: AWKWARD, b: 'pr-7\n' }],
  ['data: {a: ${X}, b: ${UNSET:-x, y: #z}}\n', { a: AWKWARD, b: 'x, y: #z' }],
  ['data:\n  a: \'<${X}>\'\n  b: "\\t${X}"\n', { a: `<${AWKWARD}>`, b: `\t${AWKWARD}` }],
  [
    'data:\n  a: |- # ${UNSET}\n    cd ${HOME:-/}\n\n    ${X}\n  b: >\n    ${N}\n    x\n',
    { a: `cd \${HOME:-/}\n\n${AWKWARD}`, b: '2 x\n' },
  ],
  ['data:\n  a: one\n    ${N}\n  b: "one\n    ${N}" # end\n', { a: 'one 2', b: 'one 2' }],
  ['data: {a: "one\n  ${N}", b: c}\n', { a: 'one 2', b: 'c' }],
  ['data:\n  ${HOST}.conf: ${N}\n', { 'pr-7.conf': '2' }],
  ['data:\n  a: &a ${N}\n  b: *a\n', { a: '2', b: '2' }],
  ['data:\n  a: $${HOST} $${HOME} $HOST $(HOST)\n', { a: '${HOST} $${HOME} $HOST $(HOST)' }],
  ['data:\n  a: ${UNSET:-}\n  b: ${UNSET:-${HOST}}\n  c: ${HOST:-x}\n', { a: '', b: 'pr-7', c: 'pr-7' }],
  ['data:\n  a: "${UNSET:-{\\"a\\": 1}}"\n', { a: '{"a": 1}' }],
]

describe.each(FORMS)('%j', (written, data) => {
  test('in a manifest', async () => {
    const [{ object, filled }] = await read(configMap() + written)
    expect([object.data, filled.flatMap(({ missing }) => missing)]).toEqual([data, []])
  })

  test('in a values file, whose lines stay', () => {
    const source = `${written}last: 1\n`
    const { text, missing } = fillText({ file: 'values.yaml', line: 1, text: source }, variables())
    expect([load(text), missing, text.split('\n').length]).toEqual([{ data, last: 1 }, [], source.split('\n').length])
  })
})

test('a values file gives the line of each name without a value', () => {
  const text = 'a: |\n  ${N}\n  x\nb: ${UNSET}\n'
  expect(fillText({ file: 'values.yaml', line: 1, text }, variables()).missing).toEqual([
    { name: 'UNSET', location: { file: 'values.yaml', line: 4 } },
  ])
})

test('only a reference that stands alone and unquoted is bare', async () => {
  const [{ filled }] = await read(
    `${configMap()}spec:\n  a: \${N}\n  b: "\${N}"\n  c: \${N}0\n  d: [\${N}]\n  e: |-\n    \${N}\n`,
  )
  expect(filled.filter(({ isBare }) => isBare).map(({ path }) => path.join('.'))).toEqual(['spec.a', 'spec.d.0'])
})

test('a field keeps its line in an item that a variable names', async () => {
  const [{ locate }] = await read(`${configMap()}spec:\n  list:\n    - name: \${HOST}\n      image: x\n`)
  expect(locate(['spec', 'list', { name: 'pr-7' }, 'image']).line).toBe(8)
})

test("a Secret's `data` takes a value that is encoded already", async () => {
  const { causes } = await faultOf(() => read(`${configMap().replace('ConfigMap', 'Secret')}data:\n  a: \${X}\n`))
  expect(causes).toMatchObject([{ title: '`data.a` is not base64.', location: { line: 6 } }])
})

test('they work after Kustomize, in what its generators have encoded too', async () => {
  const [secret, settings] = await read({
    'kustomization.yaml':
      'resources: [app.yaml]\nsecretGenerator:\n  - name: db\n    literals: ["PASSWORD=${X}", "KEPT=${HOME}"]\nsortOptions: {order: fifo}\n',
    'app.yaml': `${configMap('${HOST}')}data:\n  a: ${'word '.repeat(14)}\${UNSET:-with many more words}\n`,
  }).then((manifests) => manifests.toReversed())
  const decoded = Object.values(secret.object.data).map((value) => Buffer.from(value, 'base64').toString())
  expect(decoded).toEqual(['${HOME}', AWKWARD])
  expect(settings.object).toMatchObject({
    metadata: { name: 'pr-7' },
    data: { a: expect.stringMatching(/word with many more words$/) },
  })
  expect(settings.locate(['data', 'a'])).toEqual({ file: 'app.yaml', line: 6 })
})

test.each([
  ['2', 'number', 2],
  ['0644', 'number', 420],
  ['true', 'number', 'true'],
  ['yes', 'boolean', true],
  ['2', 'string', '2'],
  ['8080', 'int-or-string', 8080],
  ['0.5', 'int-or-string', '0.5'],
  ['25%', 'int-or-string', '25%'],
  ['true', 'any', true],
  ['0.5', 'any', 0.5],
  ['1.10', 'any', '1.10'],
  ['12e345', 'any', '12e345'],
  ['no', 'any', 'no'],
  ['null', 'any', 'null'],
  ['', 'any', ''],
])('%j in a field of type %s is %j', (text, type, value) => {
  expect(typedValue(text, type)).toBe(value)
})
