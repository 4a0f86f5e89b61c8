// Seeded schedules of faults, on healthy and broken releases. FAULT_SCHEDULES=200 runs more; FAULT_SEED is the first.
import { expect } from '@jest/globals'
import * as fc from 'fast-check'
import { configMap, imageOf, scenario, service, verdictOf, web } from './harness/index.js'
import { type Fault, FAULTS, frontEnd, isWatch, isWrite } from './network/front-end.ts'

const FIRST = Number(process.env.FAULT_SEED ?? 1)
const COUNT = Number(process.env.FAULT_SCHEDULES ?? 6)

const v1 = [configMap('settings', { a: '1' }), configMap('leftover', {}), service('web'), web()]
const v2 = (more = {}) => [configMap('settings', { a: '2' }), service('web'), web({ tag: 'v2', ...more })]

const RELEASES = [
  { name: 'an install', next: v1, verdict: ['succeeded'], tag: 'v1', leftover: true },
  { name: 'an update with a prune', before: v1, next: v2(), verdict: ['succeeded'], tag: 'v2', leftover: false },
  {
    name: 'a broken update, rolled back',
    before: v1,
    next: v2({ pod: { runtimeClassName: 'none' } }),
    verdict: ['failed', 'pod-creation-failed'],
    tag: 'v1',
    leftover: true,
  },
  {
    name: 'an invalid update',
    before: v1,
    next: v2({ spec: { replicaz: 1 } }),
    verdict: ['failed', 'rejected'],
    tag: 'v1',
    leftover: true,
  },
]

// Each silence costs the time that it takes to notice, so it is the rarest.
const anyFault = fc.oneof(
  { weight: 24, arbitrary: fc.constantFrom(...FAULTS.filter((fault) => fault !== 'silence' && fault !== '410')) },
  { weight: 1, arbitrary: fc.constant('silence' as const) },
)
const TARGETS = { request: () => true, write: isWrite, watch: isWatch }

/** The fault strikes once, when `after` requests of its kind have passed. */
const strike = (on: keyof typeof TARGETS, latest: number, fault: fc.Arbitrary<Fault> = anyFault) =>
  fc.record({ on: fc.constant(on), after: fc.nat(latest), fault })
const anyStrike = fc.oneof(
  strike('request', 30),
  strike('write', 6),
  strike('write', 6),
  strike('watch', 4),
  strike('watch', 4, fc.constant('410')),
)
const anySchedule = fc.record({
  protocol: fc.constantFrom('h2' as const, 'h2' as const, 'http1' as const),
  skewMs: fc.constantFrom(0, 0, -600_000, 600_000),
  // The first is early enough to strike in every run.
  strikes: fc.tuple(strike('request', 6), anyStrike, anyStrike, anyStrike, anyStrike),
})

for (let seed = FIRST; seed < FIRST + COUNT; seed++) {
  const [{ strikes, ...network }] = await fc.sample(fc.noBias(anySchedule), { seed, numRuns: 1 })
  const { name, before, next, verdict, tag, leftover } = RELEASES[seed % RELEASES.length]

  scenario(
    `seed ${seed}: ${name}, over ${network.protocol}, with ${strikes.map(({ fault }) => fault).join(', ')}`,
    async (world) => {
      // The deadline is out of reach, so that its fresh read cannot be what passes.
      const inputs = { release: 'shop', prune: true, rollback: true, grace: '2s', timeout: '1h' }
      if (before) expect((await world.deploy(before, inputs)).code).toBe(0)
      using front = await frontEnd(world, {
        ...network,
        spoil: (request) => strikes.filter((each) => TARGETS[each.on](request) && each.after-- === 0).at(0)?.fault,
      })
      const step = await world.deploy(next, { ...inputs, kubeconfig: front.kubeconfig() })

      expect(verdictOf(step)).toEqual(verdict)
      expect(step.report.rollback?.causes ?? []).toEqual([])
      expect(front.injected).not.toEqual([])
      expect(front.repeatedWrites()).toEqual([])
      const { items } = await world.get('deployment/web', 'configmap/leftover', 'configmap/settings')
      expect(imageOf(items[0])).toMatch(new RegExp(`:${tag}$`))
      expect(items.map(({ metadata }) => metadata.name).includes('leftover')).toBe(leftover)
      expect(items.at(-1).data.a).toBe(tag.slice(1))
    },
  )
}
