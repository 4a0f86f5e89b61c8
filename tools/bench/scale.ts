// What large inputs cost us, through the action and the CLI.
import type { Access } from '../cluster/cluster.ts'
import { type Front, measure } from './measure.ts'
import { inNamespace } from './release.ts'
import { CASES } from './scale-cases.ts'
import { startTable } from './table.ts'

interface Settings {
  access: Access
  /** Multiplies every size. */
  factor: number
  cases: (keyof typeof CASES)[]
  fronts: Front[]
}

export async function scale({ access, factor, cases, fronts }: Settings) {
  const row = startTable('Case', 'Through', 'Wall (s)', 'CPU (s)', 'Peak memory (MB)', 'Downloaded (kB)')
  for (const name of cases) {
    for (const front of fronts) {
      await inNamespace((scenario) =>
        CASES[name]({
          scenario,
          access,
          sized: (count) => Math.ceil(count * factor),
          run: (inputs = {}, code = 0, env) => measure(scenario, front, access, inputs, code, env),
          record(label, { seconds, cpuSeconds, peakBytes, downloadedBytes }) {
            const downloaded = access === 'far' ? Math.round(downloadedBytes / 1e3) : ''
            row(label, front, seconds.toFixed(2), cpuSeconds.toFixed(2), Math.round(peakBytes / 1e6), downloaded)
          },
        }),
      )
    }
  }
}
