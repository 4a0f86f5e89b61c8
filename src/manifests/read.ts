// The `manifests` input to checked objects that remember where they were written.
import fs from 'node:fs'
import path from 'node:path'
import { Fault } from '../model/fault.js'
import { isRecord } from '../model/field.js'
import type { Manifest } from '../model/manifest.js'
import type { Cause } from '../model/report.js'
import { listSome } from '../model/words.js'
import { checkObject } from './check.js'
import { type Document, parseDocument } from './document.js'
import { filesOf, isKustomization, shownPath } from './files.js'
import { fillDocument, type FilledDocument } from './fill.js'
import { Budget, countMarks, LimitExceeded, LIMITS } from './limits.js'
import { toObject, unpack } from './objects.js'
import { Variables } from './references.js'
import { type DocumentText, splitDocuments } from './split.js'
import { readText } from './text.js'

/** An entry of `manifests` that yields no object or, if not `isNamed`, a blank file that a folder or glob holds. */
export interface EmptyEntry {
  name: string
  isNamed: boolean
}

export interface Context {
  workspace: string
  env: Record<string, string | undefined>
  signal: AbortSignal
  onEmpty?: (empty: EmptyEntry) => void
  variables?: Variables
}

interface Source {
  text: DocumentText
  /** Maps Kustomize's output back to the files that the user wrote. */
  trace?: (built: Document) => Document
}

/** The sources of each entry. Entries that reach the same file share its Source. */
type Entries = Map<string, Source[]>

const MOST_CAUSES = 1000
const HELM_SOURCE = /^# Source: \S+\/templates\//m

/** Rethrows an exceeded limit and any unexpected error, which both end the reading. */
function causesOf(error: unknown, workspace: string): Cause[] {
  if (error instanceof Fault && !(error instanceof LimitExceeded)) return error.causes
  const { syscall, path: file, code } = error as NodeJS.ErrnoException
  if (!syscall || !file) throw error
  const title = `\`${shownPath(workspace, file)}\` cannot be read (${code}).`
  return [{ code: 'invalid-manifest', title, remedy: 'Check its permissions and, if it is a link, its target.' }]
}

async function sourceOf(file: string, { workspace, env, signal }: Context, budget: Budget): Promise<Source> {
  const location = { file: shownPath(workspace, file), line: 1 }
  if (!fs.statSync(file).isFile()) {
    const title = `\`${location.file}\` is not a regular file.`
    throw new Fault({ code: 'invalid-input', title, remedy: 'Write the manifests to a file, and give its path.' })
  }
  if (!isKustomization(file)) return { text: readText(file, workspace, budget) }
  const [{ build }, { traceTo }] = await Promise.all([import('./kustomize.js'), import('./origin.js')])
  const text = await build(file, { env, signal, budget, location })
  return { text: { ...location, text }, trace: traceTo(file, workspace) }
}

async function sourcesOf(entries: string[], context: Context, budget: Budget, causes: Cause[]): Promise<Entries> {
  const sources = new Map<string, Source>()
  const byEntry: Entries = new Map()
  const note = (error: unknown): never[] => {
    causes.push(...causesOf(error, context.workspace))
    return []
  }
  for (const entry of entries) {
    const own: Source[] = []
    byEntry.set(entry, own)
    for (const file of await filesOf(entry, { ...context, budget }).catch(note)) {
      try {
        const real = fs.realpathSync.native(file)
        const source = sources.get(real) ?? (await sourceOf(file, context, budget))
        sources.set(real, source)
        own.push(source)
      } catch (error) {
        note(error)
      }
    }
  }
  return byEntry
}

/** Counts before anything is parsed, so that too much is refused at once. */
function documentsOf(sources: Source[], budget: Budget): Source[] {
  for (const { text } of sources) budget.spend('marks', countMarks(text.text), { file: text.file })
  const documents: Source[] = []
  for (const { text: whole, trace } of sources) {
    for (const text of splitDocuments(whole)) {
      if (documents.push({ text, trace }) > LIMITS.objects) throw new LimitExceeded('objects', { file: text.file })
    }
  }
  return documents
}

/** `withObjects` has the files that gave an object. */
function emptyOf(entries: Entries, withObjects: Set<string>, workspace: string): EmptyEntry[] {
  const named = [...entries].filter(([, sources]) => !sources.some(({ text }) => withObjects.has(text.file)))
  const namedPaths = new Set(named.map(([entry]) => shownPath(workspace, path.resolve(workspace, entry))))
  const blank = [...new Set([...entries.values()].flat())].filter(
    ({ text, trace }) => !trace && !text.text.trim() && !namedPaths.has(text.file),
  )
  return [
    ...named.map(([name]) => ({ name, isNamed: true })),
    ...blank.map(({ text }) => ({ name: text.file, isNamed: false })),
  ]
}

function notAnObject({ value, locate }: Document): Cause {
  return {
    code: 'invalid-manifest',
    title: `The document is a ${Array.isArray(value) ? 'list' : 'single value'}, not a Kubernetes object.`,
    remedy: 'Put `---` between objects, or wrap them in a `kind: List`. Leave other files out of `manifests`.',
    location: locate([]),
  }
}

function* objectsIn({ text, trace }: Source, { variables }: Context, budget: Budget): Generator<FilledDocument> {
  const guarded = variables?.protect(text.text) ?? text.text
  // Kustomize may have encoded a reference, or folded its line.
  const mayRefer = variables && (trace !== undefined || guarded !== text.text)
  for (const item of unpack(parseDocument({ ...text, text: guarded }, budget)))
    yield mayRefer ? fillDocument(item, variables, budget, trace) : (trace?.(item) ?? item)
}

/** In the order written. Throws one Fault with every error. */
export async function readManifests(entries: string[], context: Context): Promise<Manifest[]> {
  const budget = new Budget()
  const causes: Cause[] = []
  const manifests: Manifest[] = []
  const withObjects = new Set<string>()
  const byEntry = await sourcesOf(entries, context, budget, causes)
  for (const { text, trace } of documentsOf([...new Set([...byEntry.values()].flat())], budget)) {
    if (causes.length >= MOST_CAUSES) break
    const marks = HELM_SOURCE.test(text.text) ? { renderedByHelm: true } : {}
    try {
      for (const { value, locate, filled } of objectsIn({ text, trace }, context, budget)) {
        budget.spend('objects', 1, { file: text.file })
        const found = isRecord(value) ? checkObject(value, locate) : [notAnObject({ value, locate })]
        if (isRecord(value) && !found.length)
          manifests.push({ object: toObject(value), locate, ...marks, ...(filled && { filled }) })
        withObjects.add(text.file)
        causes.push(...found)
      }
    } catch (error) {
      causes.push(...causesOf(error, context.workspace))
    }
  }
  if (causes.length) throw new Fault(causes.slice(0, MOST_CAUSES))
  for (const empty of emptyOf(byEntry, withObjects, context.workspace)) context.onEmpty?.(empty)
  if (manifests.length) return manifests
  throw new Fault({
    code: 'nothing-matched',
    title: `There are no objects in ${listSome(entries.map((entry) => `\`${entry}\``))}.`,
    remedy: 'The files are empty or hold only comments. If an earlier step renders them, check its output.',
  })
}
