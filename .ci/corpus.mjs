// Runs the checks in __tests__/corpus on a folder of third-party data: `corpus.mjs FOLDER [JEST ARGUMENTS]`.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'

const [folder, ...rest] = process.argv.slice(2)
if (!folder || !fs.existsSync(folder)) {
  console.error('Usage: npm run corpus -- FOLDER [JEST ARGUMENTS]')
  process.exit(2)
}
const env = { ...process.env, CORPUS_DIR: path.resolve(folder) }
const { status } = spawnSync('npm', ['test', '--', ...rest, '--selectProjects', 'corpus'], { env, stdio: 'inherit' })
process.exitCode = status ?? 1
