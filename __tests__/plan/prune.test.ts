import { expect, test } from '@jest/globals'
import { holdsNamespace, reasonsToKeep } from '../../src/plan/prune.js'
import { named, runs } from './objects.js'

const marked = (prune) => ({ metadata: { annotations: { 'rollout-gate/prune': prune } } })
const ownedBy = (kind, name) => ({
  metadata: { ownerReferences: [{ kind, name, uid: `${kind}/${name}`, controller: true }] },
})
const core = (kind, rest?) => named('v1', kind, 'a', rest)
const claim = (rest?) => core('PersistentVolumeClaim', rest)
const widget = (rest?) => named('example.test/v1', 'Widget', 'a', rest)
const namespace = (rest?) => named('v1', 'Namespace', 'shop', { metadata: { ...rest?.metadata, namespace: undefined } })
const definition = named('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'widgets', {
  ...marked('true'),
  spec: { group: 'example.test', names: { kind: 'Widget' } },
})
const USES = {
  serviceAccountName: 'a',
  volumes: [{ configMap: { name: 'a' } }, { persistentVolumeClaim: { claimName: 'a' } }],
}
const revision = runs(USES, { kind: 'ReplicaSet', ...ownedBy('Deployment', 'web') })
const history = named('apps/v1', 'ControllerRevision', 'web-1', { data: { spec: runs(USES).spec } })
const deletesClaims = runs(USES, {
  kind: 'StatefulSet',
  spec: { persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Delete' } },
})
const running = runs({}, { kind: 'Job', status: { active: 1 } })

test.each([
  ['a Service', [core('Service')], {}, 'goes'],
  ['a claim', [claim()], {}, 'annotated'],
  ['a volume', [core('PersistentVolume')], {}, 'annotated'],
  ['an annotated claim', [claim(marked('true'))], {}, 'goes'],
  ['an annotated claim that is mounted', [claim(marked('true'))], { staying: [runs(USES)] }, 'unused'],
  ['what declines', [core('Service', marked('false'))], {}, 'stays'],
  ['a Namespace', [namespace()], {}, 'annotated'],
  ['an annotated Namespace', [namespace(marked('true')), claim()], {}, 'goes'],
  ['one that holds the release', [namespace(marked('true'))], { staying: [core('ConfigMap')] }, 'unused'],
  ['one that holds what declines', [namespace(marked('true')), claim(marked('false'))], {}, 'unused'],
  ['an annotated CRD', [definition], {}, 'goes'],
  ['one whose kind stays', [definition], { staying: [widget()] }, 'unused'],
  ['a custom resource', [widget()], {}, 'goes'],
  ['one with finalizers', [widget({ metadata: { finalizers: ['x'] } })], {}, 'annotated'],
  ['one that owns a claim', [widget()], { claimOwners: new Set(['Widget/a']) }, 'annotated'],
  ['one that may own a claim', [widget()], { claimOwners: undefined }, 'annotated'],
  ['a StatefulSet that deletes its claims', [deletesClaims], {}, 'annotated'],
  ['its config', [core('ConfigMap'), deletesClaims], {}, 'unused'],
  ['its account', [core('ServiceAccount'), deletesClaims], {}, 'unused'],
  ["a ReplicaSet's config", [core('ConfigMap')], { revisions: [revision] }, 'unused'],
  ["a ControllerRevision's config", [core('ConfigMap')], { revisions: [history] }, 'unused'],
  ["a revision's account", [core('ServiceAccount')], { revisions: [revision] }, 'goes'],
  ['config whose Deployment goes too', [core('ConfigMap'), runs(USES)], { revisions: [revision] }, 'goes'],
  ['config whose revisions are unknown', [core('ConfigMap')], { revisions: undefined }, 'stays'],
  ['a Secret that a controller has taken over', [core('Secret', ownedBy('SealedSecret', 'a'))], {}, 'annotated'],
  ['a running Job', [running], { staying: [core('Service')] }, 'unused'],
  ['a running Job, when all goes', [running], {}, 'goes'],
])('pruning %s', (_, candidates, around, fate) => {
  const keeping = reasonsToKeep(candidates, { staying: [], claimOwners: new Set(), revisions: [], ...around }).get(
    candidates[0],
  )
  expect(keeping ? (keeping.until ?? 'stays') : 'goes').toBe(fate)
})

test.each([
  ['a claim', claim(), true],
  ["a pod's own claim", claim(ownedBy('Pod', 'web-0')), false],
  ['a claim whose owner was deleted', claim(ownedBy('StatefulSet', 'gone')), false],
  ['a claim whose owner may stay', claim(ownedBy('Widget', 'a')), true],
  ["someone else's Secret", core('Secret'), true],
  ['a dependent', revision, false],
  ["the cluster's own account", named('v1', 'ServiceAccount', 'default'), false],
])('whether %s holds its namespace', (_, object, holds) => {
  expect(holdsNamespace(object, new Set(['StatefulSet/gone']))).toBe(holds)
})
