import fs from 'node:fs'
import path from 'node:path'
import { beforeAll, expect, test } from '@jest/globals'
import { bundleFolder, deployment, output, ROOT, type Scenario, scenario, temporaryFolder } from './harness/index.js'

const RELEASE = [deployment({ simulated: true })]
const repository = temporaryFolder('repository')

// A repository of the checkout's own top-level files and the bundle under test.
beforeAll(async () => {
  for (const name of ['package.json', 'package-lock.json', 'action.yml', 'LICENSE', '.gitignore', '.gitattributes']) {
    fs.copyFileSync(`${ROOT}/${name}`, `${repository}/${name}`)
  }
  fs.cpSync(bundleFolder(), `${repository}/dist`, { recursive: true })
  const git = (...args: string[]) => output('git', args, { cwd: repository, env: { PATH: process.env.PATH } })
  await git('init')
  await git('add', '.')
  await git('-c', 'user.name=test', '-c', 'user.email=test@example.test', 'commit', '-m', 'Test')
})

// Offline with an empty cache: an install that wants any dependency fails.
const npm = (cwd: string, ...args: string[]) =>
  output('npm', [...args, '--offline', '--no-audit', `--cache=${temporaryFolder('npm')}`], { cwd })

async function installAndDeploy(source: string, { workspace, namespace, env, write, get }: Scenario) {
  write({ 'package.json': '{}', 'app.yaml': RELEASE })
  await npm(workspace, 'install', source)
  expect(fs.readdirSync(`${workspace}/node_modules`).filter((name) => !name.startsWith('.'))).toEqual(['rollout-gate'])

  const args = ['deploy', '--manifests', 'app.yaml', '--namespace', namespace]
  await output(`${workspace}/node_modules/.bin/rollout-gate`, args, { cwd: workspace, env })
  expect((await get('deployment/web')).status.readyReplicas).toBe(1)
}

scenario('the packed tarball installs and deploys', async (world) => {
  const tarball = await npm(world.workspace, 'pack', repository)
  await installAndDeploy(path.join(world.workspace, tarball.trim()), world)
})

scenario('a git URL installs without a build, and deploys', async (world) => {
  await installAndDeploy(`git+file://${repository}`, world)
})

const bundleFiles = () =>
  fs
    .readdirSync(bundleFolder(), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))

test('the bundle is at most 4 MB', () => {
  expect(bundleFiles().reduce((bytes, file) => bytes + fs.statSync(file).size, 0)).toBeLessThanOrEqual(4_000_000)
})

test('the bundle carries the licences of its libraries', () => {
  const licences = bundleFiles().filter((file) => file.endsWith('licenses.txt'))
  const lines = licences.flatMap((file) => fs.readFileSync(file, 'utf8').split('\n'))
  expect(lines).toEqual(
    expect.arrayContaining(['@actions/core', '@actions/github', '@kubernetes/client-node', 'js-yaml']),
  )
})
