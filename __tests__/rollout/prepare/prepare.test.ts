import { expect, test } from '@jest/globals'
import { execute } from '../../../src/rollout/execute/executor.js'
import { prepare } from '../../../src/rollout/prepare/prepare.js'
import { config, fakeCluster } from '../../fixtures/cluster.js'

const PRUNE = { release: 'shop', prune: 'true' }

test('a plan has a titled step for each phase and for the prune, and making it writes nothing', async () => {
  const { session, load, writes } = fakeCluster()
  await execute(
    session(PRUNE),
    (await prepare(session(PRUNE), await load(config('same'), config('edited'), config('old')))).plan,
  )
  const before = writes.length

  const { plan } = await prepare(
    session(PRUNE),
    await load(config('same'), config('edited', 'v2'), config('new', '', '-1')),
  )
  const describe = ({ title, items, foreseen }) => [
    title,
    ...(items ?? foreseen.going).map(({ object, change }) => `${object.metadata.name} ${change ?? 'goes'}`),
  ]
  expect(plan.steps.filter(({ title }) => title).map(describe)).toEqual([
    ['Phase -1', 'new created'],
    ['Phase 0', 'same unchanged', 'edited changed'],
    ['Prune', 'old goes'],
  ])
  expect(writes).toHaveLength(before)
})

test('every refusal is reported at once', async () => {
  const { session, load } = fakeCluster(({ data }) => data.value === 'bad' && 'no')
  const preparing = prepare(session(), await load(config('a', 'bad'), config('b'), config('c', 'bad')))
  await expect(preparing).rejects.toMatchObject({ causes: [{ object: 'ConfigMap/a' }, { object: 'ConfigMap/c' }] })
})
