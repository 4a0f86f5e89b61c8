import fs from 'node:fs'
import { expect } from '@jest/globals'
import { configMap, deployment, imageOf, image, limitedTo, rule, scenario, secret } from './harness/index.js'
import { serve, service, sh, verdictOf, web } from './harness/index.js'
import { frontEnd } from './network/front-end.js'
import { tunnel } from './network/tunnels.js'

/** Answers /api with its tag. */
const shop = (tag, container = {}) =>
  deployment({
    tag,
    container: {
      ...sh(`echo started ${tag}; echo ${tag} >/www/api; echo $KEY >/www/key; seq 400000 >/www/big; ${serve}`),
      ports: [{ name: 'http', containerPort: 8080 }],
      ...container,
    },
  })
const ports = [
  { name: 'main', port: 80, targetPort: 'http' },
  { name: 'dead-end', port: 81, targetPort: 3000 },
]

scenario.withPods('verify reaches the new pods, through a proxy and a path prefix too', async (world) => {
  const { deploy, action } = world
  const keyed = { envFrom: [{ secretRef: { name: 'keys' } }] }
  await world.apply([secret('keys', { KEY: 'kept-in-the-cluster' })])
  const verify = `
    test -f k8s/app.yaml
    test -z "$(env | grep ^INPUT_)"
    test "$SERVICE_WEB_URL" = "$SERVICE_WEB_MAIN_URL"
    curl -fsS "$SERVICE_WEB_URL/key"
    test "$(curl -fsS "$SERVICE_WEB_URL/big" | cksum)" = "$(seq 400000 | cksum)"
    echo "::error::only text"
    echo "$(curl -fsS --no-progress-meter -Z --parallel-immediate --parallel-max 100 "$SERVICE_WEB_URL/api?[1-100]" | grep -c v1) answers"`
  const step = await deploy([shop('v1', keyed), service('web', { ports })], { verify })
  expect(verdictOf(step)).toEqual(['succeeded'])
  expect(step.log).toContain('| 100 answers')
  expect(step.log).toContain('| ***')
  expect(step.published).not.toContain('kept-in-the-cluster')
  expect(step.errors).toEqual([])

  using front = await frontEnd(world, { protocol: 'http1', prefix: '/k8s/clusters/c-1' })
  using proxy = await tunnel('http', front.server.port)
  const kubeconfig = front.kubeconfig({ cluster: { 'proxy-url': proxy.url() } })
  const waited = await action({
    kubeconfig,
    command: 'wait',
    resources: 'deployment/web',
    verify: 'curl -fsS "$SERVICE_WEB_URL/api"\ncurl -fsS "$SERVICE_WEB_DEAD_END_URL"',
  })
  expect(verdictOf(waited)).toEqual(['failed', 'verify-failed'])
  expect(waited.report.causes[0].output).toMatch(/^v1\n[^]*Nothing listens on port 3000/)
  expect(proxy.asked.length).toBeGreaterThan(3)
})

scenario.withPods('a failed verify stops prune and starts the rollback', async ({ deploy, get }) => {
  const inputs = { release: 'shop', prune: true, rollback: true }
  await deploy([shop('v1'), service('web'), configMap('old', {})], inputs)
  const verify = 'curl -fsS "$SERVICE_WEB_URL/api"\ncurl -fsS "$SERVICE_WEB_URL/none"\necho went on'
  const step = await deploy([shop('v2'), service('web')], { ...inputs, verify })
  expect(verdictOf(step)).toEqual(['failed', 'verify-failed'])
  expect(step.report.causes[0]).toMatchObject({
    output: expect.stringMatching(/^v2\n.*404.*$/),
    log: { text: 'started v2' },
  })
  expect(step.summary).toMatch(/was rolled back\n\n\*\*web: the previous version serves again, 1 of 1/)
  expect(step.report.rollback?.result).toBe('succeeded')
  expect(imageOf(await get('deployment/web'))).toBe(image('v1'))
  expect(await get('configmap/old')).not.toBeNull()
})

scenario('a cancel ends the script', async ({ deploy, workspace }) => {
  const running = deploy([configMap('a', {})], { verify: 'trap "touch ended" TERM; echo begun; sleep 600 & wait' })
  await running.printed(/\| begun/)
  running.child.kill('SIGINT')
  expect(verdictOf(await running)).toEqual(['cancelled'])
  expect(fs.existsSync(`${workspace}/ended`)).toBe(true)
})

scenario('a script that outlasts the timeout is the cause', async ({ deploy }) => {
  const step = await deploy([configMap('a', {})], { verify: 'echo begun; sleep 600', timeout: '8s' })
  expect(verdictOf(step)).toEqual(['timed-out', 'verify-failed'])
  expect(step.summary).toContain('begun')
})

scenario('a missing right to forward ports is found before the first write', async (world) => {
  const verbs = ['get', 'list', 'watch', 'create', 'patch']
  const limited = await limitedTo(world, rule('', ['services', 'pods'], verbs), rule('apps', ['*'], verbs))
  const step = await world.deploy([web(), service('web')], { ...limited, verify: 'true' })
  expect(verdictOf(step)).toEqual(['failed', 'forbidden'])
  expect(step.report.causes[0].remedy).toContain('["pods/portforward"], verbs: [get, create]')
  expect(await world.get('service/web')).toBeNull()
})

scenario(
  'a pause that counts as a success is verified, and one that fails is not',
  async ({ deploy, apply, action }) => {
    await deploy([web()])
    await apply([web({ tag: 'v2', spec: { paused: true } })])
    const inputs = { command: 'wait', resources: 'deployment/web', verify: 'exit 3' }
    expect(verdictOf(await action({ ...inputs, 'on-pause': 'succeed' }))).toEqual(['failed', 'verify-failed'])
    expect(verdictOf(await action({ ...inputs, 'on-pause': 'fail' }))).toEqual(['paused', 'paused'])
  },
)

scenario('a pause that holds back a later phase is verified too', async ({ deploy, get }) => {
  await deploy([web()])
  const later = configMap('later', {})
  later.metadata.annotations = { 'rollout-gate/phase': '1' }
  const run = (verify) => deploy([web({ tag: 'v2', spec: { paused: true } }), later], { verify, 'on-pause': 'succeed' })
  expect(verdictOf(await run('exit 3'))).toEqual(['failed', 'verify-failed'])
  const passed = await run('true')
  expect([passed.code, passed.outputs.result, await get('configmap/later')]).toEqual([0, 'paused', null])
})
