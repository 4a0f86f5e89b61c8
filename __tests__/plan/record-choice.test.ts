import { expect, test } from '@jest/globals'
import { idOf } from '../../src/model/object.js'
import { isOtherEnvironment } from '../../src/plan/record-choice.js'

/** `prod/a` is the ConfigMap `a` in the namespace `prod`, and `prod/web` a Deployment. */
const refs = (text) =>
  text.split(' ').map((each) => ({
    groupKind: each.endsWith('web') ? 'Deployment.apps' : 'ConfigMap',
    namespace: each.split('/')[0],
    name: each.split('/')[1],
  }))

test.each([
  ['one object in its namespace', 'prod/a prod/b', 'stage/a stage/b prod/policy', true],
  ['an object that both apply', 'prod/a prod/b prod/policy', 'stage/a stage/b prod/policy', true],
  ['mostly shared objects', 'all/x all/y all/z prod/a', 'all/x all/y all/z stage/a', true],
  ["an object in each other's namespace", 'prod/a prod/b stage/policy', 'stage/a stage/b prod/policy', true],
  ['the same, and one that both apply', 'prod/a prod/b stage/policy all/x', 'stage/a stage/b prod/policy all/x', true],
  ['only its workload elsewhere', 'prod/a prod/b prod/c prod/web', 'prod/a prod/b prod/c stage/web', true],
  ['one object moved', 'prod/a prod/b jobs/c logs/d', 'prod/a prod/b jobs/c jobs/d', false],
  ['a further namespace', 'prod/a prod/b', 'prod/a prod/b jobs/a jobs/b jobs/c', false],
  ['a further namespace, and a renamed object', 'prod/a prod/b prod/c1', 'prod/a prod/b prod/c2 jobs/a', false],
  ['a namespace less', 'prod/a jobs/a', 'jobs/a', false],
])('manifests with %s', (_, recorded, wanted, isOther) => {
  expect(isOtherEnvironment(new Map(refs(recorded).map((ref) => [idOf(ref), ref])), refs(wanted))).toBe(isOther)
})
