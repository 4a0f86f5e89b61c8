// Scores src/health against the verdicts of Argo CD, kstatus and Pulumi on their own recorded objects.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { agrees, isGreen, loadCases } from './health-cases.js'
import { REASONS } from './health-reasons.js'

const folder = path.join(process.env.CORPUS_DIR, 'health')
const cases = loadCases(folder)
const print = (lines) => process.stdout.write(`${lines.join('\n')}\n\n`)
const told = ({ id, theirs, ours, oursLater }) =>
  `  ${id}: they say ${theirs}, we say ${ours}${oursLater === ours ? '' : `, then ${oursLater}`}`
const share = (some, all) => `${some.length} of ${all.length} (${((100 * some.length) / all.length).toFixed(1)}%)`

test('every disagreement on built-in, Argo, Kruise and named kinds has a reason', () => {
  const named = cases.filter(({ isNamed }) => isNamed)
  const differing = named.filter((one) => !agrees(one))
  print([
    `Built-in, Argo, Kruise and named kinds: we differ on ${share(differing, named)}`,
    ...Object.entries(REASONS).flatMap(([reason, ids]) => [
      reason,
      ...differing.filter(({ id }) => ids.includes(id)).map(told),
    ]),
  ])
  const explained = Object.values(REASONS).flat()
  expect(differing.filter(({ id }) => !explained.includes(id)).map(told)).toEqual([])
  expect(explained.filter((id) => !differing.some((one) => one.id === id))).toEqual([])
})

function scoreOtherKinds(all) {
  const others = all.filter(({ isNamed }) => !isNamed)
  const unwell = others.filter(({ theirs }) => theirs === 'failed' || theirs === 'progressing')
  const healthy = others.filter(({ theirs }) => theirs === 'ready')
  const ready = unwell.filter(({ oursLater }) => oursLater === 'ready')
  const unjudged = unwell.filter(({ oursLater }) => oursLater === 'applied')
  const withStatus = (some) => some.filter(({ hasStatus }) => hasStatus)
  const hanging = healthy.filter(({ oursLater }) => !isGreen(oursLater) && oursLater !== 'failed')
  const failing = healthy.filter(({ oursLater }) => oursLater === 'failed')
  const early = others.filter(({ theirs }) => theirs === 'progressing')
  const blamed = early.filter(({ oursLater }) => oursLater === 'failed')
  print([
    `Other kinds, degraded or progressing, that we call ready: ${share(ready, unwell)}`,
    ...ready.map(told),
    `Those that pass as applied, not judged, if their status stays as it is: ${share(unjudged, unwell)}`,
    `The same, among those that have a status: ${share(withStatus(unjudged), withStatus(unwell))}`,
    `Progressing, that would fail (some are being deleted): ${share(blamed, early)}`,
    ...blamed.map(told),
    `Healthy, that would hang: ${share(hanging, healthy)}`,
    ...hanging.map(told),
    `Healthy, that would fail: ${share(failing, healthy)}`,
    ...failing.map(told),
  ])
  return { ready: ready.length / unwell.length, applied: withStatus(unjudged).length / withStatus(unwell).length }
}

test('on other kinds, at most 5% of the unhealthy cases are ready, and under 20% of those with a status are applied', () => {
  const { ready, applied } = scoreOtherKinds(cases)
  expect(ready).toBeLessThanOrEqual(0.05)
  expect(applied).toBeLessThan(0.2)
})

// The rules must not be tuned on these.
const withHeldOut = fs.existsSync(path.join(folder, 'held-out')) ? test : test.skip
withHeldOut('on held-out cases too, under 20% of the unhealthy ones with a status are applied', () => {
  expect(scoreOtherKinds(loadCases(folder, ['held-out'])).applied).toBeLessThan(0.2)
})
