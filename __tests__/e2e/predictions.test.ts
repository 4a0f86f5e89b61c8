// Predictions from a real server's dry runs, and the check that traffic can arrive.
import { expect } from '@jest/globals'
import {
  codes,
  configMap,
  cronJob,
  deployment,
  eventually,
  imageOf,
  job,
  limitedTo,
  secret,
  object,
  rule,
  scenario,
  service,
  sh,
  statefulSet,
  claimSpec,
  unpredicted,
  verdictOf,
  web,
} from './harness/index.js'
import { frontEnd } from './network/front-end.ts'

const PLAN = { command: 'plan' }
const usesDb = web({ container: { envFrom: [{ secretRef: { name: 'db' } }] } })
const lines = (annotations) => annotations.map(({ text }) => text.trim())
const warned = ({ report }) => report.warnings.map(({ text }) => text).join('\n')
const leadingTo = (...targets) =>
  service('web', { ports: targets.map((targetPort, index) => ({ name: `p${index}`, port: 80 + index, targetPort })) })
const listening = (script, container?) =>
  deployment({ container: { ...sh(`${script}; exec httpd -f -p 8080 -h /www`), ...container } })

scenario('a certain fault writes nothing, unless it is only to warn', async ({ deploy, get }) => {
  const backup = cronJob({ name: 'backup', tag: '<TAG>' })
  const step = await deploy([configMap('settings', {}), backup])
  expect(verdictOf(step)).toEqual(['failed', 'image-name-invalid'])
  expect(await get('configmap/settings', 'cronjob/backup')).toBeNull()
  expect(lines((await deploy([backup], { ...PLAN, 'fail-fast': 'false' })).warnings)).toEqual(lines(step.errors))
  expect(verdictOf(await deploy([unpredicted(backup)]))).toEqual(['succeeded'])
})

scenario('a missing Secret is red in a plan, and a warning in a deploy or without the right', async (world) => {
  const step = await world.deploy([usesDb], PLAN)
  expect([codes(step), lines(step.errors)]).toEqual([['missing-secret'], ['name: db']])
  const limited = await limitedTo(world, rule('apps', ['deployments'], ['get', 'create', 'patch']))
  expect((await world.deploy([usesDb], { ...limited, ...PLAN })).report).toMatchObject({ passed: true, warnings: [] })
  const deployed = await world.deploy([usesDb])
  expect([deployed.code, lines(deployed.warnings)]).toEqual([0, ['name: db']])
})

scenario("a pod's dry run meets Pod Security and a LimitRange", async ({ deploy, apply, kubectl, namespace }) => {
  await kubectl('label', 'namespace', namespace, 'pod-security.kubernetes.io/enforce=baseline')
  const limits = [{ type: 'Container', max: { memory: '64Mi' }, default: { cpu: '100m' } }]
  await apply([object('v1', 'LimitRange', 'team', { spec: { limits } })])
  const step = await deploy(
    [
      object('v1', 'ServiceAccount', 'db'),
      statefulSet({
        name: 'db',
        pod: { serviceAccountName: 'db' },
        container: { securityContext: { privileged: true }, volumeMounts: [{ name: 'data', mountPath: '/data' }] },
        spec: { volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: claimSpec() }] },
      }),
      web({ name: 'large', container: { resources: { limits: { memory: '1Gi' } } } }),
      web({ name: 'busy', container: { resources: { requests: { cpu: '200m' } } } }),
    ],
    PLAN,
  )
  expect(codes(step)).toEqual(['pod-security', 'limit-range', 'limit-range'])
  expect(lines(step.errors)).toEqual(['privileged: true', 'memory: 1Gi', 'cpu: 200m'])
})

scenario("a pods' webhook that is down is asked once, and is a warning", async (world) => {
  const { namespace, apply, kubectl } = world
  const webhook = {
    name: 'down.webhook.test',
    sideEffects: 'None',
    admissionReviewVersions: ['v1'],
    clientConfig: { service: { namespace, name: 'down' } },
    namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': namespace } },
    rules: [{ apiGroups: [''], apiVersions: ['v1'], resources: ['pods'], operations: ['CREATE'] }],
  }
  await apply([
    object('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', namespace, { webhooks: [webhook] }),
  ])
  try {
    await eventually(() =>
      expect(kubectl('run', 'a', '--image=a', '--dry-run=server')).rejects.toThrow('failed calling'),
    )
    using front = await frontEnd(world)
    const step = await world.deploy([web()], { ...PLAN, kubeconfig: front.kubeconfig() })
    expect([step.code, warned(step)]).toEqual([0, expect.stringContaining('down.webhook.test')])
    expect(front.server.requests.filter(({ method }) => method === 'POST')).toHaveLength(1)
  } finally {
    await kubectl('delete', 'validatingwebhookconfiguration', namespace)
  }
})

scenario.withPods('nothing is predicted for a Job that does not run again', async ({ deploy, apply, kubectl }) => {
  const seed = job({ script: 'true', container: { envFrom: [{ secretRef: { name: 'db' } }] } })
  await apply([secret('db', {})])
  await deploy([seed])
  await kubectl('delete', 'secret/db')
  expect((await deploy([seed], PLAN)).report).toMatchObject({ passed: true, warnings: [] })
})

scenario('a full quota is a fault only if the old pods make no room', async ({ deploy, apply, get }) => {
  await deploy([web()])
  await apply([object('v1', 'ResourceQuota', 'team', { spec: { hard: { pods: '1' } } })])
  await eventually(async () => (await get('quota/team')).status.used?.pods === '1')
  expect(verdictOf(await deploy([web({ tag: 'v2' })], PLAN))).toEqual(['succeeded'])
  expect(codes(await deploy([web(), web({ name: 'api' })], PLAN))).toEqual(['quota-exceeded'])
})

scenario("a prune never takes a Service's last pods, predicted or not", async ({ deploy, get }) => {
  const inputs = { release: 'shop', prune: true }
  await deploy([web(), service('web')], inputs)
  for (const kept of [service('web'), unpredicted(service('web'))]) {
    expect(verdictOf(await deploy([web({ name: 'next' }), kept], inputs))).toEqual(['failed', 'no-endpoints'])
    expect(await get('deployment/web')).not.toBeNull()
  }
  expect(verdictOf(await deploy([web({ spec: { replicas: 0 } }), service('web')], inputs))).toEqual(['succeeded'])
})

scenario('a port that cannot be tried is a warning, but not for a headless Service', async ({ deploy }) => {
  const headless = service('names', { clusterIP: 'None', selector: { app: 'web' }, ports: [{ port: 1234 }] })
  const step = await deploy([web(), leadingTo(3000), headless])
  expect([step.code, lines(step.warnings)]).toEqual([0, ['targetPort: 3000']])
})

scenario.withPods('a port that was declared and is now closed is red, and rolls back', async ({ deploy, get }) => {
  const declaring = listening('httpd -p 3000 -h /www', { ports: [{ containerPort: 3000 }] })
  const both = leadingTo(8080, 3000, 4000)
  expect((await deploy([declaring, both])).report).toMatchObject({ passed: true, warnings: [] })
  const onLoopback = listening('httpd -p 127.0.0.1:3000 -h /www', { image: 'registry.test/app:v2' })
  const step = await deploy([onLoopback, both], { grace: '1s', rollback: true })
  expect([codes(step), lines(step.errors)]).toEqual([['port-closed'], ['targetPort: 3000']])
  expect(imageOf(await get('deployment/web'))).toMatch(/v1$/)
})

scenario.withPods("a server that binds late, to the pod's address, and answers 404, listens", async (world) => {
  const manifests = [listening('(sleep 3; httpd -p $(hostname -i):3000 -h /bin) & true'), leadingTo(3000)]
  expect((await world.deploy(manifests)).report).toMatchObject({ passed: true, warnings: [] })
  const verbs = ['get', 'list', 'watch', 'create', 'patch']
  const rules = [rule('apps', ['deployments', 'replicasets'], verbs), rule('', ['services', 'pods', 'events'], verbs)]
  const step = await world.deploy(manifests, await limitedTo(world, ...rules))
  expect([step.code, warned(step)]).toEqual([0, expect.stringContaining('`pods/proxy`')])
})
