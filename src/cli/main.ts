// The CLI: arguments in, report out.
import fs from 'node:fs'
import path from 'node:path'
import { COMMANDS } from '../model/commands.js'
import { parseOptions } from '../model/parse-options.js'
import type { Report } from '../model/report.js'
import { renderJson } from '../report/json.js'
import { renderLogsFile } from '../report/logs-file.js'
import { reportOfError, run } from '../rollout/run.js'
import { parseArguments } from './arguments.js'
import { helpText } from './help.js'
import { Terminal } from './terminal.js'

/** A second signal ends the process at once. */
function cancelOnSignal(): AbortSignal {
  const cancel = new AbortController()
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => cancel.abort())
  return cancel.signal
}

function runWith(inputs: Map<string, string>, terminal: Terminal): Promise<Report> {
  const env = { ...process.env }
  // As with kubectl, `--kubeconfig` may name a file.
  const kubeconfig = inputs.get('kubeconfig') ?? 'auto'
  if (!['auto', 'in-cluster'].includes(kubeconfig) && fs.existsSync(kubeconfig)) {
    env.KUBECONFIG = path.resolve(kubeconfig)
    inputs.delete('kubeconfig')
  }
  const options = parseOptions((name) => inputs.get(name))
  return run(options, {
    workspace: process.cwd(),
    env,
    cancelled: cancelOnSignal(),
    isPublic: false,
    onProgress: (progress) => terminal.progress(progress),
    // The run masks its own text, and there is no runner to tell.
    onCredential: () => {},
  })
}

/** As in the action, a report that cannot be saved only warns. */
function save(report: Report, file: string): void {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true })
    fs.writeFileSync(file, renderJson(report))
    const logs = renderLogsFile(report)
    if (logs) fs.writeFileSync(`${file.replace(/\.json$/, '')}.logs.txt`, logs)
  } catch (error) {
    report.warnings.push({ text: `The report could not be saved: ${(error as Error).message}` })
  }
}

async function execute(args: string[]): Promise<boolean> {
  const terminal = new Terminal(process.stdout, process.env)
  let inputs = new Map<string, string>()
  let report: Report
  try {
    inputs = parseArguments(args)
    report = await runWith(inputs, terminal)
  } catch (error) {
    const command = COMMANDS.find((known) => known === (inputs.get('command') ?? args[0]))
    report = reportOfError(error, command)
  }
  const file = inputs.get('report')
  if (file) save(report, file)
  terminal.end(report)
  return report.passed
}

export async function runCli(): Promise<void> {
  // If the process ends before there is a verdict, it must fail.
  process.exitCode = 1
  // A reader that leaves, as `head` does, must not stop a deploy halfway.
  process.stdout.on('error', () => {})
  const args = process.argv.slice(2)
  const asksForHelp = args[0] === 'help' || args.includes('--help') || args.includes('-h')
  const needsHelp = asksForHelp || !args.length
  const passed = needsHelp ? asksForHelp : await execute(args)
  process.stdout.write(needsHelp ? helpText() : '', () => process.exit(passed ? 0 : 1))
}
