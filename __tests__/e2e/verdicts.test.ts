// What heals, what does not count, and what evidence is kept or hidden, on real pods.
import { expect } from '@jest/globals'
import {
  codes,
  deployment,
  eventually,
  job,
  object,
  scenario,
  secret,
  serve,
  sh,
  stuck,
  unpredicted,
} from './harness/index.js'
import { HOLD, letGo } from './network/gate.ts'

const web = (container) => deployment({ container })

scenario.withPods('is green once a missing Secret arrives', async ({ deploy, apply }) => {
  const running = deploy([deployment({ mount: { secret: { secretName: 'synced' } } })], { grace: '10s' })
  await running.printed(/Secret `synced` does not exist/)
  await apply([secret('synced', { KEY: 'value' })])
  expect((await running).code).toBe(0)
})

scenario.withPods('holds a fault while what may cure it is still coming up', async (world) => {
  const { deploy, apply, get } = world
  const needy = deployment({ mount: { secret: { secretName: 'issued' } } })
  const issuer = deployment({ name: 'issuer', container: sh(`${HOLD}; ${serve}`) })
  const running = deploy([needy, issuer], { grace: '1s' })
  await running.printed(/Secret `issued` does not exist/)
  await eventually(async () => (await get('pods', '-l', 'app=issuer')).items[0].status.phase === 'Running')
  // Long enough for the grace to run out.
  await new Promise((resolve) => setTimeout(resolve, 3000))
  await apply([secret('issued', { KEY: 'value' })])
  await letGo(world, 'deployment/issuer')
  expect((await running).code).toBe(0)
})

scenario.withPods('fail-fast: false waits out a fault that cannot heal', async ({ deploy }) => {
  const running = deploy([deployment({ tag: '${TAG}' })], { 'fail-fast': 'false' })
  await running.printed(/After \d+ s: waiting for web/)
  running.child.kill('SIGINT')
  expect((await running).outputs.result).toBe('cancelled')
})

scenario.withPods('names the stuck neighbour before the crash that it may cause', async ({ deploy }) => {
  const db = stuck({ name: 'db' })
  expect(codes(await deploy([web(sh('exit 1')), db], { grace: '2s' }))).toEqual(['unschedulable', 'crash'])
})

scenario.withPods("shows a Job's own exit and log, though its controller kills the next try", async ({ deploy }) => {
  const script = 'sleep 3; echo "table t$((6*7)) is locked"; exit 7'
  const { report } = await deploy([job({ script, pod: { restartPolicy: 'OnFailure' }, spec: { backoffLimit: 1 } })])
  expect(report.causes).toMatchObject([
    { code: 'job-failed', title: expect.stringMatching(/exit code 7/), log: { text: 'table t42 is locked' } },
  ])
})

scenario.withPods('says why a Job that ran out of time never started', async ({ deploy }) => {
  const step = await deploy([job({ tag: 'missing', script: 'true', spec: { activeDeadlineSeconds: 10 } })])
  expect(codes(step)).toEqual(['image-not-found', 'job-failed'])
})

scenario.withPods('masks a key that someone else added to a Secret of the manifests', async ({ deploy, kubectl }) => {
  const container = {
    ...sh('echo "with $ADDED"; exit 1'),
    env: [{ name: 'ADDED', valueFrom: { secretKeyRef: { name: 'db', key: 'ADDED' } } }],
  }
  const running = deploy([secret('db', {}), unpredicted(web(container))], { grace: '30s' })
  await running.printed(/Problem: .*has no key/)
  await kubectl('patch', 'secret/db', '-p', '{"stringData":{"ADDED":"issued-later"}}')
  await running.printed(/crashed with exit code 1/)
  running.child.kill('SIGINT')
  const step = await running
  expect(step.summary).toContain('with ***')
  expect(step.published).not.toContain('issued-later')
})

scenario.withPods('old pods, strays and their events never count', async ({ deploy, apply }) => {
  const stray = object('v1', 'Pod', 'stray', {
    metadata: { labels: { app: 'web' } },
    spec: { containers: [{ name: 'app', image: 'Not Valid' }] },
  })
  await Promise.all([apply([stray]), deploy([unpredicted(deployment({ tag: '${TAG}' }))])])
  expect((await deploy([web(sh(`sleep 3; ${serve}`))], { grace: '0s' })).code).toBe(0)
})

scenario.withPods(
  'masks the values of Secrets, in the manifests or not, and keeps output inert',
  async ({ deploy, apply }) => {
    await apply([secret('outside', { TOKEN: 'out-side/9f8e7d', DEBUG: 'true' })])
    const script =
      'echo "with $PASSWORD $TOKEN true"; echo "x$TOKEN" | base64; echo "::error::forged"; echo "pg://me:hunter2@db"; echo $TOKEN >/dev/termination-log; exit 1'
    const container = { ...sh(script), envFrom: [{ secretRef: { name: 'db' } }, { secretRef: { name: 'outside' } }] }
    const manifests = [secret('db', { PASSWORD: 'tr0ub4dor-horse' }), web(container)]
    const step = await deploy(manifests, { grace: '1s' })
    expect(step.summary).toContain('with *** *** true')
    for (const hidden of ['tr0ub4dor-horse', 'out-side/9f8e7d', btoa('xout-side/9f8e7d').slice(4, 20), 'hunter2'])
      expect(step.published).not.toContain(hidden)
    expect(step.errors).toHaveLength(1)

    const inPublic = await deploy(
      manifests,
      { grace: '1s' },
      { event: { repository: { private: false, visibility: 'public' } } },
    )
    expect(inPublic.published).not.toContain('with ***')
    expect(inPublic.summary).toMatch(/kubectl -n \S+ logs web-/)
  },
)
