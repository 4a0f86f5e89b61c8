// The line to edit for a field of a rendered object: where its value was given, else in its template.
import fs from 'node:fs'
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { parseDocument } from '../../manifests/document.js'
import { shownPath, statOf } from '../../manifests/files.js'
import { Budget } from '../../manifests/limits.js'
import { type DocumentText, splitDocuments } from '../../manifests/split.js'
import { Fault } from '../../model/fault.js'
import { type FieldPath, nodesOf, valueAt } from '../../model/field.js'
import { distinctBy } from '../../model/grouping.js'
import type { Location } from '../../model/manifest.js'
import type { KubeObject } from '../../model/object.js'
import type { SetEntry } from '../../model/options.js'

export interface ValueSources {
  workspace: string
  /** The chart's folder or archive. */
  chart: string
  values: DocumentText[]
  set: SetEntry[]
  /** The file in which `set` is written. */
  inputsFile?: string
  /** The values that the live release was given. */
  previous?: unknown
}

/** `source` is the template, as Helm names it: `shop/templates/web.yaml`. */
export type Locator = (source: string, object: KubeObject, field: FieldPath) => Location | undefined

interface Given {
  path: (string | number)[]
  value: unknown
  isChanged: boolean
  locate: () => Location | undefined
}

/** A shorter value is in many fields by chance. */
const DISTINCTIVE = 4
const MOST_PARTS = 12

function linesOf(file: string): string[] {
  return statOf(file)?.isFile() ? fs.readFileSync(file, 'utf8').split('\n') : []
}

function givenIn(text: DocumentText): Omit<Given, 'isChanged'>[] {
  try {
    const documents = [...splitDocuments(text)].map((document) => parseDocument(document, new Budget()))
    return documents.flatMap(({ value, locate }) =>
      nodesOf(value).map((node) => ({ ...node, locate: () => locate(node.path) })),
    )
  } catch (error) {
    // Helm has read it, so only its lines are lost.
    if (error instanceof Fault) return []
    throw error
  }
}

function givenBy({ key, value }: SetEntry, { workspace, inputsFile: file }: ValueSources): Omit<Given, 'isChanged'> {
  const steps = [...key.matchAll(/\[(\d+)\]|(?:\\.|[^.[])+/g)]
  const locate = (): Location | undefined => {
    const lines = file ? linesOf(path.resolve(workspace, file)) : []
    const found = [`${key}=${value}`, `${key}=`].map((text) =>
      lines.findIndex((line) => line.replace(/^\s*(set:\s*["']?)?/, '').startsWith(text)),
    )
    const index = found.find((each) => each >= 0)
    return file && index !== undefined ? { file, line: index + 1 } : undefined
  }
  return { path: steps.map(([name, index]) => (index ? Number(index) : name.replaceAll('\\', ''))), value, locate }
}

function textOf(value: unknown): string | undefined {
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : undefined
}

/** In `values` and `set`. */
export function givenByUser(sources: ValueSources): Omit<Given, 'isChanged'>[] {
  return [...sources.values.flatMap(givenIn), ...sources.set.map((entry) => givenBy(entry, sources))]
}

/** Each value from the source that wins, the last one first. */
function allGiven(sources: ValueSources): Given[] {
  const { workspace, chart, previous } = sources
  const own = givenByUser(sources).map((given) => {
    const before = valueAt(previous, given.path)
    return { ...given, isChanged: !isDeepStrictEqual(textOf(before) ?? before, textOf(given.value) ?? given.value) }
  })
  const file = path.join(chart, 'values.yaml')
  const defaults = givenIn({ file: shownPath(workspace, file), line: 1, text: linesOf(file).join('\n') })
  const all = [...defaults.map((given) => ({ ...given, isChanged: false })), ...own]
  return distinctBy(all.reverse(), (given) => JSON.stringify(given.path))
}

function holds(whole: unknown, part: unknown): boolean {
  if (typeof part !== 'object' || part === null) return textOf(part) !== undefined && textOf(part) === textOf(whole)
  const entries = Object.entries(part)
  return entries.length > 0 && entries.every(([key, value]) => holds(valueAt(whole, [key]), value))
}

/** How well a given value explains the field, the weightiest sign first. Undefined if it does not. */
function likelihood(given: Given, names: string[], value: unknown): number[] | undefined {
  const keys = given.path.flatMap((step) => (typeof step === 'string' ? [step.toLowerCase()] : []))
  const isAlike = (key: string, name = ''): boolean => key.slice(0, 6) === name.slice(0, 6)
  const [text, whole] = [textOf(given.value), textOf(value)]
  const isNamed = isAlike(keys.at(-1) ?? '', names.at(-1)) || Boolean(keys.at(-1)?.endsWith(names.at(-1) ?? '.'))
  // An image is put together from its registry, repository and tag.
  const isImage = names.at(-1) === 'image' && /image|tag|repo|registry|digest|version/.test(keys.join())
  const isPart =
    isImage && text && whole && `/${whole}:`.replace(/[:@]/g, '/').includes(`/${text.replace(/[:@]/g, '/')}/`)
  const isEqual =
    holds(value, given.value) &&
    (isNamed || (text?.length ?? 0) >= DISTINCTIVE) &&
    (isNamed || !/^(true|false)$/.test(text ?? ''))
  if (!isPart && !isEqual) return undefined
  const shared = keys.filter((key) => names.some((name) => isAlike(key, name))).length
  return [Number(given.isChanged), Number(isEqual || whole?.endsWith(text ?? '')), shared]
}

function inValues(all: Given[], object: KubeObject, field: FieldPath): Location | undefined {
  const best = (among: Given[], fields: FieldPath[]): Location | undefined => {
    const candidates = fields.flatMap((at) => {
      const names = at.flatMap((step) => (typeof step === 'string' ? [step.toLowerCase()] : []))
      return among.flatMap((given) => {
        const signs = likelihood(given, names, valueAt(object, at))
        return signs ? [{ given, score: signs.reduce((sum, sign) => sum * 100 + sign) }] : []
      })
    })
    return candidates.sort((a, b) => b.score - a.score)[0]?.given.locate()
  }
  // A template may build a small field, such as a probe, around a value that this deploy has changed.
  const parts = nodesOf(valueAt(object, field)).map(({ path: at }) => [...field, ...at])
  const changed = all.filter(({ isChanged }) => isChanged)
  return best(all, [field]) ?? best(changed, parts.length <= MOST_PARTS ? parts : [])
}

/** The value that each complaint of `values.schema.json` is about, if it was given. A subchart's paths start in it. */
export function refusedBySchema(message: string, sources: ValueSources): (Given | undefined)[] {
  if (!message.includes("don't meet the specifications of the schema")) return []
  const all = allGiven(sources)
  return [...message.matchAll(/^\s*- (?:at '(.*?)'|(\S+)): (.*)/gm)].map(([, pointer, dotted = '', words = '']) => {
    const extra = /^additional propert\w+ '?([^' ]+)/i.exec(words)?.[1]
    const steps = [...(pointer?.split('/') ?? dotted.replace('(root)', '').split('.')), extra].filter(Boolean)
    const fitting = all.filter(({ path: at }) => steps.length > 0 && at.slice(-steps.length).join() === steps.join())
    return fitting.sort((a, b) => a.path.length - b.path.length)[0]
  })
}

/** A template is no YAML yet, so the field's keys are looked for one after the other. */
function inTemplate(lines: string[], { kind }: KubeObject, field: FieldPath): number {
  const next = (from: number, start: string): number =>
    lines.findIndex((line, index) => index >= from && line.replace(/^[\s-]*/, '').startsWith(start))
  let at = Math.max(next(0, `kind: ${kind}`), 0)
  for (const step of field) if (typeof step === 'string') at = Math.max(next(at, `${step}:`), at)
  return at + 1
}

/** Undefined for a template inside an archive. */
export function templateFile({ workspace, chart }: ValueSources, source: string): string | undefined {
  const file = path.join(chart, ...source.split('/').slice(1))
  return statOf(file)?.isFile() ? shownPath(workspace, file) : undefined
}

/** Nothing is read until a line is asked for. */
export function locatorOf(sources: ValueSources): Locator {
  let all: Given[] | undefined
  return (source, object, field) => {
    const given = field.length > 0 ? inValues((all ??= allGiven(sources)), object, field) : undefined
    const file = given ? undefined : templateFile(sources, source)
    return file ? { file, line: inTemplate(linesOf(path.resolve(sources.workspace, file)), object, field) } : given
  }
}
