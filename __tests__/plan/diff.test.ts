import { expect, test } from '@jest/globals'
import { describe, differences } from '../../src/plan/diff.js'
import { named, runs } from './objects.js'

const env = (...names) => runs({ containers: [{ name: 'app', env: names.map((name) => ({ name, value: '1' })) }] })

test.each([
  [
    'status and bookkeeping',
    env('A'),
    { ...env('A'), status: { a: 1 }, metadata: { ...env().metadata, resourceVersion: '9' } },
    [],
  ],
  ['an inserted item', env('A', 'C'), env('A', 'B', 'C'), ['spec.template.spec.containers[app].env[B]']],
  ['a new order', env('A', 'B'), env('B', 'A'), ['spec.template.spec.containers[app].env']],
  [
    'a key named like a server field',
    named('v1', 'ConfigMap', 'a'),
    named('v1', 'ConfigMap', 'a', { data: { status: 'x' } }),
    ['data.status'],
  ],
])('a diff of %s', (_, before, after, paths) => {
  expect(describe(differences(before, after), after).map(({ path }) => path)).toEqual(paths)
})

test('a diff shows a removed or changed list as it was written, without defaults', () => {
  const ports = (...numbers) => named('v1', 'Service', 'a', { spec: { ports: numbers.map((port) => ({ port })) } })
  const stored = ({ spec, ...rest }) => ({
    ...rest,
    spec: { ports: spec.ports.map((each) => ({ ...each, protocol: 'TCP' })) },
  })
  const [before, after] = [ports(80, 81), ports(80)]
  expect(describe(differences(stored(before), stored(after)), after, before)).toEqual([
    { path: 'spec.ports', before: '- port: 80\n- port: 81', after: '- port: 80' },
  ])
})
