// Puts the values of variables into an object that has just been parsed. All of them go in as text.
import { isUtf8 } from 'node:buffer'
import { entriesOf, type FieldPath, isRecord, resolveStep, valueAt } from '../model/field.js'
import type { FilledField } from '../model/manifest.js'
import { isSecret } from './check.js'
import type { Document } from './document.js'
import { Budget } from './limits.js'
import { asWritten, type FilledText, Variables } from './references.js'

export interface FilledDocument extends Document {
  filled?: FilledField[]
}

const encode = (text: string): string => Buffer.from(text).toString('base64')

/** A `secretGenerator` has encoded the text, references and all. */
function fillEncoded(encoded: string, variables: Variables): FilledText | undefined {
  const bytes = Buffer.from(encoded, 'base64')
  const filled = isUtf8(bytes) ? variables.fill(bytes.toString()) : undefined
  return filled && { ...filled, text: encode(filled.text) }
}

function fillSecretData(text: string, variables: Variables, isBuilt: boolean): FilledText | undefined {
  const filled = variables.fill(text)
  if (!filled) return isBuilt ? fillEncoded(text, variables) : undefined
  return filled.missing.length > 0 ? { ...filled, text: encode(filled.text) } : filled
}

/** The file may have a reference where the object has the name of a container, so list items go by their index. */
function byIndex(object: unknown, path: FieldPath): FieldPath {
  return path.map((step, depth) => resolveStep(valueAt(object, path.slice(0, depth)), step) ?? step)
}

/** Edits the document's value in place. `trace` is given for what Kustomize has built. */
export function fillDocument(
  document: Document,
  variables: Variables,
  budget: Budget,
  trace?: (built: Document) => Document,
): FilledDocument {
  const { value } = document
  const { locate } = trace?.({ ...document, value: JSON.parse(asWritten(JSON.stringify(value))) }) ?? document
  if (!isRecord(value)) return { value, locate }
  const filled: FilledField[] = []
  const note = (path: (string | number)[], { text, ...rest }: FilledText, isKey = false): string => {
    budget.spend('bytes', text.length)
    filled.push({ path, isKey, ...rest })
    return text
  }
  const visit = (parent: Record<string | number, unknown>, path: (string | number)[]): void => {
    const isData = path.length === 1 && path[0] === 'data' && isSecret(value)
    for (const [written, child] of entriesOf(parent)) {
      const filledKey = typeof written === 'string' && variables.fill(written)
      const key = filledKey ? note([...path, filledKey.text], { ...filledKey, isBare: false }, true) : written
      if (key !== written) {
        Reflect.deleteProperty(parent, written)
        // An assignment would treat the key `__proto__` specially.
        Object.defineProperty(parent, key, { value: child, enumerable: true, writable: true, configurable: true })
      }
      if (typeof child === 'string') {
        const text = isData ? fillSecretData(child, variables, trace !== undefined) : variables.fill(child)
        if (text) parent[key] = note([...path, key], text)
      } else if (typeof child === 'object' && child !== null) visit(child as typeof parent, [...path, key])
    }
  }
  visit(value, [])
  return filled.length > 0 ? { value, filled, locate: (path) => locate(byIndex(value, path)) } : { value, locate }
}
