// `history`, and `rollback` of a whole release.
import { brotliDecompressSync } from 'node:zlib'
import { expect } from '@jest/globals'
import {
  codes,
  configMap,
  doomed,
  image,
  imageOf,
  job,
  limitedTo,
  object,
  rule,
  scenario,
  secret,
  service,
  unawaited,
  web,
  withChange,
} from './harness/index.js'
import { frontEnd } from './network/front-end.ts'

const PRUNE = { release: 'shop', prune: 'true' }
const BACK = { command: 'rollback', release: 'shop' }
const at = (commit) => ({ env: { GITHUB_SHA: commit.padEnd(40, '0'), GITHUB_ACTOR: 'deploy-bot' } })

scenario('each deploy is listed with its commit, and an unchanged one writes nothing', async (world) => {
  const { deploy, action, kubectl } = world
  await deploy([web()], PRUNE, at('aaaaaaa'))
  expect((await deploy([doomed({ tag: 'v2' })], PRUNE, at('bbbbbbb'))).summary).toMatch(
    /aaaaaaa.*bbbbbbb|bbbbbbb.*aaaaaaa/,
  )
  await deploy([web({ tag: 'v3' })], PRUNE, at('ccccccc'))
  using proxy = await frontEnd(world)
  await deploy([web({ tag: 'v3' })], { ...PRUNE, kubeconfig: proxy.kubeconfig() }, at('ddddddd'))
  expect(proxy.writes).toEqual([])

  const { report, summary } = await action({ command: 'history', release: 'shop' })
  expect(
    report.history.map(({ number, commit, actor, images, result }) => [number, commit[0], actor, ...images, result]),
  ).toEqual([
    [3, 'c', 'deploy-bot', image('v3'), 'succeeded'],
    [2, 'b', 'deploy-bot', image('v2'), 'failed'],
    [1, 'a', 'deploy-bot', image('v1'), 'succeeded'],
  ])
  expect(summary).toContain('`ccccccc`')
  expect(await kubectl('rollout', 'history', 'deployment/web')).toMatch(/commit aaaaaaa[^]*commit ccccccc/)
})

scenario(
  'a rollback restores config and pruned objects, and leaves Secrets and Jobs',
  async ({ deploy, action, get }) => {
    const task = (script) => unawaited(job({ script, spec: { suspend: true } }))
    await deploy(
      [
        web(),
        configMap('settings', { MODE: 'good' }),
        service('old'),
        secret('db', { KEY: 'first-password' }),
        task('one'),
      ],
      PRUNE,
    )
    await deploy(
      [
        web({ tag: 'v2' }),
        configMap('settings', { MODE: 'bad' }),
        service('new'),
        secret('db', { KEY: 'second-password' }),
        task('two'),
      ],
      PRUNE,
    )
    const step = await action(BACK)
    expect(['changed', 'created', 'deleted'].map((change) => withChange(step, change))).toEqual([
      ['settings', 'web'],
      ['old'],
      ['new'],
    ])
    expect(step.summary).toContain('Secret/db has changed since deploy 1')
    expect([
      atob((await get('secret/db')).data.KEY),
      (await get('job/migrate')).spec.template.spec.containers[0].command[2],
    ]).toEqual(['second-password', 'two'])

    const snapshots = (await get('configmaps')).items.flatMap(({ binaryData = {} }) => Object.values(binaryData))
    const kept = snapshots.map((each) => brotliDecompressSync(Buffer.from(each, 'base64'))).join()
    expect([kept.includes('MODE'), kept.includes('KEY')]).toEqual([true, false])
    expect(codes(await action(BACK))).toEqual(['operation-refused'])
    expect([(await action({ ...BACK, revision: '2' })).code, imageOf(await get('deployment/web'))]).toEqual([
      0,
      image('v2'),
    ])
  },
)

scenario('an unchanged release writes nothing in the namespace that it created, and runs no hook', async (world) => {
  const inputs = { ...PRUNE, namespace: `${world.namespace}-pr` }
  const release = [service('web'), job({ metadata: { annotations: { 'helm.sh/hook': 'pre-upgrade' } } })]
  await world.deploy(release, inputs)
  using proxy = await frontEnd(world)
  const { code } = await world.deploy(release, { ...inputs, kubeconfig: proxy.kubeconfig() })
  expect([code, proxy.writes]).toEqual([0, []])
  await world.kubectl('delete', '--wait=false', `namespace/${inputs.namespace}`)
})

scenario('a value from `env` is restored, but is in no ConfigMap of the history', async ({ deploy, action, get }) => {
  const release = [configMap('settings', { URL: 'db://${KEY}' }), web({ tag: '${TAG}' })]
  for (const KEY of ['lark-7741', 'wren-5529'])
    await deploy(release, { ...PRUNE, variables: 'KEY\nTAG' }, { env: { KEY, TAG: `of-${KEY[0]}` } })
  const steps = [await action(BACK), await action({ command: 'history', release: 'shop' })]
  const { items } = await get('configmaps')
  expect(items.find(({ metadata }) => metadata.name === 'settings').data.URL).toBe('db://lark-7741')
  expect(items.filter(({ binaryData }) => binaryData)).toEqual([])
  expect(steps[1].report.history.map(({ images }) => images)).toEqual(Array(3).fill([image('***')]))
  expect(steps.map(({ published }) => published).join()).not.toMatch(/lark-7741|wren-5529/)
})

scenario('after a failed deploy, a rollback goes to the last good one', async ({ deploy, action, get }) => {
  for (const workload of [web(), web({ tag: 'v2' }), doomed({ tag: 'v3' })]) await deploy([workload], PRUNE)
  expect([(await action(BACK)).code, imageOf(await get('deployment/web'))]).toEqual([0, image('v2')])
})

scenario('a rollback by manifests steps back only what the last deploy rolled', async ({ deploy, action, get }) => {
  for (const [first, second] of [
    ['v1', 'v0'],
    ['v1', 'v1'],
    ['v2', 'v1'],
  ])
    await deploy([web({ tag: first }), web({ name: 'worker', tag: second })])
  await action({ command: 'rollback', manifests: 'k8s' })
  expect((await get('deployments')).items.map(imageOf)).toEqual([image('v1'), image('v1')])
})

scenario('a rollback by manifests still works after the first recorded deploy', async ({ deploy, action, get }) => {
  await deploy([web()])
  await deploy([web({ tag: 'v2' })], PRUNE)
  await action({ ...BACK, manifests: 'k8s' })
  expect(imageOf(await get('deployment/web'))).toBe(image('v1'))
})

scenario('a history that cannot be kept fails no deploy', async (world) => {
  const onlyTheRecord = { ...rule('', ['configmaps'], ['get', 'patch']), resourceNames: ['rollout-gate.shop'] }
  const limited = await limitedTo(
    world,
    rule('', ['serviceaccounts'], ['*']),
    rule('', ['configmaps'], ['create']),
    onlyTheRecord,
  )
  const { code, warnings } = await world.deploy([object('v1', 'ServiceAccount', 'app')], {
    release: 'shop',
    ...limited,
  })
  expect([code, warnings[0].message]).toEqual([0, expect.stringContaining('could not be kept')])
})
