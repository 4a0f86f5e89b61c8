import { readFileSync } from 'node:fs'

/** The workflow run that this step is part of. */
export interface Workflow {
  owner: string
  repo: string
  /** The commit that branch protection looks at. */
  sha: string
  pullRequest?: number
  runUrl: string
  isPublic: boolean
  /** Started by a fork or by Dependabot, so its token cannot write. */
  isRestricted: boolean
}

interface Payload {
  repository?: { private?: boolean }
  pull_request?: { number?: number; head?: { sha?: string; repo?: { full_name?: string } | null } }
  issue?: { number?: number; pull_request?: unknown }
}

function readPayload(path = ''): Payload {
  try {
    return (JSON.parse(readFileSync(path, 'utf8')) as Payload | null) ?? {}
  } catch {
    return {}
  }
}

export function workflowOf(env: Record<string, string | undefined>): Workflow {
  const { repository, pull_request: pull, issue } = readPayload(env.GITHUB_EVENT_PATH)
  const [owner = '', repo = ''] = (env.GITHUB_REPOSITORY ?? '').split('/')
  const run = `${env.GITHUB_SERVER_URL ?? 'https://github.com'}/${owner}/${repo}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`
  const attempt = Number(env.GITHUB_RUN_ATTEMPT)
  const isFork = pull !== undefined && pull.head?.repo?.full_name !== env.GITHUB_REPOSITORY
  return {
    owner,
    repo,
    // On a pull request, GITHUB_SHA is a merge commit that no check looks at.
    sha: pull?.head?.sha ?? env.GITHUB_SHA ?? '',
    pullRequest: pull?.number ?? (issue?.pull_request ? issue.number : undefined),
    runUrl: attempt > 1 ? `${run}/attempts/${attempt}` : run,
    isPublic: repository?.private !== true,
    isRestricted: (isFork && env.GITHUB_EVENT_NAME !== 'pull_request_target') || env.GITHUB_ACTOR === 'dependabot[bot]',
  }
}
