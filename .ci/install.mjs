// Each npm script runs this first, so that it works on a fresh clone.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'

const { devDependencies, engines } = JSON.parse(fs.readFileSync('package.json', 'utf8'))

if (Number.parseInt(process.versions.node) < Number(engines.node.replace('>=', ''))) {
  console.error(`This project needs Node ${engines.node}, and this is ${process.version}.`)
  process.exit(1)
}
if (Object.keys(devDependencies).some((name) => !fs.existsSync(`node_modules/${name}`))) {
  execFileSync('npm', ['ci', '--include=dev', '--no-audit', '--no-fund'], { stdio: ['ignore', 2, 2] })
}
