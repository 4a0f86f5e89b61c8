// A scenario as a list of runs, each with the result that it must have.
import { expect } from '@jest/globals'
import type { Inputs } from '../../../tools/harness/runner.ts'
import { type Manifests, type Scenario, verdictOf } from '../harness/index.js'
import { record } from './record.js'

const QUICK = { 'on-pause': 'succeed', timeout: '150s', grace: '2s' }

/** `verdict` is the result and the codes of its causes: `failed crash`. With a name, the runs are recorded. */
export function script(world: Scenario, resource: string, recording?: { name: string; resources: string[] }) {
  const tape = recording && record(world, recording.name, recording.resources)
  async function play(label: string, verdict: string, run: () => ReturnType<Scenario['action']>) {
    const step = await (tape ? tape.step(label, run) : run())
    expect(`${label}: ${verdictOf(step).join(' ')}`).toBe(`${label}: ${verdict}`)
    return step
  }
  const deploy = (label: string, manifests: Manifests, verdict: string, inputs: Inputs = {}) =>
    play(label, verdict, () => world.deploy(manifests, { ...QUICK, ...inputs }))
  return {
    deploy,
    /** The label begins with the command. */
    command: (label: string, verdict: string, inputs: Inputs = {}) =>
      play(label, verdict, () =>
        world.action({ ...QUICK, command: label.split(' ')[0], resources: resource, ...inputs }),
      ),
    /** The manifests are live already, so nothing may change, and nothing be warned of. */
    async repeat(label: string, manifests: Manifests, verdict: string) {
      const { outputs, warnings } = await deploy(label, manifests, verdict)
      const unexpected = warnings.filter(({ message }) => !/paused/i.test(message))
      expect([label, outputs.changed, unexpected]).toEqual([label, 'false', []])
    },
    save: async () => tape?.save(),
  }
}
