// Starts the built action as GitHub's runner does, and reads back what the runner would.
import fs from 'node:fs'
import path from 'node:path'
import { load } from 'js-yaml'
import type { Report } from '../../src/model/report.js'
import { type Ended, exec, type Running } from '../cluster/process.ts'
import { runnerNode } from '../cluster/tools.mjs'
import { bundleFolder, ROOT, temporaryFolder } from './environment.ts'

export type Inputs = Record<string, string | number | boolean | undefined>
export type Env = Record<string, string | undefined>

export interface StepOptions {
  /** Over the runner's variables; `undefined` removes one. */
  env?: Env
  /** Over the payload of a push to a private repository. */
  event?: object
  /** The Node program, and the folder that holds the bundle. */
  node?: string
  dist?: string
}

export interface Annotation {
  level: string
  message: string
  title?: string
  file?: string
  line?: number
  /** The annotated line itself. */
  text?: string
}

export interface Step extends Ended {
  annotations: Annotation[]
  errors: Annotation[]
  warnings: Annotation[]
  masks: string[]
  outputs: Record<string, string>
  state: Record<string, string>
  /** What it added to the environment of the job's later steps. */
  exported: Record<string, string>
  summary: string
  /** Undefined without a `report` output. */
  report: Report
  /** Everything that others may read: the log without its mask commands, the summary, outputs and report. */
  published: string
  post: () => Running<Step>
}

interface Metadata {
  inputs: Record<string, { default?: unknown }>
  runs: { main: string; post: string }
}

const COMMAND_FILES = ['STEP_SUMMARY', 'OUTPUT', 'ENV', 'STATE']
const unescape = (text: string) => text.replace(/%(0D|0A|3A|2C|25)/g, decodeURIComponent)
const readIfThere = (file: string) =>
  fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(file, 'utf8') : undefined

function parseCommandFile(text: string): Record<string, string> {
  const entries = text.matchAll(/^([^=\n]+?)(?:<<(.+)\n([^]*?)\n?^\2$|=(.*))/gm)
  return Object.fromEntries([...entries].map(([, name, , block, line]) => [name, block ?? line]))
}

function parseAnnotations(log: string, workspace: string): Annotation[] {
  return [...log.matchAll(/^[ \t]*::(error|warning|notice)(?: (.*?))?::(.*)$/gm)].map(
    ([, level, properties, message]) => {
      const pairs = [...(properties ?? '').matchAll(/(\w+)=([^,]*)/g)].map(([, name, value]) => [name, unescape(value)])
      const { title, file, line } = Object.fromEntries(pairs)
      const text = file && readIfThere(path.resolve(workspace, file))?.split(/\r?\n/)[line - 1]
      return { level, message: unescape(message), title, file, line: line && Number(line), text }
    },
  )
}

function collect(ended: Ended, files: string, workspace: string): Omit<Step, 'post'> {
  const read = (name: string) => fs.readFileSync(`${files}/${name}`, 'utf8')
  const annotations = parseAnnotations(ended.log, workspace)
  const outputs = parseCommandFile(read('OUTPUT'))
  const summary = read('STEP_SUMMARY')
  const report = outputs.report && readIfThere(path.resolve(workspace, outputs.report))
  const mask = /^::add-mask::(.*)$/gm
  return {
    ...ended,
    annotations,
    errors: annotations.filter(({ level }) => level === 'error'),
    warnings: annotations.filter(({ level }) => level === 'warning'),
    masks: [...ended.log.matchAll(mask)].map(([, value]) => unescape(value)),
    outputs,
    state: parseCommandFile(read('STATE')),
    exported: parseCommandFile(read('ENV')),
    summary,
    report: report ? JSON.parse(report) : undefined,
    published: [ended.log.replace(mask, ''), summary, read('OUTPUT'), report].join('\n'),
  }
}

function inputVariables({ inputs: declared }: Metadata, inputs: Inputs): Env {
  const entries = Object.keys({ ...declared, ...inputs }).map((name) => {
    const fallback = String(declared[name]?.default ?? '')
    return [`INPUT_${name.toUpperCase()}`, String(inputs[name] ?? (fallback.includes('${{') ? '' : fallback))]
  })
  return Object.fromEntries(entries)
}

/** A job: its steps share a workspace, a home and RUNNER_TEMP. */
export function createJob(workspace: string) {
  const temp = temporaryFolder('runner')
  const baseEnv = { PATH: process.env.PATH, HOME: temporaryFolder('home') }

  function runStep(entry: 'main' | 'post', inputs: Inputs, options: StepOptions): Running<Step> {
    const metadata = load(fs.readFileSync(`${ROOT}/action.yml`, 'utf8')) as Metadata
    const files = temporaryFolder('step')
    for (const name of COMMAND_FILES) fs.writeFileSync(`${files}/${name}`, '')
    const repository = { full_name: 'example/shop', private: true, visibility: 'private' }
    fs.writeFileSync(`${files}/event.json`, JSON.stringify({ repository, ...options.event }))
    const env = {
      ...baseEnv,
      ...Object.fromEntries(COMMAND_FILES.map((name) => [`GITHUB_${name}`, `${files}/${name}`])),
      ...inputVariables(metadata, inputs),
      CI: 'true',
      RUNNER_TEMP: temp,
      GITHUB_ACTIONS: 'true',
      GITHUB_WORKSPACE: workspace,
      GITHUB_REPOSITORY: repository.full_name,
      GITHUB_SHA: '1'.repeat(40),
      GITHUB_REF: 'refs/heads/main',
      GITHUB_WORKFLOW: 'Deploy',
      GITHUB_JOB: 'deploy',
      GITHUB_RUN_ID: '1',
      GITHUB_RUN_ATTEMPT: '1',
      GITHUB_EVENT_NAME: 'push',
      GITHUB_EVENT_PATH: `${files}/event.json`,
      GITHUB_SERVER_URL: 'https://github.test',
      // Nothing can listen on port 0, so a test without a mock reaches no one.
      GITHUB_API_URL: 'http://127.0.0.1:0',
      ...options.env,
    }
    const script = path.join(options.dist ?? bundleFolder(), path.relative('dist', metadata.runs[entry]))
    const running = exec(options.node ?? runnerNode(), [script], { cwd: workspace, env })
    // With the state as it is now, so that it can also start while the main step still runs.
    const post = (): Running<Step> => {
      const saved = Object.entries(parseCommandFile(fs.readFileSync(`${files}/STATE`, 'utf8')))
      const state = Object.fromEntries(saved.map(([name, value]) => [`STATE_${name}`, value]))
      return runStep('post', inputs, { ...options, env: { ...options.env, ...state } })
    }
    const done = running.then((ended) => ({ ...collect(ended, files, workspace), post }))
    return Object.assign(done, { child: running.child, printed: running.printed, post })
  }

  return { baseEnv, runStep }
}
