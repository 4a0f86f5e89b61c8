import { expect, test } from '@jest/globals'
import { badInput } from '../../../src/model/fault.js'
import { execute } from '../../../src/rollout/execute/executor.js'
import { prepare } from '../../../src/rollout/prepare/prepare.js'
import { config, fakeCluster } from '../../fixtures/cluster.js'

const PRUNE = { release: 'shop', prune: 'true' }
const planOf = async ({ session, load }, ...manifests) => (await prepare(session(PRUNE), await load(...manifests))).plan
const deploy = async (cluster, ...manifests) => execute(cluster.session(PRUNE), await planOf(cluster, ...manifests))
const rowsOf = ({ outcome }) => outcome.objects.map(({ name, change, state }) => [name, change, state])

test('it records first, writes in order, prunes last, and returns each write beside what was there', async () => {
  const cluster = fakeCluster()
  await deploy(cluster, config('a', 'v1'), config('old'))
  const before = cluster.writes.length
  const { state } = await deploy(cluster, config('a', 'v2'), config('first', '', '-1'))
  const [record, ...rest] = cluster.writes.slice(before)
  expect([record, ...rest.filter((write) => write !== record)]).toEqual([
    'write ConfigMap/rollout-gate.shop',
    'write ConfigMap/first',
    'write ConfigMap/a',
    'delete ConfigMap/old',
  ])
  expect([...state.applied.values()].map(({ item, reply }) => [item.live?.data.value, reply.data.value])).toEqual([
    [undefined, ''],
    ['v1', 'v2'],
  ])
})

test('a refused write ends the plan, and the report says how far it got', async () => {
  const cluster = fakeCluster(({ metadata }, dryRun) => metadata.name === 'b' && !dryRun && 'no')
  const execution = await deploy(cluster, config('a', '', '1'), config('b', '', '2'), config('c', '', '3'))
  expect([execution.outcome.result, ...rowsOf(execution)]).toEqual([
    'failed',
    ['a', 'created', 'applied'],
    ['b', undefined, 'skipped'],
    ['c', undefined, 'skipped'],
  ])
})

test('a check that fails after a good wait fails the run', async () => {
  const cluster = fakeCluster()
  const plan = await planOf(cluster, config('a'))
  const check = { type: 'check', run: () => Promise.reject(badInput('No.', '')) }
  const { outcome } = await execute(cluster.session(PRUNE), { ...plan, steps: [...plan.steps, check] })
  expect(outcome).toMatchObject({ result: 'failed', causes: [{ title: 'No.' }] })
})

test('a run does not prune what a newer one, which changed nothing, still wants', async () => {
  const cluster = fakeCluster()
  await deploy(cluster, config('a'), config('b'))
  const older = await planOf(cluster, config('a'))
  const newer = { type: 'check', run: () => deploy(cluster, config('a'), config('b')) }
  const steps = older.steps.flatMap((step) => (step.type === 'delete' ? [newer, step] : [step]))
  expect(rowsOf(await execute(cluster.session(PRUNE), { ...older, steps }))).toEqual([['a', 'unchanged', 'applied']])
  expect(cluster.objects.has('ConfigMap/shop/b')).toBe(true)
})

test('a pause runs its own steps in place of the rest, and stays the result if it ends meanwhile', async () => {
  const cluster = fakeCluster()
  const plan = await planOf(cluster, config('a'))
  const ran: string[] = []
  const note = (name) => ({ type: 'check', run: async () => ran.push(name) })
  const rule = { judge: () => ({ state: 'paused', message: '' }) }
  const items = plan.items.map((item) => ({ ...item, rule }))
  const pause = { type: 'wait', items, transient: true, atPause: [note('at the pause'), { type: 'wait', items: [] }] }
  const steps = [...plan.steps.filter(({ type }) => type !== 'wait'), pause, note('after it')]
  const { outcome } = await execute(cluster.session({ 'on-pause': 'succeed' }), { ...plan, steps })
  expect([outcome.result, ran]).toEqual(['paused', ['at the pause']])
})
