// The inputs that name a chart and its values.
import { badInput } from './fault.js'
import type { InputName } from './inputs.js'
import type { Chart, Options, SetEntry } from './options.js'

/** What `--set` does not read as text. */
const TYPED = /^(true|false|null|0|-?[1-9]\d{0,17})$/i
const LIST = /^\{([^{}"]*)\}$/

function entriesOf(key: string, value: string): SetEntry[] {
  const items = LIST.exec(value)?.[1]
  if (items === undefined) return [{ key, value, isTyped: TYPED.test(value) }]
  const listed = items ? items.split(/(?<!\\),/) : []
  return [
    { key, value: '[]', isTyped: true },
    ...listed.flatMap((item, index) => entriesOf(`${key}[${index}]`, item.replaceAll('\\,', ','))),
  ]
}

/** An error quotes no entry, since a value may be a secret. */
export function toSetEntries(text = ''): SetEntry[] {
  let entries: SetEntry[] = []
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (/^\s*(#|$)/.test(line)) continue
    const [, key, value] = /^((?:\\.|[^\s=,\\])+)=(.*)$/s.exec(line.trim()) ?? []
    if (key === undefined || value === undefined) {
      throw badInput(
        `Line ${index + 1} of \`set\` is not \`KEY=VALUE\`.`,
        'Write one entry a line, like `image.tag=v2`. A value of several lines belongs in a values file.',
      )
    }
    // Helm orders its flags by their kind, so what a later entry replaces must go.
    const isReplaced = (each: SetEntry): boolean =>
      `${each.key}.`.replaceAll('[', '.[').startsWith(`${key}.`.replaceAll('[', '.['))
    entries = [...entries.filter((each) => !isReplaced(each)), ...entriesOf(key, value)]
  }
  return entries
}

export function toChart(read: (name: InputName) => string | undefined, values: string[]): Chart | undefined {
  const name = read('chart')
  if (name)
    return { name, repo: read('chart-repo'), version: read('chart-version'), values, set: toSetEntries(read('set')) }
  const stray = (['chart-repo', 'chart-version', 'values', 'set'] as const).find(read)
  if (stray) throw badInput(`\`${stray}\` needs \`chart\`.`, 'Give the chart, or remove the input.')
  return undefined
}

/** Helm writes what the chart renders, so an input that would change that cannot be honoured. */
export function checkChart(options: Options): void {
  const { command } = options
  if (!options.release) throw badInput('`chart` needs `release`.', 'Give the name of the Helm release.')
  if (!['deploy', 'plan', 'wait', 'status', 'rollback', 'history', 'delete'].includes(command))
    throw badInput(`\`${command}\` takes no \`chart\`.`, 'Name the objects with `resources` or `selector`.')
  const inValues = "Remove it, and use the chart's values."
  const refused: [InputName, unknown, string][] = [
    ['manifests', options.manifests.length, 'Give each a step of its own.'],
    ['resources', options.resources.length, 'Remove one of the two.'],
    ['selector', options.selector, 'Remove one of the two.'],
    ['pull-secrets', options.pullSecrets.length, inValues],
    ['replace-namespace', options.replaceNamespace, inValues],
    [
      'restart-on-config-change',
      options.restartOnConfigChange === 'true',
      'Remove it, and put a checksum of the config in the pod template.',
    ],
  ]
  const [name, , remedy = ''] = refused.find(([, isGiven]) => isGiven) ?? []
  if (name) throw badInput(`\`${name}\` cannot be combined with \`chart\`.`, remedy)
}
