// Each cause that this cluster can produce, on real pods: its code, its evidence and its line.
import { expect, test } from '@jest/globals'
import {
  claim,
  claimSpec,
  codes,
  configMap,
  deployment,
  eventually,
  image,
  job,
  object,
  probe,
  scenario,
  secret,
  serve,
  sh,
  statefulSet,
  volume,
  unpredicted,
} from './harness/index.js'

const web = (container, pod?) => deployment({ container, pod })
const mounting = (mount) => deployment({ mount })
const usingClaim = (claimName) => mounting({ persistentVolumeClaim: { claimName } })
const closedPort = { ...probe, httpGet: { port: 9090 }, failureThreshold: 1 }
const crash = sh('echo "bad settings on line $((6*7))"; exit 3')
const helper = (rest) => ({ initContainers: [{ name: 'helper', image: image('v1'), ...crash, ...rest }] })
const storageClass = (name, rest?) =>
  object('storage.k8s.io/v1', 'StorageClass', name, { provisioner: 'example.test/disk', ...rest })

function denyPods(namespace) {
  const apiVersion = 'admissionregistration.k8s.io/v1'
  const resourceRules = [{ apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['pods'] }]
  const namespaceSelector = { matchLabels: { 'kubernetes.io/metadata.name': namespace } }
  const validations = [{ expression: 'false', message: 'pods need an owner label' }]
  return [
    object(apiVersion, 'ValidatingAdmissionPolicy', namespace, {
      spec: { matchConstraints: { resourceRules, namespaceSelector }, validations },
    }),
    object(apiVersion, 'ValidatingAdmissionPolicyBinding', namespace, {
      spec: { policyName: namespace, validationActions: ['Deny'] },
    }),
  ]
}

/** [code, manifests, what the summary says, the annotated line, set-up]. These turn the run red by themselves. */
const EARLY = [
  ['image-name-invalid', [deployment({ tag: '${TAG}' })], /Nothing expands variables/, /image:/],
  ['image-not-found', [deployment({ tag: 'missing', spec: { replicas: 3 } })], /app:missing: not found/, /image:/],
  ['image-pull-denied', [web({ image: 'registry.test/private:v1' })], /401/, /image:/],
  [
    'missing-secret',
    [web({ image: 'registry.test/private:v1' }, { imagePullSecrets: [{ name: 'regcred' }] })],
    /`regcred` does not exist[^]*401/,
    /name: regcred/,
  ],
  ['image-wrong-platform', [deployment({ tag: 'wrong-platform' })], /no match for platform/, /image:/],
  ['image-wrong-platform', [deployment({ tag: 'wrong-binary' })], /exec format error/, /image:/],
  ['crash', [web(crash)], /exit code 3[^]*bad settings on line 42/, /command:/],
  ['crash', [web({}, helper({}))], /Init container `helper`[^]*line 42/, /command:/],
  [
    'crash',
    [web({}, helper({ restartPolicy: 'Always', startupProbe: { ...closedPort, failureThreshold: 99 } }))],
    /Sidecar `helper`[^]*line 42/,
    /command:/,
  ],
  ['crash', [web({ ...sh('sleep 2; echo gone; exit 1'), readinessProbe: undefined })], /gone/, /command:/],
  ['exits-at-once', [web(sh('echo done'))], /exit code 0/, /command:/],
  [
    'out-of-memory',
    [web({ ...sh('sleep 1; exec tail /dev/zero'), resources: { limits: { memory: '24Mi' } } })],
    /24Mi/,
    /memory:/,
  ],
  ['no-such-executable', [web({ command: ['/app/server'] })], /no such file/, /command:/],
  ['runs-as-root', [web({}, { securityContext: { runAsNonRoot: true } })], /run as root/, /runAsNonRoot:/],
  [
    'liveness-probe',
    [web({ livenessProbe: closedPort, readinessProbe: closedPort })],
    /connection refused/,
    /livenessProbe:/,
  ],
  [
    'start-failed',
    [web({ ...sh(serve), lifecycle: { postStart: { exec: sh('exit 1') } } })],
    /hook failed/,
    /postStart:/,
  ],
  ['startup-probe', [web({ startupProbe: closedPort })], /killed because its startup probe/, /startupProbe:/],
  [
    'missing-secret',
    [secret('tls-cert', {}), mounting({ secret: { secretName: 'tls-crt' } })],
    /Did you mean `tls-cert`/,
    /secretName:/,
  ],
  [
    'missing-configmap',
    [web({ envFrom: [{ configMapRef: { name: 'absent' } }] })],
    /"absent" not found/,
    /name: absent/,
  ],
  [
    'missing-key',
    [
      configMap('db', { DB_URL: 'x' }),
      web({ env: [{ name: 'U', valueFrom: { configMapKeyRef: { name: 'db', key: 'DB_URI' } } }] }),
    ],
    /Did you mean `DB_URL`/,
    /key:/,
  ],
  [
    'missing-key',
    [configMap('db', { database: 'x' }), mounting({ configMap: { name: 'db', items: [{ key: 'port', path: 'p' }] } })],
    /It has `database`/,
    /key: port/,
  ],
  [
    'missing-service-account',
    [statefulSet({ pod: { serviceAccountName: 'defualt' } })],
    /Did you mean `default`/,
    /serviceAccountName:/,
  ],
  ['missing-claim', [usingClaim('absent')], /Unbound PVCs[^]*Missing/, /claimName:/],
  [
    'missing-storage-class',
    [claim('uploads', 'fast-ssd'), usingClaim('uploads')],
    /uploads \| Pending \| fast-ssd \| 1Gi \| Deployment\/web/,
    /storageClassName:/,
  ],
  [
    'missing-storage-class',
    [statefulSet({ spec: { volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: claimSpec('slow') }] } })],
    /data-web-0/,
    /storageClassName:/,
  ],
  [
    'missing-storage-class',
    [mounting({ ephemeral: { volumeClaimTemplate: { spec: claimSpec('slow') } } })],
    /`slow` does not exist/,
    /storageClassName:/,
  ],
  ['no-default-storage-class', [claim('uploads'), usingClaim('uploads')], /no default/, /spec:/],
  ['mount-failed', [mounting({ hostPath: { path: '/absent', type: 'Directory' } })], /not a directory/, /name: data/],
  [
    'quota-exceeded',
    [web({})],
    /exceeded quota/,
    /spec:/,
    async ({ apply, get }) => {
      await apply([object('v1', 'ResourceQuota', 'team', { spec: { hard: { pods: '0' } } })])
      await eventually(async () => Boolean((await get('quota/team')).status.used))
    },
  ],
  [
    'limit-range',
    [web({ resources: { limits: { memory: '1Gi' } } })],
    /maximum memory/,
    /memory:/,
    ({ apply }) =>
      apply([
        object('v1', 'LimitRange', 'team', { spec: { limits: [{ type: 'Container', max: { memory: '64Mi' } }] } }),
      ]),
  ],
  [
    'pod-security',
    [web({ securityContext: { privileged: true } })],
    /privileged/,
    /privileged:/,
    ({ kubectl, namespace }) => kubectl('label', 'namespace', namespace, 'pod-security.kubernetes.io/enforce=baseline'),
  ],
  [
    'admission-denied',
    [web({})],
    /need an owner label/,
    /spec:/,
    async ({ apply, kubectl, namespace }) => {
      await apply(denyPods(namespace))
      await eventually(() =>
        kubectl('run', 'try', '--image=x', '--dry-run=server').then(
          () => false,
          () => true,
        ),
      )
    },
  ],
  ['pod-creation-failed', [web({}, { priorityClassName: 'absent' })], /no PriorityClass/, /priorityClassName:/],
  [
    'job-failed',
    [job({ script: 'echo "table t$((6*7)) is locked"; exit 1', spec: { backoffLimit: 0 } })],
    /t42 is locked/,
    /command:/,
  ],
  [
    'job-failed',
    [job({ script: 'sleep 99', spec: { activeDeadlineSeconds: 2 } })],
    /DeadlineExceeded/,
    /activeDeadlineSeconds:/,
  ],
  [
    'blocked-by-old-pod',
    [statefulSet({ tag: 'v2' })],
    /delete pod web-0/,
    /spec:/,
    async ({ deploy }) => deploy([unpredicted(statefulSet({ tag: '${TAG}' }))]),
  ],
]

/** These usually heal, so the run is cancelled once it has printed them. */
const PATIENT = [
  ['image-pull-throttled', (id) => [deployment({ tag: `busy-999-${id}` })], /429/, /image:/],
  ['image-pull-failed', (id) => [deployment({ tag: `down-999-${id}` })], /503/, /image:/],
  ['readiness-probe', () => [web({ readinessProbe: closedPort })], /connection refused/, /readinessProbe:/],
  [
    'readiness-gate',
    () => [web({}, { readinessGates: [{ conditionType: 'example.test/lb' }] })],
    /readiness gate/,
    /conditionType:/,
  ],
  ['unschedulable', () => [web({ resources: { requests: { cpu: '999' } } })], /Insufficient cpu/, /cpu:/],
  [
    'claim-pending',
    (id) => [storageClass(id), claim('uploads', id), usingClaim('uploads')],
    /no volume has been provisioned yet/,
    /storageClassName:/,
  ],
]

function expectCause(step, code, says, line) {
  expect(codes(step)).toEqual([code])
  expect(step.summary.replaceAll('\\', '')).toMatch(says)
  expect(step.errors.map(({ text }) => text)).toEqual([expect.stringMatching(line)])
}

/** Until the node's event arrives, which is late on a busy one, a missing pull secret looks like a denied pull. */
const TOLD_BY_EVENTS = ['missing-secret']
/** Admission policies came with Kubernetes 1.30. */
const lacksPolicies = /^1\.2\d\./.test(process.env.TEST_KUBERNETES ?? '')

for (const [code, manifests, says, line, setUp] of EARLY) {
  if (code === 'admission-denied' && lacksPolicies) {
    test.skip(`${code}: ${says.source}`, () => {})
    continue
  }
  scenario.withPods(`${code}: ${says.source}`, async (world) => {
    await setUp?.(world)
    const grace = TOLD_BY_EVENTS.includes(code) ? '12s' : '2s'
    const step = await world.deploy(manifests.map(unpredicted), { grace, 'stable-for': 'auto' })
    expect(step.outputs.result).toBe('failed')
    expectCause(step, code, says, line)
  })
}

for (const [code, manifests, says, line] of PATIENT) {
  scenario.withPods(`${code} is not red before the deadline`, async ({ deploy, namespace }) => {
    const running = deploy(manifests(namespace), { grace: '0s' })
    await running.printed(says)
    // Time for a few more verdicts, any of which would end the run if this cause counted against the grace.
    await new Promise((resolve) => setTimeout(resolve, 1000))
    running.child.kill('SIGINT')
    const step = await running
    expect(step.outputs.result).toBe('cancelled')
    expectCause(step, code, says, line)
  })
}

scenario('claim-lost', async ({ deploy, kubectl, get, namespace }) => {
  await deploy([volume(namespace, namespace), claim('uploads', namespace)])
  await kubectl('delete', `pv/${namespace}`, '--wait=false')
  await kubectl('patch', `pv/${namespace}`, '--type=merge', '-p', '{"metadata":{"finalizers":null}}')
  await eventually(async () => (await get('pvc/uploads')).status.phase === 'Lost')
  expectCause(await deploy([claim('uploads', namespace)]), 'claim-lost', /uploads \| Lost/, /kind:/)
})

scenario.withPods('old-pod-not-stopping', async ({ deploy, kubectl }) => {
  const recreated = (tag) =>
    deployment({
      tag,
      container: sh(`httpd -p 8080 -h /www; sleep 999`),
      pod: { terminationGracePeriodSeconds: 60 },
      spec: { strategy: { type: 'Recreate' } },
    })
  await deploy([recreated('v1')])
  expectCause(
    await deploy([recreated('v2')], { timeout: '4s' }),
    'old-pod-not-stopping',
    /still terminating/,
    /terminationGracePeriodSeconds:/,
  )
  await kubectl('delete', 'pod', '--all', '--grace-period=0', '--force')
})
