// Why a request to GitHub failed, and what to do about it.
import { formatDuration } from '../model/duration.js'

export type Permission = `${'statuses' | 'deployments' | 'pull-requests'}: ${'read' | 'write'}`

export interface GitHubFailure {
  /** What happened, then the remedy. */
  text: string
  /** Absent where another try cannot help. */
  retryInMs?: number
}

interface RequestError {
  message?: string
  response?: { status: number; headers: Record<string, string | undefined>; data?: { message?: string } }
}

const RETRY_MS = 500
/** GitHub asks for a minute where it names no time. */
const RATE_LIMIT_MS = 60_000

function rateLimitEndsIn(headers: Record<string, string | undefined>): number {
  const isSpent = headers['x-ratelimit-remaining'] === '0'
  const named = [
    Number(headers['retry-after']) * 1000,
    isSpent ? Number(headers['x-ratelimit-reset']) * 1000 - Date.now() : NaN,
  ].find(Number.isFinite)
  return Math.max(named ?? RATE_LIMIT_MS, RETRY_MS)
}

export function failureOf(error: unknown, permission: Permission, isRestricted: boolean): GitHubFailure {
  const { message = '', response } = error as RequestError
  if (!response || response.status >= 500) {
    const what = response ? `GitHub answered ${response.status}` : `GitHub did not answer (${message.slice(0, 200)})`
    return {
      text: `${what}. Check GitHub's status and the runner's network or proxy, then re-run the job.`,
      retryInMs: RETRY_MS,
    }
  }

  const { status, headers } = response
  const what = `GitHub answered ${status} (${message.slice(0, 200)}).`
  if (status === 429 || (status === 403 && /rate limit/i.test(message))) {
    const retryInMs = rateLimitEndsIn(headers)
    return {
      text: `GitHub's rate limit is reached. Re-run the job in ${formatDuration(retryInMs)}, or give \`github-token\` a GitHub App's token, which has a limit of its own.`,
      retryInMs,
    }
  }
  if (status === 401) return { text: `${what} Give \`github-token\` a valid token, or remove it to use the job's.` }
  if (status !== 403 && status !== 404) return { text: `${what} Check the input that GitHub's answer names.` }
  if (isRestricted) {
    return {
      text: `${what} A run started by a fork or by Dependabot gets a read-only token. Push the commit to a branch of this repository, or gate in a merge queue.`,
    }
  }
  return { text: `${what} Add \`${permission}\` to the job's \`permissions\`.` }
}
