import fs from 'node:fs'
import { expect, test } from '@jest/globals'
import { parsePath } from '../../src/diagnosis/complaints.js'
import { missingRight } from '../../src/diagnosis/rights.js'
import { CAUSE_CODES } from '../../src/model/causes.js'
import { closest } from '../../src/model/suggest.js'

test('the page of causes has exactly our codes', () => {
  const documented = [...fs.readFileSync('docs/causes.md', 'utf8').matchAll(/^\| `([a-z-]+)` /gm)].map(
    ([, code]) => code,
  )
  expect(documented.sort()).toEqual([...CAUSE_CODES].sort())
})

test.each([
  ['spec.containers[0].image', ['spec', 'containers', 0, 'image']],
  [
    '.spec.containers[name="a.b"].env[name="X"].value',
    ['spec', 'containers', { name: 'a.b' }, 'env', { name: 'X' }, 'value'],
  ],
  ['.spec.ports[port=80,protocol="TCP"].name', ['spec', 'ports', { port: 80 }, 'name']],
  ['.metadata.labels.app.kubernetes.io/version', ['metadata', 'labels', 'app.kubernetes.io/version']],
  ['data[app.conf]', ['data', 'app.conf']],
])("the server's path %s", (text, path) => {
  expect(parsePath(text)).toEqual(path)
})

test.each([
  ['uplaods', ['uploads', 'downloads'], 'uploads'],
  ['db_url', ['DB_URL'], 'DB_URL'],
  ['settings', ['settings-7f9c2b'], 'settings-7f9c2b'],
  ['db', ['ui'], undefined],
  ['tls-cert', ['payments'], undefined],
])('%s among %j may mean %s', (typed, candidates, meant) => {
  expect(closest(typed, candidates)).toBe(meant)
})

test.each([
  ['services "web" is forbidden: ', '{apiGroups: [""], resources: ["services"], verbs: [get, create, patch]}'],
  [
    'ingresses.networking.k8s.io "web" is forbidden:',
    '{apiGroups: ["networking.k8s.io"], resources: ["ingresses"], verbs: [get, create, patch]}',
  ],
  ['pods "web" is forbidden: exceeded quota: team', undefined],
])('the rule that %j asks for', (message, rule) => {
  expect(missingRight(message)?.remedy.split('`')[1]).toBe(rule)
})
