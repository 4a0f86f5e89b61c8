// Runs the runner's own Helm.
import { spawn } from 'node:child_process'
import { text } from 'node:stream/consumers'
import type { Readable } from 'node:stream'
import { onAbort } from '../../cluster/abort.js'
import { missingRight } from '../../diagnosis/rights.js'
import { badInput, Fault } from '../../model/fault.js'
import type { Cause } from '../../model/report.js'
import type { Host } from '../host.js'
import type { Session } from '../session.js'
import { PrivateFiles } from './files.js'
import { helmEnvironment } from './kubeconfig.js'

/** Helm needs a moment to mark its revision as failed. A cancelled run has little time. */
const STOP_MS = 800
const LONGEST_MESSAGE = 2000
const INSTALL = 'Install Helm 4, or 3.13 or later, in an earlier step, as with `azure/setup-helm`.'

/** Its message is Helm's own, masked. */
export class HelmError extends Error {
  /** `cause` says what failed, unless a missing right explains it. */
  toFault(cause: Omit<Cause, 'detail'>): Fault {
    return new Fault(missingRight(this.message) ?? { ...cause, detail: this.message.slice(0, LONGEST_MESSAGE) })
  }
}

/** For `catch`. */
export function failAs(cause: Omit<Cause, 'detail'>): (error: unknown) => never {
  return (error) => {
    throw error instanceof HelmError ? error.toFault(cause) : error
  }
}

export class Helm {
  readonly files: PrivateFiles
  private env?: Host['env']
  private major?: Promise<number>

  constructor(private readonly session: Session) {
    this.files = new PrivateFiles(session.host)
  }

  /** Helm's last error, with the files under the names that the user knows. */
  private errorOf(stderr: string): HelmError {
    const start = Math.max(stderr.search(/^Error: /m), 0)
    let message = stderr.slice(start).replace(/^Error: ((INSTALLATION|UPGRADE) FAILED: )?/, '')
    for (const [file, name] of [...this.files.names].reverse()) message = message.replaceAll(file, () => name)
    // A refused patch is quoted whole, with any values of a Secret.
    message = message.replace(/patch: Invalid value: ".*":/, 'patch: Invalid value:').replace(/\s*Use --debug.*/, '')
    return new HelmError(this.session.masker.mask(message, 'cluster').trim())
  }

  /** Resolves to its output. When the signal aborts, Helm is stopped before this rejects. */
  async run(args: string[], signal = this.session.signal, env: Host['env'] = {}): Promise<string> {
    signal.throwIfAborted()
    this.env ??= helmEnvironment(this.session, this.files)
    const child = spawn('helm', args, {
      cwd: this.session.host.workspace,
      env: { ...this.env, ...env },
      stdio: ['ignore', 'pipe', 'pipe', ...this.files.descriptors],
    })
    const output = Promise.all([child.stdout, child.stderr].map((stream) => text(stream as Readable).catch(() => '')))
    const unlisten = onAbort(signal, () => {
      child.kill('SIGTERM')
      setTimeout(() => child.kill('SIGKILL'), STOP_MS).unref()
    })
    const code = await new Promise<number | null>((resolve, reject) => {
      child.on('exit', resolve).on('error', ({ code: reason }: NodeJS.ErrnoException) => {
        const why = reason === 'ENOENT' ? 'is not on the `PATH`' : `cannot be started (${reason})`
        reject(badInput(`This needs \`helm\`, which ${why}.`, INSTALL))
      })
    }).finally(unlisten)
    if (code !== 0) signal.throwIfAborted()
    const [stdout = '', stderr = ''] = await output
    if (code === 0) return stdout
    throw this.errorOf(stderr || `Helm ended with ${child.signalCode ?? code}.`)
  }

  private async readVersion(): Promise<number> {
    const version = await this.run(['version', '--template', '{{.Version}}']).catch(
      failAs({ code: 'invalid-input', title: '`helm version` failed.', remedy: INSTALL }),
    )
    const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? []
    if (major > 3 || (major === 3 && minor >= 13)) return major
    throw badInput(`Helm \`${version.trim()}\` is too old.`, INSTALL)
  }

  /** Throws a Fault if Helm is missing or too old. */
  majorVersion(): Promise<number> {
    return (this.major ??= this.readVersion())
  }
}
