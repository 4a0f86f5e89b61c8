// Built as a bundle of its own, and loaded only by a step that talks to GitHub.
import { getOctokit } from '@actions/github'

export type Octokit = ReturnType<typeof getOctokit>

/** It follows GITHUB_API_URL and the proxy variables. `signal` ends all of its requests. */
export function createOctokit(token: string, signal: AbortSignal): Octokit {
  const octokit = getOctokit(token, { userAgent: 'rollout-gate' })
  // A `request` option would replace the one that holds the proxy.
  octokit.hook.before('request', (options) => {
    options.request = { ...options.request, signal }
  })
  return octokit
}
