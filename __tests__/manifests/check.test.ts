import { expect, test } from '@jest/globals'
import { explainRemoval } from '../../src/manifests/removed-apis.js'
import { causesOf, configMap, namesOf, read } from './workspace.js'

const typed = (apiVersion, kind) => `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata:\n  name: a\n`
const secret = typed('v1', 'Secret')
const sops = 'sops:\n  mac: ENC[AES256_GCM,data:x]\n'

test.each([
  ['kind: ConfigMap\nmetadata: {name: a}', 1, /no `apiVersion`\./],
  ['# note\napiVersion: v1\nmetadata: {name: a}', 2, /no `kind`/],
  ['replicaCount: 2', 1, /no `apiVersion` and no `kind`/],
  ['apiVersion: v1\nkind: ConfigMap', 1, /no `metadata.name`/],
  ['apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name:', 4, /no `metadata.name`/],
  ['apiVersion: v1\nkind: ConfigMap\nmetadata: [a]', 3, /`metadata` is a list/],
  [typed('../v1', 'Pod'), 1, /`apiVersion` is not valid/],
  [typed('v1', '[Pod]'), 2, /`kind` is not valid/],
  [configMap('123'), 4, /`metadata.name` is a number.*quotes/],
  [configMap('..'), 4, /not valid/],
  [configMap('"{{ .Release.Name }}"'), 4, /helm template/],
  [`${configMap()}  namespace: a/b`, 5, /not valid/],
  [`${configMap()}  labels:\n    version: 1.0`, 6, /`metadata.labels.version` is a number/],
  [`${configMap()}  annotations:\n    rollout-gate/wait: false`, 6, /rollout-gate\/wait.* is a boolean/],
  [`${configMap()}  labels:\n    - a`, 5, /must be a mapping/],
  ['\n- a: 1', 2, /is a list/],
  ['# note\nNot Found', 2, /single value/],
  [typed('extensions/v1beta1', 'Ingress'), 1, /1\.22.*networking\.k8s\.io\/v1`/],
  [typed('extensions/v1beta1', 'Deployment'), 1, /apps\/v1`/],
  [typed('batch/v1beta1', 'CronJob'), 1, /batch\/v1`/],
  [typed('policy/v1beta1', 'PodSecurityPolicy'), 1, /Pod Security admission/],
  [`${secret}data:\n  a: ENC[AES256_GCM,data:x]\n${sops}`, 7, /SOPS/],
  [`apiVersion: ENC[AES256_GCM,data:x.y]\n${sops}`, 2, /SOPS/],
  [`${secret}stringData:\n  PIN: 24681357`, 6, /`stringData.PIN` is a number/],
  [`${secret}data:\n  A: YQ==\n  PIN: pin-24681357`, 7, /`data.PIN` is not base64/],
  [`${secret}data:\n  PIN: a24681357`, 6, /not base64/],
  [`${secret}data: "24681357"`, 5, /must be a mapping/],
])('refuses %j', async (text, line, words) => {
  const causes = await causesOf(text)
  expect(causes.map(({ location }) => location)).toEqual([{ file: 'app.yaml', line }])
  expect(`${causes[0].title} ${causes[0].remedy}`).toMatch(words)
  expect(JSON.stringify(causes)).not.toContain('24681357')
})

test.each([
  ['wrapped base64', `${secret}data:\n  A: |\n    YW\n    Jj\n`],
  ['a resource that its operator decrypts', typed('isindir.github.com/v1alpha3', 'SopsSecret') + sops],
  ['an API that a supported cluster still serves', typed('flowcontrol.apiserver.k8s.io/v1beta3', 'FlowSchema')],
])('accepts %s', async (_, text) => expect(await namesOf(text)).toEqual(['a']))

test('reports the errors of all entries, files and documents together', async () => {
  const files = { 'a.yaml': `a: b: c\n---\n${configMap('1')}`, 'b.yaml': typed('apps/v1beta2', 'Deployment') }
  expect(await causesOf(files, ['nowhere', '.'])).toMatchObject([
    { code: 'nothing-matched' },
    { code: 'invalid-manifest', location: { file: 'a.yaml', line: 1 } },
    { code: 'invalid-manifest', location: { file: 'a.yaml', line: 6 } },
    { code: 'removed-api', object: 'Deployment/a', location: { file: 'b.yaml', line: 1 } },
  ])
})

test.each([
  ['flowcontrol.apiserver.k8s.io/v1beta3', 'FlowSchema', 'flowcontrol.apiserver.k8s.io/v1'],
  ['autoscaling/v2beta2', 'HorizontalPodAutoscaler', 'autoscaling/v2'],
  ['networking.k8s.io/v1beta1', 'ServiceCIDR', undefined],
  ['apps/v1', 'Deployment', undefined],
])('the replacement for %s %s is %s', (apiVersion, kind, replacement) => {
  expect(explainRemoval(apiVersion, kind)?.remedy.match(/`apiVersion: (.*)`/)[1]).toBe(replacement)
})

const secretWith = (fields) => `apiVersion: v1\nkind: Secret\nmetadata: {name: db}\n${fields}\n`

test.each([
  'stringData: {password:hunter2}',
  'stringData: {"password:hunter2"}',
  'stringData: {password=hunter2}',
  'stringData: {password hunter2, user: shop}',
  'stringData: {hunter2}',
  'stringData: {password: abc,hunter2}',
  'stringData: {password:hunter2: 5}',
  'stringData: password:hunter2',
  'stringData: [password:hunter2]',
  'data: {password:hunter2=}',
  'data: {password:hunter2: not-base64}',
  'password:hunter2: x',
])('the typo `%s` is refused on its line, and its value is not quoted', async (fields) => {
  const causes = await causesOf(secretWith(fields))
  expect(causes).toMatchObject([{ code: 'invalid-manifest', location: { line: 4 } }])
  expect(JSON.stringify(causes)).not.toContain('hunter2')
})

test('a key of a Secret may have an empty value', async () => {
  const [{ object }] = await read(secretWith('stringData: {user: , "password": }'))
  expect(object).toMatchObject({ stringData: { user: '', password: '' } })
})

test.each(['[null]', 'text', '5'])('`spec: %s` is refused in a built-in kind only', async (spec) => {
  const crd = `${typed('apiextensions.k8s.io/v1', 'CustomResourceDefinition')}spec: ${spec}\n`
  expect(await causesOf(crd)).toMatchObject([{ code: 'invalid-manifest', location: { line: 5 } }])
  expect(await namesOf(`${typed('example.com/v1', 'Widget')}spec: ${spec}\n`)).toEqual(['a'])
})
