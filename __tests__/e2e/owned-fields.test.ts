// Server-side apply beside another writer. controllers/ has the real ones.
import { expect } from '@jest/globals'
import { object, scenario, secret, service, web } from './harness/index.js'

const patchAs = ({ kubectl }, manager, name, patch) =>
  kubectl('patch', name, `--field-manager=${manager}`, '-p', JSON.stringify(patch))

scenario('a placeholder stays filled in, until the manifest gives a value', async (world) => {
  const { deploy, get, kubectl, namespace } = world
  const HOOKS = `validatingwebhookconfiguration/${namespace}`
  const hook = (caBundle, more?) => ({ name: 'check.example.test', clientConfig: { caBundle, ...more } })
  const release = (caBundle, timeoutSeconds) => [
    secret('keys', { injected: '', own: String(timeoutSeconds) }),
    // It has no rules, so nothing ever calls it.
    object('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', namespace, {
      webhooks: [
        {
          ...hook(caBundle, { service: { name: 'hook', namespace } }),
          admissionReviewVersions: ['v1'],
          sideEffects: 'None',
          timeoutSeconds,
        },
      ],
    }),
  ]
  await deploy(release('Cg==', 1))
  await patchAs(world, 'cainjector', HOOKS, { webhooks: [hook(btoa('injected'))] })
  await patchAs(world, 'kubectl-patch', 'secret/keys', { data: { injected: btoa('filled in') } })

  const again = await deploy(release('Cg==', 1))
  expect([again.outputs.changed, again.warnings]).toEqual(['false', []])
  await deploy(release('Cg==', 2))
  expect((await get(HOOKS)).webhooks[0]).toMatchObject({ ...hook(btoa('injected')), timeoutSeconds: 2 })
  await deploy(release(btoa('ours'), 3))
  expect((await get(HOOKS)).webhooks[0]).toMatchObject(hook(btoa('ours')))
  expect((await get('secret/keys')).data).toEqual({ injected: btoa('filled in'), own: btoa('3') })
  await kubectl('delete', HOOKS)
})

scenario("a selector keeps Argo's hash, and takes the manifest's new label", async (world) => {
  const { deploy, get } = world
  const hash = { 'rollouts-pod-template-hash': 'abc' }
  const selector = { app: 'web', tier: 'front' }
  const pods = web()
  pods.spec.template.metadata.labels = selector
  await deploy([service('web'), pods])
  const metadata = { annotations: { 'argo-rollouts.argoproj.io/managed-by-rollouts': 'web' } }
  await patchAs(world, 'rollouts-controller', 'service/web', { metadata, spec: { selector: hash } })
  for (const [manifest, changed] of [
    [service('web'), 'false'],
    [service('web', { selector }), 'true'],
    [service('web', { selector }), 'false'],
  ]) {
    const step = await deploy([manifest, pods])
    expect([step.outputs.changed, step.warnings]).toEqual([changed, []])
  }
  expect((await get('service/web')).spec.selector).toEqual({ ...selector, ...hash })
})
