import { describe, expect, test } from '@jest/globals'
import { valueAt } from '../../src/model/field.js'
import { leaveOwnedFields } from '../../src/plan/owned-fields.js'
import { changedSince } from '../../src/plan/restore.js'
import { managed, named } from './objects.js'

const HASH = { 'rollouts-pod-template-hash': 'abc' }
const ARGO = 'rollouts-controller'
const LISTED = ['Rollout.argoproj.io', 'Canary.flagger.app', 'Rollout.rollouts.kruise.io']

const rollout = (spec) => named('argoproj.io/v1alpha1', 'Rollout', 'web', { spec })
const canary = named('flagger.app/v1beta1', 'Canary', 'web', { spec: { targetRef: { name: 'web' } } })
const kruise = named('rollouts.kruise.io/v1beta1', 'Rollout', 'web', {
  spec: { strategy: { canary: { trafficRoutings: [{ service: 'web', gateway: { httpRouteName: 'site' } }] } } },
})

/** What is applied at `path`, where the manifest has `stated` and `manager` has made it `current`. */
function applied(type: string, path: string, stated, current, manager: string, release = [], listed = []) {
  const [apiVersion, kind, name = 'web'] = type.split(' ')
  const keys = path.split('/')
  const withValue = (value) =>
    named(
      apiVersion,
      kind,
      name,
      keys.reduceRight((inner, key) => ({ [key]: inner }), value),
    )
  return valueAt(
    leaveOwnedFields(withValue(stated), managed(withValue(current), { [manager]: [path] }), release, listed),
    keys,
  )
}

describe("a Service's selector", () => {
  const web = { app: 'web' }
  const active = [rollout({ strategy: { blueGreen: { activeService: 'web' } } })]
  const [hashed, stable] = [
    { ...web, ...HASH },
    { ...web, 'pod-template-hash': 'abc' },
  ]
  test.each([
    ["keeps Argo's hash", web, hashed, ARGO, [], [], hashed],
    ['keeps it beside a new label', { ...web, tier: 'a' }, hashed, ARGO, [], [], { ...hashed, tier: 'a' }],
    ['keeps it once we have written it', web, hashed, 'rollout-gate', active, [], hashed],
    [
      'gets the current hash in a rollback',
      { ...web, 'rollouts-pod-template-hash': 'old' },
      hashed,
      ARGO,
      active,
      [],
      hashed,
    ],
    ['loses it for other pods', { app: 'other' }, hashed, ARGO, [], [], { app: 'other' }],
    ["keeps Flagger's primary", web, { app: 'web-primary' }, 'flagger', [canary], LISTED, { app: 'web-primary' }],
    [
      'keeps it where Canaries cannot be listed',
      web,
      { app: 'web-primary' },
      'flagger',
      [],
      [],
      { app: 'web-primary' },
    ],
    ['is put back once the Canary has gone', web, { app: 'web-primary' }, 'flagger', [], LISTED, web],
    ["keeps Kruise's revision", web, stable, 'kruise-rollout', [kruise], LISTED, stable],
    ["loses a person's edit", web, stable, 'kubectl-edit', [], [], web],
  ])('%s', (_, stated, current, manager, release, listed, selector) => {
    expect(applied('v1 Service', 'spec/selector', stated, current, manager, release, listed)).toEqual(selector)
  })

  test("Argo's switch is no change of what we wrote", () => {
    const service = (selector, owners) => managed(named('v1', 'Service', 'web', { spec: { selector } }), owners)
    const written = service(hashed, { 'rollout-gate': ['spec/selector'] })
    expect(
      changedSince(written, service({ ...web, 'rollouts-pod-template-hash': 'next' }, { [ARGO]: ['spec/selector'] })),
    ).toBe(false)
    expect(changedSince(written, service({ app: 'other' }, { 'kubectl-edit': ['spec/selector'] }))).toBe(true)
  })
})

describe("a route's weights", () => {
  const ROUTE = 'gateway.networking.k8s.io/v1 HTTPRoute site'
  const split = (weights, more = {}) => ({
    backendRefs: Object.entries(weights).map(([name, weight]) => ({ name, weight })),
    ...more,
  })
  const trafficRouting = { plugins: { gateway: { httpRoute: 'site' } }, managedRoutes: [{ name: 'header' }] }
  const argo = [rollout({ strategy: { canary: { stableService: 'web', canaryService: 'next', trafficRouting } } })]
  const [idle, midway, header] = [
    split({ web: 100, next: 0 }),
    split({ web: 70, next: 30 }),
    split({ next: 100 }, { name: 'header' }),
  ]
  const path = { matches: [{ path: { value: '/api' } }] }
  const kruises = [split({ web: 80, 'web-canary': 20 }), split({ 'web-canary': 1 }, path)]
  test.each([
    ['stay', [idle], [midway], argo, [midway]],
    ['stay in a rule that changes', [{ ...idle, ...path }], [midway], argo, [{ ...midway, ...path }]],
    ['stay in a rule that moves', [split({ api: 1 }), idle], [midway], argo, [split({ api: 1 }), midway]],
    ["stay beside Argo's own rule", [idle], [header, midway], argo, [header, midway]],
    ['change between other backends', [split({ a: 1, b: 9 })], [split({ a: 5, b: 5 })], argo, [split({ a: 1, b: 9 })]],
    [
      'change with a new backend',
      [split({ web: 9, next: 0, a: 1 })],
      [midway],
      argo,
      [split({ web: 9, next: 0, a: 1 })],
    ],
    ['change once no Rollout names the route', [idle], [midway], [], [idle]],
    ["stay with Kruise's backend and rule", [split({ web: 1 })], kruises, [kruise], kruises],
  ])('%s', (_, stated, current, release, rules) => {
    expect(applied(ROUTE, 'spec/rules', stated, current, ARGO, release, LISTED)).toEqual(rules)
  })

  test.each([
    ['subsets', ARGO, { host: 'web', subset: 'stable' }, { host: 'web', subset: 'canary' }],
    ['hosts', 'flagger', { host: 'web-primary.shop.svc' }, { host: 'web-canary' }],
  ])('stay in a VirtualService between %s', (_, manager, ...destinations) => {
    const http = (...weights) => [
      { route: destinations.map((destination, index) => ({ destination, weight: weights[index] })) },
    ]
    expect(applied('networking.istio.io/v1 VirtualService', 'spec/http', http(100, 0), http(70, 30), manager)).toEqual(
      http(70, 30),
    )
  })

  test.each([
    ['flagger', undefined],
    ['kubectl-annotate', '0'],
  ])("in an Ingress's annotation, written by %s, are applied as %s", (manager, weight) => {
    const NAME = 'nginx.ingress.kubernetes.io/canary-weight'
    const ingress = (value) =>
      named('networking.k8s.io/v1', 'Ingress', 'web', { metadata: { annotations: { [NAME]: value } } })
    const live = ingress('30')
    live.metadata.managedFields = [{ manager, fieldsV1: { 'f:metadata': { 'f:annotations': { [`f:${NAME}`]: {} } } } }]
    expect(leaveOwnedFields(ingress('0'), live, []).metadata.annotations?.[NAME]).toBe(weight)
  })
})

describe('a placeholder', () => {
  const CRD = 'apiextensions.k8s.io/v1 CustomResourceDefinition'
  test.each([
    [CRD, 'spec/conversion/webhook/clientConfig/caBundle', 'Cg==', 'cert-manager-cainjector', undefined],
    ['apiregistration.k8s.io/v1 APIService', 'spec/caBundle', '', 'cert-manager-cainjector', undefined],
    ['apiregistration.k8s.io/v1 APIService', 'spec/caBundle', 'bmV3', 'cert-manager-cainjector', 'bmV3'],
    ['v1 Secret', 'data/key', '', 'operator', undefined],
    ['v1 Secret', 'data/key', '', 'kubectl-patch', 'bGl2ZQ=='],
    ['v1 Secret', 'data/key', '', 'rollout-gate', ''],
    ['v1 Secret', 'data/key', '', 'helm', ''],
    ['v1 ConfigMap', 'data/key', '', 'service-ca-operator', undefined],
    ['v1 ConfigMap', 'data/key', '', 'kubectl-edit', ''],
  ])('in %s at %s, %j over a value from %s is applied as %j', (type, path, stated, manager, value) => {
    expect(applied(type, path, stated, 'bGl2ZQ==', manager)).toBe(value)
  })

  test('is found in the webhook of the same name', () => {
    const hook = (name, caBundle) => ({ name, clientConfig: { url: 'https://hook.test', caBundle } })
    const hooks = (...webhooks) =>
      named('admissionregistration.k8s.io/v1', 'MutatingWebhookConfiguration', 'a', { webhooks })
    const live = managed(hooks(hook('old', 'bGl2ZQ==')), {
      injector: ['webhooks/{"name":"old"}/clientConfig/caBundle'],
    })
    expect(leaveOwnedFields(hooks(hook('new', 'Cg=='), hook('old', 'Cg==')), live, []).webhooks).toEqual([
      hook('new', 'Cg=='),
      hook('old', undefined),
    ])
  })
})

describe('two replicas, where a controller has scaled to zero', () => {
  const referring = (scaleDown) => [rollout({ workloadRef: { kind: 'Deployment', name: 'web', scaleDown } })]
  const primary = (replicas) => named('apps/v1', 'Deployment', 'web-primary', { spec: { replicas } })
  test.each([
    ['are left out beside its Rollout', ARGO, referring('onsuccess'), undefined],
    ['come back with `scaleDown: never`', ARGO, referring('never'), 2],
    ['come back without the Rollout', ARGO, [], 2],
    ['are left out of a target', 'flagger', [canary, primary(2)], undefined],
    ["get through if they are not the primary's", 'flagger', [canary, primary(1)], 2],
    ['come back without the Canary', 'flagger', [], 2],
  ])('%s', (_, manager, release, replicas) => {
    expect(applied('apps/v1 Deployment', 'spec/replicas', 2, 0, manager, release, LISTED)).toBe(replicas)
  })
})

test.each([
  [{ resources: { limits: { cpu: 0.5 } }, ports: [{ containerPort: 80 }] }, true],
  [{ resources: { limits: { cpu: 0.6 } }, ports: [{ containerPort: 80 }] }, false],
])("a Rollout's container %j stays in Argo's normal form: %s", (container, stays) => {
  const normal = [{ resources: { limits: { cpu: '500m' } }, ports: [{ containerPort: 80, protocol: 'TCP' }] }]
  const containers = applied('argoproj.io/v1alpha1 Rollout', 'spec/template/spec/containers', [container], normal, ARGO)
  expect(containers).toEqual(stays ? normal : [container])
})
