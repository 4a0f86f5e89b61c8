import fs from 'node:fs'
import os from 'node:os'
import { afterAll, expect, test } from '@jest/globals'
import { isPreview } from '../../src/action/deployment.js'
import { originOf, workflowOf } from '../../src/action/workflow.js'

const folder = fs.mkdtempSync(`${os.tmpdir()}/workflow-`)
afterAll(() => fs.rmSync(folder, { recursive: true }))

function workflow(payload, env = {}) {
  fs.writeFileSync(`${folder}/event.json`, typeof payload === 'string' ? payload : JSON.stringify(payload))
  const run = { GITHUB_WORKSPACE: folder, GITHUB_REPOSITORY: 'example/shop', GITHUB_SHA: 'merge', GITHUB_RUN_ID: '5' }
  return workflowOf({ ...run, GITHUB_EVENT_PATH: `${folder}/event.json`, ...env })
}
const after = (event) => ({ workflow_run: { event, head_sha: 'built', pull_requests: [{ number: 7 }] } })
const pull = (repo) => ({ pull_request: { number: 7, head: { sha: 'head', repo } } })

test.each([
  [{ repository: { private: true } }, false],
  [{ repository: { private: false } }, true],
  [{}, true],
  ['null', true],
  ['not JSON', true],
])('with the payload %j, isPublic is %s', (payload, isPublic) => {
  expect(workflow(payload).isPublic).toBe(isPublic)
})

test.each([
  ['a push', {}, {}, { sha: 'merge', pullRequest: undefined, isRestricted: false }],
  ['a pull request', pull({ full_name: 'example/shop' }), {}, { sha: 'head', pullRequest: 7, isRestricted: false }],
  ['a fork', pull({ full_name: 'someone/shop' }), {}, { isRestricted: true }],
  ['a deleted fork', pull(null), {}, { isRestricted: true }],
  ['pull_request_target', pull(null), { GITHUB_EVENT_NAME: 'pull_request_target' }, { isRestricted: false }],
  ['Dependabot', {}, { GITHUB_ACTOR: 'dependabot[bot]' }, { isRestricted: true }],
  ["a pull request's comment", { issue: { number: 7, pull_request: {} } }, {}, { pullRequest: 7, sha: '' }],
  ['workflow_run after a push', after('push'), {}, { sha: 'built', pullRequest: undefined }],
  ['workflow_run after a pull request', after('pull_request'), {}, { sha: 'built', pullRequest: 7 }],
  [
    "workflow_run that also lists a fork's pull request",
    {
      repository: { id: 7 },
      workflow_run: {
        event: 'pull_request',
        pull_requests: [1, 7].map((id) => ({ number: id, base: { repo: { id } } })),
      },
    },
    {},
    { pullRequest: 7 },
  ],
  ["an issue's comment", { issue: { number: 7 } }, {}, { pullRequest: undefined }],
  [
    'a re-run',
    {},
    { GITHUB_RUN_ATTEMPT: '2' },
    { runUrl: 'https://github.com/example/shop/actions/runs/5/attempts/2' },
  ],
])('%s', (_, payload, env, expected) => {
  expect(workflow(payload, env)).toMatchObject(expected)
})

test('the origin names the commit, who started this attempt, and the run', () => {
  const env = { GITHUB_ACTOR: 'first', GITHUB_TRIGGERING_ACTOR: 'again' }
  const run = 'https://github.com/example/shop/actions/runs/5'
  expect(originOf(workflow(after('push'), env))).toEqual({ commit: 'built', actor: 'again', run })
})

test.each([
  ['pr-7', { pullRequest: 7 }, true],
  ['PR7', { pullRequest: 7 }, true],
  ['shop-fix-login', { pullRequest: 7, branch: 'fix/login' }, true],
  ['preview/anything', {}, true],
  ['staging-17', { pullRequest: 7 }, false],
  ['staging', { pullRequest: 7, branch: 'staging' }, false],
  ['production', {}, false],
])('whether %s is a preview of %j is %s', (environment, run, expected) => {
  expect(isPreview(environment, run)).toBe(expected)
})
