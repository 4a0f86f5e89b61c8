import { expect, test } from '@jest/globals'
import { PROJECTS } from '../../src/projects/projects.js'
import { conditions, make } from '../fixtures/objects.js'
import { judge, verdictOf } from '../health/judge.js'

const FLUX = 'source.toolkit.fluxcd.io/v1'

test.each([
  ['cert-manager.io/v1', 'Certificate', {}, 'progressing no-controller/might'],
  [
    'cert-manager.io/v1',
    'Certificate',
    { status: conditions('Issuing=True', 'Ready=False:DoesNotExist') },
    'progressing',
  ],
  ['cert-manager.io/v1', 'Certificate', { status: conditions('Issuing=True:Renewing', 'Ready=True') }, 'ready'],
  [
    'monitoring.coreos.com/v1',
    'Prometheus',
    { status: conditions('Reconciled=True') },
    'progressing no-controller/might',
  ],
  ['monitoring.coreos.com/v1', 'Prometheus', { spec: { paused: true } }, 'applied'],
  ['monitoring.coreos.com/v1', 'ServiceMonitor', {}, 'applied'],
  [FLUX, 'HelmRepository', { spec: { type: 'oci' }, status: { observedGeneration: -1 } }, 'applied'],
  [FLUX, 'HelmRepository', { status: conditions('Ready=True@2') }, 'ready'],
  ['argoproj.io/v1alpha1', 'Workflow', { status: { phase: 'Running' } }, 'progressing'],
  ['argoproj.io/v1alpha1', 'Workflow', { status: { phase: 'Succeeded' } }, 'ready'],
  ['argoproj.io/v1alpha1', 'Experiment', { status: { phase: 'Error' } }, 'failed condition-failed/never'],
  ['argoproj.io/v1alpha1', 'AnalysisRun', { status: { phase: 'Inconclusive' } }, 'paused'],
])('%s %s %j is %s', (apiVersion, kind, fields, verdict) => {
  expect(verdictOf(judge(make(apiVersion, kind, fields), { waitedMs: 60_000 }))).toBe(verdict)
})

test.each([
  ['ServiceAccount/builder', true],
  ['Secret/builder-dockercfg-x7k2p', true],
  ['Secret/default-token-9zv4q', true],
  ['RoleBinding/system:image-pullers', true],
  ['ConfigMap/istio-ca-crl', true],
  ['ConfigMap/istio-ca-root-cert', true],
  ['Secret/github-token-admin', false],
  ['ServiceAccount/builder-2', false],
  ['RoleBinding/deployers', false],
])('that a platform puts %s into every namespace is %s', (name, wanted) => {
  expect(PROJECTS.some(({ namespaceDefaults }) => namespaceDefaults?.test(name))).toBe(wanted)
})
