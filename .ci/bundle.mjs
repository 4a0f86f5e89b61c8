// Builds the action and the CLI: `bundle.mjs [FOLDER]`, by default into dist/. It checks no types.
import fs from 'node:fs'
import path from 'node:path'
import { transformFileSync } from '@swc/core'
import ncc from '@vercel/ncc'

const ROOT = path.resolve(import.meta.dirname, '..')
const LAUNCHERS = { 'index.js': 'runAction', 'post.js': 'runPost', 'cli.js': 'runCli' }

// client-node's config.js and @actions/core import these for features that we never call: 20 MB in all.
const UNUSED = [
  './gen/index.js',
  'undici',
  'jsonpath-plus',
  'openid-client',
  'socks-proxy-agent',
  'hpagent',
  './oidc-utils.js',
  '@actions/exec',
]
const STUB = `module.exports = new Proxy({}, {
  get(_, name) {
    if (name !== '__esModule') throw new Error(String(name) + ' is from a module that the bundle leaves out')
  },
})
`

function write(file, content, mode = 0o644) {
  fs.mkdirSync(path.dirname(file), { recursive: true })
  fs.writeFileSync(file, content, { mode })
}

function transpile(stage) {
  const jsc = { target: 'es2024', parser: { syntax: 'typescript' }, transform: { verbatimModuleSyntax: true } }
  for (const file of fs.globSync('src/**/*.ts', { cwd: ROOT })) {
    write(
      path.join(stage, file.replace(/\.ts$/, '.js')),
      transformFileSync(path.join(ROOT, file), { jsc, swcrc: false }).code,
    )
  }
}

/** One character beyond ASCII makes V8 keep a whole file in two bytes a character, which is slower to read. */
function toAscii(code) {
  return code.replace(/[\u0080-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

/** One ncc bundle, as its files. CommonJS, because Node starts that faster than a module. */
async function bundle(folder, entry, settings) {
  const options = { esm: false, cache: false, quiet: true, target: 'es2022', license: '[id].txt', ...settings }
  const { code, assets } = await ncc(path.resolve(entry), options)
  const chunks = Object.entries(assets)
    .map(([name, { source }]) => [name, String(source)])
    .sort()
  // ncc lists licences by chunk, and keeps only the last chunk's if the lists share a name.
  const isLicence = ([name]) => name.endsWith('.txt')
  const licences = new Set(chunks.filter(isLicence).map(([, text]) => text))
  const files = [
    ['index.js', code],
    ['licenses.txt', [...licences].join('\n')],
    ...chunks.filter((chunk) => !isLicence(chunk)),
  ]
  return files.map(([name, content]) => [`${folder}/${name}`, name.endsWith('.js') ? toAscii(content) : content])
}

async function build(stage) {
  transpile(stage)
  for (const name of ['package.json', 'tsconfig.json']) write(`${stage}/${name}`, '{}')
  // Module ids and comments come from paths relative to this folder, so the output is the same wherever it is.
  process.chdir(stage)
  const externals = Object.fromEntries(UNUSED.map((name) => [name, './stub.js']))
  return [
    ...(await bundle('main', 'src/main.js', { externals: { ...externals, './octokit.js': '../octokit/index.js' } })),
    // Apart, because @actions/github needs the real undici. Minified, since hardly any of it is ours to read in a stack trace.
    ...(await bundle('octokit', 'src/action/octokit.js', { minify: true })),
    ['main/stub.js', STUB],
    ['package.json', '{ "type": "commonjs" }\n'],
  ]
}

const target = path.resolve(process.argv[2] ?? path.join(ROOT, 'dist'))
const stage = fs.mkdtempSync(path.join(ROOT, 'node_modules', '.bundle-'))
try {
  const files = await build(stage)
  for (const name of ['main', 'octokit']) fs.rmSync(path.join(target, name), { recursive: true, force: true })
  for (const [name, content] of files) write(path.join(target, name), content)
  for (const [name, entry] of Object.entries(LAUNCHERS)) {
    const code = `require('./main/index.js').${entry}()\n`
    if (name === 'cli.js') write(path.join(target, name), `#!/usr/bin/env node\n${code}`, 0o755)
    else write(path.join(target, name), code)
  }
} finally {
  fs.rmSync(stage, { recursive: true })
}
