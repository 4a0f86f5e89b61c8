import { expect, test } from '@jest/globals'
import { parseOverride } from '../../src/model/image.js'
import { describe, differences } from '../../src/plan/diff.js'
import { assertImages, setImages } from '../../src/plan/images.js'
import { inPhases, inTiers } from '../../src/plan/order.js'
import { covers, scopesFor, selectorsOf } from '../../src/plan/scopes.js'
import { make } from '../health/custom/fixtures.js'

const running = (spec, kind = 'Deployment', name = 'web') =>
  make(kind === 'Job' ? 'batch/v1' : 'apps/v1', kind, {
    metadata: { name },
    spec: { template: { metadata: { labels: { app: name } }, spec: { containers: [], ...spec } } },
  })
const using = (...images) => running({ containers: images.map((image, index) => ({ name: `c${index}`, image })) })
const named = (apiVersion, kind, name, rest?) => make(apiVersion, kind, { metadata: { name }, ...rest })
const RBAC = 'rbac.authorization.k8s.io/v1'
const DIGEST = `sha256:${'a'.repeat(64)}`

test.each([
  [
    'r.test:5000/web:v2',
    ['r.test:5000/web:v1', 'r.test:5000/web-api:v1'],
    ['r.test:5000/web:v2', 'r.test:5000/web-api:v1'],
  ],
  [`r.test/web@${DIGEST}`, ['r.test/web:v1'], [`r.test/web@${DIGEST}`]],
  ['r.test/web:v2', [`r.test/web:v1@${DIGEST}`, 'r.test/web', 'r.test/web:${TAG:-x}'], Array(3).fill('r.test/web:v2')],
  ['web=r.test/shop:v2', ['web', 'x/web'], ['r.test/shop:v2', 'x/web']],
  ['docker.io/library/nginx:2', ['nginx:1'], ['docker.io/library/nginx:2']],
])('images: %s', (override, before, after) => {
  const object = using(...before)
  expect(() => assertImages([object], [parseOverride(override)])).toThrow()
  setImages([object], [parseOverride(override)])
  expect(object).toEqual(using(...after))
  assertImages([object], [parseOverride(override)])
})

test('tiers put definitions first, then config and rights, workloads, and webhooks last', () => {
  const objects = [
    named('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', 'a'),
    running({}),
    named(RBAC, 'RoleBinding', 'a'),
    named(RBAC, 'Role', 'a'),
    named('v1', 'Namespace', 'a'),
  ]
  expect(inTiers(objects.map((object) => ({ object }))).map(([{ object }]) => object)).toEqual(objects.toReversed())
})

test('what a phase needs moves up into it, and the rest does not', () => {
  const job = running(
    { serviceAccountName: 'migrator', volumes: [{ name: 'v', secret: { secretName: 'db-login' } }] },
    'Job',
    'migrate',
  )
  const items = [
    [running({}, 'StatefulSet', 'db'), -2],
    [job, -1],
    [named('v1', 'Service', 'db', { spec: { selector: { app: 'db' } } })],
    [named('v1', 'ServiceAccount', 'migrator')],
    [
      named(RBAC, 'RoleBinding', 'binding', {
        roleRef: { kind: 'Role', name: 'role' },
        subjects: [{ kind: 'ServiceAccount', name: 'migrator' }],
      }),
    ],
    [named(RBAC, 'Role', 'role')],
    [
      named('external-secrets.io/v1', 'ExternalSecret', 'login', {
        spec: { target: { name: 'db-login' }, secretStoreRef: { name: 'vault' } },
      }),
    ],
    [
      named('external-secrets.io/v1', 'SecretStore', 'vault', {
        spec: { auth: { tokenSecretRef: { name: 'token' } } },
      }),
    ],
    [named('v1', 'Secret', 'token')],
    [named('v1', 'ConfigMap', 'unrelated')],
  ].map(([object, phase = 0]) => ({ object, settings: { phase } }))
  expect(inPhases(items).map(([, members]) => members.map(({ object }) => object.metadata.name).join(' '))).toEqual([
    'db db',
    'login vault token',
    'migrate migrator binding role',
    'unrelated',
  ])
})

const env = (...names) => running({ containers: [{ name: 'app', env: names.map((name) => ({ name, value: '1' })) }] })

test.each([
  [
    'status and bookkeeping',
    env('A'),
    { ...env('A'), status: { a: 1 }, metadata: { ...env().metadata, resourceVersion: '9' } },
    [],
  ],
  ['an inserted item', env('A', 'C'), env('A', 'B', 'C'), ['spec.template.spec.containers[app].env[B]']],
  ['a new order', env('A', 'B'), env('B', 'A'), ['spec.template.spec.containers[app].env']],
  [
    'a key named like a server field',
    named('v1', 'ConfigMap', 'a'),
    named('v1', 'ConfigMap', 'a', { data: { status: 'x' } }),
    ['data.status'],
  ],
])('a diff of %s', (_, before, after, paths) => {
  expect(describe(differences(before, after), after).map(({ path }) => path)).toEqual(paths)
})

test('a diff shows a removed or changed list as it was written, without defaults', () => {
  const ports = (...numbers) => named('v1', 'Service', 'a', { spec: { ports: numbers.map((port) => ({ port })) } })
  const stored = ({ spec, ...rest }) => ({
    ...rest,
    spec: { ports: spec.ports.map((each) => ({ ...each, protocol: 'TCP' })) },
  })
  const [before, after] = [ports(80, 81), ports(80)]
  expect(describe(differences(stored(before), stored(after)), after, before)).toEqual([
    { path: 'spec.ports', before: '- port: 80\n- port: 81', after: '- port: 80' },
  ])
})

const selecting = (matchLabels) => ({ groupKind: 'Pod', selector: { matchLabels } })

test.each([
  ['one workload', [selecting({ app: 'a', tier: 'web' })], ['app in (a),tier in (web)']],
  ['workloads that share a label', [selecting({ app: 'a' }), selecting({ app: 'b', x: 'y' })], ['app in (a,b)']],
  [
    'workloads that share none',
    [selecting({ app: 'a' }), selecting({ 'job-name': 'b' })],
    ['app in (a)', 'job-name in (b)'],
  ],
  ['thousands of workloads', Array.from({ length: 2000 }, (_, index) => selecting({ app: `app-${index}` })), ['app']],
  [
    'a label for each workload',
    Array.from({ length: 50 }, (_, index) => selecting({ [`l${index}`]: 'x' })),
    [undefined],
  ],
])('few watches cover %s', (_, interests, selectors) => {
  const scopes = scopesFor(interests, true)
  expect(scopes.map((scope) => selectorsOf(scope).labelSelector)).toEqual(selectors)
  expect(interests.filter((interest) => !scopes.some((scope) => covers(scope, interest)))).toEqual([])
})
