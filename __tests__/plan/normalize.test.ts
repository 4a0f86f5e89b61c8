import { expect, test } from '@jest/globals'
import { normalize } from '../../src/plan/normalize.js'
import { named } from './objects.js'

test("an aggregated role's rules are left to its controller", () => {
  const role = named('rbac.authorization.k8s.io/v1', 'ClusterRole', 'a', { aggregationRule: {}, rules: [] })
  normalize(role)
  expect(role).not.toHaveProperty('rules')
})

test('empty fields are left out, but for map values and custom resources', () => {
  const ports = () => ({ spec: { ports: [{ port: 80, protocol: null }] } })
  const objects = [
    named('v1', 'Service', 'a', ports()),
    named('x.test/v1', 'Widget', 'a', ports()),
    named('v1', 'ConfigMap', 'a', { data: { a: null } }),
  ]
  objects.forEach(normalize)
  expect(objects.map(({ spec, data }) => spec?.ports[0] ?? data)).toEqual([
    { port: 80 },
    { port: 80, protocol: null },
    { a: null },
  ])
})
