import { expect, test } from '@jest/globals'
import { holderOf, leaveReplicas } from '../../src/plan/replicas.js'
import { named, scaled } from './objects.js'

const autoscaler = (kind, name = 'web') =>
  named(kind === 'ScaledObject' ? 'keda.sh/v1alpha1' : 'autoscaling/v2', kind, 'auto', {
    spec: { scaleTargetRef: { name } },
  })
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
