// The `values` and `set` inputs, as Helm's arguments.
import path from 'node:path'
import { statOf } from '../../manifests/files.js'
import { Budget } from '../../manifests/limits.js'
import type { DocumentText } from '../../manifests/split.js'
import { readText } from '../../manifests/text.js'
import { badInput } from '../../model/fault.js'
import { valueAt } from '../../model/field.js'
import type { SetEntry } from '../../model/options.js'
import { envValuesOf } from '../../model/variables.js'
import { namedPath } from '../../plan/env-fields.js'
import type { Item } from '../../plan/item.js'
import { fillValuesFiles } from '../load/variables.js'
import type { Session } from '../session.js'
import { PrivateFiles } from './files.js'
import { givenIn, nodesOf } from './locate.js'

/** What `--set` reads as a boolean, null, an integer or a list. */
const NOT_TEXT = /^(true|false|null|0|-?[1-9]\d{0,17}|\{[^{}"]*\})$/i

const STAND_IN = /unknown\d+/

function readFile({ host: { workspace } }: Session, name: string): DocumentText {
  const file = path.resolve(workspace, name)
  if (statOf(file)?.isFile()) return readText(file, workspace, new Budget())
  throw badInput(`The values file \`${name}\` does not exist.`, "Give its path from the repository's root.")
}

/** `previous` are the values of the live release. Where a variable from `env` stands now, they are masked too. */
export function readValues(
  session: Session,
  names: string[],
  previous: unknown,
): { values: DocumentText[]; hasUnknown: boolean } {
  const { options, host, masker } = session
  const files = names.map((name) => readFile(session, name))
  if (options.variables.length === 0) return { values: files, hasUnknown: false }
  const filled = fillValuesFiles(session, files)
  const values = filled.map(({ file, text }) => ({ file, text, line: 1 }))
  const secrets = envValuesOf(options.variables, host.env)
  for (const { path: at, value } of values.flatMap(givenIn)) {
    const old = valueAt(previous, at)
    if (typeof value !== 'string' || typeof old !== 'string') continue
    if (STAND_IN.test(value) || secrets.some((secret) => value.includes(secret))) masker.addValue(old)
  }
  return { values, hasUnknown: filled.some(({ isUnknown }) => isUnknown) }
}

/** For a plan in which a variable has no value: notes the fields that its stand-in went into. */
export function withUnknownFields(item: Item): Item {
  const { object } = item
  const unknownFields = nodesOf(object).flatMap(({ path: at, value }) => {
    if (typeof value !== 'string') return []
    const text = object.kind === 'Secret' && at[0] === 'data' ? Buffer.from(value, 'base64').toString() : value
    return STAND_IN.test(text) ? [namedPath(object, at)] : []
  })
  return unknownFields.length > 0 ? { ...item, unknownFields } : item
}

/** Text goes by file, which keeps it out of the arguments and lets it hold commas and backslashes. */
function setArgument(files: PrivateFiles, { key, value }: SetEntry): string {
  if (NOT_TEXT.test(value)) return `--set=${key}=${value}`
  return `--set-file=${key}=${files.add('…', value).replace(/[\\,]/g, '\\$&')}`
}

export function valuesArguments(files: PrivateFiles, values: DocumentText[], set: SetEntry[]): string[] {
  return [
    ...values.map(({ file, text }) => `--values="${files.add(file, text)}"`),
    ...set.map((entry) => setArgument(files, entry)),
  ]
}
