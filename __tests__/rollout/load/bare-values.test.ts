import { expect, test } from '@jest/globals'
import { typeBareValues } from '../../../src/rollout/load/bare-values.js'

const schemaOf = (field) => ({ type: 'object', properties: { spec: { type: 'object', properties: { field } } } })
const crd = (field) => ({
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  spec: {
    group: 'example.com',
    names: { kind: 'Widget' },
    versions: [
      { name: 'v0', schema: { openAPIV3Schema: schemaOf({ type: 'object' }) } },
      { name: 'v1', schema: { openAPIV3Schema: schemaOf(field) } },
    ],
  },
})
const published = (field) => ({
  Widget: { ...schemaOf(field), 'x-kubernetes-group-version-kind': [{ group: 'example.com', kind: 'Widget' }] },
})

async function typed(written, inner, others, schemas) {
  const object = { apiVersion: 'example.com/v1', kind: 'Widget', spec: { field: structuredClone(written) } }
  const filled = [{ path: ['spec', 'field', ...inner], isBare: true, missing: [] }]
  const session = { cluster: { discovery: { schemas: async () => schemas } } }
  await typeBareValues(session, [{ object, filled }, ...others])
  return object.spec.field
}

test.each([
  [{ type: 'integer' }, '3', [], 3],
  [{ type: 'number' }, '0.50', [], 0.5],
  [{ type: 'boolean' }, 'true', [], true],
  [{ type: 'string' }, '3', [], '3'],
  [{ type: 'string' }, 'true', [], 'true'],
  [{ 'x-kubernetes-int-or-string': true }, '80', [], 80],
  [{ 'x-kubernetes-int-or-string': true }, '0.5', [], '0.5'],
  [{ type: 'array', items: { type: 'string' } }, ['3'], [0], ['3']],
  [{ type: 'object', additionalProperties: { type: 'string' } }, { a: '3' }, ['a'], { a: '3' }],
  [{ 'x-kubernetes-preserve-unknown-fields': true }, { a: '3' }, ['a'], { a: 3 }],
  [{ 'x-kubernetes-preserve-unknown-fields': true }, { a: '1.10' }, ['a'], { a: '1.10' }],
])('a custom field of %j, given %j', async (field, written, inner, expected) => {
  expect(await typed(written, inner, [], published(field))).toEqual(expected)
  // A CRD among the manifests is newer than the cluster's.
  expect(await typed(written, inner, [{ object: crd(field) }], published({ type: 'string' }))).toEqual(expected)
})
