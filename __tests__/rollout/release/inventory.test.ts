import { expect, test } from '@jest/globals'
import { idOf, refOf } from '../../../src/model/object.js'
import { Inventory } from '../../../src/rollout/release/inventory.js'
import { openInventory } from '../../../src/rollout/release/open.js'
import { config, fakeCluster } from '../../fixtures/cluster.js'
import { conditions } from '../../fixtures/objects.js'
import { previewed, runs } from '../../plan/objects.js'

async function recordOf(...objects) {
  const { session, load } = fakeCluster()
  const inventory = new Inventory({ name: 'shop', namespace: 'shop' }, undefined)
  await inventory.update(session(), ({ entries }) => {
    for (const object of objects) entries.set(idOf(object), { ...refOf(object), uid: '' })
  })
  const declare = (items, idle = []) =>
    inventory.declare(session(), { items, wanted: [], stale: [], mayRollBack: true, schedule: { idle }, deploy: {} })
  return { session, load, inventory, declare, entry: () => inventory.record.entries.get(idOf(objects[0])) }
}

test('an object that is changed only as a hook may be rolled back', async () => {
  const twin = config('a')
  const { inventory, declare, entry } = await recordOf(twin)
  await declare([previewed(twin, { live: twin, change: 'changed', needsWrite: true }), previewed(twin, { live: twin })])
  expect(entry().pending).toBe(inventory.runId)
})

test('a Job that is told to run once after it has run is remembered', async () => {
  const job = runs({}, { kind: 'Job', metadata: { annotations: { 'rollout-gate/run': 'once' } } })
  const { declare, entry } = await recordOf(job)
  await declare(
    [],
    [{ item: previewed(job, { live: runs({}, { kind: 'Job', status: conditions('Complete=True') }) }) }],
  )
  expect(entry().ranFor).toBe('once')
})

test('a prune does not forget what a newer run is about to create', async () => {
  const { session, inventory, entry } = await recordOf(config('a'))
  await inventory.noteRemoval(session(), { going: [], forgotten: [idOf(config('a'))] }, 'prune')
  expect(entry()).toBeDefined()
})

test("production does not adopt the record that staging keeps in production's namespace", async () => {
  const { session, load } = await recordOf(config('policy'), runs({}, { metadata: { namespace: 'staging' } }))
  const opening = openInventory(session({ namespace: undefined }), 'shop', (await load(config('a'))).items)
  await expect(opening).rejects.toMatchObject({ causes: [{ code: 'release-record' }] })
})
