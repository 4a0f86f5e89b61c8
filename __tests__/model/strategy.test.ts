import { expect, test } from '@jest/globals'
import { parseOptions } from '../../src/model/parse-options.js'
import { stepText } from '../../src/model/strategy.js'

const parse = (inputs) => parseOptions((name) => ({ manifests: 'k8s', ...inputs })[name])
const canary = (steps) => ({ strategy: 'canary', steps })

test.each([
  [{}, undefined],
  [{ strategy: 'Canary' }, '0%, 25%'],
  [{ strategy: 'blue-green' }, '0%'],
  [{ strategy: 'blue-green', steps: 'pause' }, '0%, pause'],
  [canary('0%, 10 %,2m\n- Pause\n50%, 100%'), '0%, 10%, 2 min, pause, 50%'],
  [canary('50%, 95%, 100%'), '50%, 95%'],
  [canary('8m, pause, 8m'), '0%, 8 min, pause, 8 min'],
  [{ ...canary('50%'), command: 'promote', release: 'shop', prune: 'true', rollback: 'true' }, '50%'],
])('%j has the steps %s', (inputs, steps) => {
  expect(parse(inputs).strategy?.steps.map(stepText).join(', ')).toBe(steps)
})

test.each([
  [{ strategy: 'basic' }, /Azure/],
  [{ strategy: 'bluegreen' }, /not understood/],
  [{ steps: '10%' }, /needs a `strategy`/],
  [canary('10'), /no share, duration/],
  [canary('50%, 10%'), /after `50%`/],
  [canary('100%, pause'), /live pods stay/],
  [canary('5m, 10%, 5m'), /`timeout` is 10 min/],
  [{ strategy: 'blue-green', steps: '10%' }, /at once/],
  [{ strategy: 'canary', chart: 'chart', release: 'shop', manifests: undefined }, /not supported with `chart`/],
  [{ strategy: 'canary', resources: 'deployment/web', images: 'web:2', manifests: undefined }, /needs `manifests`/],
  [{ strategy: 'canary', command: 'wait' }, /cannot honour `strategy`/],
])('%j is refused', (inputs, message) => {
  expect(() => parse(inputs)).toThrow(message)
})
