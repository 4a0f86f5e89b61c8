// What type an OpenAPI schema gives to a field.
import { type FieldPath, type FieldType, itemsOf, valueAt } from '../model/field.js'
import { CRD } from '../model/group-kinds.js'
import type { Crd } from '../model/kinds.js'
import { groupKindOf, groupOf, type KubeObject } from '../model/object.js'

export interface Schema {
  type?: string
  format?: string
  $ref?: string
  allOf?: Schema[]
  oneOf?: Schema[]
  items?: Schema
  additionalProperties?: Schema
  'x-kubernetes-int-or-string'?: boolean
  'x-kubernetes-group-version-kind'?: { group: string; kind: string }[]
}

/** The schemas of one version of a group, by the names that `$ref` uses. */
export type Schemas = Record<string, Schema>

/** The schema that a CRD among these objects gives to the object. It is newer than the cluster's. */
export function schemaDefinedIn(objects: KubeObject[], { apiVersion, kind }: KubeObject): Schema | undefined {
  const crds = objects.filter((object) => groupKindOf(object) === CRD) as Crd[]
  const versions = crds.flatMap(({ spec }) =>
    spec?.names?.kind === kind
      ? itemsOf(spec.versions).filter(({ name }) => `${spec.group}/${name}` === apiVersion)
      : [],
  )
  return valueAt(versions, [0, 'schema', 'openAPIV3Schema']) as Schema | undefined
}

export function schemaPublishedIn(schemas: Schemas, object: KubeObject): Schema | undefined {
  return Object.values(schemas).find((schema) =>
    schema['x-kubernetes-group-version-kind']?.some(
      ({ group, kind }) => group === groupOf(object) && kind === object.kind,
    ),
  )
}

export function typeAt(root: Schema | undefined, path: FieldPath, schemas: Schemas = {}): FieldType {
  const resolve = (schema: Schema | undefined): Schema | undefined => {
    const ref = schema?.$ref ?? schema?.allOf?.[0]?.$ref
    return ref ? schemas[ref.slice(ref.lastIndexOf('/') + 1)] : schema
  }
  const inner = (schema: Schema | undefined, step: FieldPath[number]): Schema | undefined =>
    typeof step === 'string'
      ? ((valueAt(schema, ['properties', step]) as Schema | undefined) ?? schema?.additionalProperties)
      : schema?.items
  const field = path.reduce((schema, step) => resolve(inner(schema, step)), root)
  if (field?.format === 'int-or-string' || field?.['x-kubernetes-int-or-string']) return 'int-or-string'
  // A quantity is `oneOf` a string and a number.
  if (field?.type === 'string' || field?.oneOf?.[0]?.type === 'string') return field.oneOf ? 'int-or-string' : 'string'
  if (field?.type === 'integer' || field?.type === 'number') return 'number'
  return field?.type === 'boolean' ? 'boolean' : 'any'
}
