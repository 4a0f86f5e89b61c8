// Draws a job summary as GitHub would: node tools/picture.ts SUMMARY.md OUT.png [HEIGHT]
// Needs `chromium` on the PATH.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import os from 'node:os'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { marked } from 'marked'

const [input, output, height = '1400'] = process.argv.slice(2)
if (!input || !output) throw new Error('Usage: picture.ts SUMMARY.md OUT.png [HEIGHT]')

const css = fs.readFileSync(createRequire(import.meta.url).resolve('github-markdown-css/github-markdown-light.css'))
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'picture-'))
const page = path.join(folder, 'summary.html')
fs.writeFileSync(
  page,
  `<!doctype html><meta charset="utf-8"><style>${css}</style>
<body class="markdown-body" style="padding: 20px 24px; font-size: 14px">${marked.parse(fs.readFileSync(input, 'utf8'))}`,
)
const flags = [
  ...['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--hide-scrollbars'],
  ...['--disable-background-networking', '--disable-component-update', '--disable-sync'],
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  `--user-data-dir=${path.join(folder, 'profile')}`,
  `--window-size=1000,${height}`,
  `--screenshot=${path.resolve(output)}`,
]
try {
  execFileSync('chromium', [...flags, pathToFileURL(page).href], { stdio: 'pipe' })
} finally {
  fs.rmSync(folder, { recursive: true })
}
