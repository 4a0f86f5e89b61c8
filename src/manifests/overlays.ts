// Follows a kustomization's own files, to learn where each object that it builds was written and edited.
import path from 'node:path'
import { Fault } from '../model/fault.js'
import { isRecord, valueAt } from '../model/field.js'
import { type Document, parseDocument } from './document.js'
import { kustomizationIn, statOf } from './files.js'
import { Budget } from './limits.js'
import { unpack } from './objects.js'
import { type DocumentText, splitDocuments } from './split.js'
import { readText } from './text.js'

/** A patch, one operation of a JSON patch, an entry of `images` or `replicas`, or a kustomization's `namespace`. */
export interface Edit extends Document {
  type: 'merge' | 'operation' | 'image' | 'replicas' | 'namespace'
}

export interface Origin {
  kind: unknown
  /** Each name that it has had, the latest first. A generated object's lacks the hash. */
  names: string[]
  namespace: unknown
  base: Document
  /** The latest first. */
  edits: Edit[]
}

const GENERATORS = { configMapGenerator: 'ConfigMap', secretGenerator: 'Secret' }

function textAt(value: unknown, ...field: string[]): string {
  const text = valueAt(value, field)
  return typeof text === 'string' ? text : ''
}

function itemsAt({ value, locate }: Document, ...field: string[]): Document[] {
  const list = valueAt(value, field)
  if (!Array.isArray(list)) return []
  return list.map((item: unknown, index) => ({ value: item, locate: (rest) => locate([...field, index, ...rest]) }))
}

function documentsOf(text: DocumentText): Document[] {
  try {
    const budget = new Budget()
    return [...splitDocuments(text)].flatMap((document) => [...unpack(parseDocument(document, budget))])
  } catch (error) {
    // Kustomize has read it, so only its lines are lost.
    if (error instanceof Fault) return []
    throw error
  }
}

/** A target's name is a regular expression, of which we follow `.*`; we follow no selector. */
function isTarget({ kind, names }: Origin, target: unknown): boolean {
  const [wantedKind, name] = [textAt(target, 'kind'), textAt(target, 'name') || '.*']
  const [start = '', end] = name.split('.*')
  const fits = (had: string): boolean => (end === undefined ? had === name : had.startsWith(start) && had.endsWith(end))
  return (!wantedKind || wantedKind === kind) && names.some(fits)
}

function addEdits(origins: Origin[], target: unknown, edits: Edit[]): void {
  for (const origin of origins) if (isTarget(origin, target)) origin.edits.unshift(...edits.toReversed())
}

function addPatch(origins: Origin[], patch: Document, target: unknown): void {
  const operations = itemsAt(patch).map((operation): Edit => ({ ...operation, type: 'operation' }))
  const own = { kind: textAt(patch.value, 'kind'), name: textAt(patch.value, 'metadata', 'name') }
  addEdits(origins, target ?? own, isRecord(patch.value) ? [{ ...patch, type: 'merge' }] : operations)
}

function originOf(base: Document, kind: unknown, metadata: unknown): Origin {
  return { kind, names: [textAt(metadata, 'name')], namespace: valueAt(metadata, ['namespace']), base, edits: [] }
}

/** Remote bases are left out. A component edits the `origins` of the kustomization that uses it. */
export function originsOf(file: string, workspace: string, origins: Origin[] = []): Origin[] {
  const resolve = (name: unknown): string => path.resolve(path.dirname(file), String(name))
  const read = (name: unknown): Document[] =>
    statOf(resolve(name))?.isFile() ? documentsOf(readText(resolve(name), workspace, new Budget())) : []
  const [root] = read(file)
  if (!root) return origins
  const entries = (...fields: string[]): Document[] => fields.flatMap((field) => itemsAt(root, field))

  for (const { value } of entries('resources', 'bases')) {
    const inner = kustomizationIn(resolve(value))
    if (inner) origins.push(...originsOf(inner, workspace))
    for (const base of read(value)) {
      origins.push(originOf(base, valueAt(base.value, ['kind']), valueAt(base.value, ['metadata'])))
    }
  }
  for (const [field, kind] of Object.entries(GENERATORS)) {
    for (const entry of entries(field)) origins.push(originOf(entry, kind, entry.value))
  }
  for (const { value } of entries('components')) {
    const inner = kustomizationIn(resolve(value))
    if (inner) originsOf(inner, workspace, origins)
  }
  for (const { value, locate } of entries('patchesStrategicMerge', 'patches', 'patchesJson6902')) {
    const source = typeof value === 'string' ? value : textAt(value, 'path') || textAt(value, 'patch')
    const { file: shown, line = 1 } = locate(['patch'])
    const patches = source.includes('\n') ? documentsOf({ file: shown, line: line + 1, text: source }) : read(source)
    for (const patch of patches) addPatch(origins, patch, valueAt(value, ['target']))
  }
  for (const entry of entries('replicas')) addEdits(origins, entry.value, [{ ...entry, type: 'replicas' }])
  for (const entry of entries('images')) addEdits(origins, {}, [{ ...entry, type: 'image' }])
  if (textAt(root.value, 'namespace')) addEdits(origins, {}, [{ ...root, type: 'namespace' }])
  for (const origin of origins) {
    origin.names.unshift(textAt(root.value, 'namePrefix') + origin.names[0] + textAt(root.value, 'nameSuffix'))
    origin.namespace = textAt(root.value, 'namespace') || origin.namespace
  }
  return origins
}
