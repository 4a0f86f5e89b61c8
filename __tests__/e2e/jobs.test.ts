// Jobs and hooks run when their author expects.
import { expect } from '@jest/globals'
import {
  annotated,
  configMap,
  crd,
  doomed,
  eventually,
  job,
  object,
  scenario,
  secret,
  web,
  withChange,
} from './harness/index.js'

const hook = (events, manifest) => annotated(manifest, { 'helm.sh/hook': events })
const ran = ({ log }) => [...log.matchAll(/^Job\/(\S+) (?:created|replaced)$/gm)].map(([, name]) => name)
const task = (name, rest?) => job({ name, script: 'true', ...rest })

scenario.withPods(
  'a Job runs again for its script, not for a Secret, and says when it did not run',
  async ({ deploy }) => {
    const release = (script, password, tag = 'v1') => [
      configMap('scripts', { script }),
      secret('db', { password }),
      web({ tag }),
      annotated(
        task('smoke', {
          mount: { configMap: { name: 'scripts' } },
          container: { envFrom: [{ secretRef: { name: 'db' } }] },
        }),
        { 'rollout-gate/phase': '1' },
      ),
    ]
    await deploy(release('a', 'first'))
    expect(ran(await deploy(release('b', 'first')))).toEqual(['smoke'])
    const step = await deploy(release('b', 'second', 'v2'))
    expect([ran(step), step.report.objects[3].message]).toEqual([[], 'not run: it is unchanged'])
    expect([step.summary.includes('completed'), step.warnings[0].message]).toEqual([
      false,
      expect.stringContaining('rollout-gate/run'),
    ])
  },
)

scenario.withPods('`once` outlives the TTL', async ({ deploy, get }) => {
  const seed = [annotated(task('seed', { spec: { ttlSecondsAfterFinished: 0 } }), { 'rollout-gate/run': 'once' })]
  expect(ran(await deploy(seed, { release: 'shop' }))).toEqual(['seed'])
  await eventually(async () => !(await get('job/seed')))
  expect(ran(await deploy(seed, { release: 'shop' }))).toEqual([])
})

scenario.withPods(
  'a Job that is given up on is suspended, and runs again with the next deploy',
  async ({ deploy, action, get }) => {
    const migration = task('migrate', { container: { envFrom: [{ secretRef: { name: 'db' } }] } })
    expect((await deploy([migration], { grace: '1s' })).code).toBe(1)
    expect([
      (await get('job/migrate')).spec.suspend,
      (await action({ command: 'status', manifests: 'k8s' })).code,
    ]).toEqual([true, 1])
    const step = await deploy([migration, secret('db', {})])
    expect([step.code, ran(step)]).toEqual([0, ['migrate']])
  },
)

for (const release of ['shop', undefined]) {
  scenario.withPods(
    `an install hook runs until it has succeeded, ${release ? 'with' : 'without'} a record`,
    async ({ deploy, kubectl }) => {
      const chart = (workload) => [workload, configMap('settings', {}), hook('post-install', task('first-user'))]
      expect((await deploy(chart(doomed()), { release })).summary).toMatch(/hook has not run/)
      expect(ran(await deploy(chart(web()), { release }))).toEqual(['first-user'])
      await kubectl('delete', 'job/first-user')
      expect(ran(await deploy(chart(web({ name: 'renamed' })), { release }))).toEqual([])
    },
  )
}

scenario.withPods('an object may serve two hooks, or be a hook and an ordinary object', async ({ deploy, get }) => {
  const chart = (MODE) => [
    hook('pre-install,pre-upgrade', configMap('settings', { MODE })),
    configMap('settings', { MODE }),
    hook(
      'pre-upgrade,post-upgrade',
      job({ name: 'check', script: '[ $MODE = b ]', container: { envFrom: [{ configMapRef: { name: 'settings' } }] } }),
    ),
  ]
  expect(withChange(await deploy(chart('a')), 'created')).toEqual(['settings'])
  const upgrade = await deploy(chart('b'))
  expect([upgrade.code, ran(upgrade)]).toEqual([0, ['check', 'check']])
  expect([(await deploy(chart('b'))).outputs.changed, (await get('configmap/settings')).metadata.annotations]).toEqual([
    'false',
    undefined,
  ])
})

scenario.withPods('`wait` ignores a hook that failed for an earlier revision', async ({ deploy, action, get }) => {
  const labels = { labels: { app: 'shop' } }
  await deploy([
    web({ metadata: labels }),
    hook('post-install', job({ script: 'false', spec: { backoffLimit: 0 }, metadata: labels })),
  ])
  const wait = async () => (await action({ command: 'wait', selector: 'app=shop' })).code
  await eventually(async () => (await get('job/migrate')).status.conditions.some(({ type }) => type === 'Failed'))
  expect(await wait()).toBe(1)
  await deploy([web({ tag: 'v2', metadata: labels })])
  expect(await wait()).toBe(0)
})

scenario(
  'a Secret that its producer rewrites restarts its users',
  async ({ deploy, apply, kubectl, get, setStatus }) => {
    await apply([crd('bitnami.com', 'SealedSecret', 'v1alpha1')])
    await kubectl('wait', '--for=condition=Established', 'crd/sealedsecrets.bitnami.com')
    async function reseal(generation, password) {
      const running = deploy([
        object('bitnami.com/v1alpha1', 'SealedSecret', 'db', { spec: { generation } }),
        web({ container: { envFrom: [{ secretRef: { name: 'db' } }] } }),
      ])
      await running.printed(/SealedSecret\/db c/)
      if (password) await apply([secret('db', { password })])
      await setStatus('sealedsecret/db', {
        observedGeneration: generation,
        conditions: [{ type: 'Synced', status: 'True' }],
      })
      return [(await running).code, (await get('replicasets')).items.length]
    }
    expect([await reseal(1, 'first'), await reseal(2, undefined), await reseal(3, 'second')]).toEqual([
      [0, 1],
      [0, 1],
      [0, 2],
    ])
  },
)
