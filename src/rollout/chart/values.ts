// The `values` and `set` inputs, as Helm's arguments.
import path from 'node:path'
import { statOf } from '../../manifests/files.js'
import { Budget } from '../../manifests/limits.js'
import { STAND_IN } from '../../manifests/references.js'
import type { DocumentText } from '../../manifests/split.js'
import { readText } from '../../manifests/text.js'
import { badInput } from '../../model/fault.js'
import { nodesOf } from '../../model/field.js'
import type { Chart, SetEntry } from '../../model/options.js'
import { namedPath } from '../../plan/env-fields.js'
import type { Item } from '../../plan/item.js'
import { envLabel, envLabelsOn } from '../../projects/helm/labels.js'
import { contentOf, type Revision } from '../../projects/helm/storage.js'
import { fillValues } from '../load/variables.js'
import type { Session } from '../session.js'
import { PrivateFiles } from './files.js'
import { givenByUser, type ValueSources } from './locate.js'

function readFile({ host: { workspace } }: Session, name: string): DocumentText {
  const file = path.resolve(workspace, name)
  if (statOf(file)?.isFile()) return readText(file, workspace, new Budget())
  throw badInput(`The values file \`${name}\` does not exist.`, "Give its path from the repository's root.")
}

export function hasStandIn(value: unknown): boolean {
  return typeof value === 'string' && STAND_IN.test(value)
}

export function readValues(session: Session, chart: Chart): ReturnType<typeof fillValues> {
  const files = chart.values.map((name) => readFile(session, name))
  return fillValues(session, { values: files, set: chart.set })
}

/** The labels that note on a revision where its values from `env` stand, or would if a plan had them. */
export function envLabelsOf(marked: ValueSources): string[] {
  return givenByUser(marked).flatMap(({ path: at, value }) => (hasStandIn(value) ? [envLabel(at)] : []))
}

/** Masks the values that a revision had from `env`, and those that stand where `labels` say that one stands now. */
export function maskEnvValues({ masker }: Session, revision: Revision, labels: string[] = []): void {
  const noted = new Set([...labels, ...envLabelsOn(revision)])
  for (const { path: at, value } of noted.size > 0 ? nodesOf(contentOf(revision).config) : [])
    if (typeof value === 'string' && noted.has(envLabel(at))) masker.addValue(value)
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
function setArgument(files: PrivateFiles, { key, value, isTyped }: SetEntry): string {
  if (isTyped) return `${value === '[]' ? '--set-json' : '--set'}=${key}=${value}`
  return `--set-file=${key}=${files.add('…', value).replace(/[\\,]/g, '\\$&')}`
}

export function valuesArguments(files: PrivateFiles, { values, set }: ValueSources): string[] {
  return [
    ...values.map(({ file, text }) => `--values="${files.add(file, text)}"`),
    ...set.map((entry) => setArgument(files, entry)),
  ]
}
