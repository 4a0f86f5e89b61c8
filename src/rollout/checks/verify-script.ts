// Runs a script as a `run:` step would, and ends all that it started.
import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { Readable } from 'node:stream'
import { setTimeout as delay } from 'node:timers/promises'
import { onAbort } from '../../cluster/abort.js'
import { badInput } from '../../model/fault.js'

export interface ScriptOptions {
  cwd: string
  env: Record<string, string | undefined>
  onLine: (line: string) => void
  signal: AbortSignal
}

/**
 * `cat` gives the script a real pipe: Node's are sockets, on which `> /dev/stderr` fails. The exit code follows the output
 * through it, because a child left in the background keeps the pipe open.
 */
const WRAPPER = `{ "$(command -v bash || echo sh)" -e "$1"; echo "$2$?"; } 2>&1 | (trap '' TERM; exec cat)`
const LONGEST_LINE = 1 << 16
/** For the script's traps, after SIGTERM. A cancelled run has 3 s in all. */
const TERMINATE_MS = 700

/** A line that is too long loses its middle. */
function readLines(stream: Readable, onLine: (line: string) => void): void {
  let rest = ''
  stream.setEncoding('utf8').on('data', (text: string) => {
    const lines = (rest + text).split(/\r?\n|\r(?!$)/)
    rest = lines.pop() ?? ''
    if (rest.length > 2 * LONGEST_LINE) rest = rest.slice(0, LONGEST_LINE) + rest.slice(-LONGEST_LINE)
    lines.forEach((line) => onLine(line))
  })
  stream.on('end', () => rest && onLine(rest))
}

/** The process groups of the session and its descendants: `timeout` and browsers start their own. Only Linux lists them. */
function groupsOf(leader: number): number[] {
  const processes = (process.platform === 'linux' ? fs.readdirSync('/proc') : []).flatMap((name) => {
    try {
      const stat = /^\d+$/.test(name) ? fs.readFileSync(`/proc/${name}/stat`, 'utf8') : ''
      const [, parent, group, session] = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
      return group
        ? [{ pid: Number(name), parent: Number(parent), group: Number(group), session: Number(session) }]
        : []
    } catch {
      return [] // It has just ended.
    }
  })
  const ours = new Set(processes.filter(({ session }) => session === leader))
  for (const { pid } of ours) for (const each of processes) if (each.parent === pid) ours.add(each)
  return [...new Set([leader, ...[...ours].map(({ group }) => group)])]
}

function kill(groups: number[], signal: NodeJS.Signals): void {
  for (const group of groups) {
    try {
      if (process.platform === 'win32') spawn('taskkill', ['/T', '/F', '/PID', String(group)]).on('error', () => {})
      else process.kill(-group, signal)
    } catch {
      // It has ended by itself.
    }
  }
}

async function runFile(file: string, { cwd, env, onLine, signal }: ScriptOptions): Promise<number | undefined> {
  const mark = randomUUID()
  const detached = process.platform !== 'win32'
  const child = spawn('sh', ['-c', WRAPPER, 'sh', file, mark], {
    cwd,
    env,
    detached,
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const closed = new Promise((resolve) => child.on('close', resolve))
  let forget: (() => void) | undefined
  const code = await new Promise<number | undefined>((resolve, reject) => {
    readLines(child.stdout, (line) => {
      const [text = '', exit] = line.split(mark)
      if (text || exit === undefined) onLine(text.replaceAll(file, 'verify'))
      if (exit !== undefined) resolve(parseInt(exit))
    })
    child.on('error', ({ message }) =>
      reject(badInput(`\`verify\` cannot be run: ${message}.`, 'Put `sh` or `bash` on the `PATH` of the runner.')),
    )
    void closed.then(() => resolve(undefined))
    forget = onAbort(signal, () => resolve(undefined))
  })
  forget?.()
  const groups = child.pid ? groupsOf(child.pid) : []
  kill(groups, 'SIGTERM')
  await Promise.race([closed, delay(TERMINATE_MS, undefined, { ref: false })])
  kill(groups, 'SIGKILL')
  child.stdout.destroy()
  return code
}

/** Resolves to the exit code, or to undefined if the signal or a kill ended it. */
export async function runScript(script: string, options: ScriptOptions): Promise<number | undefined> {
  if (options.signal.aborted) return undefined
  const folder = fs.mkdtempSync(path.join(options.env.RUNNER_TEMP || os.tmpdir(), 'rollout-gate-'))
  try {
    const file = path.join(folder, 'verify.sh')
    fs.writeFileSync(file, `${script.replaceAll('\r\n', '\n')}\n`)
    return await runFile(file, options)
  } finally {
    fs.rmSync(folder, { recursive: true, force: true })
  }
}
