import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import type { Host } from '../rollout/host.js'

/** The workflow run that this step is part of. */
export interface Workflow {
  owner: string
  repo: string
  /** The commit that branch protection looks at. Empty where only GitHub's API can tell. */
  sha: string
  pullRequest?: number
  /** Started by a comment on a pull request, whose event names no commit. */
  isComment: boolean
  /** The pull request's branch. */
  branch?: string
  actor?: string
  runUrl: string
  isPublic: boolean
  /** Started by a fork or by Dependabot, so its token cannot write. */
  isRestricted: boolean
}

interface Payload {
  repository?: { id?: number; private?: boolean }
  pull_request?: { number?: number; head?: { sha?: string; ref?: string; repo?: { full_name?: string } | null } }
  issue?: { number?: number; pull_request?: unknown }
  workflow_run?: {
    event?: string
    head_sha?: string
    head_branch?: string
    pull_requests?: { number?: number; base?: { repo?: { id?: number } } }[]
  }
}

function readPayload(path = ''): Payload {
  try {
    return (JSON.parse(readFileSync(path, 'utf8')) as Payload | null) ?? {}
  } catch {
    return {}
  }
}

/** The workspace's commit, unless it is just the default branch. */
function checkedOut({ GITHUB_WORKSPACE: cwd, GITHUB_SHA }: Record<string, string | undefined>): string {
  try {
    const sha = execFileSync('git', ['--git-dir=.git', 'rev-parse', 'HEAD'], { cwd, stdio: 'pipe' }).toString().trim()
    return sha === GITHUB_SHA ? '' : sha
  } catch {
    return ''
  }
}

export function workflowOf(env: Record<string, string | undefined>): Workflow {
  const { repository, pull_request: pull, issue, workflow_run: trigger } = readPayload(env.GITHUB_EVENT_PATH)
  const [owner = '', repo = ''] = (env.GITHUB_REPOSITORY ?? '').split('/')
  const run = `${env.GITHUB_SERVER_URL ?? 'https://github.com'}/${owner}/${repo}/actions/runs/${env.GITHUB_RUN_ID ?? ''}`
  const attempt = Number(env.GITHUB_RUN_ATTEMPT)
  const isFork = pull !== undefined && pull.head?.repo?.full_name !== env.GITHUB_REPOSITORY
  const isComment = Boolean(issue?.pull_request)
  // The list also has the pull requests from this branch to a fork, whose numbers mean something else here.
  const triggerPull = trigger?.event?.startsWith('pull_request')
    ? trigger.pull_requests?.find(({ base }) => base?.repo?.id === repository?.id)
    : undefined
  return {
    owner,
    repo,
    // GITHUB_SHA is a merge commit on a pull request, and the default branch under `workflow_run` and `issue_comment`.
    sha: isComment ? checkedOut(env) : (pull?.head?.sha ?? trigger?.head_sha ?? env.GITHUB_SHA ?? ''),
    pullRequest: (isComment ? issue : (pull ?? triggerPull))?.number,
    isComment,
    branch: pull?.head?.ref ?? (triggerPull && trigger?.head_branch),
    actor: env.GITHUB_TRIGGERING_ACTOR || env.GITHUB_ACTOR,
    runUrl: attempt > 1 ? `${run}/attempts/${attempt}` : run,
    isPublic: repository?.private !== true,
    isRestricted: (isFork && env.GITHUB_EVENT_NAME !== 'pull_request_target') || env.GITHUB_ACTOR === 'dependabot[bot]',
  }
}

export function originOf({ sha, actor, runUrl }: Workflow): Host['origin'] {
  return { commit: sha || undefined, actor, run: runUrl }
}
