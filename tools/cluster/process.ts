import { type ChildProcess, spawn, type SpawnOptionsWithoutStdio } from 'node:child_process'
import { setTimeout as delay } from 'node:timers/promises'

export interface Ended {
  /** Null if a signal ended it. */
  code: number | null
  stdout: string
  stderr: string
  /** Both streams, in order of arrival. */
  log: string
  seconds: number
}

export type Running<T> = Promise<T> & {
  child: ChildProcess
  /** Resolves once the log matches, and rejects if the program ends first. */
  printed: (pattern: RegExp) => Promise<void>
}

export type ExecOptions = SpawnOptionsWithoutStdio & { input?: string }

const children = new Set<ChildProcess>()

export function killChildren() {
  for (const child of children) child.kill('SIGKILL')
}

/** Runs a program to its end, whatever its exit code. */
export function exec(command: string, args: string[], { input, ...options }: ExecOptions = {}): Running<Ended> {
  const start = performance.now()
  const child = spawn(command, args, { killSignal: 'SIGKILL', ...options })
  const text = { stdout: '', stderr: '', log: '' }
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (chunk: string) => {
      text[stream] += chunk
      text.log += chunk
    })
  }
  child.stdin.on('error', () => {}).end(input)
  children.add(child)
  const done = new Promise<Ended>((resolve, reject) => {
    child.on('error', reject).on('close', (code) => {
      children.delete(child)
      resolve({ code, ...text, seconds: (performance.now() - start) / 1000 })
    })
  })
  async function printed(pattern: RegExp) {
    while (!pattern.test(text.log)) {
      if (!children.has(child)) throw new Error(`The program ended without printing ${pattern}:\n${text.log}`)
      await delay(20)
    }
  }
  return Object.assign(done, { child, printed })
}

/** A program's standard output. Throws unless it succeeds. */
export async function output(command: string, args: string[], options?: ExecOptions): Promise<string> {
  const { code, stdout, log } = await exec(command, args, options)
  if (code !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${log.trim()}`)
  return stdout
}

/** Polls until `check` neither throws nor returns false, and gives its value. */
export async function eventually<T>(check: () => T | Promise<T>, { seconds = 60, everyMs = 200 } = {}): Promise<T> {
  const deadline = performance.now() + seconds * 1000
  for (;;) {
    try {
      const value = await check()
      if (value === false) throw new Error(`Still false after ${seconds} s: ${check}`)
      return value
    } catch (error) {
      if (performance.now() > deadline) throw error
    }
    await delay(everyMs)
  }
}
