import { type Command, COMMANDS } from '../model/commands.js'
import { type ReadInput, toChoice } from '../model/parse-options.js'
import { envValuesOf, toVariables } from '../model/variables.js'

/** What a step wants told to GitHub. It is read apart from the options, so that bad input is reported there too. */
export interface GitHubInputs {
  command?: Command
  release?: string
  token?: string
  commitStatus?: string
  environment?: string
  environmentUrl?: string
  comment?: 'names' | 'values'
  /** The values that `variables` takes from the step's `env`. No comment may show them. */
  envValues: string[]
  /** The inputs that tell one step's comment from another's. */
  subject: string
}

/** Moves the inputs out of `env`, which credential plugins and kustomize inherit. */
export function takeInputs(env: Record<string, string | undefined>): ReadInput {
  const inputs = new Map(Object.entries(env).filter(([variable]) => variable.startsWith('INPUT_')))
  for (const variable of inputs.keys()) Reflect.deleteProperty(env, variable)
  return (name) => inputs.get(`INPUT_${name.toUpperCase()}`)
}

/** `parseOptions` reads the same inputs, and reports those that are invalid. */
function ifValid<T>(parse: () => T): T | undefined {
  try {
    return parse()
  } catch {
    return undefined
  }
}

export function githubInputsOf(read: ReadInput): GitHubInputs {
  const text = (name: string): string | undefined => read(name)?.trim() || undefined
  const comment = ifValid(() => toChoice('comment', text('comment') ?? '', ['true', 'diff']))
  const release = text('release')
  const objects = release ?? ['manifests', 'resources', 'selector'].map(text)
  return {
    command: ifValid(() => toChoice('command', text('command') ?? 'deploy', COMMANDS)),
    release,
    token: text('github-token'),
    commitStatus: text('commit-status'),
    environment: text('environment'),
    environmentUrl: text('environment-url'),
    comment: comment && (comment === 'diff' ? 'values' : 'names'),
    envValues: ifValid(() => envValuesOf(toVariables(text('variables')), process.env)) ?? [],
    subject: JSON.stringify([text('context'), text('namespace'), objects]),
  }
}
