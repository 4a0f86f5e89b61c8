// The entries of `manifests` to the files that they name.
import fs from 'node:fs'
import path from 'node:path'
import { badInput, Fault } from '../model/fault.js'
import { listSome } from '../model/words.js'
import { Budget } from './limits.js'
import { RENDER_FIRST } from './syntax.js'

const KUSTOMIZATIONS = ['kustomization.yaml', 'kustomization.yml', 'Kustomization']
const MANIFEST = /\.(ya?ml|json)$/i
const CHART = 'Chart.yaml'

interface Search {
  workspace: string
  signal: AbortSignal
  budget: Budget
}

export function isKustomization(file: string): boolean {
  return KUSTOMIZATIONS.includes(path.basename(file))
}

export function kustomizationIn(folder: string): string | undefined {
  return KUSTOMIZATIONS.map((name) => path.join(folder, name)).find((file) => fs.existsSync(file))
}

/** The path as a Location has it. */
export function shownPath(workspace: string, file: string): string {
  return path.relative(workspace, file).replaceAll(path.sep, '/') || '.'
}

/** Undefined for a missing file or a broken link. */
export function statOf(file: string): fs.Stats | undefined {
  return fs.existsSync(file) ? fs.statSync(file) : undefined
}

/** Hidden names include the `..data` folders of a mounted ConfigMap, whose files are also linked beside them. */
function* walk(folder: string, visited: Set<string>, budget: Budget): Generator<string, void, void> {
  const real = fs.realpathSync.native(folder)
  if (visited.has(real)) return
  visited.add(real)
  const entries = fs.readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))
  budget.spend('paths', entries.length)
  const root = entries.find(({ name }) => isKustomization(name)) ?? entries.find(({ name }) => name === CHART)
  if (root) return yield path.join(folder, root.name)
  for (const entry of entries) {
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue
    const file = path.join(folder, entry.name)
    const target = entry.isSymbolicLink() ? statOf(file) : entry
    if (target?.isDirectory()) yield* walk(file, visited, budget)
    // A broken link is kept, to be reported: leaving it out could prune its objects.
    else if (MANIFEST.test(entry.name) && (!target || target.isFile())) yield file
  }
}

function filesOfFolder(folder: string, { workspace, budget }: Search): string[] {
  const files = [...walk(folder, new Set(), budget)]
  const nested = files.filter(isKustomization).map((file) => path.dirname(file))
  if (!nested.length || nested[0] === folder) return files
  const names = nested.map((inner) => `\`${shownPath(workspace, inner)}\``)
  throw badInput(
    `\`${shownPath(workspace, folder)}\` is not a kustomization, but some of its folders are.`,
    `Name each one to build, and any plain files beside them. It has ${listSome(names, 5)}.`,
  )
}

async function filesOfGlob(pattern: string, search: Search): Promise<string[]> {
  const { workspace: cwd, signal, budget } = search
  const { glob } = await import('tinyglobby')
  const ignore = pattern.includes('node_modules') ? [] : ['**/node_modules/**']
  const matches = await glob(pattern, { cwd, signal, ignore, onlyFiles: false, expandDirectories: false })
  signal.throwIfAborted()
  budget.spend('paths', matches.length)
  const files = matches.sort().flatMap((match) => {
    const file = path.resolve(cwd, match)
    if (statOf(file)?.isDirectory()) return filesOfFolder(file, search)
    return !pattern.endsWith('*') || MANIFEST.test(file) || isKustomization(file) ? [file] : []
  })
  for (const kustomization of files.filter(isKustomization)) {
    const folder = path.dirname(kustomization)
    if (!files.some((file) => file !== kustomization && file.startsWith(folder + path.sep))) continue
    const title = `\`${pattern}\` matches both a kustomization and files in its folder.`
    throw badInput(title, `To build it, give \`${shownPath(cwd, folder)}\`.`)
  }
  return files
}

/** Absolute paths, in order. A kustomization file stands for its folder. Throws a Fault if there are none. */
export async function filesOf(entry: string, search: Search): Promise<string[]> {
  if (/^https?:\/\//i.test(entry)) {
    throw badInput('`manifests` has a URL.', 'Download the file in an earlier step, and give its path.')
  }
  const target = path.resolve(search.workspace, entry)
  const stat = statOf(target)
  let files = [target]
  if (!stat) files = await filesOfGlob(entry, search)
  else if (stat.isDirectory()) files = filesOfFolder(target, search)
  const chart = files.find((file) => path.basename(file) === CHART)
  if (chart) {
    const title = `\`${shownPath(search.workspace, path.dirname(chart))}\` is a Helm chart that is not rendered.`
    throw new Fault({ code: 'invalid-manifest', title, remedy: RENDER_FIRST })
  }
  if (files.length) return files
  throw new Fault({
    code: 'nothing-matched',
    title: stat ? `\`${entry}\` holds no \`.yaml\`, \`.yml\` or \`.json\` file.` : `\`${entry}\` matches no file.`,
    remedy: 'Check the path, which is relative to the workspace. In a workflow, `actions/checkout` must run first.',
  })
}
