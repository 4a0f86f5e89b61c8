import { expect, test } from '@jest/globals'
import { supersession } from '../../src/health/identity.js'
import { TEMPLATE_MARKS } from '../../src/projects/projects.js'
import { make } from '../fixtures/objects.js'
import { managed } from '../plan/objects.js'

const OURS = ['spec/template/metadata/labels/app', 'spec/template/metadata/annotations/checksum']
const LIMITS = { cpu: 0.5, memory: '1.5Gi' }

function workload({ annotations = {}, pod = {}, container = {}, replicas = 2, generation = 3, stated = OURS }) {
  const containers = [{ name: 'app', image: 'app:v2', resources: { limits: LIMITS }, stdin: false, ...container }]
  const metadata = {
    labels: { app: 'web' },
    annotations: { checksum: 'a', 'operator.test/digest': 'a', ...annotations },
  }
  const spec = { replicas, template: { metadata, spec: { containers, ...pod } } }
  return managed(make('apps/v1', 'Deployment', { metadata: { generation }, spec }), { 'rollout-gate': stated })
}

test.each([
  ['another image', { container: { image: 'app:v3' } }],
  ['another variable', { container: { env: [{ name: 'MODE', value: 'b' }] } }],
  ['another limit', { container: { resources: { limits: { ...LIMITS, cpu: '501m' } } } }],
  ['a zero that says something', { pod: { automountServiceAccountToken: false } }],
  ["another value in the manifest's annotation", { annotations: { checksum: 'b' } }],
  [
    'an annotation from another manifest',
    { annotations: { more: 'b' }, stated: [...OURS, 'spec/template/metadata/annotations/more'] },
  ],
  ["a later run's restart for its config", { annotations: { 'rollout-gate/restarted-for': 'ConfigMap/a=1' } }],
])('%s supersedes it', (_, change) => {
  expect(supersession(workload({ generation: 2 }), workload(change), TEMPLATE_MARKS)?.state).toBe('superseded')
})

test.each([
  ['other replicas', { replicas: 9 }],
  ['a restart', { annotations: { 'kubectl.kubernetes.io/restartedAt': 'now' } }],
  ["an operator's first annotation", { annotations: { 'secrets.doppler.com/secretsupdate.db': 'W/1' } }],
  ["an operator's next annotation", { annotations: { 'operator.test/digest': 'b' } }],
  [
    'the normal form',
    { container: { resources: { limits: { cpu: '500m', memory: '1536Mi' }, requests: {} }, stdin: undefined } },
  ],
  ["Reloader's variable", { container: { env: [{ name: 'STAKATER_SETTINGS_CONFIGMAP', value: '9f2c' }] } }],
  ["Flagger's node selector", { pod: { nodeSelector: { 'flagger.app/scale-to-zero': 'true' } } }],
])('%s does not supersede it', (_, change) => {
  expect(supersession(workload({ generation: 2 }), workload(change), TEMPLATE_MARKS)).toBeUndefined()
})
