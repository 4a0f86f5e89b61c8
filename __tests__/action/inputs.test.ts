import { expect, test } from '@jest/globals'
import { githubInputsOf, takeInputs } from '../../src/action/inputs.js'

const requests = (inputs) => githubInputsOf((name) => inputs[name])

test('inputs leave the environment, and an empty one differs from an absent one', () => {
  const env = { PATH: '/bin', INPUT_KUBECONFIG: '', 'INPUT_GITHUB-TOKEN': 'ghs_token' }
  const read = takeInputs(env)
  expect(['kubeconfig', 'github-token', 'context'].map(read)).toEqual(['', 'ghs_token', undefined])
  expect(env).toEqual({ PATH: '/bin' })
})

test.each([
  [{}, { command: 'deploy', comment: undefined, commitStatus: undefined }],
  [{ comment: 'false' }, { comment: undefined }],
  [{ comment: 'True' }, { comment: 'names' }],
  [{ comment: 'diff' }, { comment: 'values' }],
  [
    { comment: 'all', command: 'deplyo', 'commit-status': ' rollout ' },
    { comment: undefined, command: undefined, commitStatus: 'rollout' },
  ],
])('%j requests %j', (inputs, expected) => {
  expect(requests(inputs)).toMatchObject(expected)
})

test.each([
  [{ manifests: 'k8s', command: 'plan' }, { manifests: 'k8s', images: 'web:2' }, true],
  [{ manifests: 'k8s', release: 'shop' }, { command: 'delete', release: 'shop' }, true],
  [{ manifests: 'web' }, { manifests: 'api' }, false],
  [{ release: 'shop', namespace: 'eu' }, { release: 'shop', namespace: 'us' }, false],
  [{ release: 'shop', context: 'eu' }, { release: 'shop', context: 'us' }, false],
])('%j and %j share a comment: %s', (one, other, shared) => {
  expect(requests(one).subject === requests(other).subject).toBe(shared)
})
