// Building a kustomization with the runner's own tools.
import { execFile, type ExecFileException } from 'node:child_process'
import path from 'node:path'
import { promisify } from 'node:util'
import { Fault } from '../model/fault.js'
import type { Location } from '../model/manifest.js'
import { Budget, LimitExceeded } from './limits.js'

const BUILDERS = [
  ['kustomize', 'build'],
  ['kubectl', 'kustomize'],
] as const

interface Build {
  env: Record<string, string | undefined>
  signal: AbortSignal
  budget: Budget
  location: Location
}

/** Kustomize's errors quote whole patches, objects and literals, any of which may be a Secret's. */
function withoutValues(stderr: string): string {
  return stderr
    .slice(Math.max(stderr.search(/^error: /im), 0))
    .slice(0, 10_000)
    .replace(/[[{`].*[\]}`]|[[{`].*/s, '…')
    .replace(/(literal source|utf8 bytes).*/s, '$1 …')
    .replace(/"[^"]*"(?= is not a valid)/g, '…')
    .trim()
}

/** The YAML that the kustomization file yields. */
export async function build(file: string, { env, signal, budget, location }: Build): Promise<string> {
  for (const [program, verb] of BUILDERS) {
    try {
      const options = { env, signal, maxBuffer: Math.max(budget.left.bytes, 1) }
      const { stdout } = await promisify(execFile)(program, [verb, path.dirname(file)], options)
      budget.spend('bytes', stdout.length, location)
      return stdout
    } catch (error) {
      signal.throwIfAborted()
      if (error instanceof Fault) throw error
      const { code, stderr = '' } = error as ExecFileException
      if (code === 'ENOENT') continue
      if (code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') throw new LimitExceeded('bytes', location)
      throw new Fault({
        code: 'invalid-manifest',
        title: 'The kustomization cannot be built.',
        detail: withoutValues(String(stderr)) || `${program} ended with ${String(code)}`,
        remedy: `Run \`${program} ${verb} ${path.posix.dirname(location.file)}\` to see the whole error.`,
        location,
      })
    }
  }
  throw new Fault({
    code: 'invalid-input',
    title: 'A kustomization needs `kustomize` or `kubectl`, and neither is on the `PATH`.',
    remedy: 'Install one of them in an earlier step.',
    location,
  })
}
