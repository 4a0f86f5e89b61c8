import { describe, expect, test } from '@jest/globals'
import { causesOf, configMap, namesOf, read } from './workspace.js'

const valueOf = async (yaml) => (await read(`${configMap()}value: ${yaml}`))[0].object.value
const json = (name) => JSON.stringify({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name }, data: { a: '}{"\\' } })

describe('a value means what it does to kubectl', () => {
  test.each([
    ['yes', true],
    ['Off', false],
    ['N', false],
    ['yEs', 'yEs'],
    ['"no"', 'no'],
    ['~', null],
    ['0644', 420],
    ['0o644', 420],
    ['0888', 888],
    ['-0x1F', -31],
    ['0b11', 3],
    ['0b-1', -1],
    ['1_000', 1000],
    ['1e3', 1000],
    ['1.10', 1.1],
    ['.5', 0.5],
    ['12:30', '12:30'],
    ['2026-03-01', '2026-03-01'],
    ['123e4567', '123e4567'],
    ['500m', '500m'],
    ['!!str 12', '12'],
    ['!!int "12"', 12],
    ['!!binary aGk=', 'hi'],
    ['!Ref x', 'x'],
    ['{on: 1, 80: 2, 1.10: 3, 1e6: 4}', { true: 1, 80: 2, 1.1: 3, '1e+06': 4 }],
    ['{a: 1, a: 2}', { a: 2 }],
    ['{<<: {a: 1, b: 1}, b: 2}', { a: 1, b: 2 }],
    ['{a: 2, <<: {a: 1}}', { a: 1 }],
    ['{<<: [{a: 1}, {a: 2, b: 2}]}', { a: 1, b: 2 }],
    ['{"<<": {a: 1}}', { '<<': { a: 1 } }],
    ['[&a 1, &b [*a], &a 2, *b, *a]', [1, [1], 2, [1], 2]],
    ['|\n  no final line break', 'no final line break\n'],
    ['|\n  a\n  ---\n  b\n', 'a\n---\nb\n'],
    ['[\n  a,\nb\n]', ['a', 'b']],
    ['\n  key: "one\n  two\nthree"', { key: 'one two three' }],
  ])('%j', async (yaml, value) => expect(await valueOf(yaml)).toEqual(value))

  test('an int64 keeps its digits', async () => {
    expect(JSON.stringify(await valueOf('[&a 9007199254740993, *a]'))).toBe('[9007199254740993,9007199254740993]')
  })

  test('__proto__ is a key like any other', async () => {
    const value = await valueOf('[&a {__proto__: {x: 1}}, *a, {<<: *a}]')
    expect(JSON.stringify(value)).toBe(`[${Array(3).fill('{"__proto__":{"x":1}}').join()}]`)
  })

  test('an alias is a copy', async () => {
    const [first, second, merged] = await valueOf('[&a {list: [1]}, *a, {<<: *a}]')
    first.list.push(2)
    expect([second, merged]).toEqual([{ list: [1] }, { list: [1] }])
  })
})

describe('documents', () => {
  const two = `${configMap('a')}---\n${configMap('b')}`
  const list = (kind, ...items) => `{apiVersion: v1, kind: ${kind}, items: [${items.join()}]}`

  test.each([
    ['empty ones between', `---\n# none\n---\n${configMap('a')}--- # next\n\n---\nnull\n---\n${configMap('b')}---`],
    ['a directive and end marks', `%YAML 1.1\n---\n${configMap('a')}...\n---\n${configMap('b')}...\n`],
    ['CRLF', two.replaceAll('\n', '\r\n')],
    ['a byte-order mark', `\uFEFF${two}`],
    ['files with marks, joined', `\uFEFF${configMap('a')}---\n\uFEFF${configMap('b')}`],
    ['UTF-16LE', Buffer.from(`\uFEFF${two}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\uFEFF${two}`, 'utf16le').swap16()],
    ['concatenated JSON', json('a') + json('b')],
    ['JSON with tabs', [json('a'), json('b')].map((text) => JSON.stringify(JSON.parse(text), null, '\t')).join('\n')],
    ['JSON, then YAML', `${json('a')}\n---\n${configMap('b')}`],
    ['a List', list('List', json('a'), json('b'))],
    ['nested and empty Lists', list('List', json('a'), list('List'), list('List', json('b')))],
    ['a List whose items are null', `${two}---\napiVersion: v1\nkind: List\nitems:\n`],
    ['a typed List', list('ConfigMapList', '{metadata: {name: a}}', json('b'))],
    ['a kind that ends in List', `${configMap('a')}---\n{apiVersion: x.io/v1, kind: AllowList, metadata: {name: b}}`],
  ])('%s', async (_, content) => expect(await namesOf({ 'app.yaml': content })).toEqual(['a', 'b']))

  test('nulls in metadata and in a Secret read as the server reads them', async () => {
    const [{ object }] = await read(
      '{apiVersion: v1, kind: Secret, data: {a: ~}, metadata: {generateName: a-, namespace: , labels: {b: ~}, annotations: ~}}',
    )
    expect(object.metadata).toEqual({ name: '', generateName: 'a-', labels: { b: '' } })
    expect(object.data).toEqual({ a: '' })
  })
})

describe('bad syntax is placed, and never quoted', () => {
  test.each([
    ['data:\n  a: hunter2\n   b: c', 7, /indentation/],
    ['data:\n\ta: hunter2', 6, /tab/],
    ['data:\n  a: "hunter2\n  b: c\n  d: e', 6, /not closed/],
    ['data:\n  a: "hunter2\n  b: "c"\n  d: e', 6, /not closed/],
    ['data:\n  a: [hunter2\n  b: c', 6, /not closed/],
    ['data:\n  a: *hunter2', 6, /alias/],
    ['data: &a [*a]', 5, /alias/],
    ['data:\n  a: !hunter2!x y', 6, /tag handle/],
    ['data:\n  a: !hunter2^ y', 6, /tag name/],
    ['data:\n  a: !!int hunter2', 6, /tag/],
    ['data:\n  a: .inf', 6, /infinite/],
    ['data:\n  <<: hunter2', 6, /`<<`/],
    ['data:\n  ~: hunter2', 6, /key/],
    ['data:\n  a: hunter2\0', 6, /not text/],
    ['...\nhunter2: x', 6, /more after the end/],
    [configMap('hunter2'), 7, /two objects/],
    ['```', 5, /code fence/],
    ['// hunter2\ndata: {}', 5, /comment/],
    ['<<<<<<< HEAD\ndata: {}\n=======', 5, /merge conflict/],
    ['type:\u00A0hunter2\ndata: {}', 5, /no-break space/],
    ['data:\n  a: {{ .Values.hunter2 }}', 6, /template/],
    ['{{- if .Values.hunter2 }}\ndata: {}\n{{- end }}', 5, /template/],
  ])('%j', async (rest, line, title) => {
    const causes = await causesOf(configMap() + rest)
    expect(causes).toMatchObject([{ title: expect.stringMatching(title), location: { file: 'app.yaml', line } }])
    expect(JSON.stringify(causes)).not.toContain('hunter2')
  })

  test('braces inside a string are no template', async () => {
    expect(await valueOf('"{{ $labels.pod }} is down"')).toBe('{{ $labels.pod }} is down')
  })
})
