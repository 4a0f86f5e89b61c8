// What can be wrong with an object before any cluster has seen it.
import type { CauseCode } from '../model/causes.js'
import { formatPath, isRecord } from '../model/field.js'
import { isBuiltIn } from '../model/object.js'
import type { Cause } from '../model/report.js'
import { hasBareKey } from './construct.js'
import type { Locate } from './document.js'
import { explainRemoval, LONG_GONE } from './removed-apis.js'
import { isBase64 } from './scalars.js'
import { UNRENDERED } from './syntax.js'

type Fields = Record<string, unknown>

interface ManifestError {
  code?: CauseCode
  path: string[]
  title: string
  remedy: string
}

const API_VERSION = /^([a-z\d][a-z\d.-]*\/)?[a-z\d][a-z\d-]*$/i
const KIND = /^[a-z][a-z\d-]*$/i
/** A name like this would change the URL of the request. */
const NOT_A_SEGMENT = /^\.\.?$|[/%]/
const SECRET_KEY = /^[\w.-]{1,253}$/
const MOST_ERRORS = 100

function isMissing(value: unknown): boolean {
  return value === undefined || value === null || value === ''
}

function wrongType(path: string[], value: unknown, wanted: 'a string' | 'a mapping'): ManifestError {
  const found = Array.isArray(value) ? 'list' : isRecord(value) ? 'mapping' : typeof value
  const remedy = wanted === 'a string' ? 'Put the value in quotes.' : 'Write it as indented `key: value` lines.'
  return { path, title: `\`${formatPath(path)}\` is a ${found}, and must be ${wanted}.`, remedy }
}

function* checkType(object: Fields): Generator<ManifestError, void, void> {
  const { apiVersion, kind } = object
  const missing = ['apiVersion', 'kind'].filter((field) => isMissing(object[field]))
  if (missing.length) {
    const title = `The document has no \`${missing.join('` and no `')}\`.`
    yield { path: [], title, remedy: 'Add what it lacks or, if it is no manifest, leave the file out of `manifests`.' }
  } else if (typeof apiVersion !== 'string' || !API_VERSION.test(apiVersion)) {
    yield { path: ['apiVersion'], title: '`apiVersion` is not valid.', remedy: 'Write it like `v1` or `apps/v1`.' }
  } else if (typeof kind !== 'string' || !KIND.test(kind)) {
    yield { path: ['kind'], title: '`kind` is not valid.', remedy: 'Use plain letters, as in `Deployment`.' }
  } else {
    const removal = explainRemoval(apiVersion, kind, LONG_GONE)
    if (removal) yield { code: 'removed-api', path: ['apiVersion'], ...removal }
  }
}

function* checkStrings(map: unknown, path: string[]): Generator<ManifestError, void, void> {
  if (map === undefined || map === null) return
  if (!isRecord(map)) return yield wrongType(path, map, 'a mapping')
  for (const [key, value] of Object.entries(map)) {
    if (value !== null && typeof value !== 'string') yield wrongType([...path, key], value, 'a string')
  }
}

function* checkMetadata(metadata: unknown): Generator<ManifestError, void, void> {
  if (!isRecord(metadata)) return yield wrongType(['metadata'], metadata, 'a mapping')
  if (isMissing(metadata.name) && isMissing(metadata.generateName)) {
    yield { path: ['metadata', 'name'], title: 'The object has no `metadata.name`.', remedy: 'Give it a name.' }
  }
  for (const field of ['name', 'generateName', 'namespace']) {
    const [path, value] = [['metadata', field], metadata[field] ?? '']
    if (typeof value !== 'string') yield wrongType(path, value, 'a string')
    else if (value.includes('{{')) yield { path, ...UNRENDERED }
    else if (NOT_A_SEGMENT.test(value)) {
      yield { path, title: `\`${formatPath(path)}\` is not valid.`, remedy: 'Use more than dots, and no `/` or `%`.' }
    }
  }
  yield* checkStrings(metadata.labels, ['metadata', 'labels'])
  yield* checkStrings(metadata.annotations, ['metadata', 'annotations'])
}

/** In `{password:VALUE}` and `{password: VAL,UE}`, YAML reads some of the value as a key. So no key is quoted. */
function* checkSecretKeys(map: unknown, path: string[]): Generator<ManifestError, void, void> {
  if (!isRecord(map)) return
  const invalid = Object.keys(map).find((key) => !SECRET_KEY.test(key))
  if (invalid === undefined && !hasBareKey(map)) return
  yield {
    path: invalid === undefined ? path : [...path, invalid],
    title: `A key in ${path.length ? `\`${formatPath(path)}\`` : 'the Secret'} ${invalid === undefined ? 'has no value' : 'is not valid'}. It is not shown, since it may hold a value.`,
    remedy: 'Write `key: "value"`, with a space after the colon. A key may have letters, digits, `-`, `_` and `.`.',
  }
}

/** The server would refuse most of these too, but might quote the value. */
function* checkSecret(secret: Fields): Generator<ManifestError, void, void> {
  const { data, stringData } = secret
  const misread = [
    ...checkSecretKeys(secret, []),
    ...checkSecretKeys(data, ['data']),
    ...checkSecretKeys(stringData, ['stringData']),
  ]
  if (misread.length) return yield* misread
  yield* checkStrings(data, ['data'])
  yield* checkStrings(stringData, ['stringData'])
  for (const [key, value] of Object.entries(isRecord(data) ? data : {})) {
    if (typeof value !== 'string' || isBase64(value)) continue
    const title = `\`${formatPath(['data', key])}\` is not base64.`
    yield { path: ['data', key], title, remedy: 'Encode the value with `base64`, or move it to `stringData`.' }
  }
}

/** A custom resource may be meant to arrive encrypted, for its operator to decrypt. */
function isEncrypted({ sops, apiVersion }: Fields): boolean {
  return isRecord(sops) && 'mac' in sops && !(typeof apiVersion === 'string' && /^[a-z\d-]+\./.test(apiVersion))
}

export function isSecret({ apiVersion, kind }: Fields): boolean {
  return apiVersion === 'v1' && kind === 'Secret'
}

function* errorsOf(object: Fields): Generator<ManifestError, void, void> {
  if (isEncrypted(object)) {
    const remedy = 'Decrypt it in an earlier step, with `sops --decrypt`.'
    return yield { path: ['sops'], title: 'The document is encrypted with SOPS.', remedy }
  }
  yield* checkType(object)
  if (isMissing(object.apiVersion) && isMissing(object.kind)) return
  yield* checkMetadata(object.metadata ?? {})
  // A custom resource's schema may allow any `spec`.
  const { apiVersion, spec = null } = object
  if (spec !== null && !isRecord(spec) && typeof apiVersion === 'string' && isBuiltIn({ apiVersion })) {
    yield wrongType(['spec'], spec, 'a mapping')
  }
  if (isSecret(object)) yield* checkSecret(object)
}

/** The causes quote no value, since it could be a Secret's. */
export function checkObject(object: Fields, locate: Locate): Cause[] {
  const { kind, metadata } = object
  const name = isRecord(metadata) ? metadata.name : undefined
  const label = typeof kind === 'string' && KIND.test(kind) && typeof name === 'string' ? `${kind}/${name}` : undefined
  const causes: Cause[] = []
  for (const { code = 'invalid-manifest', path, title, remedy } of errorsOf(object)) {
    if (causes.push({ code, title, remedy, object: label, location: locate(path) }) === MOST_ERRORS) break
  }
  return causes
}
