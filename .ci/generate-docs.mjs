// Writes action.yml and the README's tables from src/model/inputs.ts. With --check, it only says what has drifted.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { transformFile } from '@swc/core'
import { dump } from 'js-yaml'
import * as prettier from 'prettier'

const PROJECT = fileURLToPath(new URL('..', import.meta.url))
const { values: flags } = parseArgs({
  options: { check: { type: 'boolean' }, folder: { type: 'string', default: PROJECT } },
})

const { code } = await transformFile(join(PROJECT, 'src/model/inputs.ts'), {
  jsc: { target: 'es2022', parser: { syntax: 'typescript' } },
})
const { INPUTS, NOT_SET, OUTPUTS } = await import(`data:text/javascript,${encodeURIComponent(code)}`)

function mapValues(record, change) {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]))
}

function actionMetadata() {
  const metadata = {
    name: 'Rollout Gate',
    description: 'Apply Kubernetes manifests, await the rollout, and say why it failed.',
    branding: { icon: 'check-circle', color: 'blue' },
    inputs: mapValues(INPUTS, (input) => ({
      description: input.description,
      ...(input.default === undefined ? {} : { default: input.default }),
    })),
    outputs: mapValues(OUTPUTS, (description) => ({ description })),
    runs: { using: 'node24', main: 'dist/index.js', post: 'dist/post.js' },
  }
  return `# Made from src/model/inputs.ts by \`npm run docs\`.\n${dump(metadata, { lineWidth: 112 })}`
}

function table(head, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`
  return [head, head.map(() => '---'), ...rows].map(line).join('\n')
}

/** Each task with its first input. The inputs of a task stand together in the options table. */
const TASKS = {
  kubeconfig: 'Reach the cluster',
  command: 'Say what to deploy',
  images: 'Fill in the manifests',
  timeout: 'Judge the rollout',
  strategy: 'Try the new version first',
  release: 'Keep, undo and delete a release',
  logs: 'Show the result',
}

function inputTables(shown) {
  const groups = []
  for (const [name, input] of Object.entries(INPUTS)) {
    if (TASKS[name]) groups.push({ task: TASKS[name], rows: [] })
    groups.at(-1).rows.push([`\`${name}\``, shown(input.default), input.description])
  }
  return groups.map(({ task, rows }) => `### ${task}\n\n${table(['Input', 'Default', 'Meaning'], rows)}`).join('\n\n')
}

function readme(text) {
  const shown = (fallback = NOT_SET) => (fallback === NOT_SET ? '' : `\`${fallback}\``)
  const tables = {
    inputs: inputTables(shown),
    outputs: table(
      ['Output', 'Meaning'],
      Object.entries(OUTPUTS).map(([name, description]) => [`\`${name}\``, description]),
    ),
  }
  return Object.entries(tables).reduce((page, [name, rows]) => {
    const section = new RegExp(`<!-- ${name} -->[^]*<!-- /${name} -->`)
    if (!section.test(page)) throw new Error(`README.md lacks <!-- ${name} --> or <!-- /${name} -->.`)
    return page.replace(section, () => `<!-- ${name} -->\n\n${rows}\n\n<!-- /${name} -->`)
  }, text)
}

for (const [name, make] of Object.entries({ 'action.yml': actionMetadata, 'README.md': readme })) {
  const file = join(flags.folder, name)
  const style = { ...(await prettier.resolveConfig(join(PROJECT, name))), filepath: name }
  const current = existsSync(file) ? readFileSync(file, 'utf8') : ''
  const wanted = await prettier.format(make(current), style)
  if (!flags.check) writeFileSync(file, wanted)
  else if (wanted !== (await prettier.format(current, style))) {
    console.error(`${name} does not match src/model/inputs.ts. Run \`npm run docs\`.`)
    process.exitCode = 1
  }
}
