import { expect, test } from '@jest/globals'
import { judgeCandidates } from '../../src/plan/candidates.js'
import { holdsNamespace } from '../../src/plan/contents.js'
import { managed, named, runs } from './objects.js'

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
const runningPod = named('v1', 'Pod', 'p', {
  ...ownedBy('Job', 'web'),
  status: { containerStatuses: [{ state: { running: {} } }] },
})
const cronJob = (pod = {}) => named('batch/v1', 'CronJob', 'a', { spec: { jobTemplate: { spec: runs(pod).spec } } })
const ofCronJob = runs({}, { kind: 'Job', status: { active: 1 }, ...ownedBy('CronJob', 'a') })
const SECRET = { volumes: [{ secret: { secretName: 'a' } }] }
const ingress = (spec) => named('networking.k8s.io/v1', 'Ingress', 'site', { spec })
const rbac = (kind, rest?) => named('rbac.authorization.k8s.io/v1', kind, 'a', rest)
const sealed = named('bitnami.com/v1alpha1', 'SealedSecret', 'a', {
  metadata: { creationTimestamp: '2026-02-01T00:00:00Z' },
})
const child = (creationTimestamp = '2026-03-01T00:00:00Z') =>
  core('Secret', { metadata: { ...ownedBy('SealedSecret', 'a').metadata, creationTimestamp } })
const elsewhere = (apiVersion, kind, spec) => named(apiVersion, kind, 'b', { metadata: { namespace: 'edge' }, spec })
const clusterWide = (apiVersion, kind, spec) =>
  named(apiVersion, kind, 'b', { metadata: { namespace: undefined }, spec })
const GATEWAYS = 'gateway.networking.k8s.io/v1'
const A = { name: 'a', namespace: 'shop' }
const meshRoute = (host) =>
  elsewhere('networking.istio.io/v1', 'VirtualService', { http: [{ route: [{ destination: { host } }] }] })
const password = (value) => core('Secret', { data: { password: btoa(value) } })
const database = runs(SECRET, { kind: 'StatefulSet', spec: { volumeClaimTemplates: [{ metadata: { name: 'data' } }] } })
const data = named('v1', 'PersistentVolumeClaim', 'data-web-0')
const oldPod = named('v1', 'Pod', 'web-0', { ...ownedBy('StatefulSet', 'web'), spec: runs(USES).spec.template.spec })
const adopted = (pod) =>
  runs(pod, {
    metadata: { name: 'web', ...ownedBy('SealedSecret', 'a').metadata, creationTimestamp: '2026-01-01T00:00:00Z' },
  })

test.each([
  ['a Service', [core('Service')], {}, 'goes'],
  ['a claim', [claim()], {}, 'annotated'],
  ['a volume', [core('PersistentVolume')], {}, 'annotated'],
  ['an annotated claim', [claim(marked('true'))], {}, 'goes'],
  ['an annotated claim that is mounted', [claim(marked('true'))], { staying: [runs(USES)] }, 'unused'],
  ['what declines', [core('Service', marked('false'))], {}, 'stays'],
  ['a Namespace', [namespace()], {}, 'annotated'],
  ['an annotated Namespace', [namespace(marked('true')), claim()], {}, 'goes'],
  ['an annotated CRD', [definition], {}, 'goes'],
  ['a custom resource', [widget()], {}, 'goes'],
  ['one with finalizers', [widget({ metadata: { finalizers: ['x'] } })], {}, 'annotated'],
  ['one that owns a claim', [widget()], { others: [claim(ownedBy('Widget', 'a'))] }, 'annotated'],
  ['one that may own a claim', [widget()], { unreadable: ['PersistentVolumeClaim'] }, 'annotated'],
  [
    'one whose Secret is used',
    [widget()],
    { others: [core('Secret', ownedBy('Widget', 'a'))], staying: [runs(SECRET)] },
    'unused',
  ],
  ['a StatefulSet that deletes its claims', [deletesClaims], {}, 'annotated'],
  ['its config', [core('ConfigMap'), deletesClaims], {}, 'unused'],
  ['its account', [core('ServiceAccount'), deletesClaims], {}, 'unused'],
  ["a ReplicaSet's config", [core('ConfigMap')], { others: [revision] }, 'unused'],
  ["a ControllerRevision's config", [core('ConfigMap')], { others: [history] }, 'unused'],
  ["a revision's account", [core('ServiceAccount')], { others: [revision] }, 'goes'],
  ['config whose Deployment goes too', [core('ConfigMap'), runs(USES)], { others: [revision] }, 'goes'],
  ['config whose revisions are unknown', [core('ConfigMap')], { unreadable: ['ReplicaSet.apps'] }, 'stays'],
  ['a Secret whose users are unknown', [core('Secret')], { unreadable: ['CronJob.batch'] }, 'stays'],
  ['a Secret that a controller has taken over', [child()], {}, 'annotated'],
  ["a neighbour's CronJob's Secret", [core('Secret')], { others: [cronJob(SECRET)] }, 'unused'],
  ['a backend', [core('Service')], { staying: [ingress({ defaultBackend: { service: { name: 'a' } } })] }, 'unused'],
  ['a certificate', [core('Secret')], { others: [ingress({ tls: [{ secretName: 'a' }] })] }, 'unused'],
  ...[
    [core('Secret'), elsewhere(GATEWAYS, 'Gateway', { listeners: [{ tls: { certificateRefs: [A] } }] })],
    [named(GATEWAYS, 'Gateway', 'a'), elsewhere(GATEWAYS, 'HTTPRoute', { parentRefs: [A] })],
    [core('Service'), elsewhere(GATEWAYS, 'TCPRoute', { rules: [{ backendRefs: [A] }] })],
    [
      core('Secret'),
      named(GATEWAYS, 'ReferenceGrant', 'b', { spec: { to: [{ group: '', kind: 'Secret', name: 'a' }] } }),
    ],
    [core('Service'), meshRoute('a.shop.svc.cluster.local')],
    [core('Service'), elsewhere('traefik.io/v1alpha1', 'IngressRoute', { routes: [{ services: [A] }] })],
    [
      core('Secret'),
      elsewhere('projectcontour.io/v1', 'HTTPProxy', { virtualhost: { tls: { secretName: 'shop/a' } } }),
    ],
    [core('Secret'), clusterWide('cert-manager.io/v1', 'ClusterIssuer', { ca: { secretName: 'a' } })],
    [core('Secret'), clusterWide('v1', 'PersistentVolume', { csi: { nodeStageSecretRef: A } })],
  ].map(([used, user]) => [`the ${used.kind} of a ${user.kind}`, [used], { others: [user] }, 'unused']),
  ["the namesake of another namespace's Service", [core('Service')], { others: [meshRoute('a')] }, 'goes'],
  ["a Secret, with a namespace's rights", [core('Secret')], { unreadable: ['PersistentVolume'] }, 'goes'],
  ['a role', [rbac('Role')], { others: [rbac('RoleBinding', { roleRef: { kind: 'Role', name: 'a' } })] }, 'unused'],
  ['a subject', [core('ServiceAccount')], { others: [rbac('RoleBinding', { subjects: [{ name: 'a' }] })] }, 'goes'],
  [
    'the pull secret of an account that is kept',
    [core('Secret'), core('ServiceAccount', { imagePullSecrets: [{ name: 'a' }] })],
    { staying: [runs(USES)] },
    'unused',
  ],
  ['a producer', [sealed], { others: [child()] }, 'goes'],
  ['a producer whose Secret is used', [sealed], { staying: [runs(SECRET)] }, 'unused'],
  [
    'a producer whose Secret is wanted',
    [sealed],
    { others: [child()], staying: [core('Secret'), runs(SECRET)] },
    'orphans',
  ],
  ['a producer whose Secret came first', [sealed], { others: [child('2026-01-01T00:00:00Z')] }, 'orphans'],
  [
    'a producer whose Secret a release applied',
    [sealed],
    { others: [managed(child(), { 'rollout-gate': [] })] },
    'orphans',
  ],
  [
    'a producer whose Secret was made by hand in the same second',
    [sealed],
    { others: [managed(child(sealed.metadata.creationTimestamp), { 'kubectl-create': [] })] },
    'orphans',
  ],
  [
    'a producer that made its Secret in the same second',
    [sealed],
    { others: [child(sealed.metadata.creationTimestamp)] },
    'goes',
  ],
  ['an owner whose Deployment came first', [sealed], { others: [adopted({})] }, 'orphans'],
  ['the config of that Deployment', [core('ConfigMap'), sealed], { others: [adopted(USES)] }, 'unused'],
  [
    'the account of a pod that is to be replaced',
    [core('ServiceAccount')],
    { staying: [database], others: [oldPod] },
    'goes',
  ],
  [
    'the account of a pod that was not replaced',
    [core('ServiceAccount')],
    { staying: [database], others: [oldPod], isRolledOut: true },
    'unused',
  ],
  [
    "a volume's login",
    [core('Secret')],
    { staying: [runs({ volumes: [{ rbd: { secretRef: { name: 'a' } } }] })] },
    'unused',
  ],
  ['a running Job', [running], { others: [runningPod] }, 'unused'],
  ['a Job that never started', [running], {}, 'goes'],
  ['a CronJob whose Job runs', [cronJob()], { others: [ofCronJob, runningPod] }, 'unused'],
  ['the password of data that stays', [password('q7Rk2VbN9xLp4TzE'), database], { others: [data] }, 'annotated'],
  [
    'the same, a run later',
    [password('q7Rk2VbN9xLp4TzE')],
    { others: [data], unlocks: new Map([['Secret/shop/a', ['data-web-0']]]) },
    'annotated',
  ],
  ['the password of data that is gone', [password('q7Rk2VbN9xLp4TzE'), database], {}, 'goes'],
  [
    'the password of data that may go',
    [password('q7Rk2VbN9xLp4TzE'), database],
    { others: [named('v1', 'PersistentVolumeClaim', 'data-web-0', marked('true'))] },
    'goes',
  ],
  ['plain config of data that stays', [password('production'), database], { others: [data] }, 'goes'],
])('pruning %s', (_, candidates, around, fate) => {
  const { kept, orphaning } = judgeCandidates(candidates, { staying: [], others: [], unreadable: [], ...around })
  const keeping = kept.get(candidates[0])
  expect(keeping ? (keeping.until ?? 'stays') : orphaning.has(candidates[0]) ? 'orphans' : 'goes').toBe(fate)
})

test('a password that a Job still uses is tied to the claims of the workload that goes', () => {
  const secret = password('q7Rk2VbN9xLp4TzE')
  const others = [data, runs(SECRET, { kind: 'Job' })]
  const { kept } = judgeCandidates([secret, database], { staying: [], others, unreadable: [] })
  expect(kept.get(secret)).toMatchObject({ until: 'unused', unlocks: ['data-web-0'] })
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
