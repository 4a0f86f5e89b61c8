import fs from 'node:fs'
import os from 'node:os'
import { afterAll, expect, test } from '@jest/globals'
import { workflowOf } from '../../src/action/workflow.js'

const folder = fs.mkdtempSync(`${os.tmpdir()}/workflow-`)
afterAll(() => fs.rmSync(folder, { recursive: true }))

function workflow(payload, env = {}) {
  fs.writeFileSync(`${folder}/event.json`, typeof payload === 'string' ? payload : JSON.stringify(payload))
  const run = { GITHUB_REPOSITORY: 'example/shop', GITHUB_SHA: 'merge', GITHUB_RUN_ID: '5' }
  return workflowOf({ ...run, GITHUB_EVENT_PATH: `${folder}/event.json`, ...env })
}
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
  ["a pull request's comment", { issue: { number: 7, pull_request: {} } }, {}, { pullRequest: 7 }],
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
