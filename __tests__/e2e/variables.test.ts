// `variables` and `pull-secrets`.
import { expect } from '@jest/globals'
import { githubScenario, pullRequest } from './github/scenario.js'
import {
  codes,
  configMap,
  cronJob,
  image,
  object,
  scenario,
  secret,
  service,
  web,
  withChange,
} from './harness/index.js'

const decoded = ({ data }, key) => Buffer.from(data[key], 'base64').toString()
const warningsOf = ({ report }) => report.warnings.map(({ text }) => text).join('\n')
const readsSecret = { envFrom: [{ secretRef: { name: 'db' } }] }

const TYPED = `
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, labels: {version: \${N}}}
spec:
  replicas: \${N}
  selector: {matchLabels: {app: web}}
  strategy: {rollingUpdate: {maxSurge: \${N}}}
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeName: simulated
      enableServiceLinks: \${OFF}
      containers:
        - name: app
          image: \${IMAGE}
          args: [\${N}, \${OFF}]
          ports: [{containerPort: \${PORT}}, {containerPort: \${N}}]
          resources: {requests: {cpu: \${CPU}}, limits: {cpu: 10m}}
`
const TYPED_NAMES = { variables: 'N\nOFF\nPORT\nCPU\nIMAGE' }

scenario('a value is a number only where the schema says so', async ({ deploy, get }) => {
  const env = { N: '2', OFF: 'false', PORT: '8080', CPU: '0.001', IMAGE: image('v1') }
  expect((await deploy(TYPED, TYPED_NAMES, { env })).code).toBe(0)
  const { metadata, spec } = await get('deployment/web')
  expect([metadata.labels.version, spec.replicas, spec.strategy.rollingUpdate.maxSurge]).toEqual(['2', 2, 2])
  expect(spec.template.spec).toMatchObject({ enableServiceLinks: false, containers: [{ args: ['2', 'false'] }] })
  expect((await deploy(TYPED, TYPED_NAMES, { env })).outputs.changed).toBe('false')
})

scenario('a plan needs no value, and a deploy does', async ({ deploy, get }) => {
  const plan = { ...TYPED_NAMES, command: 'plan', images: image('v2') }
  const planned = await deploy(TYPED, plan)
  expect([planned.code, warningsOf(planned)]).toEqual([0, expect.stringMatching(/`PORT` is unset.*unknown/)])
  expect(codes(await deploy(TYPED.replace('args:', 'argz:'), plan))).toEqual(['rejected'])
  const refused = await deploy(TYPED, TYPED_NAMES)
  expect(refused.report.causes.at(-1)).toMatchObject({ code: 'invalid-input', location: { line: 19 } })
  expect(await get('deployment/web')).toBe(null)
})

scenario('a plan takes an unknown value beside an integer past 2^53', async ({ deploy }) => {
  const text = TYPED.replace('nodeName: simulated', 'terminationGracePeriodSeconds: 9007199254740993')
  expect(codes(await deploy(text, { ...TYPED_NAMES, command: 'plan' }))).toEqual([])
})

scenario('an unknown name is not predicted to be missing', async ({ deploy }) => {
  const container = { envFrom: [{ secretRef: { name: '${NAME}' } }] }
  expect((await deploy([web({ container })], { command: 'plan', variables: 'NAME' })).code).toBe(0)
})

scenario('a plan does not prune what an unknown name may stand for', async ({ deploy }) => {
  const inputs = { variables: 'WHO', release: 'shop', prune: true }
  const named = configMap('for-${WHO}', {})
  await deploy([named, configMap('old', {})], inputs, { env: { WHO: 'lark' } })
  const planned = await deploy([named], { ...inputs, command: 'plan' })
  expect(withChange(planned, 'deleted')).toEqual(['old'])
  expect(warningsOf(planned)).toContain('may be the live ConfigMap/for-lark')
})

scenario('rotating a value restarts its users, and an unknown one does not', async ({ deploy, get }) => {
  const release = [secret('db', { KEY: '${KEY}' }), web({ container: readsSecret })]
  const run = (KEY, command = 'deploy') => deploy(release, { variables: 'KEY', command }, { env: { KEY } })
  await run('first: "value"\n')
  const planned = await run('', 'plan')
  expect(withChange(planned, 'unchanged')).toEqual(['web'])
  expect(planned.report.objects[0].diff).toMatchObject([{ path: 'data.KEY', after: '(unknown)' }])
  expect(withChange(await run('second # value'), 'restarted')).toEqual(['web'])
  expect(decoded(await get('secret/db'), 'KEY')).toBe('second # value')
})

githubScenario(
  'no value from env is in a comment, and neither is the one before it',
  async ({ deploy, github, get }) => {
    const release = (data) => [configMap('settings', data), service('svc-${WHO}')]
    const inputs = { variables: 'KEY\nWHO', release: 'shop' }
    await deploy(release({ key: 'x ${KEY}' }), inputs, { env: { KEY: 'older-value', WHO: 'lark' } })
    expect(JSON.stringify((await get('configmap/settings')).metadata)).not.toContain('older-value')
    const { env, event } = pullRequest()
    const step = await deploy(
      release({ moved: '${KEY}', open: 'shown' }),
      { ...inputs, command: 'plan', comment: 'diff' },
      { event, env: { ...env, KEY: 'q7${PART}', WHO: 'wren' } },
    )
    expect([step.code, github.comments[0].body]).toEqual([0, expect.stringMatching(/data\.key[^]*shown/)])
    expect(github.comments[0].body).not.toMatch(/older-value|q7|PART|wren/)
  },
)

scenario('pull secrets join those of the account, and rotate without a restart', async ({ deploy, apply, get }) => {
  await apply([object('v1', 'ServiceAccount', 'puller', { imagePullSecrets: [{ name: 'mirror' }] })])
  const release = [web({ pod: { serviceAccountName: 'puller' } }), cronJob({ name: 'nightly' })]
  const inputs = { 'pull-secrets': 'existing\nghcr.io bot TOKEN', release: 'shop' }
  const run = (TOKEN, command = 'deploy') => deploy(release, { ...inputs, command }, { env: { TOKEN } })
  const first = await run('ghs_of-this-job\n')
  expect([first.code, warningsOf(first)]).toEqual([0, expect.stringContaining("the job's own token")])
  expect(first.log.replace(/^::add-mask::.*/gm, '')).not.toContain('of-this-job')
  const namesIn = ({ template }) => template.spec.imagePullSecrets.map(({ name }) => name)
  expect(namesIn((await get('deployment/web')).spec)).toEqual(['mirror', 'existing', 'shop-pull-ghcr-io'])
  expect(namesIn((await get('cronjob/nightly')).spec.jobTemplate.spec)).toEqual(['existing', 'shop-pull-ghcr-io'])

  expect([(await run('', 'plan')).code, codes(await run(''))]).toEqual([0, ['invalid-input']])
  expect(withChange(await run('a-lasting-token'), 'unchanged')).toEqual(['nightly', 'web'])
  expect(JSON.parse(decoded(await get('secret/shop-pull-ghcr-io'), '.dockerconfigjson')).auths).toEqual({
    'ghcr.io': { username: 'bot', password: 'a-lasting-token', auth: btoa('bot:a-lasting-token') },
  })
})

scenario('two apps without a release do not share a pull secret', async ({ deploy, get }) => {
  for (const name of ['web', 'api'])
    await deploy([web({ name })], { 'pull-secrets': `ghcr.io ${name} TOKEN` }, { env: { TOKEN: `${name}-token` } })
  expect((await get('secrets')).items.map(({ metadata }) => metadata.name)).toEqual([
    'api-pull-ghcr-io',
    'web-pull-ghcr-io',
  ])
})
