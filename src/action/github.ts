// Talking to GitHub in bounded time. Nothing here throws: the verdict does not depend on GitHub.
import * as core from '@actions/core'
import { sleep, timeLimit } from '../cluster/abort.js'
import type { Octokit } from './octokit.js'
import { type Permission, type GitHubFailure, failureOf } from './github-failure.js'
import type { Workflow } from './workflow.js'

export interface GitHub {
  octokit: Octokit
  workflow: Workflow
  repository: { owner: string; repo: string }
}

export interface Task {
  /** Completes "Could not …". */
  name: string
  permission: Permission
  /** Safe to repeat: a request that failed may still have taken effect. */
  perform: (github: GitHub) => Promise<void>
}

export interface RetryPolicy {
  tries: number
  totalMs: number
  /** Whether no later request makes up for this one, so that even a transient failure gets a warning. */
  isLast: boolean
}

/** After `refused`, another try cannot help; after `undelivered`, it may. */
export type Send = (task: Task, policy?: RetryPolicy) => Promise<'done' | 'refused' | 'undelivered'>

const TRY_MS = 6000
const PERSISTENT: RetryPolicy = { tries: 3, totalMs: 10_000, isLast: true }
const NO_TOKEN: GitHubFailure = {
  text: "`github-token` is empty. Check its secret, or remove it to use the job's token.",
}

export function senderOf(token: string | undefined, workflow: Workflow, stop: AbortSignal): Send {
  const repository = { owner: workflow.owner, repo: workflow.repo }

  const tryOnce = async (task: Task, ms: number): Promise<GitHubFailure | undefined> => {
    if (!token) return NO_TOKEN
    const { createOctokit } = await import('./octokit.js')
    const late = new Error(`no reply within ${Math.round(ms / 1000)} s`)
    try {
      await task.perform({ octokit: createOctokit(token, timeLimit(ms, late, stop)), workflow, repository })
      return undefined
    } catch (error) {
      return failureOf(error, task.permission, workflow.isRestricted)
    }
  }

  return async (task, { tries, totalMs, isLast } = PERSISTENT) => {
    const deadline = performance.now() + totalMs
    for (let tried = 1; ; tried++) {
      const failure = await tryOnce(task, Math.min(TRY_MS, deadline - performance.now()))
      if (!failure) return 'done'
      const isRefused = failure.retryInMs === undefined
      const wait = failure.retryInMs ?? Infinity
      if (tried >= tries || performance.now() + wait >= deadline || stop.aborted) {
        if (isRefused || isLast) core.warning(`Could not ${task.name}: ${failure.text}`)
        return isRefused ? 'refused' : 'undelivered'
      }
      await sleep(wait, stop).catch(() => undefined)
    }
  }
}
