// `npm run demo`: the built action on examples/healthy and examples/broken, on a throwaway cluster.
import fs from 'node:fs'
import readline from 'node:readline'
import { styleText } from 'node:util'
import { ROOT, setUp, testCluster } from './harness/environment.ts'
import { object, volume } from './harness/objects.ts'
import { createScenario } from './harness/scenario.ts'

const heading = (text: string) => console.log(styleText(['bold', 'cyan'], `\n━━ ${text}\n`))

/** Prints a log line as GitHub would: a group's title, but no other workflow command. */
function showLogLine(line: string) {
  const [, command, text] = /^::([\w-]+).*?::(.*)/.exec(line) ?? []
  if (!command) console.log(`  ${line}`)
  if (command === 'group') console.log(styleText('bold', text))
}

async function deploy(example: string) {
  const manifests = `examples/${example}`
  const scenario = await createScenario(`shop-${example}`)
  fs.cpSync(`${ROOT}/${manifests}`, `${scenario.workspace}/${manifests}`, { recursive: true })
  // The storage that a cloud would provide.
  const storageClass = object('storage.k8s.io/v1', 'StorageClass', 'standard', {
    provisioner: 'kubernetes.io/no-provisioner',
  })
  await scenario.apply([storageClass, volume(scenario.namespace, 'standard')])

  heading(`${manifests}: the step's log`)
  const running = scenario.action({ manifests, grace: '8s' })
  readline.createInterface({ input: running.child.stdout! }).on('line', showLogLine)
  const step = await running
  process.stderr.write(step.stderr)

  if (step.annotations.length) heading(`${manifests}: annotations`)
  for (const { level, file, line, text, message } of step.annotations) {
    console.log(styleText(level === 'error' ? 'red' : 'yellow', file ? `${file}:${line}: ${text?.trim()}` : level))
    console.log(`${message.replace(/^/gm, '  ')}\n`)
  }
  heading(`${manifests}: the job summary, in Markdown`)
  console.log(step.summary)
  return step
}

heading('Starting a throwaway Kubernetes cluster')
delete process.env.TEST_CLUSTER
const tearDown = await setUp()
try {
  const steps = { healthy: await deploy('healthy'), broken: await deploy('broken') }
  heading('Results')
  for (const [example, { outputs, code, seconds, errors }] of Object.entries(steps)) {
    console.log(`examples/${example}: ${outputs.result} after ${seconds.toFixed(1)} s, exit code ${code}`)
    for (const { file, line, title } of errors) console.log(`  ${file}:${line}  ${title}`)
  }
  if (!testCluster().hasRealPods)
    console.log('\nPods were simulated here, so the crash and the bad image tag did not show.')
  if (steps.healthy.outputs.result !== 'succeeded' || steps.broken.outputs.result !== 'failed') process.exitCode = 1
} finally {
  await tearDown()
}
