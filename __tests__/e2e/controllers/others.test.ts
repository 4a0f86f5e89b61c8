// The real controllers of cert-manager, KEDA and External Secrets, without their admission webhooks.
import fs from 'node:fs'
import { expect } from '@jest/globals'
import { eventually, object, temporaryFolder, testCluster, verdictOf, web } from '../harness/index.js'
import { scenarioWith } from './real.js'
import { record } from './record.js'

const withCertManager = scenarioWith({
  async 'cert-manager'({ run }) {
    const common = [`--kubeconfig=${testCluster().kubeconfigPath('inside')}`, '--leader-elect=false']
    const noCloud = ['--cluster-issuer-ambient-credentials=false', '--issuer-ambient-credentials=false']
    await Promise.all([
      run('cert-manager', [...common, ...noCloud]).printed(/enabled controllers/),
      run('cainjector', [...common, '--metrics-listen-address=0']).printed(/Starting workers/),
    ])
  },
})
const withKeda = scenarioWith({
  async keda({ run }) {
    const folder = temporaryFolder('certificates')
    const { cert, key } = await testCluster().signCertificate('/CN=keda', 'IP:127.0.0.1')
    for (const [name, text] of Object.entries({ 'ca.crt': cert, 'tls.crt': cert, 'tls.key': key })) {
      fs.writeFileSync(`${folder}/${name}`, text)
    }
    const args = [`--cert-dir=${folder}`, '--enable-prometheus-metrics=false', '--health-probe-bind-address=0']
    await run('keda', args, { WATCH_NAMESPACE: '', KEDA_CLUSTER_OBJECT_NAMESPACE: 'default' }).printed(
      /Starting workers/,
    )
  },
})
const withExternalSecrets = scenarioWith({
  'external-secrets': ({ run }) =>
    run('external-secrets', ['--metrics-addr=0', '--live-addr=0']).printed(/Starting workers/),
})

const SOON = { grace: '2s' }
const SUCCEEDED = ['succeeded']
const FAILED = ['failed', 'condition-failed']

const issuer = (spec) => object('cert-manager.io/v1', 'Issuer', 'own', { spec })
const certificate = (host) =>
  object('cert-manager.io/v1', 'Certificate', 'web', {
    spec: { secretName: 'tls', dnsNames: [host], issuerRef: { name: 'own' }, privateKey: { algorithm: 'ECDSA' } },
  })

withCertManager('a certificate is awaited until it is issued for its current names', async (world) => {
  const { step, save } = record(world, 'cert-manager/certificate', [
    'cert-manager.io/v1/certificates',
    'cert-manager.io/v1/issuers',
  ])
  const names = async () => (await world.get('secret/tls')).metadata.annotations['cert-manager.io/alt-names']
  for (const [label, host] of Object.entries({ install: 'a.test', rename: 'b.test' })) {
    expect(verdictOf(await step(label, () => world.deploy([issuer({ selfSigned: {} }), certificate(host)])))).toEqual(
      SUCCEEDED,
    )
    expect(await names()).toBe(host)
  }
  const broken = await step('break', () =>
    world.deploy([issuer({ ca: { secretName: 'missing' } }), certificate('b.test')], SOON),
  )
  expect(broken.report.causes).toMatchObject([
    { object: 'Issuer/own', detail: expect.stringContaining('"missing" not found') },
  ])
  await save()
})

withCertManager(
  'the certificate that cainjector filled in outlasts a deploy',
  async ({ deploy, get, kubectl, namespace }) => {
    const hook = object('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', namespace, {
      metadata: { annotations: { 'cert-manager.io/inject-ca-from': `${namespace}/web` } },
      // It has no rules, so it is never called.
      webhooks: [
        {
          name: 'a.example.test',
          admissionReviewVersions: ['v1'],
          sideEffects: 'None',
          clientConfig: { service: { namespace, name: 'web' }, caBundle: 'Cg==' },
        },
      ],
    })
    const manifests = [issuer({ selfSigned: {} }), certificate('a.test'), hook]
    const name = `validatingwebhookconfiguration/${namespace}`
    expect(verdictOf(await deploy(manifests))).toEqual(SUCCEEDED)
    const injected = await eventually(async () => {
      const live = await get(name)
      return live.webhooks[0].clientConfig.caBundle !== 'Cg==' && live
    })
    expect((await deploy(manifests)).outputs.changed).toBe('false')
    expect((await get(name)).metadata.generation).toBe(injected.metadata.generation)
    await kubectl('delete', name)
  },
)

/** Active for three hours, from that many hours after now. */
function scaledObject(fromHours, minReplicaCount, timezone = 'UTC') {
  const at = (hours) => `0 ${(new Date().getUTCHours() + 24 + hours) % 24} * * *`
  const metadata = { timezone, start: at(fromHours), end: at(fromHours + 3), desiredReplicas: '2' }
  return object('keda.sh/v1alpha1', 'ScaledObject', 'web', {
    spec: {
      scaleTargetRef: { name: 'web' },
      minReplicaCount,
      pollingInterval: 5,
      cooldownPeriod: 0,
      triggers: [{ type: 'cron', metadata }],
    },
  })
}
const oneReplica = (tag) => web({ tag, spec: { replicas: 1 } })

for (const [name, fromHours, replicas] of [
  ['idle', 6, 0],
  ['active', -1, 2],
]) {
  withKeda(`a deploy keeps the ${replicas} replicas of an ${name} ScaledObject`, async ({ deploy, get }) => {
    const release = (tag) => [oneReplica(tag), scaledObject(fromHours, replicas)]
    expect(verdictOf(await deploy(release('v1')))).toEqual(SUCCEEDED)
    await eventually(async () => (await get('deployment/web')).spec.replicas === replicas)
    const { generation } = (await get('deployment/web')).metadata
    expect(verdictOf(await deploy(release('v2')))).toEqual(SUCCEEDED)
    expect(await get('deployment/web')).toMatchObject({ metadata: { generation: generation + 1 }, spec: { replicas } })
  })
}

withKeda('a trigger that fails only when it is polled is red, and its fix green', async ({ deploy }) => {
  const release = (timezone) => [oneReplica('v1'), scaledObject(-1, 1, timezone)]
  const broken = await deploy(release('Nowhere/Land'), SOON)
  expect(verdictOf(broken)).toEqual(FAILED)
  expect(broken.summary).toContain('unknown time zone')
  expect(verdictOf(await deploy(release('UTC'), SOON))).toEqual(SUCCEEDED)
  expect(verdictOf(await deploy(release('Nowhere/Land'), SOON))).toEqual(FAILED)
})

const data = ['a', 'b'].map((key) => ({ key, value: `value-${key}` }))
const store = object('external-secrets.io/v1', 'SecretStore', 'fake', { spec: { provider: { fake: { data } } } })
const externalSecret = (key, target = {}) =>
  object('external-secrets.io/v1', 'ExternalSecret', 'web', {
    spec: { secretStoreRef: { name: 'fake' }, target, data: [{ secretKey: 'KEY', remoteRef: { key } }] },
  })

withExternalSecrets('an ExternalSecret is ready once its current spec is synced into a Secret', async (world) => {
  const { step, save } = record(world, 'external-secrets/secret', ['external-secrets.io/v1/externalsecrets'])
  const deploy = async (label, manifest, inputs?) =>
    verdictOf(await step(label, () => world.deploy([store, manifest], inputs)))
  expect(await deploy('install', externalSecret('a'))).toEqual(SUCCEEDED)
  expect(await deploy('update', externalSecret('b'))).toEqual(SUCCEEDED)
  expect(atob((await world.get('secret/web')).data.KEY)).toBe('value-b')
  expect(
    await deploy('merge into nothing', externalSecret('b', { name: 'other', creationPolicy: 'Merge' }), SOON),
  ).toEqual(FAILED)
  expect(await deploy('unknown key', externalSecret('c'), SOON)).toEqual(FAILED)
  expect(await deploy('fix', externalSecret('a'))).toEqual(SUCCEEDED)
  await save()
})
