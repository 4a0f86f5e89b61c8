// Talking to GitHub in bounded time. Nothing here throws: the verdict does not depend on GitHub.
import { setTimeout as delay } from 'node:timers/promises'
import * as core from '@actions/core'
import type { Octokit } from './octokit.js'
import { type Permission, type Trouble, troubleOf } from './trouble.js'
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

export interface Patience {
  tries: number
  totalMs: number
  /** Whether trouble that may pass is worth a warning. */
  isLast: boolean
}

/** After `refused`, another try cannot help; after `undelivered`, it may. */
export type Send = (task: Task, patience?: Patience) => Promise<'done' | 'refused' | 'undelivered'>

const TRY_MS = 6000
const PERSISTENT: Patience = { tries: 3, totalMs: 10_000, isLast: true }
const NO_TOKEN: Trouble = { text: "`github-token` is empty. Check its secret, or remove it to use the job's token." }

export function senderOf(token: string | undefined, workflow: Workflow, stop?: AbortSignal): Send {
  const repository = { owner: workflow.owner, repo: workflow.repo }

  const tryOnce = async (task: Task, ms: number): Promise<Trouble | undefined> => {
    if (!token) return NO_TOKEN
    const { createOctokit } = await import('./octokit.js')
    const limit = new AbortController()
    const timer = setTimeout(() => limit.abort(new Error(`nothing came in ${Math.round(ms / 1000)} s`)), ms)
    try {
      const octokit = createOctokit(token, AbortSignal.any(stop ? [limit.signal, stop] : [limit.signal]))
      await task.perform({ octokit, workflow, repository })
      return undefined
    } catch (error) {
      return troubleOf(error, task.permission, workflow.isRestricted)
    } finally {
      clearTimeout(timer)
    }
  }

  return async (task, { tries, totalMs, isLast } = PERSISTENT) => {
    const deadline = performance.now() + totalMs
    for (let tried = 1; ; tried++) {
      const trouble = await tryOnce(task, Math.min(TRY_MS, deadline - performance.now()))
      if (!trouble) return 'done'
      const isRefused = trouble.retryInMs === undefined
      const wait = trouble.retryInMs ?? Infinity
      if (tried >= tries || performance.now() + wait >= deadline || stop?.aborted) {
        if (isRefused || isLast) core.warning(`Could not ${task.name}: ${trouble.text}`)
        return isRefused ? 'refused' : 'undelivered'
      }
      await delay(wait, undefined, { signal: stop }).catch(() => undefined)
    }
  }
}
