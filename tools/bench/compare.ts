// The action beside kapp, kubectl and Helm, taking turns on one cluster.
import assert from 'node:assert/strict'
import type { Access } from '../cluster/cluster.ts'
import { temporaryFolder } from '../harness/environment.ts'
import type { Scenario } from '../harness/scenario.ts'
import { DEPLOYERS } from './deployers.ts'
import { inNamespace, OBJECTS_A_SERVICE, writeRelease } from './release.ts'
import { median, startTable } from './table.ts'

type Deployer = keyof typeof DEPLOYERS

const STEPS = { install: 'v1', unchanged: 'v1', update: 'v2' }

async function countLive({ get }: Scenario, tag: string): Promise<number> {
  const { items } = await get('deployments')
  return items.filter(
    ({ metadata, spec, status }) =>
      spec.template.spec.containers[0].image.endsWith(tag) &&
      status.observedGeneration === metadata.generation &&
      status.updatedReplicas === 1 &&
      status.availableReplicas >= 1,
  ).length
}

export async function compare({
  access,
  sizes,
  runs,
  deployers,
}: {
  access: Access
  sizes: number[]
  runs: number
  deployers: Deployer[]
}) {
  // One home for all runs, so that the peers keep their discovery caches.
  const HOME = temporaryFolder('home')

  const timeSteps = (deployer: Deployer, services: number) =>
    inNamespace(async (scenario) => {
      const seconds: Record<string, number> = {}
      for (const [step, tag] of Object.entries(STEPS)) {
        writeRelease(scenario, services, { tag })
        const ended = await DEPLOYERS[deployer]({ ...scenario, env: { ...scenario.env, HOME } }, access)
        assert.equal(ended.code, 0, `${deployer} failed at ${step}:\n${ended.log.slice(-2000)}`)
        assert.equal(await countLive(scenario, tag), services, `${deployer} ended ${step} before it was live`)
        seconds[step] = ended.seconds
      }
      return seconds
    })

  const [first, ...others] = deployers
  const peers = others.filter((name) => name !== 'action' && name !== 'cli')
  const row = startTable('Objects', 'Step', ...deployers.map((name) => `${name} (s)`), `Fastest peer / ${first}`)
  for (const size of sizes) {
    const services = Math.ceil(size / OBJECTS_A_SERVICE)
    const samples = Object.fromEntries(deployers.map((name) => [name, [] as Record<string, number>[]]))
    for (let run = 0; run < runs; run++) {
      for (const name of deployers) samples[name].push(await timeSteps(name, services))
    }
    for (const step of Object.keys(STEPS)) {
      const time = (name: Deployer) => median(samples[name].map((sample) => sample[step]))
      const ratio = peers.length ? `${(Math.min(...peers.map(time)) / time(first)).toFixed(1)}x` : ''
      row(services * OBJECTS_A_SERVICE, step, ...deployers.map((name) => time(name).toFixed(2)), ratio)
    }
  }
}
