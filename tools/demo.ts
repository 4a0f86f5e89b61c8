// `npm run demo`: the built action on examples/healthy and examples/broken, on a throwaway cluster.
import { randomBytes } from 'node:crypto'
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

/** What the simulated node must pretend of each broken workload, where no pod really runs. */
const SIMULATED = { checkout: 'simulated/crash', storefront: 'simulated/missing-image' }

/** Annotates a pod template on a line that is there already, so that every line keeps its number. */
function simulateFaults(folder: string) {
  for (const [name, annotation] of Object.entries(SIMULATED)) {
    const file = `${folder}/${name}.yaml`
    const metadata = `      annotations: { ${annotation}: 'true' }\n      labels: { app: ${name} }\n`
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(`      labels:\n        app: ${name}\n`, metadata))
  }
}

async function deploy(example: string) {
  const manifests = `examples/${example}`
  const scenario = await createScenario(`shop-${example}`)
  fs.cpSync(`${ROOT}/${manifests}`, `${scenario.workspace}/${manifests}`, { recursive: true })
  if (example === 'broken' && !testCluster().hasRealPods) simulateFaults(`${scenario.workspace}/${manifests}`)
  // The storage that a cloud would provide.
  const storageClass = object('storage.k8s.io/v1', 'StorageClass', 'standard', {
    provisioner: 'kubernetes.io/no-provisioner',
  })
  await scenario.apply([storageClass, volume(scenario.namespace, 'standard')])

  heading(`${manifests}: the step's log`)
  const running = scenario.action({ manifests, grace: '8s' }, { env: { GITHUB_SHA: randomBytes(20).toString('hex') } })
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
    console.log(
      '\nNo pod really ran here, so the crash and the missing image were simulated. The unbound claim is real.',
    )
  if (steps.healthy.outputs.result !== 'succeeded' || steps.broken.outputs.result !== 'failed') process.exitCode = 1
} finally {
  await tearDown()
}
