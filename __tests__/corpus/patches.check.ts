// Sends every kind of patch that we plan to a real API server that has the projects' own CRDs.
import fs from 'node:fs'
import path from 'node:path'
import { afterAll, beforeAll, expect } from '@jest/globals'
import { loadAll } from 'js-yaml'
import { openCluster } from '../../src/cluster/cluster.js'
import { install } from '../e2e/custom/controller.js'
import { eventually, scenario, testCluster } from '../e2e/harness/index.js'
import { make, ownedBy, templateOf } from '../fixtures/objects.js'
import * as objects from '../fixtures/controllers.js'
import { plan } from '../operations/planning.js'

const { A, B, SOURCE, application, argoRollout, lastSync, pausedAt } = objects
const definitions = [
  'argo-rollouts/rollout-crd.yaml',
  'argo-cd/application-crd.yaml',
  'kruise-rollouts/rollouts.kruise.io_rollouts.yaml',
  ...['clonesets', 'statefulsets', 'daemonsets'].map((plural) => `kruise/apps.kruise.io_${plural}.yaml`),
].map((file) => loadAll(fs.readFileSync(path.join(process.env.CORPUS_DIR, 'crds', file), 'utf8')).find(Boolean))

/** Other tests leave smaller CRDs of these names, which would accept anything. */
async function uninstall() {
  const { api } = testCluster()
  const urls = definitions.map(
    ({ metadata }) => `/apis/apiextensions.k8s.io/v1/customresourcedefinitions/${metadata.name}`,
  )
  const isGone = (url) =>
    api.send('DELETE', url).then(
      () => false,
      (error) => error.message.includes('NotFound'),
    )
  await Promise.all(urls.map((url) => eventually(() => isGone(url))))
}

beforeAll(async () => {
  await uninstall()
  await install(...definitions)
})
afterAll(uninstall)

function kruiseRollout(style) {
  const [revision, counted] = style === 'canary' ? ['canaryRevision', 'canary'] : ['updatedRevision', 'updated']
  const required = {
    [revision]: 'new',
    [`${counted}Replicas`]: 1,
    [`${counted}ReadyReplicas`]: 1,
    finalisingStep: '',
    nextStepIndex: 2,
    podTemplateHash: 'new',
  }
  const conditions = [{ type: 'Progressing', status: 'True', reason: 'InRolling', message: '' }]
  const status = { conditions, currentStepIndex: 1, currentStepState: 'StepPaused' }
  const rollout = objects.kruiseRollout(required, { style, status })
  rollout.spec.strategy.paused = true
  return rollout
}

const kruiseWorkload = (version, kind) =>
  make(`apps.kruise.io/${version}`, kind, {
    spec: { selector: { matchLabels: { app: 'web' } }, template: templateOf('new') },
  })
const revisionOf = (owner) => [
  make('apps/v1', 'ControllerRevision', {
    metadata: ownedBy(owner),
    revision: 1,
    data: { spec: { template: { $patch: 'replace', ...templateOf('old') } } },
  }),
]
const deployed = (fields) =>
  [A, B].map((revision, id) => ({ id, deployedAt: '2026-01-01T00:00:00Z', ...fields(revision) }))
const syncPolicy = {
  automated: { prune: true },
  syncOptions: ['CreateNamespace=true'],
  retry: { limit: 2, backoff: { duration: '5s' } },
}
const inconclusive = { canary: { currentStepAnalysisRunStatus: { name: 'run', status: 'Inconclusive' } } }
const staged = { subject: objects.staged() }

const CASES = {
  'promote an Argo Rollout': [argoRollout(pausedAt(1), { paused: true }), 'promote'],
  'promote past an inconclusive analysis': [
    argoRollout({ ...pausedAt(2, 'InconclusiveAnalysisRun'), ...inconclusive }),
    'promote',
  ],
  'abort an Argo Rollout': [argoRollout(), 'abort'],
  'retry an Argo Rollout': [argoRollout({ abort: true }), 'retry'],
  'roll back an Argo Rollout': [argoRollout(), 'rollback', { around: objects.replicaSet(argoRollout(), 'old', 1) }],
  'approve a Kruise canary step': [kruiseRollout('canary'), 'promote', staged],
  'approve a Kruise blue-green step': [kruiseRollout('blueGreen'), 'promote', staged],
  ...Object.fromEntries(
    [
      kruiseWorkload('v1alpha1', 'CloneSet'),
      kruiseWorkload('v1beta1', 'StatefulSet'),
      kruiseWorkload('v1beta1', 'DaemonSet'),
    ].map((workload) => [
      `roll back Kruise's ${workload.kind}`,
      [workload, 'rollback', { around: revisionOf(workload) }],
    ]),
  ),
  'sync an Application': [application({ spec: { syncPolicy }, ...lastSync('Failed', A) }), 'sync', { revision: B }],
  'sync several sources': [application({ spec: { sources: [SOURCE, SOURCE] } }), 'sync', { revision: A }],
  'roll back an Application': [
    application({ history: deployed((revision) => ({ revision, source: SOURCE })) }),
    'rollback',
  ],
  'roll back several sources': [
    application({ history: deployed((revision) => ({ revisions: [revision], sources: [SOURCE] })) }),
    'rollback',
  ],
  'terminate a sync': [application({ operation: { sync: {} }, ...lastSync('Running', B) }), 'abort'],
}

for (const [name, [object, command, { subject, around = [object], revision } = {}]] of Object.entries(CASES)) {
  scenario(name, async ({ cluster, namespace }) => {
    const { api } = cluster
    const collection = `/apis/${object.apiVersion}/namespaces/${namespace}/${object.kind.toLowerCase()}s`
    const target = { namespace, name: object.metadata.name }
    let live = JSON.parse(await api.send('POST', collection, { ...object, metadata: target }))
    if (object.status && !live.status) {
      live = JSON.parse(await api.send('PATCH', `${collection}/${target.name}/status`, { status: object.status }))
    }
    const signal = AbortSignal.timeout(30_000)
    const client = await openCluster({ kubeconfig: cluster.kubeconfig(), env: {}, onCredential() {} })
    try {
      const type = await client.discovery.resolve(object.apiVersion, object.kind, signal)
      const { next, writes: first } = plan(subject ?? object, command, { around, revision })
      let writes = first
      // A sync that may prune first asks Argo CD for a refresh, and goes on once Argo CD has removed the request.
      if (object.kind === 'Application' && next) {
        live = (await client.patch(type, target, writes[0].patchFor(live), { signal })).object
        expect(next.plan(live)).toBeUndefined()
        live = JSON.parse(await api.send('PATCH', `${collection}/${target.name}`, { metadata: { annotations: null } }))
        writes = next.plan(live).writes
      }
      expect(writes.length).toBeGreaterThan(0)
      for (const write of writes) {
        const patch = write.patchFor(live)
        expect(write.landed(live)).toBe(false)
        live = (await client.patch(type, target, patch, { signal })).object
        expect(write.landed(live)).toBe(true)
        await expect(client.patch(type, target, patch, { signal })).rejects.toMatchObject({ status: { code: 409 } })
      }
    } finally {
      client.close()
    }
  })
}
