// The command line to the inputs that it gives.
import { parseArgs } from 'node:util'
import { COMMANDS } from '../model/commands.js'
import { badInput, Fault } from '../model/fault.js'
import { type Input, INPUTS, REFUSED_INPUTS } from '../model/inputs.js'
import { closest } from '../model/suggest.js'

/** The action's inputs, GitHub's own aside, and what only a terminal needs. */
export const OPTIONS = new Map<string, Input>([
  ...Object.entries<Input>(INPUTS).filter(([, { githubOnly }]) => !githubOnly),
  ['report', { description: 'Save the whole report to this file, as JSON.' }],
])

export const LISTS = ['manifests', 'resources', 'selector', 'images', 'variables', 'pull-secrets', 'values', 'set']
export const FLAGS = ['fail-fast', 'prune', 'delete-namespace', 'rollback', 'restart-on-config-change']

const SEE_HELP = 'See `rollout-gate --help`.'

function unknownOption(name: string, written: string): Fault {
  if (Object.hasOwn(INPUTS, name)) return badInput(`\`${written}\` works only in the GitHub Action.`, 'Remove it.')
  const near = closest(name, [...OPTIONS.keys()])
  const advice = Object.hasOwn(REFUSED_INPUTS, name) ? REFUSED_INPUTS[name] : undefined
  return badInput(`There is no option \`${written}\`.`, advice ?? (near ? `Did you mean \`--${near}\`?` : SEE_HELP))
}

/** Each option's name, with the words that follow it; the first group has no option. */
function groupsOf(args: string[]): { name?: string; words: string[] }[] {
  const groups: ReturnType<typeof groupsOf> = [{ words: [] }]
  for (const token of parseArgs({ args, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') groups.at(-1)?.words.push(token.value)
    if (token.kind !== 'option') continue
    if (!OPTIONS.has(token.name)) throw unknownOption(token.name, token.rawName)
    groups.push({ name: token.name, words: token.value === undefined ? [] : [token.value] })
  }
  return groups
}

/** A list takes all the words after it, as from a glob that the shell has expanded. Throws a Fault for bad input. */
export function parseArguments(args: string[]): Map<string, string> {
  const inputs = new Map<string, string>()
  const groups = groupsOf(args)
  const loose: string[] = []
  for (const { name, words } of groups) {
    const endsWithCommand = (COMMANDS as readonly unknown[]).includes(words.at(-1))
    const needed = name === undefined || FLAGS.includes(name) ? 0 : 1
    const lacksCommand = !loose.length && !inputs.has('command')
    if (name && lacksCommand && endsWithCommand && words.length > needed) loose.push(...words.splice(-1))
    if (name !== undefined) {
      if (words.length < needed) throw badInput(`\`--${name}\` needs a value.`, SEE_HELP)
      const isList = LISTS.includes(name)
      const values = words.length ? words.splice(0, isList ? Infinity : 1) : ['true']
      if (isList && values.includes('')) {
        throw badInput(
          `\`--${name}\` is given but empty.`,
          'Set the variable that it comes from, or remove the option.',
        )
      }
      const earlier = isList ? inputs.get(name) : undefined
      inputs.set(name, [...(earlier ? [earlier] : []), ...values].join('\n'))
    }
    loose.push(...words)
  }
  const [command, extra] = [inputs.get('command'), ...loose].filter(Boolean)
  if (!command) throw badInput('No command is given.', `Start with one, such as \`deploy\` or \`plan\`. ${SEE_HELP}`)
  if (extra) throw badInput(`\`${extra}\` belongs to no option.`, `Write options as \`--name value\`. ${SEE_HELP}`)
  return inputs.set('command', command)
}
