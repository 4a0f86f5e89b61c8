// Makes a number or a boolean of a variable's value, where the kind's schema says that the field is not text.
import { ignoreStatus } from '../../cluster/api.js'
import { typedValue } from '../../manifests/typed-value.js'
import { type FieldType, setValueAt, valueAt } from '../../model/field.js'
import type { FilledField, Manifest } from '../../model/manifest.js'
import { isConfig, type KubeObject } from '../../model/object.js'
import { objectsOf } from '../../plan/item.js'
import { schemaDefinedIn, schemaPublishedIn, type Schemas, typeAt } from '../../plan/schema.js'
import type { Session } from '../session.js'

/** What a plan tries in place of a value that it lacks. `text` ends in a number that differs for each variable. */
function standIn(text: string, type: FieldType): unknown {
  if (type === 'boolean') return false
  return type === 'number' || type === 'int-or-string' ? Number(text.replace(/\D/g, '')) : text
}

/** These are text in every kind, though a custom kind's schema may not describe them. */
function isKnownText(object: KubeObject, { path }: FilledField): boolean {
  if (isConfig(object)) return path[0] !== 'immutable'
  return (
    path[0] === 'metadata' ||
    /^(labels|annotations|matchLabels|nodeSelector)$/.test(String(path.at(-2))) ||
    (path.at(-3) === 'env' && typeof path.at(-2) === 'number' && path.at(-1) === 'value')
  )
}

/** Edits the objects in place. A schema is large, so it is read only for a value that could be other than text. */
export async function typeBareValues({ cluster, signal }: Session, manifests: Manifest[]): Promise<void> {
  const objects = objectsOf(manifests)
  const typeAll = async ({ object, filled = [] }: Manifest): Promise<void> => {
    const textOf = ({ path }: FilledField): string => String(valueAt(object, path))
    const couldBe = (field: FilledField, type: FieldType): boolean =>
      typeof typedValue(textOf(field), type) !== 'string'
    const fields = filled
      .filter((field) => field.isBare && !isKnownText(object, field))
      .filter((field) => field.missing.length > 0 || couldBe(field, 'number') || couldBe(field, 'boolean'))
    if (fields.length === 0) return
    const defined = schemaDefinedIn(objects, object)
    // Without the right to read the schemas, each field counts as one that none describes.
    const published = !defined && (await cluster.discovery.schemas(object.apiVersion, signal).catch(ignoreStatus(403)))
    const schemas = (published || {}) as Schemas
    const root = defined ?? schemaPublishedIn(schemas, object)
    for (const field of fields) {
      const type = typeAt(root, field.path, schemas)
      setValueAt(object, field.path, (field.missing.length > 0 ? standIn : typedValue)(textOf(field), type))
    }
  }
  await Promise.all(manifests.map(typeAll))
}
