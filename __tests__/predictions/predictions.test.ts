// Each kind of prediction with its class, and the look-alikes that must predict nothing.
import { expect, test } from '@jest/globals'
import { formatPath } from '../../src/model/field.js'
import { matchesLabels } from '../../src/model/labels.js'
import { groupKindOf, idOf } from '../../src/model/object.js'
import { Forecast } from '../../src/predictions/forecast.js'
import { isRed } from '../../src/predictions/prediction.js'
import { predictionsOf } from '../../src/predictions/predictions.js'
import {
  annotated,
  claim,
  claimSpec,
  configMap,
  cronJob,
  deployment,
  object,
  rule,
  secret,
  service,
  statefulSet,
  volume,
} from '../../tools/harness/objects.js'

const CLUSTER_SCOPED = /^(Namespace|Node|PersistentVolume|\w+Class|Cluster\w+)$/
const placed = (each) =>
  JSON.parse(
    JSON.stringify({
      ...each,
      metadata: {
        uid: each.metadata.name,
        namespace: CLUSTER_SCOPED.test(each.kind) ? undefined : 'shop',
        ...each.metadata,
      },
    }),
  )

/** `live` is the cluster, `pruned` the part of it that goes, and `refusal` the answer to every pod's dry run. */
async function predict(manifests, { live = [], pruned = [], refusal, forbidden = [], asked = [] } = {} as never) {
  const cluster = [...live, ...pruned].map(placed)
  const find = (target) => cluster.find((each) => idOf(each) === idOf(target))
  const items = manifests.map(placed).map((each) => {
    const old = find(each)
    const change = !old ? 'created' : JSON.stringify(old) === JSON.stringify(each) ? 'unchanged' : 'changed'
    return { object: each, preview: each, live: old, change, settings: {}, locate: () => undefined }
  })
  const read = async (kind, value) => (asked.push(kind), forbidden.includes(kind) ? undefined : value)
  const list = (kind, _namespace, terms?) => {
    const selector = terms && Object.fromEntries(terms.split(',').map((term) => term.split('=')))
    const isListed = (each) =>
      groupKindOf(each) === kind && (!selector || matchesLabels(selector, each.metadata.labels))
    return read(kind, cluster.filter(isListed))
  }
  const reads = {
    get: (ref) => read(ref.groupKind, find(ref) ?? null),
    list,
    hasPods: (namespace, terms) => list('Pod', namespace, terms).then((pods) => pods && pods.length > 0),
    names: async (kind, namespace) => (await list(kind, namespace))?.map(({ metadata }) => metadata.name),
    refusalOf: (pod) => read('dry run', typeof refusal === 'function' ? refusal(pod) : refusal),
  }
  return predictionsOf(new Forecast(items, pruned.map(placed), reads))
}

const usesDb = { container: { envFrom: [{ secretRef: { name: 'db' } }] } }
const usesKey = {
  container: { env: [{ name: 'U', valueFrom: { configMapKeyRef: { name: 'settings', key: 'URI' } } }] },
}
const settings = configMap('settings', { URL: 'x' })
const usingClaim = (claimName) => deployment({ mount: { persistentVolumeClaim: { claimName } } })
const withClaims = (options?) =>
  statefulSet({
    name: 'db',
    spec: { volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: claimSpec('fast') }] },
    ...options,
  })
const fast = object('storage.k8s.io/v1', 'StorageClass', 'fast')
const role = (resources, verbs) =>
  object('rbac.authorization.k8s.io/v1', 'Role', 'maker', { rules: [rule('', resources, verbs)] })
const widget = object('example.test/v1', 'Widget', 'first')
const producer = (name) => object('external-secrets.io/v1', 'ExternalSecret', name, { spec: {} })
const namespace = (labels?) => object('v1', 'Namespace', 'shop', { metadata: { labels } })
const autoscaler = (name) =>
  object('autoscaling/v2', 'HorizontalPodAutoscaler', 'web', {
    spec: { scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name } },
  })
const ingress = (name, port = { number: 8080 } as object) =>
  object('networking.k8s.io/v1', 'Ingress', 'site', { spec: { defaultBackend: { service: { name, port } } } })
const route = (name, port) =>
  object('gateway.networking.k8s.io/v1', 'HTTPRoute', 'site', { spec: { rules: [{ backendRefs: [{ name, port }] }] } })
const podOf = ({ metadata: { name }, spec: { template } }, labels = {}) =>
  object('v1', 'Pod', `${name}-5d4f-x`, {
    metadata: {
      labels: { ...template.metadata.labels, ...labels },
      ownerReferences: [{ kind: 'ReplicaSet', name: `${name}-5d4f` }],
    },
    spec: template.spec,
    status: { conditions: [{ type: 'Ready', status: 'True' }] },
  })
const running = (workload = deployment(), labels?) => [workload, podOf(workload, labels)]
const selecting = (selector, spec?) => service('web', { selector, ...spec })
const exposed = (selector) => selecting(selector, { type: 'LoadBalancer' })
const withPort = (name) => deployment({ container: { ports: [{ name, containerPort: 8080 }] } })
const toHttp = service('web', { ports: [{ port: 8080, targetPort: 'http' }] })
const asking = (requests, options?) => deployment({ container: { resources: { requests } }, ...options })
const node = object('v1', 'Node', 'one', { status: { allocatable: { cpu: '4' } } })
const PRIVILEGED =
  'violates PodSecurity "baseline:latest": privileged (container "app" must not set securityContext.privileged=true)'
const quota = (used, limited) => `exceeded quota: team, requested: cpu=1, used: cpu=${used}, limited: cpu=${limited}`
const zero = { spec: { replicas: 0 } }

/** [what, manifests, cluster, class and code, line, words] */
const CASES = [
  [
    'an image name in a CronJob',
    [cronJob({ name: 'a', tag: '<TAG>' })],
    {},
    'certain image-name-invalid',
    /jobTemplate.*image$/,
  ],
  ['an image name at zero', [deployment({ tag: '${TAG}', ...zero })], {}, 'certain image-name-invalid'],
  [
    'a live image name',
    [deployment({ tag: '<A>', ...zero })],
    { live: [deployment({ tag: '<A>' })] },
    'doubtful image-name-invalid',
  ],
  ['containers of an unknown kind', [{ ...widget, spec: { containers: [{ image: '$(params.image)' }] } }], {}],

  ['its own key', [settings, deployment(usesKey)], {}, 'certain missing-key', /key$/, /Did you mean `URL`/],
  ["another's key", [deployment(usesKey)], { live: [settings] }, 'missing missing-key'],
  [
    'a key that goes',
    [settings, cronJob({ name: 'a', ...usesKey })],
    { live: [configMap('settings', { URI: '' }), cronJob({ name: 'a', ...usesKey })] },
    'certain missing-key',
  ],
  [
    'a key that a role may add',
    [settings, deployment(usesKey), role(['configmaps'], ['patch'])],
    {},
    'doubtful missing-key',
  ],
  [
    'a key that is asked for',
    [annotated(settings, { 'example.test/inject': 'true' }), deployment(usesKey)],
    {},
    'doubtful missing-key',
  ],

  [
    'a Secret',
    [deployment(usesDb), secret('dbb', {})],
    {},
    'missing missing-secret',
    /secretRef.name$/,
    /Did you mean `dbb`/,
  ],
  ['a Secret that is live', [deployment(usesDb)], { live: [secret('db', {})] }],
  ['a Secret that is pruned', [deployment(usesDb)], { pruned: [secret('db', {})] }, 'missing missing-secret'],
  ['a Secret that may not be read', [deployment(usesDb)], { forbidden: ['Secret'] }],
  ['an optional Secret', [deployment({ mount: { secret: { secretName: 'db', optional: true } } })], {}],
  ['an unmounted Secret', [deployment({ pod: { volumes: [{ name: 'v', secret: { secretName: 'db' } }] } })], {}],
  ['a Secret that is produced', [deployment(usesDb), producer('db')], {}],
  ['a producer of another Secret', [deployment(usesDb), producer('dbs')], {}, 'missing missing-secret', /./, /`dbs`/],
  ['a custom resource', [deployment(usesDb), widget], {}, 'doubtful missing-secret'],
  ['a role that creates Secrets', [deployment(usesDb), role(['secrets'], ['create'])], {}, 'doubtful missing-secret'],
  ['a role that reads Secrets', [deployment(usesDb), role(['secrets'], ['get'])], {}, 'missing missing-secret'],
  [
    'an annotation',
    [deployment(usesDb), annotated(service('web'), { 'example.test/cert': 'db' })],
    {},
    'doubtful missing-secret',
  ],
  [
    'a release of that name',
    [annotated(deployment(usesDb), { 'meta.helm.sh/release-name': 'db' })],
    {},
    'missing missing-secret',
  ],
  ['a CSI volume', [deployment({ ...usesDb, mount: { csi: { driver: 'store' } } })], {}, 'doubtful missing-secret'],
  ['a new namespace', [deployment(usesDb), namespace()], {}, 'doubtful missing-secret'],
  ['a live fault', [deployment(usesDb)], { live: [deployment(usesDb)] }, 'doubtful missing-secret'],
  [
    'a live fault that new pods meet',
    [deployment({ ...usesDb, tag: 'v2' })],
    { live: [deployment(usesDb)] },
    'missing missing-secret',
  ],
  [
    'a live fault, from zero',
    [deployment(usesDb)],
    { live: [deployment({ ...usesDb, ...zero })] },
    'missing missing-secret',
  ],

  ['an account', [deployment({ pod: { serviceAccountName: 'ci' } })], {}, 'missing missing-service-account'],
  ['a priority class', [deployment({ pod: { priorityClassName: 'high' } })], {}, 'missing pod-creation-failed'],
  ['a claim', [usingClaim('uploads')], {}, 'missing missing-claim', /claimName$/],
  ["a StatefulSet's claim", [usingClaim('data-db-0'), withClaims(), fast], {}],
  ['a class', [claim('a', 'fats')], { live: [fast] }, 'missing missing-storage-class', /storageClassName$/, /`fast`/],
  ["a template's class", [withClaims()], {}, 'missing missing-storage-class'],
  ["a live template's class", [withClaims({ tag: 'v2' })], { live: [withClaims()] }, 'doubtful missing-storage-class'],
  ['a class that a volume names', [claim('a', 'manual')], { live: [volume('a', 'manual')] }],
  ['a class, where volumes may not be read', [claim('a', 'manual')], { forbidden: ['PersistentVolume'] }],

  ['Pod Security', [deployment()], { refusal: PRIVILEGED }, 'certain pod-security', /securityContext.privileged$/],
  [
    'a relabelled namespace',
    [deployment(), namespace({ a: 'b' })],
    { live: [namespace()], refusal: PRIVILEGED },
    'doubtful pod-security',
  ],
  ['an unchanged template', [deployment({ spec: { replicas: 2 } })], { live: [deployment()], refusal: PRIVILEGED }],
  [
    'a CronJob that was refused before',
    [cronJob({ name: 'a', tag: 'v2' })],
    { live: [cronJob({ name: 'a' })], refusal: PRIVILEGED },
    'doubtful pod-security',
  ],
  [
    'a LimitRange',
    [deployment()],
    { refusal: 'maximum cpu usage per Container is 1, but limit is 2' },
    'certain limit-range',
  ],
  [
    'a pruned LimitRange',
    [deployment()],
    { pruned: [object('v1', 'LimitRange', 'a')], refusal: 'maximum cpu usage per Pod' },
    'doubtful limit-range',
  ],
  ['a policy', [deployment()], { refusal: 'admission webhook "a" denied the request' }, 'doubtful admission-denied'],
  ['a webhook that is down', [deployment()], { refusal: 'failed calling webhook "a"' }, 'doubtful pod-creation-failed'],
  [
    'Pod Security behind an account that is to come',
    [deployment({ pod: { serviceAccountName: 'ci' } }), object('v1', 'ServiceAccount', 'ci')],
    { refusal: ({ spec }) => (spec.serviceAccountName ? 'serviceaccount "ci" not found' : PRIVILEGED) },
    'certain pod-security',
  ],
  ['a quota that is too small', [asking({ cpu: 1 })], { refusal: quota(0, '500m') }, 'missing quota-exceeded', /cpu$/],
  [
    'a quota that others fill',
    [asking({ cpu: 1 })],
    { live: running(asking({ cpu: 1 }, { name: 'other' })), refusal: quota(1, 1) },
    'missing quota-exceeded',
  ],
  [
    'a quota that old pods fill',
    [asking({ cpu: 1 }, { tag: 'v2' })],
    { live: running(asking({ cpu: 1 })), refusal: quota(1, 1) },
  ],
  [
    'a quota that is raised',
    [deployment(), object('v1', 'ResourceQuota', 'team')],
    { refusal: quota(0, 0) },
    'doubtful quota-exceeded',
  ],
  ['a request that no node meets', [asking({ cpu: 8 })], { live: [node] }, 'doubtful unschedulable', /requests.cpu$/],
  ['a request that a node meets', [asking({ cpu: 3 })], { live: [node] }],
  [
    'a label that no node has',
    [deployment({ pod: { nodeSelector: { gpu: 'yes' } } })],
    { live: [node] },
    'doubtful unschedulable',
  ],

  [
    'a selector that loses its pods',
    [deployment(), selecting({ app: 'wbe' })],
    { live: [...running(), service('web')] },
    'certain no-endpoints',
    /selector.app$/,
    /`app=web`/,
  ],
  [
    'a pruned workload',
    [service('web')],
    { live: [service('web'), podOf(deployment())], pruned: [deployment()] },
    'certain no-endpoints',
  ],
  [
    "a selector that moves to another's pods",
    [selecting({ app: 'b' })],
    { live: [...running(), ...running(deployment({ name: 'b' })), service('web')] },
  ],
  ['an exposed Service', [deployment(), exposed({ app: 'wbe' })], {}, 'certain no-endpoints'],
  [
    'a Service behind an Ingress',
    [deployment(), selecting({ app: 'wbe' }), ingress('web')],
    {},
    'certain no-endpoints',
  ],
  ['an exposed Service without workloads', [exposed({ app: 'web' })], {}, 'doubtful no-endpoints'],
  ["an operator's pods", [deployment(), exposed({ app: 'db' }), widget], {}, 'doubtful no-endpoints'],
  ['pods to come', [deployment(), selecting({ app: 'db' })], {}, 'doubtful no-endpoints'],
  ['pods that may not be listed', [deployment(), exposed({ app: 'wbe' })], { forbidden: ['Pod'] }],
  ["a controller's label", [statefulSet(), exposed({ 'statefulset.kubernetes.io/pod-name': 'web-0' })], {}],
  [
    'a label that pods give themselves',
    [deployment({ tag: 'v2' }), exposed({ role: 'leader' })],
    { live: [...running(deployment(), { role: 'leader' }), exposed({ role: 'leader' })] },
  ],
  [
    'a renamed port',
    [withPort('htpp'), toHttp],
    { live: [...running(withPort('http')), toHttp] },
    'certain no-endpoints',
    /targetPort$/,
    /`htpp`/,
  ],
  [
    "a renamed port behind another's Service",
    [withPort('main')],
    { live: [...running(withPort('http')), toHttp] },
    'certain no-endpoints',
  ],
  [
    'a spare port',
    [deployment(), service('web', { type: 'NodePort', ports: [{ port: 80 }, { port: 81, targetPort: 'metrics' }] })],
    {},
    'doubtful no-endpoints',
  ],

  [
    'a backend that was served',
    [ingress('wbe')],
    { live: [...running(), service('web'), ingress('web')] },
    'certain missing-backend',
    /service.name$/,
    /`web`/,
  ],
  ['a new backend', [deployment(), ingress('api')], {}, 'missing missing-backend'],
  ['a backend without workloads', [ingress('api')], {}, 'doubtful missing-backend'],
  [
    "a backend's port",
    [deployment(), service('web'), ingress('web', { number: 80 })],
    {},
    'certain missing-backend',
    /port.number$/,
    /It has `8080`/,
  ],
  [
    "a route's port",
    [deployment(), service('web'), route('web', 80)],
    {},
    'certain missing-backend',
    /backendRefs.0..port$/,
  ],
  [
    "a port that another's Ingress uses",
    [deployment(), service('web', { ports: [{ port: 80 }] })],
    { live: [...running(), service('web'), ingress('web')] },
    'certain missing-backend',
  ],
  [
    'a redirect',
    [deployment(), annotated(ingress('tls', { name: 'use-annotation' }), { 'example.test/actions.tls': '{}' })],
    {},
  ],

  [
    "an autoscaler's target",
    [deployment(), autoscaler('wbe')],
    {},
    'certain missing-target',
    /scaleTargetRef.name$/,
    /`web`/,
  ],
  ['an autoscaler without workloads', [autoscaler('web')], {}, 'doubtful missing-target'],

  [
    'a placeholder',
    [configMap('a', { URL: 'https://${HOST}/' })],
    {},
    'doubtful invalid-manifest',
    /data.URL$/,
    /\$\{HOST\}/,
  ],
  [
    'a placeholder in a Secret',
    [secret('a', { KEY: 'x${HOST}' })],
    {},
    'doubtful invalid-manifest',
    /KEY$/,
    /^(?!.*HOST)/,
  ],
  ['scripts', [configMap('a', { run: 'a\necho ${HOME}' }), deployment({ container: { args: ['echo ${HOME}'] } })], {}],
]

test.each(CASES.map((row) => [row[0], row]))(
  '%s',
  async (_, [, manifests, cluster, expected, line = /./, words = /./]) => {
    const found = await predict(manifests, cluster)
    expect(found.map(({ certainty, problem }) => `${certainty} ${problem.code}`)).toEqual(expected ? [expected] : [])
    for (const { problem } of found) {
      expect(formatPath(problem.field)).toMatch(line)
      expect(`${problem.title} ${problem.remedy}`).toMatch(words)
    }
  },
)

test('a release that holds all that it names reads nothing, and dry-runs only what changes', async () => {
  const release = (tag) => [
    secret('db', {}),
    deployment({ ...usesDb, tag }),
    deployment({ name: 'b' }),
    service('web'),
    ingress('web'),
  ]
  const asked = []
  await predict(release('v1'), { live: release('v1'), asked })
  expect(asked).toEqual([])
  await predict(release('v2'), { live: release('v1'), asked })
  expect(asked).toEqual(['dry run'])
})

test.each([
  ['certain', 'deploy', true, undefined, true],
  ['certain', 'plan', false, undefined, false],
  ['certain', 'plan', true, false, false],
  ['missing', 'plan', true, true, true],
  ['missing', 'deploy', true, undefined, false],
  ['doubtful', 'plan', true, undefined, false],
])('%s in %s, with fail-fast %s and the annotation %s: red is %s', (certainty, command, failFast, predict, red) => {
  expect(isRed({ certainty, about: { settings: { predict } } }, { command, failFast })).toBe(red)
})
