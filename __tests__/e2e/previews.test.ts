// `replace-namespace` and `delete-namespace`.
import { expect } from '@jest/globals'
import { claim, configMap, object, scenario, unawaited, web } from './harness/index.js'

const RBAC = 'rbac.authorization.k8s.io'
const said = ({ report }) => [...report.warnings, ...report.notes].map(({ text }) => text).join('\n')
const inDev = (manifest) => ({ ...manifest, metadata: { ...manifest.metadata, namespace: 'dev' } })

scenario('a preview comes and goes with its data, unless another release lives there', async (world) => {
  const { deploy, action, get, namespace: home } = world
  const preview = { namespace: `${home}-pr`, release: 'preview' }
  const settings = configMap('settings', { DB: 'db.dev.svc' })
  const release = [object('v1', 'Namespace', 'dev'), ...[web(), settings, unawaited(claim('data', ''))].map(inDev)]
  const deployed = await deploy(release, { ...preview, 'replace-namespace': 'dev' })
  expect([deployed.code, said(deployed)]).toEqual([0, expect.stringContaining('`data.DB` still refers to')])
  expect(said(await action({ ...preview, command: 'delete' }))).toContain('set `delete-namespace: true`')

  const other = { ...preview, release: 'other' }
  const remove = { ...preview, command: 'delete', 'delete-namespace': 'true' }
  await deploy([configMap('theirs', {})], other)
  expect(said(await action(remove))).toMatch(/is kept, because another release lives there/)
  expect(await get('pvc/data', '-n', preview.namespace)).not.toBe(null)
  expect(said(await action({ ...remove, ...other }))).toMatch(/is kept, because this release did not create it/)

  const removed = await action(remove)
  expect(removed.report.objects.map(({ change }) => change)).toEqual(['deleted', 'deleted'])
  expect(await get(`namespace/${preview.namespace}`)).toBe(null)
  expect(said(await action(remove))).toMatch(/no release `preview`.*`rollout-gate.preview`.*the `namespace` input/)
})

scenario('a preview takes no binding from the original', async ({ deploy, apply, get, kubectl, namespace }) => {
  const binding = object(`${RBAC}/v1`, 'ClusterRoleBinding', namespace, {
    roleRef: { apiGroup: RBAC, kind: 'ClusterRole', name: 'view' },
    subjects: [
      { kind: 'ServiceAccount', name: 'web', namespace: 'dev' },
      { apiGroup: RBAC, kind: 'Group', name: 'system:serviceaccounts:dev' },
    ],
  })
  const names = [namespace, `${namespace}-${namespace}`].map((name) => `clusterrolebinding/${name}`)
  await apply([binding])
  await deploy([binding], { 'replace-namespace': 'dev' })
  const { items } = await get(...names)
  await kubectl('delete', ...names)
  expect(items.map(({ subjects }) => subjects)).toMatchObject([
    binding.subjects,
    [{ namespace }, { name: `system:serviceaccounts:${namespace}` }],
  ])
})

scenario('an error about a namespace points to the kustomization that set it', async ({ write, action, namespace }) => {
  write({
    'base/kustomization.yaml': 'resources: [app.yaml]\nnamespace: base\n',
    'base/app.yaml': [configMap('a', {}), configMap('b', {})],
    'dev/kustomization.yaml': `resources: [../base]\n\nnamespace: ${namespace}-dev\n`,
  })
  const location = { file: 'dev/kustomization.yaml', line: 3 }
  const steps = await Promise.all([action({ manifests: 'dev' }), action({ manifests: 'dev', namespace: undefined })])
  expect(steps.map(({ report }) => report.causes)).toMatchObject([
    [{ location, remedy: expect.stringContaining(`replace-namespace: ${namespace}-dev`) }],
    [{ location, title: expect.stringContaining('does not exist') }],
  ])
})
