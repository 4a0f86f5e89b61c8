// What a variable's value is, where its reference stands alone and without quotes.
import type { FieldType } from '../model/field.js'
import { resolvePlain, toJson } from './scalars.js'

export function typedValue(text: string, type: FieldType): unknown {
  const value = toJson(resolvePlain(text.trim()) ?? text) ?? text
  if (typeof value === 'string' || type === 'string') return text
  if (type === 'boolean' || type === 'number')
    return (typeof value === 'boolean') === (type === 'boolean') ? value : text
  // Where text would do as well, `1.10`, `007`, `no` and the commit `12e345` must not lose their spelling.
  return JSON.stringify(value) === text && (type === 'any' || /^-?\d+$/.test(text)) ? value : text
}
