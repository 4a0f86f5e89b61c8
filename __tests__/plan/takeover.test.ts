import { expect, test } from '@jest/globals'
import { LAST_APPLIED } from '../../src/model/annotations.js'
import { formatPath } from '../../src/model/field.js'
import { describe, differences } from '../../src/plan/diff.js'
import { fieldsOf, pathsOf } from '../../src/model/managed-fields.js'
import { patchLike } from '../../src/plan/merge.js'
import { normalize } from '../../src/plan/normalize.js'
import { earlierManifest } from '../../src/plan/restore.js'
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
