// A `${NAME}` that nothing has replaced.
import { type FieldPath, itemsOf } from '../model/field.js'
import { CRD } from '../model/group-kinds.js'
import { distinctBy } from '../model/grouping.js'
import { groupKindOf } from '../model/object.js'
import { containersOf } from '../model/pods.js'
import type { Previewed } from '../plan/item.js'
import { Forecast } from './forecast.js'
import { type Prediction, prediction } from './prediction.js'

const PLACEHOLDER = /(?<!\$)\$\{([A-Z][A-Z0-9_]*)\}/

function textsIn(value: unknown, path: FieldPath): [string, FieldPath][] {
  if (typeof value === 'string') return [[value, path]]
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, child]) =>
    textsIn(child, [...path, Array.isArray(value) ? Number(key) : key]),
  )
}

/** A script or a whole file has variables of its own. An image has a prediction of its own. */
function isPlainValue(text: string, path: FieldPath): boolean {
  const isScript = (path.includes('command') || path.includes('args')) && /\s/.test(text)
  return !isScript && !text.trim().includes('\n') && path.at(-1) !== 'image'
}

/** The program may expand what is in its environment. */
function isVariable(forecast: Forecast, name: string): boolean {
  return forecast.workloads.some(({ template }) =>
    containersOf(template.spec).some(({ container }) =>
      itemsOf(container.env).some((each) => each.name === name && !PLACEHOLDER.test(each.value ?? '')),
    ),
  )
}

export function predictPlaceholders(forecast: Forecast, item: Previewed): Prediction[] {
  const groupKind = groupKindOf(item.object)
  const isSecret = groupKind === 'Secret'
  if (groupKind === CRD || !(isSecret || JSON.stringify(item.object).includes('${'))) return []
  const found = textsIn(item.object, []).flatMap(([written, field]) => {
    const text = isSecret && field[0] === 'data' ? Buffer.from(written, 'base64').toString() : written
    const [placeholder, name = ''] = PLACEHOLDER.exec(text) ?? []
    if (!placeholder || !isPlainValue(text, field) || isVariable(forecast, name)) return []
    // No part of a Secret's value is quoted.
    const title = isSecret
      ? `A placeholder is left in its key \`${field.at(-1) as string}\`.`
      : `\`${placeholder}\` is left in a value, and Kubernetes does not expand it.`
    const remedy = 'Give it a value in the `variables` input, unless the program expands it.'
    return [{ code: 'invalid-manifest', title, remedy, field } as const]
  })
  return distinctBy(found, ({ title }) => title).map((problem) => prediction('doubtful', item, problem))
}
