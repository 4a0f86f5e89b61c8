// Inputs as people type them, to checked options.
import { toChart } from './chart.js'
import { checkCombinations } from './combinations.js'
import { COMMANDS } from './commands.js'
import { parseDuration } from './duration.js'
import { badInput } from './fault.js'
import { type ImageOverride, parseOverride } from './image.js'
import { type Input, type InputName, INPUTS, NOT_SET, REFUSED_INPUTS } from './inputs.js'
import type { Options } from './options.js'
import { toStrategy } from './strategy.js'
import { toPullSecrets, toVariables } from './variables.js'

/** An input's text, or undefined where it was not given. */
export type ReadInput = (name: string) => string | undefined

const MAX_DURATION = 24 * 3_600_000
const DNS_LABEL = /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/
const BOOLEANS: Record<string, string> = { yes: 'true', on: 'true', no: 'false', off: 'false' }

export function toDuration(name: string, text: string): number {
  const ms = parseDuration(text)
  if (ms !== undefined && ms <= MAX_DURATION) return ms
  if (ms !== undefined) throw badInput(`\`${name}: ${text}\` is too long.`, 'Give at most `24h`.')
  if (/^\d+$/.test(text)) throw badInput(`\`${name}: ${text}\` has no unit.`, `Write \`${text}s\` or \`${text}m\`.`)
  throw badInput(`\`${name}: ${text}\` is not a duration.`, 'Write it like `90s`, `10m` or `1h30m`.')
}

export function toChoice<const T extends string>(name: string, text: string, choices: readonly T[]): T {
  const word = text.trim().toLowerCase()
  const found = choices.find((choice) => choice === (BOOLEANS[word] ?? word))
  if (found) return found
  throw badInput(`\`${name}: ${text}\` is not understood.`, `Use one of ${choices.map((c) => `\`${c}\``).join(', ')}.`)
}

function toName(name: string, text: string | undefined): string | undefined {
  if (text === undefined || DNS_LABEL.test(text)) return text
  throw badInput(
    `\`${name}: ${text}\` is not a valid name.`,
    'Use up to 63 lower-case letters, digits and inner hyphens.',
  )
}

/** One a line or comma-separated; a comma inside a glob's braces stays. */
function toList(text = ''): string[] {
  return text
    .split(/[\r\n]+/)
    .filter((line) => !line.trim().startsWith('#'))
    .flatMap((line) => line.split(/,(?![^{]*\})/))
    .map((item) =>
      item
        .trim()
        .replace(/^-\s+/, '')
        .replace(/^(["'])(.*)\1$/, '$2'),
    )
    .filter(Boolean)
}

function toImages(text: string | undefined): ImageOverride[] {
  const overrides = new Map<string, ImageOverride>()
  for (const item of toList(text)) {
    const override = parseOverride(item)
    if (!override) {
      throw badInput(
        `\`images\` has \`${item}\`, which is not \`NAME:TAG\`, \`NAME@DIGEST\` or \`OLD=NEW\`.`,
        'Names are lower-case. A missing tag is often a workflow variable that is not set.',
      )
    }
    if ((overrides.get(override.name) ?? override).image !== override.image) {
      throw badInput(`\`images\` sets \`${override.name}\` twice.`, 'Keep one of the two.')
    }
    overrides.set(override.name, override)
  }
  return [...overrides.values()]
}

function textOf(read: ReadInput, name: InputName): string | undefined {
  const fallback = (INPUTS[name] as Input).default
  const given = read(name)?.trim()
  if (given === '' && name === 'kubeconfig') {
    throw badInput(
      '`kubeconfig` is empty.',
      "Check the secret's name, and that this job may read it: pull requests from forks and from Dependabot get no secrets, and an environment's secrets need `environment:` on the job.",
    )
  }
  if (given === '' && fallback === NOT_SET) {
    throw badInput(`\`${name}\` is given but empty.`, 'Set the variable that it comes from, or remove the input.')
  }
  const text = given || fallback
  return text === NOT_SET ? undefined : text
}

/** Throws a Fault for bad input. */
export function parseOptions(read: ReadInput): Options {
  for (const [name, remedy] of Object.entries(REFUSED_INPUTS)) {
    if (read(name)?.trim()) throw badInput(`\`${name}\` is an input of Azure/k8s-deploy, not of this action.`, remedy)
  }
  const optional = (name: InputName): string | undefined => textOf(read, name)
  const text = (name: InputName): string => optional(name) ?? ''
  const duration = (name: InputName): number => toDuration(name, text(name))
  const choice = <const T extends string>(name: InputName, choices: readonly T[]): T =>
    toChoice(name, text(name), choices)
  const flag = (name: InputName): boolean => choice(name, ['true', 'false']) === 'true'
  const options: Options = {
    kubeconfig: text('kubeconfig'),
    context: optional('context'),
    namespace: toName('namespace', optional('namespace')),
    command: choice('command', COMMANDS),
    manifests: toList(optional('manifests')),
    chart: toChart(optional, toList(optional('values'))),
    resources: toList(optional('resources')),
    selector: optional('selector') && toList(text('selector')).join(','),
    images: toImages(optional('images')),
    variables: toVariables(optional('variables')),
    pullSecrets: toPullSecrets(optional('pull-secrets')),
    replaceNamespace: toName('replace-namespace', optional('replace-namespace')),
    deleteNamespace: flag('delete-namespace'),
    timeout: duration('timeout'),
    jobTimeout: optional('job-timeout') ? duration('job-timeout') : undefined,
    failFast: flag('fail-fast'),
    grace: duration('grace'),
    stableFor: text('stable-for').toLowerCase() === 'auto' ? 'auto' : duration('stable-for'),
    verify: optional('verify'),
    environmentUrl: optional('environment-url'),
    strategy: toStrategy(text('strategy'), optional('steps')),
    onPause: choice('on-pause', ['wait', 'succeed', 'fail']),
    release: toName('release', optional('release')),
    prune: flag('prune'),
    rollback: flag('rollback'),
    restartOnConfigChange: choice('restart-on-config-change', ['auto', 'true', 'false']),
    revision: optional('revision'),
    logs: choice('logs', ['auto', 'always', 'never']),
    comment: choice('comment', ['false', 'true', 'diff']),
  }
  checkCombinations(options)
  return options
}
