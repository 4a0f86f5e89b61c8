// A document to its objects.
import { isRecord, valueAt } from '../model/field.js'
import type { KubeObject } from '../model/object.js'
import { isSecret } from './check.js'
import type { Document } from './document.js'

/** A custom resource's kind may end in `List` too. */
function isList({ kind, items, metadata }: Record<string, unknown>): boolean {
  if (typeof kind !== 'string' || !kind.endsWith('List')) return false
  return Array.isArray(items) || (items ?? valueAt(metadata, ['name'])) === undefined
}

/** The document itself, or the items of a List, each with its own `locate`. */
export function* unpack({ value, locate }: Document): Generator<Document, void, void> {
  if (value === null) return
  if (!isRecord(value) || !isList(value)) {
    return yield { value, locate: (path) => locate(path.length ? path : ['kind']) }
  }
  const kind = String(value.kind).slice(0, -'List'.length)
  for (const [index, item] of ((value.items ?? []) as unknown[]).entries()) {
    const typed = kind && isRecord(item) && !item.kind && !item.apiVersion
    yield* unpack({
      value: typed ? { ...item, apiVersion: value.apiVersion, kind } : item,
      locate: (path) => locate(['items', index, ...path]),
    })
  }
}

/** Gives a checked object the shape that its type promises, reading nulls as the server does. */
export function toObject(object: Record<string, unknown>): KubeObject {
  const written = Object.entries(object.metadata as Record<string, unknown>)
  const metadata = Object.fromEntries(written.filter(([, value]) => value !== null && value !== ''))
  metadata.name ??= ''
  const maps = [metadata.labels, metadata.annotations, ...(isSecret(object) ? [object.data, object.stringData] : [])]
  for (const map of maps.filter(isRecord)) for (const key of Object.keys(map)) map[key] ??= ''
  return { ...object, metadata } as unknown as KubeObject
}
