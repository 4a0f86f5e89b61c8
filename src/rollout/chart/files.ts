// The files in which Helm gets credentials and values, so that its arguments show none.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { Host } from '../host.js'

/** After stdin, stdout and stderr. */
const FIRST_INHERITED = 3

export class PrivateFiles {
  readonly folder: string
  /** For Helm to inherit. */
  readonly descriptors: number[] = []
  /** What to call each file in a message. */
  readonly names = new Map<string, string>()

  constructor({ env }: Host) {
    this.folder = fs.mkdtempSync(path.join(env.RUNNER_TEMP || os.tmpdir(), 'rollout-gate-helm-'))
  }

  /** Returns the path for Helm. On Linux the file has no name, so not even a kill leaves it behind. */
  add(name: string, text: string): string {
    let file = path.join(this.folder, String(this.names.size))
    fs.writeFileSync(file, text, { mode: 0o600 })
    if (process.platform === 'linux') {
      this.descriptors.push(fs.openSync(file, 'r'))
      fs.unlinkSync(file)
      file = `/dev/fd/${FIRST_INHERITED + this.descriptors.length - 1}`
    }
    this.names.set(file, name)
    return file
  }

  close(): void {
    for (const descriptor of this.descriptors.splice(0)) fs.closeSync(descriptor)
    fs.rmSync(this.folder, { recursive: true, force: true })
  }
}
