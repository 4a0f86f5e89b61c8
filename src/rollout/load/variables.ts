// The `variables` input: reads manifests and values files with it, and says what is wrong with its names.
import { fillText } from '../../manifests/fill-text.js'
import { type Context, readManifests } from '../../manifests/read.js'
import { Variables } from '../../manifests/references.js'
import type { DocumentText } from '../../manifests/split.js'
import { distinctBy } from '../../model/grouping.js'
import type { Location, Manifest } from '../../model/manifest.js'
import type { SetEntry } from '../../model/options.js'
import { envValuesOf } from '../../model/variables.js'
import type { Session } from '../session.js'
import { typeBareValues } from './bare-values.js'
import { reportEmpty } from './unknown.js'

interface Use {
  name: string
  location?: Location
}

/** From here on, the values from `env` are masked. */
function openVariables({ options, host, masker }: Session): Variables {
  for (const value of envValuesOf(options.variables, host.env)) masker.addValue(value)
  return new Variables(options.variables, host.env)
}

/** For when all files are filled. Throws for the names that have no value, of which `plan` only warns. */
function checkNames(session: Session, variables: Variables, missing: Use[]): void {
  const listed = session.options.variables
  const unused = listed.filter(({ name }) => !variables.used.has(name))
  for (const { name } of unused)
    session.journal.warn(`\`variables\` lists \`${name}\`, but no file has \`\${${name}}\`.`)
  const empty: Use[] = [...missing, ...unused.filter(({ name }) => variables.isEmpty(name))]
  reportEmpty(
    session,
    distinctBy(empty, ({ name }) => name).map(({ name, location }) => ({
      what: `The variable \`${name}\``,
      isFromEnv: listed.some((each) => each.name === name && each.value === undefined),
      otherwise: ` If it may be empty, write \`\${${name}:-}\`.`,
      location,
    })),
  )
}

export async function readWithVariables(session: Session, context: Context): Promise<Manifest[]> {
  const variables = openVariables(session)
  const manifests = await readManifests(session.options.manifests, { ...context, variables })
  const missing = manifests.flatMap(({ filled = [], locate }) =>
    filled.flatMap(({ path, missing }) => missing.map((name) => ({ name, location: locate(path) }))),
  )
  checkNames(session, variables, missing)
  for (const { object, filled = [] } of manifests) {
    const isUnplaced = filled.some(({ path, missing }) => missing.length > 0 && path.join() === 'metadata,namespace')
    if (isUnplaced) object.metadata.namespace = session.namespace
  }
  await typeBareValues(session, manifests)
  return manifests
}

export interface Values {
  values: DocumentText[]
  set: SetEntry[]
}

function fill({ values, set }: Values, variables: Variables, missing: Use[] = []): Values {
  return {
    values: values.map((file) => {
      const filled = fillText(file, variables)
      missing.push(...filled.missing)
      return { ...file, text: filled.text }
    }),
    set: set.map((entry) => {
      const filled = variables.fill(entry.value)
      missing.push(...(filled?.missing ?? []).map((name) => ({ name })))
      return { ...entry, value: filled?.text ?? entry.value }
    }),
  }
}

/**
 * For all of a chart's values at once. A value is always text, and each key stays on its line. In a plan, a name
 * without a value gives a stand-in. `marked` has one wherever a value comes from `env`.
 */
export function fillValues(session: Session, written: Values): Values & { marked: Values; hasUnknown: boolean } {
  const listed = session.options.variables
  const variables = openVariables(session)
  const missing: Use[] = []
  const filled = fill(written, variables, missing)
  checkNames(session, variables, missing)
  const standIns = new Variables(listed, Object.fromEntries(listed.map(({ name }) => [name, 'unknown0'])))
  return { ...filled, marked: fill(written, standIns), hasUnknown: missing.length > 0 }
}
