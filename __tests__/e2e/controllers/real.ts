// Runs another project's real controller for one test file. docs/development.md gives the layout of TEST_CONTROLLERS.
import fs from 'node:fs'
import path from 'node:path'
import { afterAll, beforeAll, test } from '@jest/globals'
import { output, scenario, testCluster, toYaml } from '../harness/index.js'

const cluster = testCluster()
const SETUP_MS = 120_000
/** Flagger, for one, takes a step only every ten seconds. */
const SCENARIO_MS = 400_000

/** As the admin, in no namespace. */
export const kubectl = (args: string[], input?: string) =>
  output(
    'kubectl',
    [`--kubeconfig=${cluster.kubeconfigPath()}`, `--cache-dir=${cluster.folder}/kubectl-cache`, ...args],
    { input },
  )

export interface Installation {
  /** The project's folder in TEST_CONTROLLERS. */
  folder: string
  /** Starts a program of that folder, with KUBECONFIG set. It is ended after the file's tests. */
  run(program: string, args?: string[], env?: Record<string, string>): ReturnType<typeof cluster.execInside>
  /** Installs kinds of any shape for the file's tests, such as the routes that the controller edits. */
  addKinds(...definitions: object[]): Promise<unknown>
  /** Runs after the file's tests, while the programs still run. */
  onEnd(cleanUp: () => Promise<unknown>): void
}

/**
 * Installs each project's CRDs and calls its `start`, in order, before the file's tests. Returns a `scenario` that is
 * skipped unless all of the projects are there.
 */
export function scenarioWith(projects: Record<string, (installation: Installation) => Promise<unknown>>) {
  const root = process.env.TEST_CONTROLLERS
  const folderOf = (project: string) => path.resolve(root!, project)
  if (!root || !cluster.hasRealPods || !Object.keys(projects).every((project) => fs.existsSync(folderOf(project)))) {
    return ((name, body) => test.skip(name, body as never)) as typeof scenario.withPods
  }
  const programs: ReturnType<Installation['run']>[] = []
  const cleanUps: (() => Promise<unknown>)[] = []

  async function install(folder: string, start: (installation: Installation) => Promise<unknown>) {
    const crds = ['--filename', `${folder}/crds`]
    if (fs.existsSync(crds[1])) {
      await kubectl(['apply', '--server-side', '--force-conflicts', ...crds])
      // Other files install the same kinds without a schema. Only the controller can remove its finalizers.
      cleanUps.push(() => kubectl(['delete', '--ignore-not-found', '--timeout=60s', ...crds]))
      await kubectl(['wait', '--for=condition=Established', ...crds])
    }
    const run: Installation['run'] = (program, args = [], env = {}) => {
      const running = cluster.execInside(`${folder}/${program}`, args, { env, cwd: cluster.folder })
      const log = fs.createWriteStream(`${cluster.folder}/${path.basename(program)}.log`)
      for (const stream of [running.child.stdout, running.child.stderr]) stream!.pipe(log, { end: false })
      programs.push(running)
      return running
    }
    async function addKinds(...definitions: object[]) {
      const [input, yaml] = [['--filename', '-'], toYaml(definitions)]
      await kubectl(['apply', '--server-side', '--force-conflicts', ...input], yaml)
      cleanUps.push(() => kubectl(['delete', '--ignore-not-found', ...input], yaml))
      await kubectl(['wait', '--for=condition=Established', ...input], yaml)
    }
    await start({ folder, run, addKinds, onEnd: (cleanUp) => void cleanUps.push(cleanUp) })
  }

  beforeAll(async () => {
    for (const [project, start] of Object.entries(projects)) await install(folderOf(project), start)
  }, SETUP_MS)
  afterAll(async () => {
    try {
      for (const cleanUp of cleanUps.reverse()) await cleanUp()
    } finally {
      for (const { child } of programs) child.kill('SIGKILL')
      await Promise.all(programs)
    }
  }, SETUP_MS)
  return ((name, body, timeoutMs = SCENARIO_MS) => scenario.withPods(name, body, timeoutMs)) as typeof scenario.withPods
}
