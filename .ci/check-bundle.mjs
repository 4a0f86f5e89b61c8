// Fails unless dist/ is, byte for byte, what the source builds.
import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'

const fresh = fs.mkdtempSync(path.join(os.tmpdir(), 'rollout-gate-dist-'))
try {
  execFileSync(process.execPath, ['.ci/bundle.mjs', fresh], { stdio: 'inherit' })
  if (spawnSync('diff', ['--recursive', '--brief', 'dist', fresh], { stdio: 'inherit' }).status !== 0) {
    console.error('dist/ is not current. Run `npm run bundle` and commit it.')
    process.exitCode = 1
  }
} finally {
  fs.rmSync(fresh, { recursive: true })
}
