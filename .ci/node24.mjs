// Runs Node 24 with the given arguments, after installing whatever a fresh clone lacks.
import { execFileSync, spawn } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { nodeProgram } from '../tools/cluster/tools.mjs'

const node = Number.parseInt(process.versions.node) >= 24 ? process.execPath : nodeProgram(24)
const env = { ...process.env, PATH: `${path.dirname(node)}${path.delimiter}${process.env.PATH}` }

const { devDependencies } = JSON.parse(fs.readFileSync('package.json', 'utf8'))
if (Object.keys(devDependencies).some((name) => !fs.existsSync(`node_modules/${name}`))) {
  execFileSync('npm', ['ci', '--include=dev', '--no-audit', '--no-fund'], { env, stdio: ['ignore', 2, 2] })
}

const child = spawn(node, process.argv.slice(2), { env, stdio: 'inherit' })
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal))
child.on('exit', (code, signal) => process.exit(code ?? 128 + os.constants.signals[signal]))
