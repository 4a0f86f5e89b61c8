// The `variables` and `pull-secrets` inputs. Errors give a line's number and never its text, which may be a secret.
import { badInput } from './fault.js'

export interface Variable {
  name: string
  /** Absent where it comes from the step's `env`. */
  value?: string
}

export interface Login {
  registry: string
  user: string
  /** The variable of the step's `env` that holds the password. */
  variable: string
}

/** The name of a Secret that exists, or what to make one from. */
export type PullSecret = string | Login

const VARIABLE_NAME = /^[A-Za-z_]\w*$/
const SECRET_NAME = /^[a-z\d]([a-z\d.-]{0,251}[a-z\d])?$/
const REGISTRY = /^(https?:\/\/)?[a-z\d*][a-z\d*.-]*(:\d+)?(\/[\w./-]*)?$/i

function numberedLines(text = ''): [number, string][] {
  return text
    .split(/\r\n?|\n/)
    .map((line, index): [number, string] => [index + 1, line.trim().replace(/^-\s+/, '')])
    .filter(([, line]) => line && !line.startsWith('#'))
}

export function toVariables(text: string | undefined): Variable[] {
  const variables = new Map<string, Variable>()
  for (const [number, line] of numberedLines(text)) {
    const [, name = '', value] = /^([^=]*)(?:=(.*))?$/s.exec(line)?.map((part) => part?.trim()) ?? []
    if (!VARIABLE_NAME.test(name)) {
      throw badInput(
        `Line ${number} of \`variables\` is not \`NAME=value\` or \`NAME\`.`,
        "Give one a line, named with letters, digits and `_`. For a secret or a value of several lines, set it in the step's `env` and list only its name.",
      )
    }
    if (variables.has(name)) throw badInput(`\`variables\` lists \`${name}\` twice.`, 'Keep one of the two.')
    variables.set(name, { name, value })
  }
  return [...variables.values()]
}

export function toPullSecrets(text: string | undefined): PullSecret[] {
  const secrets = new Map<string, PullSecret>()
  for (const [number, line] of numberedLines(text)) {
    const words = line.split(/\s+/)
    const [registry = '', user = '', variable = ''] = words
    const isLogin = words.length === 3 && REGISTRY.test(registry) && !user.includes(':') && VARIABLE_NAME.test(variable)
    if (!isLogin && !SECRET_NAME.test(line)) {
      throw badInput(
        `Line ${number} of \`pull-secrets\` is not \`NAME\` or \`REGISTRY USER VARIABLE\`.`,
        "Write it like `ghcr.io acme-bot PULL_TOKEN`, with the password in that variable of the step's `env`. A missing word is often a workflow variable that is not set.",
      )
    }
    if (isLogin && secrets.has(`//${registry}`))
      throw badInput(`\`pull-secrets\` has two logins for \`${registry}\`.`, 'Keep one, or add a path to each.')
    secrets.set(isLogin ? `//${registry}` : line, isLogin ? { registry, user, variable } : line)
  }
  return [...secrets.values()]
}

/** What the step's `env` gives to the listed variables. */
export function envValuesOf(variables: Variable[], env: Record<string, string | undefined>): string[] {
  return variables.flatMap(({ name, value }) => (value === undefined && Object.hasOwn(env, name) && env[name]) || [])
}
