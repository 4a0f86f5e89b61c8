import { expect, test } from '@jest/globals'
import { failureOf } from '../../src/action/github-failure.js'

const answer = (status, message, headers = {}) => ({ message, response: { status, headers } })

test.each([
  [new Error('connect ECONNREFUSED'), /did not answer.*ECONNREFUSED/, 500],
  [answer(502, '<html>'), /answered 502\. Check GitHub's status/, 500],
  [answer(429, 'Too many requests', { 'retry-after': '3' }), /rate limit.*in 3 s/, 3000],
  [answer(403, 'You have exceeded a secondary rate limit'), /rate limit.*in 60 s/, 60_000],
  [
    answer(403, 'API rate limit exceeded', { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' }),
    /rate limit/,
    500,
  ],
  [answer(401, 'Bad credentials'), /valid token/, undefined],
  [answer(403, 'Resource not accessible by integration'), /`statuses: write`/, undefined],
  [answer(404, 'Not Found'), /`statuses: write`/, undefined],
  [answer(422, 'No commit found for SHA'), /422 \(No commit found for SHA\)/, undefined],
])('%j', (error, text, retryInMs) => {
  expect(failureOf(error, 'statuses: write', false)).toEqual({ text: expect.stringMatching(text), retryInMs })
})
