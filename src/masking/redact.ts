import { isRecord } from '../model/field.js'
import { Masker, type Voice } from './masker.js'

/** The fields of a report that hold free text. All others hold names, codes and numbers, which must stay whole. */
const VOICES: Record<string, Voice> = {
  title: 'ours',
  remedy: 'ours',
  text: 'ours',
  why: 'cluster',
  detail: 'cluster',
  message: 'cluster',
  before: 'cluster',
  after: 'cluster',
}

/** A copy of a report, or of a part of one, with its free text masked. Logs are masked as they are read, before any cut. */
export function redact<T>(value: T, masker: Masker, voice?: Voice): T {
  if (typeof value === 'string') return voice ? (masker.mask(value, voice) as T) : value
  if (Array.isArray(value)) return value.map((item: unknown) => redact(item, masker)) as T
  if (!isRecord(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, redact(item, masker, VOICES[key])])) as T
}
