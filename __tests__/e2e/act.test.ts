// A real workflow, run by act. It opens outward sockets at every start, so it runs only in the cluster's network.
import fs from 'node:fs'
import { expect } from '@jest/globals'
import { bundleFolder, condaPackages, deployment, ROOT, scenario, temporaryFolder } from './harness/index.js'

const workflow = (namespace) => `
on: push
jobs:
  deploy:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - id: gate
        uses: ./
        with:
          kubeconfig: \${{ secrets.KUBECONFIG }}
          namespace: ${namespace}
          manifests: k8s/
          job-timeout: 90s
          grace: 1s
      - if: always()
        env:
          RESULT: \${{ steps.gate.outputs.result }}
          REASON: \${{ fromJSON(steps.gate.outputs.failed-pods)[0].reason }}
        run: echo "result=$RESULT reason=$REASON budget=$ROLLOUT_GATE_JOB_TIMEOUT_MS"
`

async function act({ cluster, workspace, namespace, write }, manifests) {
  write({ '.github/workflows/deploy.yml': workflow(namespace), 'k8s/app.yaml': manifests })
  fs.copyFileSync(`${ROOT}/action.yml`, `${workspace}/action.yml`)
  fs.cpSync(bundleFolder(), `${workspace}/dist`, { recursive: true })
  const flags = [
    ['--platform', 'ubuntu-latest=-self-hosted'],
    ['--no-cache-server', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ['--action-offline-mode', '--container-daemon-socket', '-', '--json'],
    ['--secret', 'KUBECONFIG', '--secret', 'GITHUB_TOKEN=unused', '--env', 'GITHUB_API_URL=http://127.0.0.1:0'],
  ]
  const env = {
    HOME: temporaryFolder('home'),
    ACT_DISABLE_VERSION_CHECK: '1',
    KUBECONFIG: btoa(cluster.kubeconfig('inside')),
  }
  const program = `${condaPackages('act=0.2.87')}/bin/act`
  const { code, log } = await cluster.execInside(program, ['push', ...flags.flat()], { cwd: workspace, env })
  const records = log.split('\n').flatMap((line) => (line.startsWith('{') ? [JSON.parse(line)] : []))
  return { code, log, commands: (name) => records.filter(({ command }) => command === name) }
}

scenario.withPods('a healthy release makes the job green', async (world) => {
  const { code, log, commands } = await act(world, [deployment()])
  expect(log).toContain('result=succeeded reason= budget=90000')
  expect(log).toMatch(/Success - Post/)
  expect(commands('summary')[0].content).toContain('web')
  expect(code).toBe(0)
})

scenario.withPods('a broken release makes it red, on the line at fault', async (world) => {
  const { code, log, commands } = await act(world, [deployment({ tag: 'missing' })])
  expect(log).toMatch(/result=failed reason=(ErrImagePull|ImagePullBackOff)/)
  expect(commands('summary')[0].content).toContain('Failed pods')
  const { file, line } = commands('error')[0].kvPairs
  expect(fs.readFileSync(`${world.workspace}/${file}`, 'utf8').split('\n')[line - 1]).toContain('app:missing')
  expect(code).toBe(1)
})
