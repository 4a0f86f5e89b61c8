import { expect, test } from '@jest/globals'
import { LAST_APPLIED } from '../../src/model/annotations.js'
import { formatPath } from '../../src/model/field.js'
import { describe, differences } from '../../src/plan/diff.js'
import { fieldsOf, pathsOf } from '../../src/plan/fields.js'
import { withExactIntegers } from '../../src/plan/integers.js'
import { patchLike } from '../../src/plan/merge.js'
import { normalize } from '../../src/plan/normalize.js'
import { holderOf, leaveReplicas } from '../../src/plan/replicas.js'
import { changedSince, earlierManifest } from '../../src/plan/restore.js'
import { planTakeover } from '../../src/plan/takeover.js'
import { managed, named, runs } from './objects.js'

const config = (data, written?) =>
  named('v1', 'ConfigMap', 'a', {
    data,
    metadata: written && { annotations: { [LAST_APPLIED]: JSON.stringify(config(written)) } },
  })
const [A, AB] = [{ a: '1' }, { a: '1', b: '2' }]
const BOTH = ['data/a', 'data/b']
const POD = 'spec/template/spec'

function removal(live, object, overrules?) {
  const managers = planTakeover(live, { object, overrules })
  return managers && patchLike(live, object, managers)
}

test.each([
  ['kubectl applied it', config(AB, AB), { 'kubectl-client-side-apply': BOTH }, true],
  ['kubectl applied it on the server', config(AB), { 'kubectl:Apply': BOTH }, true],
  [
    'it was edited since',
    config(AB, AB),
    { 'kubectl-client-side-apply': ['data/a'], 'kubectl-edit': ['data/b'] },
    true,
  ],
  ['kubectl created it before we applied it', config(AB), { 'kubectl-create': BOTH, 'rollout-gate': BOTH }, true],
  ['Helm applied it before us', config(AB), { 'helm:Apply': BOTH, 'rollout-gate': BOTH }, true],
  ['a hotfix was copied into the manifest', config(AB), { 'kubectl-patch': ['data/b'], 'rollout-gate': BOTH }, true],
  [
    'no manifest ever held it',
    config(AB, A),
    { 'kubectl-client-side-apply': ['data/a'], 'kubectl-edit': ['data/b'] },
    false,
  ],
  ['kubectl only created it', config(AB), { 'kubectl-create': BOTH }, false],
  ['a controller holds it too', config(AB, AB), { 'kubectl-client-side-apply': BOTH, operator: ['data/b'] }, false],
])('a key that the manifest lacks, where %s', (_, live, owners, goes) => {
  expect(removal(managed(live, owners), config(A))?.data).toEqual(goes ? { b: null } : undefined)
})

test('what we share with a tool needs no claim until it is dropped', () => {
  const live = managed(config(AB), { 'kubectl-create': BOTH, 'rollout-gate': BOTH })
  expect(planTakeover(live, { object: config(AB) })).toBeUndefined()
})

test("a Secret's stringData is claimed as its data", () => {
  const secret = (data) => named('v1', 'Secret', 'a', { data })
  const live = managed(secret(AB), { 'kubectl:Apply': ['stringData/a', 'stringData/b'] })
  expect(removal(live, secret(A)).data).toEqual({ b: null })
})

test("both names of a pod's account are applied, claimed and dropped, and one is shown", () => {
  const object = runs({ serviceAccountName: 'x' })
  normalize(object)
  const owned = [`${POD}/containers`, `${POD}/serviceAccountName`]
  const plain = { ...object, spec: runs().spec }
  expect(removal(managed(object, { 'kubectl:Apply': owned }), plain).spec.template.spec).toMatchObject({
    serviceAccount: null,
    serviceAccountName: null,
  })
  expect(describe(differences(object, plain), plain)).toEqual([
    { path: 'spec.template.spec.serviceAccountName', before: 'x' },
  ])
})

test("dropping our annotations leaves a restart's, and a dropped probe takes a tool's defaults along", () => {
  const probe = `${POD}/containers/{"name":"app"}/readinessProbe`
  const annotations = 'spec/template/metadata/annotations'
  const live = managed(runs(), {
    'rollout-gate': [`${annotations}/ours`, `${probe}/exec`],
    'kubectl-rollout': [`${annotations}/restartedAt`],
    'kubectl-create': [`${probe}/exec`, `${probe}/periodSeconds`, 'spec/replicas'],
  })
  const [, ...others] = planTakeover(live, { object: runs() })
  expect(others.map((entry) => pathsOf(fieldsOf(entry)).map(formatPath))).toEqual([
    ['spec.template.metadata.annotations.restartedAt'],
    ['spec.replicas'],
  ])
})

test('edits that are in the way go only when overruled, and a rollback brings them back', () => {
  const live = managed(runs({ hostname: 'edited' }), {
    'rollout-gate': [`${POD}/containers`],
    'kubectl-edit': [`${POD}/hostname`],
  })
  expect([removal(live, runs()), removal(live, runs(), true)?.spec]).toMatchObject([
    undefined,
    { template: { spec: { hostname: null } } },
  ])
  expect(earlierManifest(live, managed(runs(), { 'rollout-gate': [`${POD}/containers`] })).spec).toEqual(live.spec)
})

const scaled = (replicas, owners = {}) => managed(runs({}, { spec: { replicas } }), owners)
const autoscaler = (kind, name = 'web') => named('x/v1', kind, 'auto', { spec: { scaleTargetRef: { name } } })
const BY_AUTOSCALER = { 'kube-controller-manager:scale': ['spec/replicas'] }

test.each([
  ['its autoscaler', scaled(4), [autoscaler('HorizontalPodAutoscaler')], true, 'HorizontalPodAutoscaler/auto'],
  ["another's autoscaler", scaled(4), [autoscaler('HorizontalPodAutoscaler', 'api')], true, undefined],
  ['an autoscaler that is idle at zero', scaled(0), [autoscaler('HorizontalPodAutoscaler')], true, undefined],
  ['KEDA at zero', scaled(0), [autoscaler('ScaledObject')], true, 'ScaledObject/auto'],
  ['an autoscaler that is gone', scaled(4, BY_AUTOSCALER), [], true, undefined],
  ['an autoscaler that may not be listed', scaled(4, BY_AUTOSCALER), [], false, 'kube-controller-manager'],
  ['kubectl scale', scaled(4, { 'kubectl:scale': ['spec/replicas'] }), [], false, undefined],
])('the holder of replicas, with %s', (_, live, autoscalers, listed, holder) => {
  expect(holderOf(live, autoscalers, listed)).toBe(holder)
})

test.each([
  [BY_AUTOSCALER, undefined],
  [{ 'rollout-gate': ['spec/replicas'] }, 4],
  [{ 'rollout-gate': ['spec/replicas'], 'kubectl-create': ['spec/replicas'] }, 4],
  [{ 'kubectl:Apply': ['spec/replicas'] }, 4],
])('held replicas of %j are sent as %s', (owners, sent) => {
  expect(leaveReplicas(scaled(2), scaled(4, owners)).spec.replicas).toBe(sent)
})

const OURS = { 'rollout-gate': ['spec/replicas', `${POD}/containers`] }

test.each([
  ['scaled', scaled(9, OURS), false],
  ['annotated', managed(runs({}, { metadata: { annotations: { a: 'b' } } }), OURS), false],
  [
    'restarted',
    managed(
      runs({}, { spec: { template: { ...runs().spec.template, metadata: { annotations: { at: 'now' } } } } }),
      OURS,
    ),
    false,
  ],
  ['given another template', managed(runs({ hostname: 'x' }), OURS), true],
  ['recreated', managed(runs({}, { metadata: { uid: 'other' } }), OURS), true],
])('what we wrote and was then %s', (_, current, changed) => {
  expect(changedSince(scaled(2, OURS), current)).toBe(changed)
})

test('integers past 2^53 are shown and restored exactly, or not at all', () => {
  const holding = (id) => named('x/v1', 'Widget', 'a', { spec: { id } })
  const [read, written] = [holding(2 ** 53), holding(JSON.rawJSON('9007199254740993'))]
  expect(describe(differences(holding(1), read), written)).toEqual([
    { path: 'spec.id', before: '1', after: '9007199254740993' },
  ])
  expect(JSON.stringify(withExactIntegers(read, written))).toContain('9007199254740993')
  expect(withExactIntegers(read, holding(1))).toBeUndefined()
})

test("an aggregated role's rules are left to its controller", () => {
  const role = named('rbac.authorization.k8s.io/v1', 'ClusterRole', 'a', { aggregationRule: {}, rules: [] })
  normalize(role)
  expect(role).not.toHaveProperty('rules')
})

test('empty fields are left out, but for map values and custom resources', () => {
  const ports = () => ({ spec: { ports: [{ port: 80, protocol: null }] } })
  const objects = [
    named('v1', 'Service', 'a', ports()),
    named('x.test/v1', 'Widget', 'a', ports()),
    config({ a: null }),
  ]
  objects.forEach(normalize)
  expect(objects.map(({ spec, data }) => spec?.ports[0] ?? data)).toEqual([
    { port: 80 },
    { port: 80, protocol: null },
    { a: null },
  ])
})
